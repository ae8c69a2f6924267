package school

import (
	"bytes"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"marbles/game/score"
	"marbles/game/solitaire/course"
	"marbles/ui/internal/app"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

const (
	day = 24 * time.Hour
	// deadEnd is the shortest game there is.
	deadEnd = "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5"
)

func (c class) lastTry() score.Try { return c.Store.Tries(c.Who("Ann"))[course.Recall] }

// earlierGraduate finished the course before it had its optional steps or asked for anything again.
func earlierGraduate(t *testing.T) class {
	b := uitest.New(t, app.Settings{}).As("Ann")
	for _, s := range course.Steps() {
		if !s.Optional() {
			b.Store.FinishStep(b.Who("Ann"), s.ID)
		}
	}
	return enter(b)
}

func TestTheLastRoundIsSilentUntilItIsOverAndThenLeadsBackToThePlan(t *testing.T) {
	c := continueAt(t, "centre-unmarked")
	atFirst := c.Words()
	for i := range 30 {
		c.play(centreGame()[i : i+1])
		assert.Equal(t, atFirst, c.Words())
	}
	c.Type(fyne.KeyR)
	c.Jump(deadEnd[:len(deadEnd)-6])
	c.Wait(time.Minute)
	assert.Equal(t, atFirst, c.Words())
	assert.Empty(t, c.offered().Arrows)
	assert.Empty(t, c.offered().Tints)

	c.Jump("d7-d5")
	c.See("You left the plan at jump 2")
	assert.NotContains(t, c.Heard, sound.Refuse)
	c.Type(fyne.KeyReturn)
	assert.Len(t, c.jumps(), 1)
	assert.Equal(t, atFirst, c.Words())
	assert.Same(t, c.Board(), c.Window.Canvas().Focused())
}

func TestAHintOffThePlanShowsAWayOnOrTheWayBack(t *testing.T) {
	c := enter(upTo(uitest.Least(t, "de", app.Settings{}), "centre-unmarked"))
	c.Press(words.L("Continue"))
	c.play(centreGame()[:18])
	onPlan := c.Marbles()
	c.Jump("d6-d4")
	c.Type(fyne.KeyH)
	c.Until("the coach has judged", func() bool { return c.Window.Canvas().Focused() != c.Board() })
	c.Fits("a lost game")
	c.Press(words.L("Back to the plan"))
	assert.Equal(t, onPlan, c.Marbles())

	c.Type(fyne.KeyR)
	c.Jump("d2-d4 b3-d3 c1-c3 e1-c1")
	c.Type(fyne.KeyH)
	c.Until("the coach has found a way", func() bool { return len(c.offered().Arrows) == 1 })
	c.Fits("a detour")
}

func TestTheGameIsAskedForAgainOnALaterDayUntilItIsDoneUnaided(t *testing.T) {
	c := continueAt(t, "centre-unmarked")
	c.play(centreGame())
	c.See("again on another day")
	falter := []func(){func() { c.Type(fyne.KeyH) }, func() { c.Jump(deadEnd) }}
	for _, fail := range falter {
		assert.False(t, c.lastTry().Due(c.Now()))
		c.Wait(day)
		c.contents()
		c.Press("Solve it again")
		c.See("Can you still do it?")
		fail()
		c.Type(fyne.KeyR)
		c.play(centreGame())
		c.See("again on another day")
	}

	c.Wait(day)
	Recall(c.Env, c.doors())
	c.play(centreGame()[:9])
	c.Type(fyne.KeyEscape, fyne.KeyReturn)
	c.play(centreGame()[9:])
	c.Screen().Reopen()
	c.See("will not ask for it again")
	assert.True(t, c.lastTry().Done)
	c.Wait(day)
	c.Button(nextDrill)
	c.Type(fyne.KeyReturn)
	assert.True(t, c.ledOn)
}

func TestAnEarlierGraduateIsAskedAgainAndThenLedOn(t *testing.T) {
	c := earlierGraduate(t)
	assert.False(t, c.Button("No arrows").Disabled())
	c.Type(fyne.KeyReturn)
	c.See("Can you still do it?")
	c.Type(fyne.KeyH, fyne.KeyEscape)
	c.Wait(time.Second)
	c.Button(nextDrill)
	c.Type(fyne.KeyReturn)
	assert.True(t, c.ledOn)
}

func TestOnlyAGraduateIsAskedAgain(t *testing.T) {
	c := continueAt(t, "centre-faded")
	Recall(c.Env, c.doors())
	c.Button("Continue")
	assert.NotContains(t, c.Words(), "Card to print")
}

func TestTheCardIsSavedFromTheEndingAndFromTheContents(t *testing.T) {
	ending := continueAt(t, "centre-unmarked")
	ending.play(centreGame())
	for _, c := range []class{ending, earlierGraduate(t)} {
		c.Press("Card to print…")
		assert.True(t, bytes.HasPrefix(c.card, []byte("%PDF-")))
	}
}
