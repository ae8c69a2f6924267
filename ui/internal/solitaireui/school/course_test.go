package school

import (
	"context"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/solitaire"
	"marbles/game/solitaire/course"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/desktop"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

type class struct {
	uitest.Solitaire
	// beyond is what the doors have been asked for.
	*beyond
}

type beyond struct {
	ledOn bool
	card  []byte
}

// upTo seats Ann, who has finished every step before one.
func upTo(b *uitest.Bench, id string) *uitest.Bench {
	ann := b.As("Ann").Who("Ann")
	for _, s := range course.Steps() {
		if s.ID == id {
			break
		}
		b.Store.FinishStep(ann, s.ID)
	}
	return b
}

func enter(b *uitest.Bench) class {
	c := class{uitest.Solitaire{Bench: b}, new(beyond)}
	c.contents()
	return c
}

func (c class) doors() Doors {
	return Doors{
		Onward: func(ctx context.Context, offer func(string, func())) {
			if course.Graduated(c.finished()) {
				c.After(ctx, time.Second, func() { offer(nextDrill, func() { c.ledOn = true }) })
			}
		},
		SaveFile: func(_, _, _ string, content func() ([]byte, error)) { c.card, _ = content() },
	}
}

const nextDrill = "Next: a line drill"

func (c class) contents() { Course(c.Env, c.doors()) }

func continueAt(t *testing.T, id string) class {
	c := enter(upTo(uitest.New(t, app.Settings{}), id))
	c.Press("Continue")
	return c
}

func (c class) play(jumps []solitaire.Jump) {
	for _, j := range jumps {
		c.Drag(scene.Spot(j.From), scene.Spot(j.To))
	}
}

func (c class) finished() []string { return c.Store.FinishedSteps(c.Who("Ann")) }

func (c class) jumps() []string { return c.Store.Attempt(c.Who("Ann")).Jumps }

func (c class) offered() board.Offer { return c.Board().Offered() }

// signs lists the kinds of mark in an offer.
func signs(o board.Offer) (kinds []board.Sign) {
	for _, m := range o.Marks {
		kinds = append(kinds, m.Sign)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

func centreGame() []solitaire.Jump { return course.Steps()[len(course.Steps())-1].Plan().Jumps() }

func TestTheWholeCourseFitsTheLeastWindowInEveryLanguage(t *testing.T) {
	for _, language := range []words.Language{"en", "de", "es", "fr"} {
		t.Run(string(language), func(t *testing.T) {
			c := enter(upTo(uitest.Least(t, language, app.Settings{}), "line-shown"))
			c.Fits("the contents")
			c.Press(words.L("Start the course"))
			for _, s := range course.Steps() {
				c.See(TextOf(s).Text)
				for _, purge := range s.Plan().Steps {
					for i := range purge.Jumps {
						if i == 0 || !s.WholeGame() {
							c.Fits(s.ID)
						}
						if s.Aid != course.Shown {
							c.play(purge.Jumps[i : i+1])
						} else if i == 0 || !s.WholeGame() {
							c.Type(fyne.KeyReturn)
							c.Wait(5 * time.Second)
						}
					}
				}
				c.See(TextOf(s).Praise)
				c.Fits(s.ID + " done")
				c.Type(fyne.KeyReturn)
			}
			c.Wait(time.Second)
			assert.True(t, c.ledOn, "a press is kept until it is known where it leads")
			assert.Empty(t, c.Store.Book().Results)
			c.contents()
			c.Wait(time.Second)
			c.Button(nextDrill)
			c.Fits("the contents, finished")
			c.Wait(day)
			c.contents()
			c.Fits("the contents, a day later")
			c.Type(fyne.KeyReturn)
			c.Jump(deadEnd)
			c.Fits("the last round again, lost")
		})
	}
}

func TestASlipStopsPlayUntilItIsTakenBackAndASecondBringsAHint(t *testing.T) {
	c := continueAt(t, "line-crowd")
	start := c.Marbles()
	for range 2 {
		assert.Empty(t, c.offered().Arrows)
		c.Jump("d6-d4")
		c.See("a marble from outside the shape")
		slipped := c.Marbles()
		c.Jump("e6-e4")
		c.See("Take that jump back first.")
		assert.Equal(t, slipped, c.Marbles())
		c.Type(fyne.KeyReturn)
		assert.Equal(t, start, c.Marbles())
		assert.Same(t, c.Board(), c.Window.Canvas().Focused())
	}
	assert.Len(t, c.offered().Arrows, 1)
	c.Jump("e6-e4 c5-e5 e4-e6")
	assert.Contains(t, c.finished(), "line-crowd")
}

func TestAStepIsPlayedByKeys(t *testing.T) {
	c := continueAt(t, "line-guided")
	c.Board()
	c.Type(fyne.KeyDown, fyne.KeySpace, fyne.KeySpace, fyne.KeyU)
	require.Equal(t, "c3 c4 d4 e4", c.Marbles())
	c.Type(fyne.KeyUp, fyne.KeyUp, fyne.KeySpace, fyne.KeySpace)
	c.Type(fyne.KeyUp, fyne.KeyRight, fyne.KeyRight, fyne.KeySpace, fyne.KeySpace)
	c.Type(fyne.KeyDown, fyne.KeySpace, fyne.KeySpace)
	c.See("Your first purge!")
	c.Type(fyne.KeyReturn)
	c.See("This line stands upright.")
}

func TestColoursAndHintsFadeOverThreeRounds(t *testing.T) {
	guided, faded, unmarked := continueAt(t, "centre-guided").offered(), continueAt(t, "centre-faded").offered(), continueAt(t, "centre-unmarked").offered()
	require.Len(t, guided.Tints, 5)
	assert.Len(t, guided.Arrows, 1)
	assert.Equal(t, []board.Sign{board.Goal, board.Helper, board.Number}, signs(guided))

	require.Len(t, faded.Tints, 5)
	assert.Less(t, faded.Tints[0].Colour.A, guided.Tints[4].Colour.A)
	assert.Empty(t, faded.Arrows)
	assert.Equal(t, []board.Sign{board.Goal, board.Number}, signs(faded))

	assert.Empty(t, unmarked.Tints)
	assert.Empty(t, unmarked.Arrows)
	assert.Equal(t, []board.Sign{board.Goal}, signs(unmarked))
}

func TestThePlanCanBeHurriedAndStopped(t *testing.T) {
	c := continueAt(t, "centre-shown")
	c.Type(fyne.KeyReturn, fyne.KeyReturn)
	c.Wait(time.Minute)
	assert.Len(t, c.jumps(), 6)
	c.Type(fyne.KeyReturn, fyne.KeyR)
	c.Wait(time.Minute)
	assert.Empty(t, c.jumps())
}

func TestTheLastRoundCountsOnlyWithoutAHintEvenAfterLeavingIt(t *testing.T) {
	c := continueAt(t, "centre-unmarked")
	c.Type(fyne.KeyH)
	assert.Len(t, c.offered().Arrows, 1)
	c.play(centreGame()[:1])
	assert.Empty(t, c.offered().Arrows)
	c.Press("Back")
	c.Press("Continue")
	c.play(centreGame()[1:])
	assert.NotContains(t, c.finished(), "centre-unmarked")

	c.Press("Once more, without hints")
	c.play(centreGame())
	c.See("You solved it!")
	assert.Contains(t, c.finished(), "centre-unmarked")
	c.Wait(5 * time.Second)
	assert.Len(t, c.offered().Tints, 5, "the ending brings the colours back")
}

func TestWhoeverWasPastANewStepKeepsTheirPlaceAndMayGoBackToIt(t *testing.T) {
	c := enter(upTo(uitest.New(t, app.Settings{}), "block-side-alone"))
	c.Store.SetAttempt(c.Who("Ann"), store.Attempt{Step: "ell-shown", Jumps: []string{"e4-e6"}})
	c.contents()
	c.Press("No arrows")
	assert.Empty(t, c.offered().Arrows)
	c.Jump("a3-c3 a5-a3 c4-c2 b5-b3 a3-c3 c2-c4")
	assert.Contains(t, c.finished(), "block-side-alone")
	c.contents()
	c.Press("Continue")
	c.See("Corner: it jumps into the gap.")
}

func TestEachPlayersPlaceIsKeptOnDiskAndRevisitingLeavesItAlone(t *testing.T) {
	dir := t.TempDir()
	c := enter(upTo(uitest.Over(t, dir), "block-guided"))
	assert.True(t, c.Button("From the side").Disabled())
	c.Press("Continue")
	c.Jump("e1-e3 c1-e1")
	left := c.Marbles()
	c.Press("Back")
	c.Press("✓ On your own")
	c.Jump("e4-c4 d2-d4")
	c.Screen().Reopen()
	c.Jump("c4-e4")
	c.See("Just so.")
	c.Until("the place is on disk", func() bool {
		s := store.Open(dir, desktop.Computer(), nil)
		defer func() { require.NoError(t, s.Close()) }()
		return len(s.Attempt(c.Who("Ann")).Jumps) == 2
	})

	c.Bench = uitest.Over(t, dir)
	c.contents()
	c.See("5 of the 20 steps")
	c.Press("Continue")
	assert.Equal(t, left, c.Marbles())
	c.As("Bo")
	c.contents()
	c.Button("Start the course")
}

func TestJumpsThatCannotBeReplayedCostOnlyTheAttempt(t *testing.T) {
	c := enter(upTo(uitest.New(t, app.Settings{}), "line-guided"))
	c.Store.SetAttempt(c.Who("Ann"), store.Attempt{Step: "line-guided", Jumps: []string{"a1-z9"}})
	c.Press("Continue")
	assert.Equal(t, "c3 c4 d4 e4", c.Marbles())
}

func TestProgressFollowsAPersonWhoIsRenamedOrMerged(t *testing.T) {
	c := enter(upTo(uitest.New(t, app.Settings{}), "block-guided"))
	renamed, err := c.Store.People().Rename(c.Who("Ann"), "Anna")
	require.NoError(t, err)
	c.Store.SavePeople(renamed...)
	c.contents()
	c.See("5 of the 20 steps")

	c.As("Ann")
	c.contents()
	c.Button("Start the course")
	c.Store.SavePeople(c.Store.People().Merge(c.Who("Anna"), c.Who("Ann"))...)
	c.contents()
	c.See("5 of the 20 steps")
}
