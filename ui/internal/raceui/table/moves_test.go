package table

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"marbles/game"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

func TestALiftedMarbleShowsEveryHoleWithItsCardAndTheDropPicksIt(t *testing.T) {
	b, table := alone(t, "marbles=S,S,S,S,10/S,S,S,S,13 hand=K,3,8,10,9")
	assert.Equal(t, []game.Spot{10}, b.Board().Offered().Movable)
	b.Click(10)
	assert.Equal(t, []board.Mark{{Spot: 2, Label: "8"}, {Spot: 13, Sign: board.Capture, Label: "3"}, {Spot: 20, Label: "10"}}, b.Board().Offered().Targets)
	b.Click(20)
	assert.Equal(t, "S,S,S,S,20/S,S,S,S,13", b.marbles())
	b.Press("Undo")
	assert.Empty(t, b.game.Staged(), "one Undo takes back the move with the card that it picked")

	b.Drag(10, 30)
	b.See("None of your cards takes that marble there.")
	b.Click(table.status.Board.Start(4))
	b.See("None of your cards can move that marble.")
	b.Click(2)
	b.Press("End turn")
	b.See("Ann played an 8: back 8.")
}

func TestADropAsksOnlyWhenDifferentCardsReachTheHole(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,10,30/S,S,S,S,S hand=5,7")
	b.Drag(10, 13)
	b.See("Now move another marble 4 forward.")
	b.Type(fyne.KeyEscape)

	b.Drag(10, 15)
	b.See("Which way?")
	assert.Empty(t, b.game.Staged())
	b.Press("+5, +2")
	assert.NotContains(t, b.Words(), "Which way?")
	b.Click(32)
	assert.Equal(t, "S,S,S,15,32/S,S,S,S,S", b.marbles())

	b.Type(fyne.KeyEscape)
	b.Drag(10, 15)
	b.pick("5")
	b.Press("End turn")
	b.See("Ann played a 5: forward 5.")
}

func TestAClickOnAHoleAloneWorksWithANine(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,10,30/S,S,S,S,S hand=9,K")
	b.pick("9")
	assert.Contains(t, b.Board().Offered().Targets, board.Mark{Spot: 11, Label: "1"})
	b.Click(11)
	b.Click(38)
	assert.Equal(t, "S,S,S,11,38/S,S,S,S,S", b.marbles())
}

func TestATwoThatCouldCaptureOrSwapAsksWhich(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,S,10/S,S,S,12,50 hand=2 two=swap")
	b.See("2, or swap")
	b.Drag(10, 50)
	assert.Equal(t, "S,S,S,S,50/S,S,S,10,12", b.marbles())
	b.Press("Undo")
	b.Drag(10, 12)
	b.Press("Swap")
	b.Press("End turn")
	assert.Equal(t, "S,S,S,S,12/S,S,S,10,50", b.marbles())
	b.See("Ann played a 2: a swap with Bot.")
}

func TestTheHandIsSortedWithTheNewCardMarked(t *testing.T) {
	_, table := alone(t, "marbles=S,S,S,S,10/S,S,S,S,S hand=JK,K,A,7,10,4")
	var shown []string
	for _, c := range table.hand.cards {
		if shown = append(shown, c.Label()); c.drawn {
			shown = append(shown, "is new")
		}
	}
	assert.Equal(t, []string{"A", "4", "is new", "7", "10", "K", "JK"}, shown)
}

func TestWithManySeatsTheMiddleEnlargesWhereALiftedMarbleCanGo(t *testing.T) {
	for _, language := range words.Languages() {
		b := leastBench(t, language)
		b.open("marbles=S,S,S,10,30/S,S,S,13,40"+strings.Repeat("/S,S,S,S,S", 6)+" turn=1 hand=7,9,8,K,JK,A", uitest.LongNames(8))
		b.lift()
		b.Click(10)
		b.Fits("the choices")
		b.Press("−8")
		assert.Contains(t, b.marbles(), "S,S,S,2,30/")
		assert.NotContains(t, b.Words(), words.L("Where to?"))
	}
}

func TestTheRulesOpenWithTheGoalInForce(t *testing.T) {
	for teams, goal := range map[string]string{"": "Be the first with all five", "teams=ABAB": "Be the first team"} {
		b := newBench(t, app.Settings{})
		b.open("seats=4 first=1 jokers=play "+teams, uitest.LongNames(4))
		b.Screen().Rules()
		assert.True(t, strings.HasPrefix(b.Words(), "Pegs & Marbles\nThe goal\n"+goal), b.Words())
		assert.NotContains(t, b.Words(), "kept back")
	}
}
