package game_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"marbles/game"
)

type events = []game.Event

func TestEventsComeInTheOrderThingsHappened(t *testing.T) {
	r := newRig(game.Record{})
	assert.Equal(t, events{game.Staged{Motions: going(0, 2)}, game.Undone{Motions: going(2, 0)}}, r.send(do(two), game.Undo{}))
	assert.Equal(t, events{game.Staged{Motions: going(0, 2)}, game.Committed{Turn: 0}}, r.send(do(two), game.Commit{}))
	r.send(do(two))
	assert.Equal(t, events{game.Staged{Motions: going(4, 5)}, game.Committed{Turn: 1}}, r.send(do(fresh)))
	assert.Equal(t, events{game.Staged{Motions: going(5, 10)}, game.Committed{Turn: 2}, game.Ended{}}, r.send(do(leap)))
	assert.Equal(t, []string{"2", "2", "fresh leap"}, r.Record().Turns)
}

func TestARefusalIsPublishedAndTheNextCommandStillRuns(t *testing.T) {
	r := newRig(game.Record{})
	assert.Equal(t,
		events{game.Refused{Why: game.NothingStaged}, game.Refused{Why: game.WrongGame}, game.Staged{Motions: going(0, 1)}},
		r.send(game.Commit{}, game.Stage[time.Month]{Step: time.May}, do(one)))
}

func TestACommandFromAHandlerWaitsUntilEveryoneHasHeardTheEventsBeforeIt(t *testing.T) {
	r := newRig(game.Record{})
	var heard []string
	on(r.Bus(), func(game.Staged) {
		if len(r.Turns()) == 1 {
			r.Send(do(leap))
			heard = append(heard, "sent")
		}
	})
	r.Bus().Subscribe(func(e game.Event) { heard = append(heard, name(e)) })
	r.Send(do(leap))
	assert.Equal(t, []string{"sent", "Staged", "Committed", "Staged", "Committed", "Ended"}, heard)
}

func TestAnUnsubscribedHandlerHearsNothingMoreEvenOfTheCurrentEvent(t *testing.T) {
	r := newRig(game.Record{})
	var (
		heard []string
		leave func()
	)
	r.Bus().Subscribe(func(game.Event) { leave() })
	leave = r.Bus().Subscribe(func(game.Event) { heard = append(heard, "left") })
	r.Bus().Subscribe(func(game.Event) { heard = append(heard, "stayed") })
	r.Send(do(one), do(one))
	assert.Equal(t, []string{"stayed", "stayed"}, heard)
}

func TestAClosedControllerIgnoresCommandsAndStopsItsClock(t *testing.T) {
	r := newRig(game.Record{})
	on(r.Bus(), func(game.Staged) { r.Close() })
	assert.Equal(t, events{game.Staged{Motions: going(0, 5)}}, r.send(do(leap), do(one)))
	r.wait(time.Hour)
	assert.Empty(t, r.send(do(one)))
	assert.Equal(t, 5, r.State().at)
	assert.Zero(t, r.Elapsed())
}

func TestAControllerOutlivesAPanicInAHandler(t *testing.T) {
	r := newRig(game.Record{})
	leave := r.Bus().Subscribe(func(game.Event) { panic("in a view") })
	assert.Panics(t, func() { r.Send(do(one), do(two)) })
	leave()
	assert.Equal(t, events{game.Committed{Turn: 0}}, r.send(game.Commit{}))
}

func TestTheClockRunsFromTheFirstStepToTheLastButNotWhilePaused(t *testing.T) {
	r := newRig(game.Record{})
	r.Send(game.Pause{}, game.Resume{}, game.Commit{})
	r.wait(time.Hour)
	r.Send(do(lift))
	r.wait(1500 * time.Millisecond)

	assert.Equal(t, events{game.Paused{}, game.Refused{Why: game.GamePaused}}, r.send(game.Pause{}, do(leap)))
	r.wait(time.Hour)
	assert.True(t, r.Paused())
	assert.Equal(t, int64(1500), r.Record().ElapsedMS)

	assert.Equal(t, events{game.Resumed{}}, r.send(game.Resume{}))
	r.wait(time.Second)
	r.Send(do(leap), do(leap), game.Pause{}, game.Resume{})
	r.wait(time.Hour)
	assert.False(t, r.Running())
	assert.Equal(t, 2500*time.Millisecond, r.Elapsed())
}

func TestAContinuedGameKeepsItsTime(t *testing.T) {
	r := newRig(game.Record{ElapsedMS: 4000})
	r.wait(time.Hour)
	r.Send(do(one))
	r.wait(time.Second)
	assert.Equal(t, 5*time.Second, r.Elapsed())
}

func TestTurnsAreTakenBackOnlyInPractice(t *testing.T) {
	r := newRig(game.Record{Mode: game.Classic})
	r.Send(do(leap), do(leap))
	assert.Equal(t, events{game.Refused{Why: game.NoTakeBacks}}, r.send(game.TakeBack{}))

	assert.Equal(t, events{game.Amended{}, game.TookBack{Motions: going(10, 5)}}, r.send(game.Practise{}, game.TakeBack{}))
	assert.Equal(t, game.Practice, r.Record().Mode)
	assert.Equal(t, []string{"leap"}, r.Record().Turns)

	assert.Equal(t, events{game.Redone{Motions: going(5, 10)}, game.Ended{}}, r.send(game.Redo{}))
	r.Send(game.TakeBack{}, do(one), game.Commit{})
	assert.Equal(t, []string{"leap", "1"}, r.Record().Turns)
}

func TestAmendmentsReachTheRecordButNotEarlierCopies(t *testing.T) {
	players := []game.Player{{Name: "Ann"}, {Name: "Bo"}}
	r := newRig(game.Record{Players: players})
	before := r.Record()
	computer := game.Player{Name: "Bo", Computer: "easy"}
	r.Send(game.UseHelp{}, game.Decline{Offer: "mercy"}, game.Decline{Offer: "mercy"}, game.Reseat{Seat: 1, Player: computer}, do(leap), do(one))

	assert.Equal(t, game.Record{
		Players: []game.Player{{Name: "Ann"}, computer}, Helped: true, Declined: []string{"mercy"}, Turns: []string{"leap"},
	}, r.Record())
	assert.Equal(t, game.Record{Players: []game.Player{{Name: "Ann"}, {Name: "Bo"}}, Turns: []string{}}, before)
	assert.Equal(t, before.Players, players)
	assert.Equal(t, events{game.Refused{Why: game.WrongGame}}, r.send(game.Reseat{Seat: 2}))
}

func TestTurnsThatAreTakenBackAreCountedAndStepsAreNot(t *testing.T) {
	r := newRig(game.Record{Mode: game.Practice, TakeBacks: 4})
	r.Send(game.TakeBack{}, do(one), game.Commit{}, do(one), game.Commit{}, do(one), game.Undo{})
	assert.Equal(t, 4, r.Record().TakeBacks)
	r.Send(game.TakeBack{}, game.TakeBack{})
	assert.Equal(t, 6, r.Record().TakeBacks)
	r.Send(game.Redo{})
	assert.Equal(t, 6, r.Record().TakeBacks, "the count never falls")
	r.Send(game.Retract{})
	assert.Equal(t, 7, r.Record().TakeBacks)
	assert.Empty(t, r.Record().Turns)
}

func TestAForgivingGameIsTakenBackAndCountsIt(t *testing.T) {
	r := newRig(game.Record{Mode: game.Classic})
	assert.Equal(t, events{game.Refused{Why: game.NoTakeBacks}}, r.send(game.Seek{}))
	r.Forgive()
	r.Send(do(lift), game.Undo{}, do(leap), game.TakeBack{}, game.Redo{}, do(one), game.Undo{})
	assert.Equal(t, 2, r.Record().Undos, "putting a marble back is none")
	assert.Equal(t, game.Classic, r.Mode())
}

func TestASeekToAnotherLineRewritesTheRecord(t *testing.T) {
	r := newRig(game.Record{Mode: game.Practice})
	r.Send(do(leap), game.TakeBack{}, do(one), game.Commit{})
	assert.Equal(t, events{game.TookBack{Motions: going(1, 0, 5)}}, r.send(game.Seek{To: game.Place{Steps: 1}}))
	assert.Equal(t, []string{"leap"}, r.Record().Turns)
}

func TestTheClockCanBeStartedBeforeAStep(t *testing.T) {
	r := newRig(game.Record{})
	r.Send(game.Pause{}, game.StartClock{})
	r.wait(time.Second)
	assert.Equal(t, time.Second, r.Elapsed())
	assert.False(t, r.Paused())
}
