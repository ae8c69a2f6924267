package host

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/sweep"
)

const twoOut = "marbles=S,S,S,10,20/S,S,S,S,50 turn=1 hand=5,K,7"

// sent is an action with its address.
type sent struct {
	seat   race.Seat
	at     Moment
	action Action
}

func TestWholeGamesArePlayedThroughTheHostAndStrayActionsChangeNothing(t *testing.T) {
	for size := race.MinSeats; size <= sweep.Size(4, race.MaxSeats); size++ {
		random := rand.New(rand.NewPCG(uint64(size), 1))
		names := []string{"Ann", "Ben", "C:normal", "Di", "E:easy", "Flo", "G:normal", "Hal"}[:size]
		setup := race.Setup{Seats: size, Teams: race.DefaultTeams(size), Rules: race.Presets()[min(size-2, 1)].Rules}
		setup.Rules.DrawAfter = size%2 == 1
		r := record(t, setup.String(), uint64(size), names...)
		r.Players[1].AutoDiscard = true
		at := undealt(t, r)
		at.Deal(false)
		var past []sent
		refused := func(s sent) {
			status, state, heard := at.Status(), at.game.State(), len(at.changes)
			require.Error(t, at.Act(s.seat, s.at, s.action), "%+v", s)
			require.Equal(t, status, at.Status())
			require.Equal(t, state.View(status.Turn), at.game.State().View(status.Turn))
			require.Len(t, at.changes, heard)
		}
		act := func(s sent) {
			if other := race.Seat(random.IntN(size+2) - 1); other != s.seat && at.waiting == Person {
				refused(sent{other, s.at, s.action})
			}
			if len(past) > 0 {
				refused(past[random.IntN(len(past))])
			}
			require.NoError(t, at.Act(s.seat, s.at, s.action))
			refused(s)
			past = append(past, s)
		}
		for at.untilAPersonIsNeeded(); at.waiting != Nothing; at.untilAPersonIsNeeded() {
			if at.Status().Question.Topic == Mercy {
				require.NoError(t, at.Answer(Answer{To: Mercy, Yes: true}))
				continue
			}
			seat := at.Status().Turn
			steps, err := bot.Choose(t.Context(), bot.Easy, at.turnStart().View(seat), 1)
			require.NoError(t, err)
			for _, step := range steps {
				act(sent{seat, at.Look(seat).Moment, Stage{Steps: []race.Step{step}}})
			}
			act(sent{seat, at.Look(seat).Moment, End{}})
		}
		replayed, err := race.Replay(at.game.Record())
		require.NoError(t, err)
		assert.Equal(t, race.Won, replayed.State().Table().Result, "%d seats", size)
		assert.Equal(t, replayed.State().Table(), at.Status().Table)
		assert.Zero(t, at.faults)
	}
}

func TestAPlayThatGoesWrongHalfWayChangesNothing(t *testing.T) {
	at := sit(t, twoOut, "Ann", "Ben")
	v := at.turnStart().View(0)
	require.NoError(t, at.act(0, Stage{Steps: []race.Step{v.Pick(1)}}))
	before := at.Look(0)
	require.ErrorIs(t, at.act(0, Stage{Afresh: true, Steps: []race.Step{v.Pick(0), race.Discard()}}), race.MustPlay)
	require.ErrorIs(t, at.act(0, Stage{Afresh: true, Steps: []race.Step{v.Pick(0)}, End: true}), race.PlayOrDiscard)
	require.Error(t, at.act(0, Stage{Afresh: true, Steps: []race.Step{race.FinishNow()}}))
	assert.Equal(t, before, at.Look(0))
}

func TestATurnSentStraightToTheControllerIsFollowed(t *testing.T) {
	at := sit(t, twoOut, "Ann", "Bot:easy")
	steps, err := bot.Choose(t.Context(), bot.Easy, at.turnStart().View(0), 1)
	require.NoError(t, err)
	for _, step := range steps {
		at.game.Send(game.Stage[race.Step]{Step: step})
	}
	at.game.Send(game.Commit{})
	assert.True(t, at.changes[len(at.changes)-1].Played)
	assert.Equal(t, Computer, at.Status().Waiting)
	assert.EqualValues(t, 0, at.Status().Shown)
	at.untilAPersonIsNeeded()
	assert.Equal(t, 2, at.Status().Played)
}

func TestSkippingDoesNotStartTheThinkingAgain(t *testing.T) {
	at := undealt(t, record(t, "seats=2 first=1", 1, "Bot:expert", "Ann"))
	var started atomic.Int32
	goOn := make(chan struct{})
	at.think = func(ctx context.Context, b brief) decision {
		started.Add(1)
		<-goOn
		return think(ctx, b)
	}
	at.SetPace(time.Second)
	at.Deal(false)
	for range 10 {
		at.SetPace(0)
	}
	waiting := slices.DeleteFunc(slices.Clone(at.timers), func(w timer) bool { return w.ctx.Err() != nil })
	require.Len(t, waiting, 1)
	assert.Zero(t, waiting[0].wait)
	close(goOn)
	at.untilAPersonIsNeeded()
	assert.EqualValues(t, 1, started.Load())
}

func TestAComputerWaitsOutItsPause(t *testing.T) {
	at := undealt(t, record(t, "seats=2 first=1", 1, "Bot:easy", "Ann"))
	at.SetPace(time.Second)
	at.Deal(false)
	at.takePost()
	assert.Zero(t, at.Status().Played)
	assert.Equal(t, time.Second, at.timers[0].wait)
	at.timers[0].f()
	assert.Equal(t, 1, at.Status().Played)
}

func TestAComputersAnswerIsDroppedOnceItIsNoLongerWanted(t *testing.T) {
	for name, interrupt := range map[string]func(*table){
		"closing":              (*table).Close,
		"finishing":            func(at *table) { require.NoError(t, at.Finish()) },
		"a person in its seat": func(at *table) { require.NoError(t, at.Reseat(0, game.Player{Name: "Cy"})) },
	} {
		for _, decided := range []bool{false, true} {
			at := sit(t, "seats=2 first=1", "Bot:normal", "Ann")
			if decided {
				at.takePost()
			}
			interrupt(at)
			if !decided {
				at.takePost()
			}
			at.until(func() bool { return len(at.timers) == 0 })
			assert.Zero(t, at.Status().Played, name)
		}
	}
}

func TestAComputerThatFailsIsReportedAndASimplerOnePlaysOn(t *testing.T) {
	for name, fail := range map[string]func() decision{"a panic": func() decision { panic("broken") }, "no turn": func() decision { return decision{} }} {
		for broken, heir := range []string{"normal", "easy", "easy"} {
			at := undealt(t, record(t, "seats=2 first=1", 1, "Bot:expert", "Ann"))
			at.think = func(ctx context.Context, b brief) decision {
				if slices.Index(bot.Levels(), b.level) >= len(bot.Levels())-1-broken {
					return fail()
				}
				return think(ctx, b)
			}
			at.Deal(false)
			at.untilAPersonIsNeeded()
			assert.Equal(t, 1, at.Status().Played, name)
			assert.Equal(t, broken+1, at.faults, name)
			assert.Equal(t, heir, at.Status().Players[0].Computer, name)
			assert.Equal(t, game.LevelChanged, at.kinds()[0], name)
		}
	}
}

func TestSuggestStagesAPlayUnlessTheTableDoesWithout(t *testing.T) {
	at := sit(t, "marbles=S,S,S,S,8/S,S,S,S,S turn=1 hand=9,8", "Ann", "Ben")
	at.AllowHints(false)
	at = at.reopen(false)
	require.ErrorIs(t, at.act(0, Suggest{}), NoHints)
	at.AllowHints(true)
	require.NoError(t, at.act(0, Suggest{}))
	at.until(func() bool { return at.Look(0).Suggestion != nil })
	assert.True(t, at.Look(0).Whole())
	assert.True(t, at.game.Record().Helped)
	assert.Nil(t, at.Look(1).Suggestion)
	require.NoError(t, at.act(0, Undo{}))
	assert.Nil(t, at.Look(0).Suggestion)
}

func TestTheLogKeepsWhoHadASeatAndFollowsACorrectedName(t *testing.T) {
	at := sit(t, twoOut, "Ann", "Ben")
	at.play()
	require.NoError(t, at.Rename(0, "", "Anne"))
	at.play()
	require.NoError(t, at.Reseat(0, game.Player{Name: "Cy"}))
	at.play()
	at = at.reopen(false)
	var told []string
	for i, kind := range at.kinds() {
		e := at.Log().Entry(i)
		told = append(told, fmt.Sprint(kind, " ", e.Names[e.Seat]))
	}
	assert.Equal(t, []string{"turn Anne", "renamed Anne", "turn Ben", "handed-over Cy", "turn Cy"}, told)
}

func TestAFilesNotesCannotBreakTheLog(t *testing.T) {
	at := sit(t, twoOut, "Ann", "Ben")
	at.play()
	at.play()
	r := at.game.Record()
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		r.Notes = nil
		for range random.IntN(5) {
			r.Notes = append(r.Notes, game.Note{After: random.IntN(7) - 2, Seat: random.IntN(5) - 1, Kind: []game.NoteKind{"", game.HandedOver, "later"}[random.IntN(3)]})
		}
		turns := slices.DeleteFunc(undealt(t, r).kinds(), func(k game.NoteKind) bool { return k != "turn" })
		require.Len(t, turns, 2, "%+v", r.Notes)
	}
}
