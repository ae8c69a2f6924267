// Package phonetest is a phone without a browser, for tests and benchmarks.
package phonetest

import (
	"bufio"
	"context"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Patience is generous, since it is only ever used up by a failure.
const Patience = time.Minute

// View is the markup of a seat's whole view.
type View string

func (v View) all(pattern *regexp.Regexp) []string {
	var found []string
	for _, m := range pattern.FindAllStringSubmatch(string(v), -1) {
		found = append(found, html.UnescapeString(m[1]))
	}
	return found
}

var (
	state    = regexp.MustCompile(`data-state="([^"]*)"`)
	actions  = regexp.MustCompile(`data-do="([^"]*)"`)
	cards    = regexp.MustCompile(`<img src="card/(\d+)"`)
	pictures = regexp.MustCompile(`(?:<img src|<image href)="([^"]*)"`)
	code     = regexp.MustCompile(`id="code">(\d+)<`)
	whole    = regexp.MustCompile(`(<main.*</main>)`)
	texts    = regexp.MustCompile(`>\s*([^<\s][^<]*)<`)
	harms    = regexp.MustCompile(`class="harm">([^<]*)<`)
	spoken   = regexp.MustCompile(`data-spoken="([^"]*)"`)
)

// State is what a tap on the view must name.
func (v View) State() string { return strings.Join(v.all(state), "") }

// Actions names the buttons that do something.
func (v View) Actions() []string { return v.all(actions) }

// Offers reports whether a button is there.
func (v View) Offers(action string) bool { return slices.Contains(v.Actions(), action) }

// Name is the button of a seat in the list of names, which takes it or asks for it.
func (v View) Name(seat int) string {
	if sit := fmt.Sprint("sit-", seat); v.Offers(sit) {
		return sit
	}
	return fmt.Sprint("ask-", seat)
}

// Hand lists the race.Card of each card of the hand, in figures.
func (v View) Hand() []string { return v.all(cards) }

// Code is that of a request to be let in, or empty.
func (v View) Code() string { return strings.Join(v.all(code), "") }

// Pictures lists the addresses of the pictures.
func (v View) Pictures() []string { return v.all(pictures) }

// Says reports whether some words are on show.
func (v View) Says(text string) bool { return strings.Contains(html.UnescapeString(string(v)), text) }

// Button lists the texts on an action's button, but for the letter or count that ties it to the board.
func (v View) Button(action string) []string {
	_, rest, _ := strings.Cut(string(v), `data-do="`+html.EscapeString(action)+`"`)
	button, _, _ := strings.Cut(rest, "</button>")
	if _, words, tagged := strings.Cut(button, `class="words"`); tagged {
		button = words
	}
	return View(button + "<").all(texts)
}

// Harms lists the texts that are in red.
func (v View) Harms() []string { return v.all(harms) }

// Spoken is what a screen reader announces.
func (v View) Spoken() string { return strings.Join(v.all(spoken), "") }

// Phone is one browser's cookies and connections.
type Phone struct {
	t    testing.TB
	Link string
	// Header goes with every request.
	Header http.Header
	Client *http.Client
	// Rationed keeps the phone within the twenty requests a second that it is allowed.
	Rationed bool

	hangUp func()
	mu     sync.Mutex
	views  []View
	// arrived is closed, and replaced, by each view.
	arrived chan struct{}
}

// New makes a phone that has scanned a link.
func New(t testing.TB, link string) *Phone {
	jar, err := cookiejar.New(nil)
	require.NoError(t, err)
	p := &Phone{t: t, Link: link, Header: http.Header{}, Client: &http.Client{Jar: jar, Transport: &http.Transport{}}, hangUp: func() {}, arrived: make(chan struct{})}
	t.Cleanup(p.HangUp)
	return p
}

// Answer is a whole response.
type Answer struct {
	Status int
	Header http.Header
	Body   string
}

func (p *Phone) request(ctx context.Context, method, path string, body io.Reader) *http.Response {
	p.t.Helper()
	if p.Rationed {
		time.Sleep(time.Second / 20)
	}
	r, err := http.NewRequestWithContext(ctx, method, p.Link+path, body)
	require.NoError(p.t, err)
	r.Header, r.Host = p.Header.Clone(), p.Header.Get("Host")
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := p.Client.Do(r)
	require.NoError(p.t, err)
	return response
}

// Send makes a request for a path under the link.
func (p *Phone) Send(method, path string, body io.Reader) Answer {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	response := p.request(ctx, method, path, body)
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	require.NoError(p.t, err)
	return Answer{response.StatusCode, response.Header, string(data)}
}

// Get is Send for a page or a picture.
func (p *Phone) Get(path string) Answer { return p.Send(http.MethodGet, path, nil) }

// Load is the view that the page has when it is loaded now.
func (p *Phone) Load() View {
	p.t.Helper()
	page := p.Get("")
	require.Equal(p.t, http.StatusOK, page.Status, page.Body)
	return View(whole.FindString(page.Body))
}

// Post sends a tap that was made on a view.
func (p *Phone) Post(action string, on View) Answer {
	p.t.Helper()
	return p.Send(http.MethodPost, "tap", strings.NewReader(url.Values{"do": {action}, "at": {on.State()}}.Encode()))
}

// Tap presses buttons, each on a page loaded for it, and requires that they work. As the page does, it listens
// afresh once it has a new cookie.
func (p *Phone) Tap(actions ...string) {
	p.t.Helper()
	for _, action := range actions {
		answer := p.Post(action, p.Load())
		require.Less(p.t, answer.Status, http.StatusMultipleChoices, "%s: %s", action, answer.Body)
		if answer.Status == http.StatusCreated {
			p.Listen()
		}
	}
}

// Answer answers a pulse, which a Phone does not do by itself.
func (p *Phone) Answer() {
	p.t.Helper()
	require.Equal(p.t, http.StatusNoContent, p.Send(http.MethodPost, "awake", nil).Status)
}

// Listen opens the stream of views, in place of any other, and returns the first.
func (p *Phone) Listen() View {
	p.t.Helper()
	p.HangUp()
	ctx, cancel := context.WithCancel(context.Background())
	response := p.request(ctx, http.MethodGet, "events", nil)
	require.Equal(p.t, http.StatusOK, response.StatusCode)
	var reading sync.WaitGroup
	p.views, p.hangUp = nil, func() { cancel(); reading.Wait() }
	reading.Go(func() {
		defer func() { _ = response.Body.Close() }()
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok && data != "" {
				p.mu.Lock()
				p.views = append(p.views, View(data))
				close(p.arrived)
				p.arrived = make(chan struct{})
				p.mu.Unlock()
			}
		}
	})
	return p.Until(func(View) bool { return true })
}

// HangUp drops the phone's connections.
func (p *Phone) HangUp() {
	p.hangUp()
	p.Client.CloseIdleConnections()
}

// Until waits for the stream's newest view to be one that is wanted.
func (p *Phone) Until(wanted func(View) bool) View {
	p.t.Helper()
	deadline := time.NewTimer(Patience)
	defer deadline.Stop()
	for {
		var newest View
		p.mu.Lock()
		arrived := p.arrived
		if len(p.views) > 0 {
			newest = p.views[len(p.views)-1]
		}
		p.mu.Unlock()
		if newest != "" && wanted(newest) {
			return newest
		}
		select {
		case <-arrived:
		case <-deadline.C:
			require.FailNow(p.t, "the view has not come", "the last is %s", newest)
		}
	}
}

// See waits until the stream's newest view says something.
func (p *Phone) See(text string) View {
	p.t.Helper()
	return p.Until(func(v View) bool { return v.Says(text) })
}

// Heard lists the views that the stream has brought since it was last asked, and the one before them.
func (p *Phone) Heard() []View {
	p.mu.Lock()
	defer p.mu.Unlock()
	heard := p.views
	p.views = slices.Clone(heard[len(heard)-1:])
	return heard
}
