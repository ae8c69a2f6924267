//go:build window

package window

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// phonesVariable has the probed program let phones in at an address.
const phonesVariable = "MARBLES_PROBE_PHONES"

// openWithPhones starts the program on a game, with the joining sheet up.
func (d *desk) openWithPhones(game string) *player {
	d.env = append(d.env, phonesVariable+"=127.0.0.1:0")
	return d.open(d.file(game))
}

// scan reads the link from the code on the screen. It aims at the white square as a player would, since
// the reader's own search misses about one flawless code in a hundred.
func (d *desk) scan() (link string) {
	const least = 200
	white := bytes.Repeat([]byte{255}, 4*least)
	d.until("a code can be scanned", func() bool {
		shot := d.screenshot()
		first := bytes.Index(shot.Pix, white)
		if first < 0 {
			return false
		}
		corner, side := image.Pt((first+3)%shot.Stride/4, first/shot.Stride), least
		for shot.RGBAAt(corner.X+side, corner.Y) == (color.RGBA{255, 255, 255, 255}) {
			side++
		}
		aimed := image.NewRGBA(image.Rect(0, 0, side-2, side-2))
		draw.Draw(aimed, aimed.Rect, shot, corner.Add(image.Pt(1, 1)), draw.Src)
		bitmap, err := gozxing.NewBinaryBitmapFromImage(aimed)
		require.NoError(d.t, err)
		code, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
		if err == nil {
			link = code.GetText()
		}
		return err == nil
	})
	return link
}

// browser is a Chromium that reaches nothing but one table, through a relay that stands for the Wi-Fi.
type browser struct {
	*desk
	ctx   context.Context
	link  string
	relay *httptest.Server
	down  atomic.Bool
	// carried counts the bytes of the answers.
	carried atomic.Int64
}

type countedBody struct {
	io.ReadCloser
	count *atomic.Int64
}

func (b countedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	b.count.Add(int64(n))
	return n, err
}

func (d *desk) browse(link string) *browser {
	table, err := url.Parse(link)
	require.NoError(d.t, err)
	require.Equal(d.t, "127.0.0.1", table.Hostname())
	b := &browser{desk: d, link: link}
	forward := &httputil.ReverseProxy{Rewrite: func(*httputil.ProxyRequest) {}, Transport: &http.Transport{}, ErrorLog: log.New(io.Discard, "", 0),
		ModifyResponse: func(r *http.Response) error {
			var head strings.Builder
			r.Body = countedBody{r.Body, &b.carried}
			err := r.Header.Write(&head)
			b.carried.Add(int64(head.Len()))
			return err
		}}
	b.relay = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Host != table.Host || b.down.Load() {
			panic(http.ErrAbortHandler)
		}
		forward.ServeHTTP(w, r)
	}))
	d.t.Cleanup(func() { b.cut(); b.relay.Close() })

	// chromedp finds the browser, gives it an empty profile, and switches the sandbox off only for root.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.StartTimeout(2*patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.ProxyServer(b.relay.URL), chromedp.Flag("proxy-bypass-list", "<-loopback>"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	d.t.Cleanup(stop)
	b.ctx, stop = chromedp.NewContext(allocator)
	d.t.Cleanup(stop)
	require.NoError(d.t, chromedp.Do(b.ctx), "Chromium did not start")
	return b
}

// cut drops every connection, and lets no new one through until down is cleared.
func (b *browser) cut() {
	b.down.Store(true)
	b.relay.CloseClientConnections()
}

// handset is a page with cookies of its own, at a phone's size.
type handset struct {
	*browser
	ctx context.Context
}

type screenSize struct{ width, height int64 }

var smallPhone, largePhone, tablet = screenSize{360, 640}, screenSize{390, 844}, screenSize{820, 1180}

func (b *browser) phone(size screenSize, language string) *handset {
	ctx, stop := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext(), chromedp.WithNewWindow(true))
	b.t.Cleanup(stop)
	h := &handset{b, ctx}
	require.NoError(b.t, chromedp.Do(ctx))
	t := b.t
	require.NoError(t, chromedp.Listen(ctx, func(event any) { complain(t, event) }))
	h.speak(language)
	h.resize(size)
	h.do(chromedp.Navigate(b.link))
	return h
}

func (h *handset) speak(language string) {
	_, err := chromedp.Call(h.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "a phone", AcceptLanguage: language})
	require.NoError(h.t, err)
}

func (h *handset) do(steps ...chromedp.Action[chromedp.Void]) {
	h.t.Helper()
	ctx, cancel := context.WithTimeout(h.ctx, patience)
	defer cancel()
	require.NoError(h.t, chromedp.Do(ctx, steps...))
}

func (h *handset) resize(to screenSize) {
	h.do(chromedp.EmulateViewport(to.width, to.height, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func evaluate[T any](h *handset, format string, args ...any) T {
	h.t.Helper()
	ctx, cancel := context.WithTimeout(h.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...)))
	require.NoError(h.t, err)
	return value
}

func (h *handset) text() string { return evaluate[string](h, "document.body.innerText") }

// expect waits until an expression holds in the page.
func (h *handset) expect(format string, args ...any) {
	h.t.Helper()
	for deadline := time.Now().Add(patience); !evaluate[bool](h, "Boolean("+format+")", args...); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			require.FailNow(h.t, "still waiting for "+fmt.Sprintf(format, args...), "the page says %q", h.text())
		}
	}
}

func (h *handset) see(text string) {
	h.t.Helper()
	h.expect("document.body.innerText.includes(%q)", text)
}

// guard is how long the page ignores a second tap in one place, and any on a button that has just changed.
const guard = 650 * time.Millisecond

// middle waits for the element that an expression finds, and brings it into view.
func (h *handset) middle(element string) [2]float64 {
	h.t.Helper()
	h.expect("%s", element)
	return evaluate[[2]float64](h, `{ const e = %s; e.scrollIntoView({block: "nearest"}); const r = e.getBoundingClientRect(); [r.x + r.width/2, r.y + r.height/2] }`, element)
}

// touch puts a finger on an element, once there is one and the page is at rest.
func (h *handset) touch(element string) {
	h.t.Helper()
	h.expect("%s", element)
	h.rest()
	at := h.middle(element)
	h.do(chromedp.TapXY(at[0], at[1]))
}

// rest waits until the page has stood still for as long as it guards.
func (h *handset) rest() {
	for views := -1; views != h.views(); time.Sleep(guard) {
		views = h.views()
	}
}

// views counts the changes of the page.
func (h *handset) views() int {
	return evaluate[int](h, `window.changes ??= (new MutationObserver(() => window.changes++).observe(document.getElementById("table"),
		{subtree: true, childList: true, attributes: true, characterData: true}), 0)`)
}

// button finds the first working button that has a text as its card or as a line of its own.
func button(text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll("button[data-do]")].find(b => b.checkVisibility() && (b.querySelector("img")?.alt === %[1]q ||
		!b.querySelector("img") && b.innerText.split("\n").includes(%[1]q)))`, text)
}

func (h *handset) tap(text string) {
	h.t.Helper()
	h.touch(button(text))
}

// settle waits for the pictures and the animations.
func (h *handset) settle() {
	h.t.Helper()
	h.expect(`[...document.images].every(i => i.complete && i.naturalWidth) && !document.getAnimations().length &&
		[...document.querySelectorAll("image")].every(i => performance.getEntriesByName(new URL(i.href.baseVal, location).href).length)`)
}

// cramped lists what is too small for a thumb, cut off, or off the screen.
const cramped = `{
	const faults = [], say = (what, e) => faults.push(what + ": " + (e.innerText || e.id));
	for (const e of document.querySelectorAll("button, summary")) {
		const r = e.getBoundingClientRect();
		if (!e.checkVisibility()) continue;
		if (r.width < 44 || r.height < 44) say("small", e);
		if (r.left < 0 || r.right > innerWidth || !e.closest("#middle, .help") && r.bottom > innerHeight) say("off the screen", e);
	}
	for (const e of document.querySelectorAll("h1, #prompt, .caption, .button, .tag")) {
		if (e.checkVisibility() && e.scrollWidth > e.clientWidth + 1) say("cut off", e);
	}
	if (document.documentElement.scrollWidth > innerWidth || document.documentElement.scrollHeight > innerHeight) say("scrolls", document.body);
	faults
}`

func (h *handset) fits(what string) {
	h.t.Helper()
	h.settle()
	assert.Empty(h.t, evaluate[[]string](h, "%s", cramped), what)
}

func (h *handset) screenshot() []byte {
	h.settle()
	shot, err := chromedp.Run(h.ctx, chromedp.CaptureScreenshot())
	require.NoError(h.t, err)
	return shot
}

// complain fails the test if the script throws, or the page breaks its own security policy.
func complain(t testing.TB, event any) {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		t.Errorf("the script threw: %s", e.ExceptionDetails.Exception.Description)
	case *cdplog.EventEntryAdded:
		if strings.Contains(e.Entry.Text, "Content Security Policy") {
			t.Error(e.Entry.Text)
		}
	}
}
