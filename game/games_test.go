package game_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/variety"
	"marbles/game/solitaire"
)

// subject is what the tests that every game must pass need to know of one.
type subject[S game.State[S, P], P game.Step] struct {
	record func(*rand.Rand) game.Record
	replay func(game.Record) (*game.Session[S, P], error)
	// legal lists steps that the game offers, none of which may be refused.
	legal func(S) []P
	// wild makes up a step with no regard to the rules.
	wild  func(*rand.Rand, S) P
	spots func(S) []game.Spot
	// snapshot copies all that can be seen of a state, sharing no memory with it.
	snapshot func(S) string
	// conserved checks that nothing has appeared or vanished since the start.
	conserved func(t *testing.T, start, now S)
}

func oneOf[T any](r *rand.Rand, items []T) T { return items[r.IntN(len(items))] }

var solitaireSubject = subject[solitaire.State, solitaire.Step]{
	record: func(r *rand.Rand) game.Record {
		puzzle := oneOf(r, append(solitaire.Classics(), solitaire.Patterns()...))
		return solitaire.NewRecord(solitaire.Setup{Puzzle: puzzle, Chains: r.IntN(2) == 0}, oneOf(r, solitaire.Modes()), time.Time{})
	},
	replay: solitaire.Replay,
	legal: func(s solitaire.State) (steps []solitaire.Step) {
		b := s.Setup().Board
		for _, j := range b.Jumps(s.Position()) {
			steps = append(steps, b.Lift(j.From), b.Place(j.From, j.To))
		}
		return steps
	},
	wild: func(r *rand.Rand, s solitaire.State) solitaire.Step {
		b := oneOf(r, []*solitaire.Board{s.Setup().Board, oneOf(r, solitaire.Boards()[:solitaire.Traditional])})
		from, to := solitaire.Hole(r.IntN(b.Holes())), solitaire.Hole(r.IntN(b.Holes()))
		return oneOf(r, []solitaire.Step{b.Lift(from), b.Place(from, to)})
	},
	spots: solitaire.State.Spots,
	snapshot: func(s solitaire.State) string {
		return fmt.Sprint(s.Position(), s.Spots(), s.Jumps(), s.Lifted(), s.Chain())
	},
	conserved: func(t *testing.T, start, now solitaire.State) {
		require.Equal(t, start.Position().Count(), now.Position().Count()+len(now.Jumps()))
	},
}

func raceSetup(r *rand.Rand) race.Setup {
	s := race.Setup{Seats: race.MinSeats + r.IntN(race.MaxSeats-1), First: oneOf(r, []race.First{race.ByHighCard, race.ByDice})}
	if r.IntN(2) == 0 {
		s.Teams = race.DefaultTeams(s.Seats)
	}
	s.Rules = variety.Playable(r.IntN, s.Seats)
	return s
}

func mover(s race.State) race.View { return s.View(s.Table().Turn) }

var raceSubject = subject[race.State, race.Step]{
	record: func(r *rand.Rand) game.Record { return race.NewRecord(raceSetup(r), r.Uint64(), nil, time.Time{}) },
	replay: race.Replay,
	legal: func(s race.State) (steps []race.Step) {
		v := mover(s)
		if _, picked := v.Picked(); !picked {
			for slot := range v.Hand.Len() {
				if v.MayDiscard() || v.Playable(slot) == nil {
					steps = append(steps, v.Pick(slot))
				}
			}
			return steps
		}
		for _, part := range v.Parts() {
			steps = append(steps, part.Step)
		}
		if v.MayDiscard() {
			steps = append(steps, race.Discard())
		}
		return steps
	},
	wild: func(r *rand.Rand, s race.State) race.Step {
		if r.IntN(500) == 0 {
			return race.FinishNow()
		}
		// Another game's play, which this one need not allow.
		other, _ := race.NewState(race.Setup{Seats: 2 + r.IntN(7), Rules: race.Rules{HeadStart: true}}, r.Uint64())
		v := mover(other)
		steps := v.Steps(v.AppendChoices(nil, v.Hand)[0])
		return oneOf(r, append(steps, race.Step{}, race.Discard(), race.SwitchOnMercy(), mover(s).Pick(r.IntN(8)-1)))
	},
	spots: func(s race.State) []game.Spot { return s.Table().Spots() },
	snapshot: func(s race.State) string {
		t := s.Table()
		slot, picked := mover(s).Picked()
		text := fmt.Sprint(race.Position{Table: t}, t.Spots(), t.Top, t.DrawPile, t.Result, slot, picked, mover(s).Whole())
		for seat := range race.Seat(t.Board.Seats()) {
			text += fmt.Sprint(s.View(seat).Hand)
		}
		return text
	},
	conserved: func(t *testing.T, _, now race.State) {
		table := now.Table()
		known, count := now.View(0).Seen, table.DrawPile
		for seat := range race.Seat(table.Board.Seats()) {
			hand := now.View(seat).Hand
			if table.Result != race.Won || seat != table.Turn { // nothing is drawn after the winning card
				require.GreaterOrEqual(t, hand.Len(), table.Rules.Dealt())
			}
			for _, card := range hand.Cards() {
				known[card.Rank()]++
			}
		}
		all := 0
		for _, rank := range race.AllRanks() {
			copies := table.Rules.Copies(rank) * table.Decks()
			if int(known[rank]) > copies {
				t.Fatalf("%d cards of rank %v", known[rank], rank)
			}
			count, all = count+int(known[rank]), all+copies
		}
		require.Equal(t, all, count)
	},
}
