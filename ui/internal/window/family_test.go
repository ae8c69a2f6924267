//go:build window

package window

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
)

// chooseFamilyCards changes the ace, the 4 and the jack on the rules page, and leaves the jack's sheet open.
func (p *player) chooseFamilyCards() {
	for _, label := range []string{
		"Ace", "Move forward 11", "Done", "4", "Move forward 4", "Move backward 4", "Done", "Jack", "Swap places", "Move forward 10",
	} {
		p.press(label)
	}
}

func TestAFamilysCardsAreChosenOnTheRulesPage(t *testing.T) {
	t.Parallel()
	p := newDesk(t, 1024, 640).open("")
	p.press("Set up")
	p.press("Change rules")
	p.chooseFamilyCards()
	p.see("Swap a marble with another colour on the track.")
	p.inspect("family-card")
	p.press("Done")
	p.see("Out, 1, 11")
	p.see("turns are discards.")
	p.inspect("family-page")
}

// The jack swaps Ann's last marble to just past her gate, the 4 takes it back to the gate, and the ace takes it in.
const familyEnding = "marbles=30,E2,E3,E4,E5/S,S,S,7,E5 turn=1 hand=A,4,J,9,9 card.A=out,1,11 card.4=-4 card.J=swap draw=after"

func TestAChangedAceFourAndJackArePlayedInTheWindow(t *testing.T) {
	t.Parallel()
	shape, err := race.NewBoard(2)
	require.NoError(t, err)
	d := newDesk(t, 1024, 640)
	p := d.open(d.file(named(t, familyEnding, "Ann", "Ben")))
	p.liftCurtain("Ann")
	p.see("Out, 1, 11")
	p.drag(30, 41)
	p.lying("the ace moves 11", 41)
	p.inspect("family-hand")
	p.press("Undo")
	p.lying("it is undone", 30)
	for _, turn := range []struct {
		from, to game.Spot
		told     string
	}{{30, 7, "Ann played a jack: a swap with Ben."}, {7, 3, "Ann played a 4: back 4."}} {
		p.drag(turn.from, turn.to)
		p.press("End turn")
		assert.False(t, p.see(turn.told).showsCards())
		p.inspect("family-curtain")
		p.press("The new card")
		p.see("This is for Ann alone.")
		p.press("Turn it over")
		p.inspect("family-new-card")
		p.press("Close")
		p.liftCurtain("Ben")
		p.key("s")
		p.expect("the turn can be ended", func(s snapshot) bool { return s.says("End turn") || s.says("Discard the") })
		p.key("Return")
		p.liftCurtain("Ann")
	}
	p.drag(3, shape.Ending(0, 0))
	p.press("End turn")
	p.see("Ann wins!")
}

func TestAChangedAceFourAndJackArePlayedOnAPhone(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1280, 800)
	p := d.openWithPhones(named(t, familyEnding, "Ann", "Ben"))
	b := d.browse(d.scan())
	ann, ben := b.phone(smallPhone, "en"), b.phone(largePhone, "en")
	ann.tap("Ann")
	p.see("Joined")
	ben.tap("Ben")
	ann.tap("Ace")
	ann.see("Forward 11")
	ann.fitsEverywhere("family")
	for _, turn := range [][2]string{{"Jack", "Swap with Ben"}, {"4", "Ends on the gate"}} {
		ann.tap(turn[0])
		ann.tap(turn[1])
		ann.tap("End turn")
		ann.see("Ben is playing")
		assert.Equal(t, []int{5, 1}, evaluate[[]int](ann, `[".card", ".drawn"].map(s => document.querySelectorAll(s).length)`))
		assert.False(t, p.see("Ben is playing on a phone.").showsCards())
		ben.playAsSuggested()
		ann.see("Your turn")
	}
	ann.tap("Ace")
	ann.tap("Goes in")
	ann.tap("End turn")
	p.see("Ann wins!")
}
