package table

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

func TestALiftedMarbleShowsEveryDistanceAndTheHandTheCardThatGoesThere(t *testing.T) {
	b, table := alone(t, "marbles=S,S,S,S,10/S,S,S,S,13 hand=K,3,8,10,9")
	assert.Equal(t, []game.Spot{10}, b.Board().Offered().Movable)
	b.Click(10)
	assert.Equal(t, []board.Mark{{Spot: 13, Sign: board.Capture, Label: "3"}, {Spot: 20, Label: "10"}, {Spot: 2, Label: "-8"}}, b.Board().Offered().Targets)
	assert.Equal(t, []string{"3", "8", "10"}, b.raised())
	b.Point(2)
	assert.Equal(t, []string{"8"}, b.raised())
	b.See("Back 8 · Saves a lap · Ends 1 before the gate")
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
	b.Button("5: Forward 5")
	assert.Empty(t, b.game.Staged())
	b.Press("7: Forward 5, then 2 more")
	assert.NotContains(t, b.Words(), "5: Forward 5")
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
	b.Press("2: Swap with Bot")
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

func TestAtACrowdedTableEveryChoiceIsMarkedAndEveryNameStays(t *testing.T) {
	const crowded = "marbles=S,12,40,138,E5/S,S,30,45,E5/S,37,60,E4,E5/S,10,62,70,E5/S,S,80,100,E5/S,S,16,95,110/S,S,120,125,E5/" +
		"S,S,130,141,E5 turn=1 hand=3,7,8,9,K,JK teams=ABABABAB release=faces partner=gate"
	for _, language := range words.Languages() {
		b := leastBench(t, language)
		table := b.open(crowded, uitest.LongNames(8))
		b.lift()
		b.pick("JK")
		assert.Contains(t, b.Board().Offered().Targets, board.Mark{Spot: 141, Sign: board.Capture}, "it is a gain for some")
		b.Type(fyne.KeyEscape)
		b.Click(138)
		assert.Len(t, b.Board().Offered().Targets, 24)
		b.Click(141)
		require.Len(t, table.asked, 4)
		b.Fits("the choices")
		for _, name := range table.status.Names() {
			assert.Contains(t, "\n"+b.Words(), "\n"+name+"\n")
		}
	}
}

func TestPointingAtACardShowsWhereItCanGo(t *testing.T) {
	b, table := alone(t, "marbles=S,S,S,10,30/S,S,S,S,S hand=5,9")
	b.LayOut()
	table.hand.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: table.hand.at(0)}})
	assert.Subset(t, b.Board().Offered().Marks, []board.Mark{{Spot: 15, Label: "5"}, {Spot: 35, Label: "5"}})
	table.hand.MouseOut()
	assert.Len(t, b.Board().Offered().Marks, 2)
}

func TestASplitTakesFourClicks(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,10,30,50/S,S,S,S,S hand=3,4,7")
	b.pick("7")
	b.Click(13)
	b.Click(54)
	b.Press("End turn")
	b.See("Ann played a 7: forward 3, forward 4.")
}

func TestALostLapIsToldBeforeTheTurnEnds(t *testing.T) {
	b, _ := alone(t, "marbles=S,S,S,S,1/S,S,S,S,S hand=K gate=overshoot")
	b.pick("K")
	b.See("Careful! Loses a lap. End the turn, or undo.")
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
