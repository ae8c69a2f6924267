package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

const (
	sampleRate = 48000
	channels   = 2
	// attack and release, in seconds, keep a sound's edges from clicking.
	attack  = 0.0007
	release = 0.02
)

// wave is one channel of samples. Its methods add to it in place; times are in seconds.
type wave []float64

// mode is one way that a struck thing rings: its pitch, the time to fade by a factor of e, and its share.
type mode struct{ hz, decay, gain float64 }

func samples(seconds float64) int { return int(seconds * sampleRate) }

func silence(seconds float64) wave { return make(wave, samples(seconds)) }

// ease rises smoothly from 0 to 1 as x does, and stays there.
func ease(x float64) float64 { return (1 - math.Cos(math.Pi*min(x, 1))) / 2 }

func (w wave) strike(at, gain float64, modes []mode) wave {
	rest := w[samples(at):]
	for _, m := range modes {
		// After twelve decay times there is nothing left to hear.
		for i := range min(len(rest), samples(12*m.decay)) {
			t := float64(i) / sampleRate
			rest[i] += gain * m.gain * ease(t/attack) * math.Exp(-t/m.decay) * math.Sin(2*math.Pi*m.hz*t)
		}
	}
	return w
}

// rustle adds a swell of noise, in a band that glides from one pitch to another.
func (w wave) rustle(at, length, gain, fromHz, toHz float64) wave {
	noise := rand.New(rand.NewPCG(uint64(samples(at)), 1))
	var low, band, soft float64
	for i := range samples(length) {
		x := float64(i) / float64(samples(length))
		// A state-variable filter, and a second pole to take off the hiss.
		f := 2 * math.Sin(math.Pi*(fromHz+(toHz-fromHz)*x)/sampleRate)
		low += f * band
		band += f * (2*noise.Float64() - 1 - low - 0.7*band)
		soft += f * (band - soft)
		w[samples(at)+i] += gain * soft * ease(2*min(x, 1-x)) / math.Sqrt(f)
	}
	return w
}

// finish fades the end out and sets the peak, as a share of loudest.
func (w wave) finish(level float64) wave {
	scale := level * loudest / w.peak()
	for i := range w {
		w[i] *= scale * ease(float64(len(w)-1-i)/sampleRate/release)
	}
	return w
}

func (w wave) peak() float64 {
	peak := 0.0
	for _, v := range w {
		peak = max(peak, math.Abs(v))
	}
	return peak
}

// pcm is the wave as 16-bit stereo.
func (w wave) pcm() []byte {
	data := make([]byte, 0, len(w)*channels*2)
	for _, v := range w {
		for range channels {
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(math.Round(v*math.MaxInt16))))
		}
	}
	return data
}
