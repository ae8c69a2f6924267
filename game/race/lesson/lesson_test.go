package lesson

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/variety"
)

// someRules is every preset, and many random mixes.
func someRules() (all []race.Rules) {
	for _, preset := range race.Presets() {
		all = append(all, preset.Rules)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		all = append(all, variety.Playable(random.IntN, race.MinSeats+random.IntN(7)))
	}
	return all
}

// play is a whole legal play of an exercise.
type play struct {
	rank  race.Rank
	moved []race.Part
	after race.Table
}

// playsOf makes every play of an exercise in a game that begins at its position, and sorts them by Right.
func playsOf(t *testing.T, e Exercise) (right, wrong []play) {
	setup, err := race.ParseSetup(e.Position.String())
	require.NoError(t, err)
	start, err := race.NewState(setup, 0)
	require.NoError(t, err)
	for _, p := range start.View(0).Plays() {
		session, made := game.NewSession(start), play{rank: p.Rank}
		for _, step := range start.View(0).Steps(p) {
			parts := session.State().View(0).Parts()
			if i := slices.IndexFunc(parts, func(part race.Part) bool { return part.Step == step }); i >= 0 {
				made.moved = append(made.moved, parts[i])
			}
			_, err := session.Stage(step)
			require.NoError(t, err)
		}
		made.after = session.State().Table()
		require.NoError(t, session.Commit())
		require.False(t, session.State().Over(), "no exercise ends its game")
		if e.Right(made.moved) {
			right = append(right, made)
		} else {
			wrong = append(wrong, made)
		}
	}
	return right, wrong
}

func ranksOf(plays []play) (ranks []race.Rank) {
	for _, p := range plays {
		ranks = append(ranks, p.rank)
	}
	return slices.Compact(ranks)
}

func TestUnderAnyRulesEachExerciseHasARightPlayThatShowsItsMoral(t *testing.T) {
	for _, rules := range someRules() {
		for _, e := range Exercises(rules) {
			right, _ := playsOf(t, e)
			require.NotEmpty(t, right, e.Position)
			require.Equal(t, rules, e.Position.Rules)
			assert.False(t, e.Right(nil), "a discard in %v", e.Position)
			for _, p := range right {
				assert.True(t, shows(e, p), "%v in %v", p.moved, e.Position)
			}
		}
	}
}

// shows reports whether a play bears out what the lesson says once it has been made.
func shows(e Exercise, p play) bool {
	const partner = 2
	before, board, first := e.Position.Table, e.Position.Board, p.moved[0]
	gained := func(s race.Seat, z race.Zone) bool { return p.after.Count(s, z) == before.Count(s, z)+1 }
	switch e.Topic {
	case ComingOut:
		return first.To == board.ComeOut(0) && gained(0, race.Track)
	case Shortcut:
		return p.after.DistanceLeft(0) < before.DistanceLeft(0)-board.TrackLength()+race.MaxCount+1
	case ExactCount:
		return gained(0, race.Ending)
	case Split:
		return first.Marble != p.moved[1].Marble
	case Jump:
		return gained(1, race.Start)
	case Helping:
		return gained(partner, race.Ending)
	}
	return first.Bumps[0].To == board.Gate(partner) && p.after.DistanceLeft(partner) < before.DistanceLeft(partner)
}

func TestUnderAnyRulesTheCardsDoWhatEachTaskSays(t *testing.T) {
	for _, rules := range someRules() {
		for _, e := range Exercises(rules) {
			right, wrong := playsOf(t, e)
			some := func(plays []play, test func(race.Part) bool) bool {
				return slices.ContainsFunc(plays, func(p play) bool { return slices.ContainsFunc(p.moved, test) })
			}
			assert.Equal(t, e.Cards, ranksOf(right), e.Position)
			switch at := e.Position; e.Topic {
			case ComingOut:
				assert.Equal(t, rules.HeadStart && rules.Deck().Has(race.Releases), at.Count(0, race.Track) == 1, at)
			case ExactCount:
				assert.False(t, some(wrong, func(p race.Part) bool { return at.Board.Hole(p.To).Zone == race.Ending }), at)
			case Jump:
				fromStart := func(p race.Part) bool { return at.Board.Hole(p.From).Zone == race.Start }
				assert.Equal(t, rules.JumpFromStart, some(right, fromStart), at)
				assert.False(t, rules.MustJump && at.View().MayDiscard(), at)
			case Helping:
				assert.Zero(t, at.Count(0, race.Track), at)
				assert.Equal(t, rules.Help != race.HelpAlways, at.Count(0, race.Ending) == race.MarblesEach, at)
			}
		}
	}
}

func TestTheLessonHasATurnForEachThingThatSomeCardDoes(t *testing.T) {
	for line, want := range map[string]string{
		"":                               "0 [A], 1 [8], 2 [6], 3 [7 9], 4 [JK], 5 [6]",
		"release=faces partner=gate":     "0 [J Q K], 1 [8], 2 [6], 3 [7 9], 4 [JK], 6 [6]",
		"card.4=-4 card.8=8 card.Q=jump": "0 [A], 1 [4], 2 [8], 3 [7 9], 4 [Q], 5 [6]",
		"card.8=8 card.7=7 nine=plain deckjokers=0 card.A=1 mercy=2": "0 [10 J Q], 2 [8], 5 [7]",
	} {
		rules, err := race.ParseRules(line)
		require.NoError(t, err)
		var turns []string
		for _, e := range Exercises(rules) {
			turns = append(turns, fmt.Sprintf("%d %v", e.Topic, e.Cards))
		}
		assert.Equal(t, want, strings.Join(turns, ", "), line)
	}
}
