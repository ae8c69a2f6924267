package sound

// Cue is something that has a sound.
type Cue uint8

// The cues.
const (
	// Lift is a marble leaving its hole.
	Lift Cue = iota
	// Place is glass landing on wood.
	Place
	// Rim is a jumped marble rolling into the rim.
	Rim
	// Card is one card drawn or laid down.
	Card
	Deal
	// Capture is one marble knocking another away.
	Capture
	Refuse
	Win
	Lose
	// Chime calls someone from across the room.
	Chime

	cueCount
)

// loudest is the highest peak of any cue, low enough that maxVoices of them cannot clip.
const loudest = 1.0 / maxVoices

// A small hard thing rings high and briefly; a board answers lower, and dies away sooner than a bell.
var (
	glass = []mode{{2950, 0.010, 1}, {4420, 0.007, 0.6}, {6230, 0.004, 0.3}}
	wood  = []mode{{235, 0.020, 0.7}, {490, 0.016, 1}, {870, 0.011, 0.7}, {1420, 0.007, 0.45}}
)

// bar is a wooden xylophone's bar, whose overtones lie near four and ten times its pitch.
func bar(hz, decay float64) []mode {
	return []mode{{hz, decay, 1}, {hz * 3.99, decay / 4, 0.16}, {hz * 9.8, decay / 12, 0.03}}
}

func (c Cue) wave() wave {
	switch c {
	case Lift:
		return silence(0.06).strike(0, 1, glass).strike(0, 0.4, wood[2:]).finish(0.3)
	case Place:
		// It bounces twice as it settles.
		return silence(0.2).knock(0, 1).knock(0.052, 0.22).knock(0.083, 0.07).finish(0.9)
	case Rim:
		return silence(0.46).knock(0, 0.45).rustle(0.01, 0.33, 0.5, 380, 260).
			strike(0.32, 0.4, glass).strike(0.365, 0.12, glass).finish(0.45)
	case Card:
		return silence(0.17).flick(0, 1).finish(0.45)
	case Deal:
		w := silence(0.66)
		for i, gain := range []float64{0.8, 1, 0.75, 0.9, 0.7, 0.85} {
			w.flick(0.098*float64(i), gain)
		}
		return w.finish(0.4)
	case Capture:
		return silence(0.36).strike(0, 1.6, glass).knock(0.004, 0.6).knock(0.12, 0.5).knock(0.2, 0.25).knock(0.255, 0.1).finish(1)
	case Refuse:
		return silence(0.3).strike(0, 1, bar(220, 0.03)).strike(0.1, 0.8, bar(196, 0.035)).finish(0.55)
	case Chime:
		return silence(0.7).tune(0.16, 0.09, 1318.5, 1046.5).finish(0.9)
	case Win:
		return silence(1.5).tune(0.105, 0.2, 523.25, 659.26, 783.99, 1046.5).strike(0.315, 0.4, bar(261.63, 0.22)).finish(0.85)
	default:
		return silence(1.2).tune(0.2, 0.15, 392, 329.63, 261.63).finish(0.55)
	}
}

func (w wave) knock(at, gain float64) wave {
	return w.strike(at, gain, wood).strike(at, gain*0.45, glass)
}

// flick is a card's slide and the pat as it lands.
func (w wave) flick(at, gain float64) wave {
	return w.rustle(at, 0.085, gain, 1900, 3600).strike(at+0.07, gain*0.2, wood[:2])
}

func (w wave) tune(beat, decay float64, pitches ...float64) wave {
	for i, hz := range pitches {
		w.strike(beat*float64(i), 1, bar(hz, decay))
	}
	return w
}
