package sound

import (
	"encoding/binary"
	"errors"
	"math"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestEveryCueIsShortAndQuietButCanBeHeard(t *testing.T) {
	for c := range cueCount {
		w := c.wave()
		longest := 0.7
		if c == Win || c == Lose {
			longest = idle.Seconds() - 0.5
		}
		assert.LessOrEqual(t, len(w), samples(longest), "cue %d", c)
		assert.Greater(t, len(w), samples(0.05), "cue %d", c)
		assert.Greater(t, w.peak(), 0.05, "cue %d", c)
		assert.LessOrEqual(t, w.peak()*maxVoices, 1.0+1e-9, "cue %d could clip", c)
	}
	assert.Less(t, Lift.wave().peak(), Place.wave().peak()/2)
}

func TestNoCueClicks(t *testing.T) {
	for c := range cueCount {
		w := c.wave()
		assert.Less(t, w[:3].peak(), w.peak()/20, "cue %d starts abruptly", c)
		assert.Less(t, w[len(w)-samples(release):].peak(), w.peak()/20, "cue %d is cut off", c)
		assert.Zero(t, w[len(w)-1], "cue %d", c)
		// A click is a step, whose sharp corner the fourth difference magnifies and a tone's curve does not.
		sum := 0.0
		corners := make(wave, len(w))
		for i := 4; i < len(w); i++ {
			corners[i] = w[i] - 4*w[i-1] + 6*w[i-2] - 4*w[i-3] + w[i-4]
			sum += w[i]
		}
		limit := 0.3
		if c == Card || c == Deal {
			limit = 1.5 // paper is noise; a step as high as the peak would give 3
		}
		assert.Less(t, corners.peak(), limit*w.peak(), "cue %d", c)
		assert.Less(t, math.Abs(sum)/float64(len(w)), w.peak()/200, "cue %d is off centre", c)
	}
}

func TestSamplesAreSixteenBitStereo(t *testing.T) {
	got := make([]int16, 4)
	_, err := binary.Decode(wave{0.25, -1}.pcm(), binary.LittleEndian, got)
	assert.Equal(t, []int16{8192, 8192, -32767, -32767}, got, err)
}

// speaker is a device that notes what is asked of it. Its voices last a second.
type speaker struct {
	mu    sync.Mutex
	calls []string
}

func (s *speaker) note(call string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls = append(s.calls, call)
}

func (s *speaker) heard() (calls []string) {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	calls, s.calls = s.calls, nil
	return calls
}

func (s *speaker) open() (device, error) { s.note("open"); return s, nil }
func (s *speaker) Suspend() error        { s.note("suspend"); return nil }
func (s *speaker) Resume() error         { s.note("resume"); return nil }
func (s *speaker) play([]byte) voice     { s.note("play"); return tone{s, time.Now()} }

type tone struct {
	*speaker
	began time.Time
}

func (t tone) IsPlaying() bool { return time.Since(t.began) < time.Second }
func (t tone) Pause()          { t.note("cut") }

func TestTheDeviceOpensAtTheFirstCueAndRestsWhenIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &speaker{}
		p := newPlayer(s.open)
		assert.Empty(t, s.heard())
		p.Play(Lift)
		assert.Equal(t, []string{"open", "play"}, s.heard())
		time.Sleep(time.Hour)
		assert.Equal(t, []string{"suspend"}, s.heard())
		p.Play(Place)
		assert.Equal(t, []string{"resume", "play"}, s.heard())
		p.Close()
		assert.Equal(t, []string{"suspend"}, s.heard())
		p.Play(Place)
		p.Close()
		assert.Empty(t, s.heard())
	})
}

func TestAFloodOfCuesIsThinned(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &speaker{}
		p := newPlayer(s.open)
		defer p.Close()
		for _, c := range []Cue{Lift, Lift, Place, Rim, Card, Win} {
			p.Play(c)
		}
		assert.Equal(t, []string{"open", "play", "play", "play", "play", "cut", "play"}, s.heard())
	})
}

func TestASlowDeviceHoldsNobodyUpAndPlaysNothingLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &speaker{}
		p := newPlayer(func() (device, error) { time.Sleep(time.Second); return s.open() })
		defer p.Close()
		began := time.Now()
		for range 1000 {
			p.Play(Place)
		}
		assert.Zero(t, time.Since(began))
		time.Sleep(2 * time.Second)
		assert.Equal(t, []string{"open"}, s.heard())
	})
}

func TestAMissingDeviceIsTriedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &speaker{}
		p := newPlayer(func() (device, error) { s.note("open"); return nil, errors.New("no device") })
		for range 100 {
			p.Play(Place)
			time.Sleep(time.Second)
		}
		assert.Equal(t, []string{"open"}, s.heard())
	})
}
