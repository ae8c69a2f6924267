package solitaireui

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/theme"
	"marbles/ui/internal/board"
)

func TestTheReviewMarksTheJumpThatLostAndGoesOnFromThere(t *testing.T) {
	s := playing(t, crossPattern, game.Classic)
	s.Jump("d3-f3 d5-d3 d3-d1")
	s.Press("Review")
	s.See("d3-d1 lost the game")
	s.Press("Show the mistake")
	s.See("Here d3-d1 was played. Better is c3-e3.")
	s.Type(fyne.KeyHome, fyne.KeySpace)
	s.Wait(time.Minute)
	s.See("Jump 3 of 3")
	s.Type(fyne.KeyLeft)
	s.Press("Practise from here")
	s.Jump("c3-e3 f3-d3 d2-d4")
	assert.Contains(t, s.Words(), "Perfect")
	assert.Zero(t, s.Store.Book().AllRecords(s.Who("Ann"))[0].Perfect, "practice sets no record")
}

// reviewing plays the cross and opens its review.
func reviewing(t *testing.T, jumps string) player {
	s := playing(t, crossPattern, game.Classic)
	s.Jump(jumps)
	s.Press("Review")
	return s
}

func TestAMoveInAReviewStartsASideLineThatIsListedAndKept(t *testing.T) {
	s := reviewing(t, "d3-f3 d5-d3 d3-d1")
	s.See("d3-d1 lost the game")
	played := s.Exports.Record()
	s.Type(fyne.KeyLeft)
	s.Jump("c3-e3 f3-d3")
	s.See("A side line.")
	want := []string{"1. d3-f3 2. d5-d3 3. d3-d1?", "  3. c3-e3 4. f3-d3"}
	assert.Equal(t, want, s.moveList())
	s.Type(fyne.KeyEscape)
	s.See("Here d3-d1 was played.")
	assert.Equal(t, "d2 c3 d3 f3", s.Marbles())
	s.Until("the side line is stored", func() bool { return len(s.Store.SideLines(played)) == 1 })
	s.Until("the review has read the store", func() bool { return s.Exports.Record().SideLines != nil })
	assert.Equal(t, []game.SideLine{{After: 2, Turns: []string{"c3-e3", "f3-d3"}}}, s.Exports.Record().SideLines)
	assert.Equal(t, played.Turns, s.turns())

	s.screens.Records()
	s.Press("Cross")
	s.Press("3 marbles left · 3 moves · 0:00.0")
	s.See("d3-d1 lost the game")
	s.Until("the side line is listed", func() bool { return slices.Equal(want, s.moveList()) })
	s.clickMove(1, 4)
	assert.Equal(t, "d2 d3", s.Marbles())
	s.Press("Delete")
	assert.Equal(t, want[:1], s.moveList())
	assert.Empty(t, s.Store.SideLines(played))
}

func TestASideLineMayLeaveTheGameInTheMiddleOfAChain(t *testing.T) {
	s := playing(t, centre+" chains=yes", game.Classic)
	s.Jump(beforeTheSweep + " e4-e2 e2-c2 c2-c4 c4-c6")
	played := s.Exports.Record()
	s.screens.Review(played, s.screens.Home)
	s.clickMove(0, 10)
	s.Jump("g4-e4")
	s.Until("the side line is stored", func() bool { return len(s.Store.SideLines(played)) == 1 })
	assert.Equal(t, []game.SideLine{{After: 8, Turns: []string{"e4-e2 e2-c2", "g4-e4"}}}, s.Store.SideLines(played))
}

func TestASideLineCanBePlayedByKeys(t *testing.T) {
	s := reviewing(t, "d3-f3 d5-d3 d3-d1")
	s.Board()
	s.Type(fyne.KeyHome, fyne.KeyRight)
	s.Click(s.Hole("d4"))
	s.Type(fyne.KeyEscape, fyne.KeyReturn, fyne.KeySpace, fyne.KeyDown, fyne.KeySpace)
	assert.Equal(t, "d2 c3 f3 d6", s.Marbles())
	s.Type(fyne.KeyEscape)
	assert.Equal(t, "d2 c3 f3 d4 d5", s.Marbles(), "one key goes back to the game")
	s.Type(fyne.KeyRight)
	s.See("Here d3-d1 was played.")
}

func TestEveryJumpCanBeShownWithItsVerdict(t *testing.T) {
	s := reviewing(t, "d4-d6 d2-d4")
	s.Type(fyne.KeyHome)
	s.Press("All jumps")
	tags := map[game.Spot]string{}
	s.Until("the jumps are judged", func() bool { return s.Board().Offered().Arrows[0].Label != "…" })
	for _, a := range s.Board().Offered().Arrows {
		if tags[a.Path[1]] = a.Label; a.Symbol == theme.Tick {
			tags[a.Path[1]] = "tick"
		}
	}
	assert.Equal(t, map[game.Spot]string{s.Hole("b3"): "tick", s.Hole("f3"): "tick", s.Hole("d1"): "3", s.Hole("d6"): "4"}, tags)
}

func TestTheReviewMarksEachDropAndPlaysOutTheBestTry(t *testing.T) {
	s := reviewing(t, "d3-d1 d4-d6")
	s.See("1 more jump is marked.")
	assert.Equal(t, []string{"1. d3-d1? 2. d4-d6?"}, s.moveList())
	s.Type(fyne.KeyM, fyne.KeyM)
	s.See("d4-d6 leaves more marbles than need be")
	s.Type(fyne.KeyS)
	s.See("A side line.")
	s.Wait(time.Minute)
	s.See("3 marbles remain")
}

func TestTheReviewMarksWhereParSlippedAway(t *testing.T) {
	s := playing(t, "board=english marbles=d2,d3,d4,d5,d6,b4,c4,e4,f4 goal=d4 chains=yes", solitaire.CountMoves)
	s.Jump("c4-a4 e4-c4 d2-d4 d4-b4 a4-c4 d6-d4 c4-e4 f4-d4")
	s.See("1 move over par")
	s.Press("Review")
	s.See("Par slipped away with a4-c4; d6-d4 keeps it in reach.")
	assert.Contains(t, strings.Join(s.moveList(), " "), "4. a4-c4+ 5. d6-d4 ")
}

func TestAllJumpsShowsWhatEachCostsInMoves(t *testing.T) {
	s := playing(t, plusPattern+" chains=yes", solitaire.CountMoves)
	s.Jump("c4-a4 e4-c4 d2-d4 d4-b4 a4-c4 d6-d4 c4-e4 f4-d4")
	s.Press("Review")
	s.Press("Show the mistake")
	s.Press("All jumps")
	tags := map[game.Spot]string{}
	s.Until("the moves are counted", func() bool {
		for _, a := range s.Board().Offered().Arrows {
			if tags[a.Path[0]] = a.Label; a.Symbol == theme.Tick {
				tags[a.Path[0]] = "tick"
			}
		}
		return !slices.Contains(slices.Collect(maps.Values(tags)), "…")
	})
	assert.Equal(t, []string{"+1", "tick"}, []string{tags[s.Hole("a4")], tags[s.Hole("d6")]})
}

func TestWhyShowsTheBestTryFailingAndGivesTheProofWhenAsked(t *testing.T) {
	s := reviewing(t, "d3-d1 d4-d6")
	s.Press("Why?")
	s.See("After d3-d1 even the best play gets stuck with 3 marbles.")
	s.Wait(time.Minute)
	assert.Equal(t, s.holes(s.Marbles()), s.marked(board.Trouble))
	assert.Len(t, s.marked(board.Trouble), 3)
	assert.Empty(t, s.Board().Offered().Tints)

	s.Press("Show the proof")
	s.See("Jump 1 of 2")
	s.See("Lost, but you can still get down to 3 marbles. The ringed marble can never be reached again.")
	assert.Empty(t, s.Board().Offered().Arrows, "the next mistake is not drawn over the reason")
	assert.Equal(t, s.holes("d1"), s.marked(board.Trouble))

	assert.NotContains(t, s.Words(), "Practise from here", "it is lost")
	s.Press("Try again from jump 1")
	assert.Empty(t, s.turns())
}

func TestPracticeThatBeginsInALostPositionSaysSo(t *testing.T) {
	s, cross := sit(t), solitaire.Patterns()[0]
	s.screens.start(solitaire.Setup{Puzzle: cross}, game.Practice, solitaire.Jump{From: solitaire.Hole(s.Hole("d3")), To: solitaire.Hole(s.Hole("d1"))})
	s.See("Lost: there is no way down to one marble.")
}

func TestAReviewKeepsItsPlaceAndItsSideLinesWhenItIsBuiltAgain(t *testing.T) {
	s := reviewing(t, "d3-f3 d5-d3 d3-d1")
	s.Type(fyne.KeyLeft)
	s.Jump("c3-e3")
	s.Rebuild()
	s.See("Jump 3 of 3 · A side line.")
	assert.Equal(t, "d2 e3 f3", s.Marbles())
}
