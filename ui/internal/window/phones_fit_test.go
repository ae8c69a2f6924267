//go:build window

package window

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/game/store"
	"marbles/game/sweep"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

// shotsVariable names a folder into which the fitting test also puts a screenshot of every page that it checks.
const shotsVariable = "MARBLES_PHONE_SHOTS"

// named is a saved game that begins from a position.
func named(t testing.TB, line string, names ...string) string {
	position, err := race.ParsePosition(line)
	require.NoError(t, err)
	setup, err := position.Setup()
	require.NoError(t, err)
	saved, err := store.Encode(race.NewRecord(setup, 5, uitest.Seat(names...), time.Now()))
	require.NoError(t, err)
	return string(saved)
}

// clipped lists the texts of buttons that are cut off or spill out, and any harm that is hidden.
const clipped = `[...document.querySelectorAll("#choices .words > *, #buttons button, #question button")].filter(e =>
	e.matches(".counts b") ? false : !e.checkVisibility() || e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 3
).map(e => e.textContent)`

func (h *handset) fitsEverywhere(what string) {
	h.t.Helper()
	for _, size := range []screenSize{tablet, {tablet.height, tablet.width}, {smallPhone.height, smallPhone.width}, largePhone, smallPhone} {
		h.resize(size)
		h.expect("innerWidth === %d", size.width)
		name := fmt.Sprintf("%s-%d", what, size.width)
		h.fits(name)
		assert.Empty(h.t, evaluate[[]string](h, "%s", clipped), name)
		if folder := os.Getenv(shotsVariable); folder != "" {
			require.NoError(h.t, os.WriteFile(filepath.Join(folder, name+".png"), h.screenshot(), 0o600))
		}
	}
}

func TestThePhonesPageFitsEveryScreenTableAndLanguage(t *testing.T) {
	t.Parallel()
	names := []string{"Anna", "Wilhelmina Hammond B", "Oma", "Jonas", "Großonkel Friedrich", "Mia", "Paul", "Lotte"}
	for _, table := range []struct {
		language, line string
		seats          int
	}{
		{"en", "marbles=S,S,20,69,E4/S,S,S,24,50 hand=A,7,9,Q,JK,8", 2},
		{"de", "marbles=S,13,30,69,E4/S,S,S,16,71/S,10,50,E4,E5/S,S,S,57,E3 hand=A,7,9,10,JK,8 teams=ABAB", 4},
		{"de", "marbles=S,13,30,141,E4/S,S,16,17,143/S,S,50,E4,E5/S,S,S,57,E3/S,S,80,82,110/S,S,S,99,E1/S,S,S,120,121/S,S,S,S,135 hand=A,7,2,K,JK,8 teams=ABCDABCD two=swap", 8},
	} {
		if table.seats < sweep.Size(race.MaxSeats, race.MinSeats) {
			continue // the sample is the most crowded page
		}
		t.Run(fmt.Sprint(table.seats, " seats"), func(t *testing.T) {
			d := newDesk(t, 1024, 640)
			d.env = append(d.env, "LANG="+map[string]string{"en": "en_US", "de": "de_DE"}[table.language]+".UTF-8")
			d.openWithPhones(named(t, table.line+" turn=1", names[:table.seats]...))
			b := d.browse(d.scan())
			first := b.phone(smallPhone, table.language)
			fits := func(h *handset, what string) { h.fitsEverywhere(fmt.Sprint(table.seats, "-", what)) }
			press := func(h *handset, selector string) { h.touch(fmt.Sprintf("document.querySelector(%q)", selector)) }
			await := func(h *handset, selector string) { h.expect("document.querySelector(%q)", selector) }

			fits(first, "1-names")
			first.tap(names[0])
			await(first, "[data-do=begin]")
			fits(first, "1-gathering")
			press(first, "[data-do=begin]")
			await(first, ".playing")
			fits(first, "2-turn")
			assert.Less(t, b.carried.Load(), int64(200_000), "bytes of the first load, with everything")
			if folder := os.Getenv(shotsVariable); folder != "" {
				require.NoError(t, d.command("import", "-window", "root", filepath.Join(folder, fmt.Sprint(table.seats, "-sheet.png"))).Run())
			}
			press(first, "[data-do=card-4]")
			press(first, "[data-do^=lift]")
			await(first, "#choices .marble + .words small")
			fits(first, "3-joker")
			first.tap("7")
			await(first, "[data-do=card-1][aria-pressed=true]")
			fits(first, "4-marbles")
			press(first, "[data-do^=lift]")
			await(first, ".counts")
			fits(first, "5-counts")
			press(first, ".counts button + button")
			await(first, "#choices:not(.counts)")
			fits(first, "6-rest")
			press(first, "#choices button")
			press(first, "[data-do=end]")
			await(first, ".waiting")
			fits(first, "7-waiting")
			press(first, "summary")
			fits(first, "8-help")
			press(first, "[data-do=leave]")
			first.tap(names[1])
			await(first, "#code")
			fits(first, "9-code")
		})
	}
}

func TestThePhonesQuestionsFit(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1024, 640)
	d.openWithPhones(named(t, "marbles=S,S,S,S,S/S,S,S,S,20 turn=1 hand=3,4,5,6,8,Q discards=5,0", "Großonkel Friedrich", "Mia"))
	h := d.browse(d.scan()).phone(smallPhone, "de")
	h.tap("Großonkel Friedrich")
	h.tap("Los geht’s")
	h.see("steckt im Start fest")
	h.fitsEverywhere("mercy")
	h.tap("Nein, danke")
	h.see("Soll der Tisch für dich abwerfen")
	h.fitsEverywhere("discards")
}

func TestThePhonesButtonsForDiscardingFitInEveryLanguage(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1024, 640)
	d.openWithPhones(named(t, "marbles=S,S,S,S,S/S,S,S,S,20 turn=1 hand=3,4,5,6,8,Q", "Ann", "Ben:easy"))
	h := d.browse(d.scan()).phone(smallPhone, "en")
	h.tap("Ann")
	h.tap("Queen")
	h.see("Discard the queen")
	for _, language := range words.Languages() {
		h.speak(string(language))
		h.do(chromedp.Reload())
		h.see(words.In(language).L("Discard until I can play"))
		h.fitsEverywhere("play-on-" + string(language))
	}
}

func TestAtACrowdedTableAPhoneTellsNamesApartAndHidesNoMarble(t *testing.T) {
	t.Parallel()
	const line = "marbles=S,12,40,138,E5/S,S,30,45,E5/S,37,60,E4,E5/S,10,62,70,E5/S,S,80,100,E5/S,S,16,95,110/" +
		"S,S,120,125,E5/S,S,130,141,E5 turn=1 hand=2,7,8,9,K,JK teams=ABABABAB release=faces partner=gate two=swap"
	const hidden = `{
		const discs = selector => [...document.querySelectorAll(selector)].map(e => e.transform.baseVal[0].matrix);
		const board = document.querySelector("#board g.moves").transform.baseVal.consolidate().matrix;
		discs("use.moves").filter(m => discs(".labels g g").some(l =>
			Math.hypot(m.e * board.a + board.e - l.e, m.f * board.d + board.f - l.f) < 10.5)).length
	}`
	d := newDesk(t, 1024, 640)
	d.openWithPhones(named(t, line, "Anna", "Tante Margarethe", "Oma", "Tante Marianne", "Jonas", "Tante Marlene", "Paul", "Lotte"))
	h := d.browse(d.scan()).phone(smallPhone, "de")
	h.tap("Anna")
	h.tap("Los geht’s")
	for _, card := range []string{"card-5", "card-3", "card-0"} { // the joker, the 9 and the 2
		h.touch(fmt.Sprintf(`document.querySelector("[data-do=%s]")`, card))
		h.tap("9 vor dem Tor")
		h.expect(`document.querySelector(".lifted circle")`)
		h.fitsEverywhere("crowded-" + card)
		assert.Zero(t, evaluate[int](h, "%s", hidden), card)
	}
	for _, name := range []string{"Margarethe", "Marianne", "Marlene"} {
		h.see("Tausch mit " + name)
	}
}

func TestThePhonesLongestCaptionsFit(t *testing.T) {
	t.Parallel()
	d := newDesk(t, 1024, 640)
	d.openWithPhones(named(t, "marbles=S,S,S,10,30/S,S,S,S,20 turn=1 hand=JK,2,7,8,9,Q two=swap nine=either", "Ann", "Ben"))
	h := d.browse(d.scan()).phone(smallPhone, "en")
	h.tap("Ann")
	h.tap("Start playing")
	h.see("Your turn")
	for _, language := range words.Languages() {
		h.speak(string(language))
		h.do(chromedp.Reload())
		h.see(words.In(language).L("Your turn"))
		h.fitsEverywhere("captions-" + string(language))
	}
}
