package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
)

func (v visit) pressAll(labels ...string) {
	for _, label := range labels {
		v.Press(label)
	}
}

func (v visit) typed() (texts []string) {
	for _, e := range uitest.Find[*kit.Entry](v.Bench) {
		texts = append(texts, e.Text)
	}
	return texts
}

func (v visit) fillIn(texts ...string) {
	for i, text := range texts {
		uitest.Find[*kit.Entry](v.Bench)[i].SetText(text)
	}
}

func (v visit) chosen() (labels []string) {
	for _, b := range uitest.Find[*kit.Button](v.Bench) {
		if b.Chosen() {
			labels = append(labels, b.Label())
		}
	}
	return labels
}

func (v visit) changeLanguageAndBack() {
	v.menu("Settings")
	v.pressAll("Deutsch", "English", "Close")
}

func atTheSetUp(t *testing.T) visit {
	v := arrive(t, "en", app.Settings{})
	v.Press("Set up")
	return v
}

func TestTheSetUpIsAsItWasLeft(t *testing.T) {
	for name, leaveAndReturn := range map[string]func(visit){
		"Back":       func(v visit) { v.pressAll("Back", "Set up") },
		"Escape":     func(v visit) { v.Type(fyne.KeyEscape); v.Press("Set up") },
		"Lesson":     func(v visit) { v.pressAll("Lesson", "Skip the lesson") },
		"the rules":  func(v visit) { v.Press("Change rules"); v.changeLanguageAndBack(); v.Press("Back") },
		"the menu":   func(v visit) { v.menu("New Pegs & Marbles") },
		"a language": visit.changeLanguageAndBack,
	} {
		t.Run(name, func(t *testing.T) {
			v := atTheSetUp(t)
			v.fillIn("Ann", "Bo ")
			v.pressAll("5", "Two teams", "Team 1", "Change rules", "Quick", "The moves", "Overshoot", "Done", "Dice", "Best of 5", "Off")
			typed, chosen := v.typed(), v.chosen()
			leaveAndReturn(v)
			assert.Equal(t, typed, v.typed())
			assert.Equal(t, chosen, v.chosen())
			v.See("The first side to win 3 games")

			v.Press("Deal")
			dealt := v.Exports.Record()
			assert.Equal(t, "seats=5 first=dice teams=BBABA release=faces gate=overshoot headstart=yes", dealt.Setup)
			assert.Equal(t, game.Player{Person: v.Who("Ann"), Name: "Ann", Colour: "red", AutoDiscard: true}, dealt.Players[0])
			assert.Equal(t, 5, dealt.Series.BestOf)
			assert.Nil(t, v.Drafts.Table, "dealing ends the draft")
		})
	}
}

func TestDraftsFollowAPlayerWhoIsRenamed(t *testing.T) {
	v := atTheSetUp(t)
	v.As("Ann")
	v.fillIn("Ann")
	v.menu("New solitaire")
	v.Press("Contest…")
	v.fillIn("Bo", "Ann")
	v.shell.solitaire.Records()
	v.pressAll("Playing as Ann", "Rename")
	v.fillIn("Anna")
	v.Press("Rename")

	v.menu("New Pegs & Marbles")
	assert.Equal(t, "Anna", v.typed()[0])
	v.menu("New solitaire")
	v.Press("Contest…")
	assert.Equal(t, []string{"Bo", "Anna"}, v.typed()[:2])

	v.Drafts.Table.Players[0].AutoDiscard = true
	v.Store.SavePeople(v.Store.People().Remove(v.Who("Anna"))...)
	v.menu("New Pegs & Marbles")
	v.Press("Deal")
	assert.Equal(t, game.Player{Name: "Red", Colour: "red"}, v.Exports.Record().Players[0], "her wish goes with her")
}

func TestSolitairesChoicesAreAsTheyWereLeft(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	chooser := func() { v.menu("New solitaire") }
	for name, page := range map[string]struct {
		open        func()
		press, fill []string
	}{
		"the boards":     {open: chooser, press: []string{"French board", "Count moves"}},
		"a contest":      {open: func() { chooser(); v.Press("Contest…") }, press: []string{"3"}, fill: []string{"Ann", "", "Cy"}},
		"a fresh puzzle": {open: func() { v.shell.solitaire.Puzzles(); v.pressAll("Collections", "Fresh puzzle") }, press: []string{"French board", "8", "Easy"}},
		"a race":         {open: func() { v.shell.solitaire.Challenges(); v.Press("Race") }, press: []string{"10 marbles", "Moves", "5"}, fill: []string{"Ann", "Bo"}},
	} {
		page.open()
		v.pressAll(page.press...)
		v.fillIn(page.fill...)
		typed := v.typed()
		v.Type(fyne.KeyEscape)
		page.open()
		assert.Equal(t, typed, v.typed(), name)
		for _, label := range page.press {
			assert.True(t, v.Button(label).Chosen(), "%s: %s", name, label)
		}
	}
}

func TestTheReviewOfARaceKeepsItsPlaceThroughAChangeOfLanguage(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	setup, err := race.ParseSetup(lastTurn)
	require.NoError(t, err)
	v.shell.resume(race.NewRecord(setup, 7, uitest.Seat("Ann", "Bot:easy"), v.Now()))
	v.Type(fyne.Key1)
	v.pressAll("End turn", "Review", "‹")
	v.changeLanguageAndBack()
	assert.Contains(t, v.Words(), "Turn 0 of 1")
}
