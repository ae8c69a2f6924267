// Package sound makes the games' sounds from arithmetic and plays them, if there is a device.
package sound

import (
	"slices"
	"sync"
	"time"
)

const (
	maxVoices = 4
	// A cue that would come later than stale no longer belongs to what is on the screen.
	stale = 400 * time.Millisecond
	// Two of one cue closer than echo would sound like a single loud one.
	echo = 30 * time.Millisecond
	// idle outlasts the longest cue.
	idle = 2500 * time.Millisecond
)

// device is a sound card that is running when it is opened.
type device interface {
	play(pcm []byte) voice
	Suspend() error
	Resume() error
}

// voice is one sound on its way out.
type voice interface {
	IsPlaying() bool
	Pause()
}

type request struct {
	cue Cue
	at  time.Time
}

// Player plays cues. Any goroutine may use it. A process has one
// sound device, so only the first Player to play is heard.
type Player struct {
	open        func() (device, error)
	requests    chan request
	closed      chan struct{}
	start, stop sync.Once
}

// New returns a Player, which leaves the device alone until the first cue.
func New() *Player { return newPlayer(openDevice) }

func newPlayer(open func() (device, error)) *Player {
	return &Player{open: open, requests: make(chan request, 2*maxVoices), closed: make(chan struct{})}
}

// Play starts a cue and returns at once. A cue that cannot be played promptly is dropped.
func (p *Player) Play(c Cue) {
	if c >= cueCount {
		return
	}
	p.start.Do(func() { go p.run() })
	select {
	case p.requests <- request{c, time.Now()}:
	default:
	}
}

// Close silences the Player for good, without waiting for the device.
func (p *Player) Close() {
	p.start.Do(func() {})
	p.stop.Do(func() { close(p.closed) })
}

func (p *Player) run() {
	d, err := p.open()
	if err != nil {
		return
	}
	m := mixer{device: d}
	defer m.rest()
	quiet := time.NewTimer(idle)
	defer quiet.Stop()
	for {
		select {
		case r := <-p.requests:
			if m.play(r) != nil {
				return
			}
			quiet.Reset(idle)
		case <-quiet.C:
			m.rest()
		case <-p.closed:
			return
		}
	}
}

// mixer is the state of a Player's goroutine.
type mixer struct {
	device    device
	suspended bool
	// voices keeps each sound from the garbage collector, which would cut it off.
	voices []voice
	pcm    [cueCount][]byte
	last   [cueCount]time.Time
}

func (m *mixer) play(r request) error {
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return !v.IsPlaying() })
	if time.Since(r.at) > stale || r.at.Sub(m.last[r.cue]) < echo {
		return nil
	}
	if len(m.voices) == maxVoices {
		m.voices[0].Pause() // the oldest, which has all but died away
		m.voices = m.voices[1:]
	}
	if m.pcm[r.cue] == nil {
		m.pcm[r.cue] = r.cue.wave().pcm()
	}
	if m.suspended {
		if err := m.device.Resume(); err != nil {
			return err
		}
	}
	m.suspended, m.last[r.cue] = false, r.at
	m.voices = append(m.voices, m.device.play(m.pcm[r.cue]))
	return nil
}

// rest stops the device, which otherwise keeps the processor busy with silence.
func (m *mixer) rest() {
	if !m.suspended {
		_ = m.device.Suspend() // a device that fails here fails again in Resume
	}
	m.voices, m.suspended = nil, true
}
