package race

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
)

type outcome struct{ Card, Marbles string }

type positionCase struct {
	Name, Position string
	Discard        bool
	Plays          []outcome
}

func positionCases(t testing.TB) []positionCase {
	var data []byte
	for _, name := range []string{"positions", "more-house-rules", "family-rules"} {
		more, err := os.ReadFile("testdata/" + name + ".jsonl")
		require.NoError(t, err)
		data = append(data, more...)
	}
	var cases []positionCase
	for line := range bytes.Lines(data) {
		var c positionCase
		require.NoError(t, json.Unmarshal(line, &c))
		cases = append(cases, c)
	}
	require.Len(t, cases, 178+58+134)
	return cases
}

// at is the state of a position line, with no pile and no other hands.
func at(t require.TestingT, line string) State {
	p, err := ParsePosition(line)
	require.NoError(t, err)
	s := State{table: p.Table}
	s.hands[p.Turn] = p.Hand
	return s
}

func (s State) mover() View { return s.View(s.table.Turn) }

func apply(t require.TestingT, s State, steps ...Step) State {
	for _, step := range steps {
		out, err := s.Apply(step)
		require.NoError(t, err, step)
		s = out.State
	}
	return s
}

func listed(v View) []outcome {
	var all []outcome
	for _, p := range v.Plays() {
		all = append(all, outcome{p.Rank.String(), v.Board.Format(p.After)})
	}
	return all
}

// stepped finds every result that a player can reach by picking a card and following the parts offered.
func stepped(t require.TestingT, s State) []outcome {
	found := map[outcome]bool{}
	var follow func(State)
	follow = func(s State) {
		v := s.mover()
		if v.Whole() {
			found[outcome{v.Hand[v.slot].Rank().String(), v.Board.Format(v.Marbles)}] = true
		}
		parts := v.Parts()
		require.Equal(t, v.stage == played, parts == nil, "a dead end was offered, or a spent card moves")
		for _, part := range parts {
			follow(apply(t, s, part.Step))
		}
	}
	v := s.mover()
	for slot := range v.Hand.Len() {
		out, err := s.Apply(v.Pick(slot))
		switch why := v.Playable(slot); {
		case why == nil:
			require.NoError(t, err)
			follow(out.State)
		case v.MayDiscard():
			require.NotEqual(t, allowed, why)
			require.Empty(t, out.State.mover().Parts())
		default:
			require.Equal(t, why, err)
		}
	}
	return slices.Collect(maps.Keys(found))
}

func TestEveryCaseListsExactlyItsPlays(t *testing.T) {
	for _, c := range positionCases(t) {
		v := at(t, c.Position).mover()
		assert.ElementsMatch(t, c.Plays, listed(v), "%s: %s", c.Name, c.Position)
		assert.Equal(t, c.Discard, v.MayDiscard(), "%s: %s", c.Name, c.Position)
	}
}

func TestEveryCaseGivesTheSamePlaysStepByStep(t *testing.T) {
	for _, c := range positionCases(t) {
		s := at(t, c.Position)
		assert.ElementsMatch(t, c.Plays, stepped(t, s), "%s: %s", c.Name, c.Position)

		_, err := s.Apply(Discard())
		if c.Discard {
			assert.True(t, apply(t, s, s.mover().Pick(0), Discard()).mover().Whole(), c.Position)
		} else {
			assert.Equal(t, MustPlay, err, c.Position)
		}
	}
}

// These were played by the last release whose cards were fixed, under its presets and random house rules.
func TestReleasedGamesReplayCardForCard(t *testing.T) {
	data, err := os.ReadFile("testdata/released-games.jsonl")
	require.NoError(t, err)
	require.Equal(t, 14, bytes.Count(data, []byte("\n")))
	for line := range bytes.Lines(data) {
		var g struct {
			Setup, Marbles string
			Seed           uint64
			Turns, Hands   []string
		}
		require.NoError(t, json.Unmarshal(line, &g))
		s, err := Replay(game.Record{Kind: Kind, Mode: game.Classic, Setup: g.Setup, Seed: g.Seed, Turns: g.Turns, Players: make([]game.Player, len(g.Hands))})
		require.NoError(t, err, g.Setup)
		end := s.State()
		assert.Equal(t, []any{Won, g.Marbles}, []any{end.table.Result, end.table.Board.Format(end.table.Marbles)}, g.Setup)
		for seat, hand := range g.Hands {
			assert.Equal(t, hand, fmt.Sprintf("%v", end.hands[seat].Cards()), g.Setup)
		}
	}
}
