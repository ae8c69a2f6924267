// Package uitest runs screens under Fyne's test driver, with a clock and a queue that the test controls.
package uitest

import (
	"slices"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/desktop"
	_ "marbles/ui/internal/desktop/defaultenv" // as in the program
	"marbles/ui/internal/kit"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// Bench is a window to test screens in.
type Bench struct {
	*app.Env
	// Heard is every sound so far.
	Heard []sound.Cue
	// OnNotice gets the store's notices, on the UI goroutine.
	OnNotice func(store.Notice)
	t        testing.TB

	mu     sync.Mutex
	now    time.Time
	queue  []func()
	timers []timer
}

type timer struct {
	due time.Time
	f   func()
}

// New makes a window of 1280 by 800 with a store of its own.
func New(t testing.TB, settings app.Settings) *Bench {
	return NewIn(t, "en", settings)
}

// NewIn is New in another language.
func NewIn(t testing.TB, language string, settings app.Settings) *Bench {
	return newBench(t, words.Language(language), settings, t.TempDir())
}

// Over is New over a data folder that is already there, with the settings in it.
func Over(t testing.TB, dir string) *Bench {
	s := store.Open(dir, desktop.Computer(), nil)
	s.Upgrade(t.Context(), func(int, int) {})
	settings := store.LoadSettings[app.Settings](s)
	_ = s.Close() // the folder may be one that cannot be written
	return newBench(t, words.English, settings, dir)
}

// Before is a window over a data folder that has yet to be upgraded.
func Before(t testing.TB, dir string) *Bench { return newBench(t, words.English, app.Settings{}, dir) }

func newBench(t testing.TB, language words.Language, settings app.Settings, dir string) *Bench {
	words.Use(language)
	test.NewTempApp(t).Settings().SetTheme(settings.Theme())
	w := test.NewTempWindow(t, nil)
	// Painting at a quarter scale changes no layout and is sixteen times quicker.
	w.Canvas().(test.WindowlessCanvas).SetScale(0.25)
	b := &Bench{t: t, now: time.Date(2026, time.March, 14, 15, 0, 0, 0, time.UTC)}
	s := store.Open(dir, desktop.Computer(), func(n store.Notice) {
		if n.Kind == store.Faulted {
			t.Errorf("a worker panicked: %v", n.Err)
		}
		b.post(func() {
			if b.OnNotice != nil {
				b.OnNotice(n)
			}
		})
	})
	b.Env = app.NewEnv(w, app.Clock{Now: b.read, Post: b.post, Timer: b.schedule}, s, settings, func(c sound.Cue) { b.Heard = append(b.Heard, c) })
	w.Resize(fyne.NewSize(1280, 800))
	t.Cleanup(func() {
		b.Show(func() kit.Screen { return kit.Screen{Content: container.NewStack()} })
		require.NoError(t, s.Close())
	})
	return b
}

func (b *Bench) read() time.Time {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.now
}

func (b *Bench) post(f func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.queue = append(b.queue, f)
}

func (b *Bench) schedule(d time.Duration, f func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.timers = append(b.timers, timer{b.now.Add(d), f})
}

// next takes a posted function, or else the first timer due by a time, and moves the clock to it.
func (b *Bench) next(by time.Time) func() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.queue) > 0 {
		f := b.queue[0]
		b.queue = b.queue[1:]
		return f
	}
	slices.SortStableFunc(b.timers, func(x, y timer) int { return x.due.Compare(y.due) })
	if len(b.timers) == 0 || b.timers[0].due.After(by) {
		b.now = by
		return nil
	}
	first := b.timers[0]
	b.timers, b.now = b.timers[1:], first.due
	return first.f
}

// Wait moves the clock on by d, running timers and whatever has been posted. It does not wait for workers.
func (b *Bench) Wait(d time.Duration) {
	by := b.read().Add(d)
	for f := b.next(by); f != nil; f = b.next(by) {
		f()
	}
}

// Timers counts the timers that have yet to go off.
func (b *Bench) Timers() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.timers)
}

// Until runs what workers post until done reports true. The clock stands still.
func (b *Bench) Until(what string, done func() bool) {
	b.t.Helper()
	deadline := time.Now().Add(30 * time.Second)
	for b.Wait(0); !done(); b.Wait(0) {
		if time.Now().After(deadline) {
			b.t.Fatalf("still waiting until %s; the window says:\n%s", what, b.Words())
		}
		time.Sleep(time.Millisecond)
	}
}

// Least is New with the smallest window and large text, in some language.
func Least(t testing.TB, language words.Language, settings app.Settings) *Bench {
	settings.LargeText = true
	b := NewIn(t, string(language), settings)
	b.Window.Resize(kit.LeastSize)
	return b
}
