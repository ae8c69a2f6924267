package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/ui/internal/app"
)

func TestADiagramOpensInPracticeWithTheCoachsVerdict(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.paste("I am stuck here:\n    .\n   . .\n  x x .\n . . . .\nx . . . .")
	v.See("Lost, but you can still get down to 2 marbles.")
	r := v.Exports.Record()
	assert.Equal(t, []any{"board=triangle marbles=a3,b3,a5 goal=any", game.Practice, true}, []any{r.Setup, r.Mode, v.Playing()})
}

func TestADiagramThatReadsEitherWayIsAskedAbout(t *testing.T) {
	for symbol, marbles := range map[string]string{"A": "a1,b2,a3,b4,c4,d4,a5,b5,c5,d5,e5", "B": "a2,b3,c3,a4"} {
		v := arrive(t, "en", app.Settings{})
		v.paste("A\nB A\nA B B\nB A A A\nA A A A A")
		v.See("Which symbol is the marble?")
		assert.Nil(t, v.Exports.Record)
		v.Press("“" + symbol + "” is a marble")
		v.Board()
		assert.Equal(t, "board=triangle marbles="+marbles+" goal=any", v.Exports.Record().Setup)
	}
}

func TestAnUnknownFormIsQuotedAndNoPartOfItIsOffered(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.paste("Mine\n3-1\n12-8\n5-12\n6-8\n4-2\n14-9\n1-3\n3-12\n9-14")
	v.See("Line 2 cannot be read: “3-1”")
	v.See("A line like “d2-d4, f3-d3”")
	assert.Empty(t, v.Sheet().Buttons)
}

func TestALineThatWasPassedOverIsPointedOut(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.paste("board=english\nd2-d4\nthen perhaps f3\nor else b3")
	v.See("Line 3 may name a hole, but was passed over: “then perhaps f3” So was 1 more line.")
}

func TestARemarkGoesWithItsGame(t *testing.T) {
	for text, remark := range map[string]string{
		"board=english\nd2-d4\nthen perhaps f3":  "may name a hole",
		"board=english vacate=d4\nperhaps f3":    "may name a hole",
		"board=english\nSolving d4 to d1\nd2-d4": "Solving d4 to d1",
		"board=3x1:HHH\na1-c1\nOr:\nc1-a1":       "The rest, which begins on line 4,",
	} {
		v := arrive(t, "en", app.Settings{})
		v.paste(text)
		v.See(remark)
		v.paste("board=english\nd2-d4 b3-d3")
		v.See("Jump 2 of 2")
		assert.NotContains(t, v.Words(), remark)

		v.paste(text)
		v.See(remark)
		v.shell.front()
		assert.NotContains(t, v.Words(), remark)

		v.paste(text)
		v.See(remark)
		v.menu("Settings")
		v.Press("Deutsch")
		v.CloseSheet()
		v.shell.front()
		assert.NotContains(t, v.Words(), remark)
	}
}

func TestACopiedPositionPastesBack(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	clipboard := fyne.CurrentApp().Clipboard()
	v.classic(game.Classic)
	v.Drag(d2, d4)
	v.menu("Copy position")
	played := clipboard.Content()
	assert.Contains(t, played, "board=english goal=d4\n\n    a b c d e f g\n 1      o o o\n 2      o . o\n 3  o o o . o o o\n 4  o o o o o o o\n")
	v.paste(played)
	v.Until("it is opened", func() bool { return v.Exports.Record().Mode == game.Practice })
	v.menu("Copy position")
	assert.Equal(t, played, clipboard.Content())

	v.paste("board=english\nd2-d4 b3-d3")
	v.See("Jump 2 of 2")
	v.menu("Undo")
	v.menu("Copy position")
	assert.Equal(t, played, clipboard.Content(), "the review copies what is on the board")

	v.classic(solitaire.Timed)
	v.menu("Copy position")
	v.See("a game against the clock only once it is over")
}

func TestPastedRulesAreSavedUnderTheirNameAndDealt(t *testing.T) {
	v := arrive(t, "en", app.Settings{})
	v.paste("Try these\n> Marbles rules “<b>Gran</b>”: [card.4=-4\n> draw=after]")
	v.See("Your own house rules: <b>Gran</b>.")
	v.pressAll("Done", "Deal")
	v.See("Who goes first?")
	assert.Equal(t, "seats=4 first=card card.4=-4 draw=after", v.Exports.Record().Setup)
	v.paste(`Marbles rules "Gran": [card.4=-4 dr`)
	v.See("The line of rules is cut short.")
}
