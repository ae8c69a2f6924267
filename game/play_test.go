package game_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/sweep"
)

func TestRandomPlayKeepsEveryPromiseOfTheEngine(t *testing.T) {
	t.Run("solitaire", func(t *testing.T) { solitaireSubject.playRandomly(t, sweep.Size[uint64](20, 60)) })
	t.Run("pegs and marbles", func(t *testing.T) { raceSubject.playRandomly(t, sweep.Size[uint64](3, 12)) })
}

func TestThousandsOfRandomCommandsLeaveNoGameStuck(t *testing.T) {
	commands := sweep.Size(10_000, 100_000)
	t.Run("solitaire", func(t *testing.T) { solitaireSubject.sendRandomly(t, commands) })
	t.Run("pegs and marbles", func(t *testing.T) { raceSubject.sendRandomly(t, commands) })
}

// sitting is one game, watched as a board widget would: only through its events.
type sitting[S game.State[S, P], P game.Step] struct {
	subject[S, P]
	*game.Controller[S, P]
	t       *testing.T
	picture []game.Spot
	refused bool
}

func (sub subject[S, P]) sit(t *testing.T, r *rand.Rand) *sitting[S, P] {
	record := sub.record(r)
	session, err := sub.replay(record)
	require.NoError(t, err)
	s := &sitting[S, P]{subject: sub, t: t, picture: sub.spots(session.State())}
	s.Controller = game.NewController(session, record, time.Now)
	s.Bus().Subscribe(func(e game.Event) {
		switch e := e.(type) {
		case game.Staged:
			s.follow(e.Motions)
		case game.Undone:
			s.follow(e.Motions)
		case game.TookBack:
			s.follow(e.Motions)
		case game.Redone:
			s.follow(e.Motions)
		case game.Refused:
			s.refused = true
		}
	})
	return s
}

func (s *sitting[S, P]) follow(motions []game.Motion) {
	for _, m := range motions {
		if s.picture[m.Marble] != m.Path[0] {
			s.t.Fatalf("marble %d is on %d, but its path is %v", m.Marble, s.picture[m.Marble], m.Path)
		}
		s.picture[m.Marble] = m.Path[len(m.Path)-1]
	}
}

// try reports whether a command was carried out.
func (s *sitting[S, P]) try(command game.Command) bool {
	s.refused = false
	s.Send(command)
	return !s.refused
}

// checkMarbles requires that the motions add up to the state, with no two marbles in one hole.
func (s *sitting[S, P]) checkMarbles() {
	spots := s.spots(s.State())
	require.True(s.t, slices.Equal(spots, s.picture), "the events do not add up to the state")
	slices.Sort(spots)
	require.Len(s.t, slices.Compact(spots), len(s.picture))
}

// checkRecord requires that the record replays to the same game, turn for turn.
func (s *sitting[S, P]) checkRecord() {
	replayed, err := s.replay(s.Record())
	require.NoError(s.t, err)
	require.Len(s.t, replayed.Turns(), len(s.Turns()))
	for i, turn := range replayed.Turns() {
		require.Equal(s.t, s.Turns()[i], turn)
	}
}

// playRandomly is the one property test that every game must pass.
func (sub subject[S, P]) playRandomly(t *testing.T, games uint64) {
	const longest = 250 // turns: past a reshuffle, though short of the end of most random races
	for seed := range games {
		r := rand.New(rand.NewPCG(seed, 1))
		s := sub.sit(t, r)
		for !s.After(len(s.Turns())).Over() && len(s.Turns()) < longest {
			s.checkRefusal(oneOf(r, []game.Command{game.Stage[P]{Step: sub.wild(r, s.State())}, game.Commit{}, game.Redo{}}))
			s.checkStep(r)
			s.checkMarbles()
			sub.conserved(t, s.After(0), s.State())
		}
		s.checkRecord()
		s.Close()
	}
}

// checkRefusal requires that a command, if it is refused, changes nothing.
func (s *sitting[S, P]) checkRefusal(command game.Command) {
	before, staged, turns := s.snapshot(s.State()), s.Staged(), len(s.Turns())
	if !s.try(command) {
		require.Equal(s.t, before, s.snapshot(s.State()))
		require.Equal(s.t, staged, s.Staged())
		require.Len(s.t, s.Turns(), turns)
	}
}

// checkStep requires that there is something legal to do, does it, and sees that Undo undoes it.
func (s *sitting[S, P]) checkStep(r *rand.Rand) {
	if s.After(len(s.Turns())).Over() {
		return
	}
	steps := s.legal(s.State())
	if len(steps) == 0 {
		require.True(s.t, s.try(game.Commit{}), "there is nothing legal to do")
		return
	}
	// A held step gives way to the next, so Undo returns to the state beneath it.
	staged := s.Staged()
	s.Send(game.Cancel{})
	for _, step := range staged {
		s.Send(game.Stage[P]{Step: step})
	}
	before, seen, turns := s.State(), s.snapshot(s.State()), len(s.Turns())
	step := game.Stage[P]{Step: oneOf(r, steps)}
	require.True(s.t, s.try(step), "%v was offered, and then refused", step.Step)
	if len(s.Turns()) == turns {
		require.True(s.t, s.try(game.Undo{}))
		require.Equal(s.t, before, s.State())
		require.Equal(s.t, seen, s.snapshot(s.State()))
		s.Send(step)
	}
}

func (sub subject[S, P]) randomCommand(r *rand.Rand, state S) game.Command {
	switch n := r.IntN(20); {
	case n < 9:
		if steps := sub.legal(state); len(steps) > 0 {
			return game.Stage[P]{Step: oneOf(r, steps)}
		}
	case n < 11:
		return game.Stage[P]{Step: sub.wild(r, state)}
	case n < 13:
		return game.Resume{}
	case n < 17:
		return oneOf(r, []game.Command{
			game.Undo{}, game.Undo{}, game.Cancel{}, game.TakeBack{}, game.Redo{}, game.Pause{}, game.Practise{}, game.UseHelp{},
			game.Seek{To: game.Place{Line: r.IntN(4), Steps: r.IntN(12)}}, game.Prune{Line: r.IntN(4)}, game.Retract{},
			game.Decline{Offer: "mercy"}, game.Reseat{Seat: r.IntN(10) - 1}, game.Stage[stride]{Step: leap},
		})
	}
	return game.Commit{}
}

// sendRandomly sends every kind of command, some from handlers.
func (sub subject[S, P]) sendRandomly(t *testing.T, commands int) {
	r := rand.New(rand.NewPCG(6, 2))
	for commands > 0 {
		s := sub.sit(t, r)
		meddling := true
		on(s.Bus(), func(game.Committed) {
			if meddling && r.IntN(4) == 0 {
				s.Send(sub.randomCommand(r, s.State()))
			}
		})
		for left := 2500; left > 0 && commands > 0 && !s.State().Over(); left, commands = left-1, commands-1 {
			s.Send(sub.randomCommand(r, s.State()))
			s.checkMarbles()
		}
		meddling = false
		s.Send(game.Resume{})
		s.checkStep(r)
		s.checkRecord()
		s.Close()
	}
}
