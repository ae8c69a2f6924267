//go:build window

package window

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// doubleTap taps an element, and half a second after the answer has shown clicks whatever then lies there. The page
// sends that itself, dated as it should be, since a busy machine could make a real one late enough to count.
func (h *handset) doubleTap(element string) {
	h.t.Helper()
	evaluate[bool](h, `window.doubled = false; addEventListener("click", ({clientX, clientY}) => {
		const watch = new MutationObserver(() => {
			const timeStamp = performance.now() + 500;
			watch.disconnect();
			setTimeout(() => {
				const second = new MouseEvent("click", {clientX, clientY, bubbles: true, cancelable: true});
				document.elementFromPoint(clientX, clientY).dispatchEvent(Object.defineProperty(second, "timeStamp", {value: timeStamp}));
				window.doubled = true;
			}, 500);
		});
		watch.observe(document.getElementById("table"), {subtree: true, childList: true, attributes: true});
	}, {once: true}); true`)
	h.touch(element)
	h.expect("window.doubled")
	h.rest()
}

// sent counts the taps that the page has sent to the table.
func (h *handset) sent() int {
	return evaluate[int](h, `performance.getEntriesByType("resource").filter(r => r.name.endsWith("/tap")).length`)
}

// once requires that a double tap on a button is one action.
func (h *handset) once(element string) {
	h.t.Helper()
	h.expect("%s", element)
	h.rest()
	before := h.sent()
	h.doubleTap(element)
	require.Equal(h.t, before+1, h.sent(), "%s; the page says %q", element, h.text())
}

// reach is the top and the bottom of all the elements that a selector finds.
func (h *handset) reach(selector string) (top, bottom float64) {
	h.expect("document.querySelector(%q)", selector)
	edges := evaluate[[2]float64](h, `{ const all = [...document.querySelectorAll(%q)].map(e => e.getBoundingClientRect());
		[Math.min(...all.map(r => r.top)), Math.max(...all.map(r => r.bottom))] }`, selector)
	return edges[0], edges[1]
}

func TestOnAPhoneADoubleTapIsOneAction(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1024, 640)
	d.openWithPhones(named(t, "marbles=E5,E4,E3,10,15/S,S,S,27,44/S,S,S,S,S turn=1 hand=7,5", "Ann", "Ben:easy", "Cy"))
	ann := d.browse(d.scan()).phone(smallPhone, "en")
	ann.once(button("Ann"))
	ann.tap("Start playing")
	ann.once(button("7"))
	ann.once(`document.querySelector("#choices button")`)
	ann.see("How far")
	ann.once(`document.querySelector("#choices button")`)
	ann.see("Now move another marble")
	ann.touch(`document.querySelector("#choices button")`)
	ann.expect(`document.querySelector("[data-do=end]")`)
	ann.once(button("Undo"))
	ann.see("Now move another marble")

	ann.doubleTap(`document.querySelector("summary")`)
	assert.True(t, evaluate[bool](ann, `document.querySelector("details").open`))
}

func TestRematchAndStartPlayingLieFarFromEndTurnAndTheNames(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1024, 640)
	p := d.openWithPhones(named(t, "marbles=E5,E4,E3,E2,1/S,S,S,27,44/S,S,S,S,S/S,S,S,S,S/S,S,S,S,S/S,S,S,S,S/S,S,S,S,S/S,S,S,S,S turn=1 hand=3,5,7,8,9,JK",
		"Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"))
	ann := d.browse(d.scan()).phone(smallPhone, "en")
	firstName, _ := ann.reach("#choices button")
	ann.tap("Ann")
	_, start := ann.reach("[data-do=begin]")
	assert.Less(t, start, firstName)

	ann.tap("Start playing")
	ann.tap("3")
	ann.tap("Goes in")
	end, _ := ann.reach("[data-do=end]")
	ann.once(button("End turn"))
	ann.see("Ann wins!")
	_, rematch := ann.reach("[data-do=rematch]")
	assert.Less(t, rematch, end)
	p.see("Ann wins!")
}

func TestAButtonThatChangesUnderTheFingerIgnoresItAndWhatIsToldEndsWithItsTurn(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1024, 640)
	d.openWithPhones(named(t, "marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=3,4,5,6,8,9", "Ann", "Ben"))
	b := d.browse(d.scan())
	ann, ben := b.phone(smallPhone, "en"), b.phone(smallPhone, "en")
	ann.tap("Ann")
	ben.tap("Ben")
	ann.see("Your turn")
	ann.rest()
	ben.touch(`document.querySelector(".card")`)
	ben.expect(`document.getElementById("told").textContent`)
	before := ben.sent()
	// His finger comes down just as his turn does.
	evaluate[bool](ben, `new MutationObserver(() => {
		if (!document.querySelector(".playing") || window.landed !== undefined) return;
		window.landed = document.getElementById("told").textContent;
		document.querySelector(".card[data-do]").click();
	}).observe(document.getElementById("table"), {subtree: true, attributes: true}); true`)
	ann.once(`document.querySelector("[data-do=end]")`)
	ben.expect("window.landed !== undefined")
	ben.rest()
	assert.Empty(t, evaluate[string](ben, "window.landed"))
	assert.Equal(t, before, ben.sent())
}

func TestTheArrowScrollsAndPressesNothing(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1024, 640)
	d.openWithPhones(named(t, "marbles=S,S,S,S,10/3,20,22,24,26/30,32,34,38,40/50,52,54,58,60 turn=1 hand=JK", "Ann", "Ben:easy", "Cy:easy", "Di:easy"))
	ann := d.browse(d.scan()).phone(smallPhone, "en")
	ann.tap("Ann")
	ann.tap("Joker")
	ann.expect(`document.getElementById("more").checkVisibility() && document.querySelectorAll("#choices button").length > 12`)
	ann.rest()
	before, at := ann.sent(), ann.middle(`document.getElementById("more")`)
	for taps := 0; evaluate[bool](ann, `document.body.classList.contains("more")`); taps++ {
		require.Less(t, taps, 20, "the end is never reached")
		ann.do(chromedp.TapXY(at[0], at[1]), chromedp.Sleep(50*time.Millisecond))
	}
	ann.touch(`document.getElementById("more")`)
	ann.expect(`document.getElementById("middle").scrollTop === 0`)
	ann.rest()
	assert.Equal(t, before, ann.sent())
}

// This runs alone, since a busy machine could part the halves of its double click.
func TestInTheWindowADoubleClickOrAHeldKeyEndsOneTurn(t *testing.T) {
	d := newDesk(t, 1024, 640)
	p := d.open(d.file(named(t, "marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=3,4,5,6,8,9", "Ann", "Ben")))
	p.liftCurtain("Ann")
	p.pointAt(p.find("8"))
	time.Sleep(guard)
	p.xdo("click --repeat 2 --delay 30 1")
	p.find("Discard the 8")
	assert.False(t, p.see("Ann's cards").says("Ann discarded"))

	// The X server begins to repeat a key after 660 ms, by when the curtain could be lifted.
	time.Sleep(guard)
	p.xdo("keydown Return")
	p.find("Show my cards")
	time.Sleep(2 * guard)
	p.xdo("keyup Return")
	assert.False(t, p.see("Pass to Ben").showsCards())
}
