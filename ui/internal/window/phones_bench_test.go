//go:build window

package window

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"marbles/ui/internal/phone/phonetest"
)

// joinEight seats eight phones that fetch every picture, as browsers would.
func joinEight(b *testing.B, link string) []*phonetest.Phone {
	phones := make([]*phonetest.Phone, 8)
	for seat := range phones {
		p := phonetest.New(b, link)
		phones[seat], p.Rationed = p, true
		p.Tap(fmt.Sprint("sit-", seat))
		answerPulses(b, p)
	}
	for _, p := range phones {
		dealt := p.Until(func(v phonetest.View) bool { return len(v.Hand()) > 0 })
		for _, picture := range append(dealt.Pictures(), "marbles") {
			require.Equal(b, http.StatusOK, p.Get(picture).Status)
		}
	}
	return phones
}

// answerPulses answers every two seconds, as the page does, until the benchmark ends.
func answerPulses(b *testing.B, p *phonetest.Phone) {
	tab := phonetest.New(b, p.Link)
	tab.Client.Jar = p.Client.Jar
	var answering sync.WaitGroup
	b.Cleanup(answering.Wait)
	answering.Go(func() {
		for {
			select {
			case <-time.After(2 * time.Second):
				tab.Answer()
			case <-b.Context().Done():
				return
			}
		}
	})
}

// toEveryView moves a marble and takes it back again and again, and times each tap until the last phone has its view.
func toEveryView(b *testing.B, phones []*phonetest.Phone, taps int, pause time.Duration) (times []float64) {
	player, views := phones[0], make([]phonetest.View, len(phones))
	player.Tap("card-1")
	for i, p := range phones {
		now := p.Load()
		views[i] = p.Until(func(v phonetest.View) bool { return v == now })
	}
	move := views[0].Actions()[slices.IndexFunc(views[0].Actions(), func(d string) bool { return strings.HasPrefix(d, "move-") })]
	player.Rationed = false
	defer func() { player.Rationed = true }()
	for i := range taps {
		time.Sleep(pause)
		began := time.Now()
		require.Equal(b, http.StatusNoContent, player.Post([]string{move, "undo"}[i%2], views[0]).Status)
		for i, p := range phones {
			views[i] = p.Until(func(v phonetest.View) bool { return v != views[i] })
		}
		times = append(times, milliseconds(time.Since(began)))
	}
	slices.Sort(times)
	return times
}

func BenchmarkEightPhones(b *testing.B) {
	d := newDesk(b, 1280, 800)
	alone := d.open(d.file(eightSeats))
	alone.spots()
	b.ReportMetric(alone.idle(), "idle-without-%")
	without := alone.mebibytes()
	alone.stop(syscall.SIGTERM)

	p := d.openWithPhones(eightSeats)
	phones := joinEight(b, d.scan())
	b.ReportMetric(p.idle(), "idle-%")
	b.ReportMetric(p.mebibytes()-without, "added-MiB")

	var reconnecting sync.WaitGroup
	for _, phone := range phones {
		reconnecting.Go(func() {
			for range 1000 / len(phones) {
				phone.Listen()
			}
		})
	}
	reconnecting.Wait()
	time.Sleep(2 * time.Second)
	b.ReportMetric(p.mebibytes()-without, "added-after-1000-MiB")

	// The window has finished showing each move before the next tap, as with a player's thumb.
	times := toEveryView(b, phones, 200, 600*time.Millisecond)
	b.ReportMetric(median(times), "tap-median-ms")
	b.ReportMetric(times[len(times)*99/100], "tap-99th-ms")
}

func BenchmarkAPhonesFirstLoadAndReturn(b *testing.B) {
	d := newDesk(b, 1280, 800)
	// The court cards are the largest pictures.
	d.openWithPhones(strings.Replace(eightSeats, "A,5,7,9,K,JK", "J,Q,K,Q,K,JK", 1))
	browser := d.browse(d.scan())
	h := browser.phone(largePhone, "en")
	h.tap("Red")
	h.tap("Start playing")
	h.see("Your turn")
	h.settle()
	b.ReportMetric(float64(browser.carried.Load())/1000, "first-load-KB")
	var times []float64
	for range 9 {
		browser.cut()
		h.see("Reconnecting")
		began := time.Now()
		browser.down.Store(false)
		h.expect(`document.getElementById("lost").hidden`)
		times = append(times, milliseconds(time.Since(began)))
	}
	b.ReportMetric(slices.Max(times), "back-in-seat-ms")
}
