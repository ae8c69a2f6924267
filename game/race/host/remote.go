package host

import (
	"time"

	"marbles/game/race"
)

// Substitute is how the turn of a seat whose device is away gets played.
type Substitute uint8

// The substitutes. One lasts until the turn is over, it is dismissed, or the device is back.
const (
	NoSubstitute Substitute = iota
	// AtScreen has the person play at the shared screen, behind the curtain.
	AtScreen
	// ByComputer has a computer play, after standInDelay.
	ByComputer
)

// standInDelay is the time that there is to think better of a computer's standing in.
const standInDelay = 4 * time.Second

// SetRemote says whether a seat's cards are held on a device of its own, and so kept off the shared screen.
// A seat that changes hands is no longer remote.
func (h *Host) SetRemote(seat race.Seat, remote bool) {
	if h.seated(seat) && h.screen.remote[seat] != remote {
		h.vacate(seat)
		h.screen.remote[seat] = remote
		_ = h.send(note(RemoteSwitched, seat, onOff(remote))) // a note is never refused
	}
}

// ChangeDevice says that a remote seat's cards have gone to another device.
func (h *Host) ChangeDevice(seat race.Seat) {
	if h.seated(seat) && h.screen.remote[seat] {
		_ = h.send(note(DeviceChanged, seat, "")) // a note is never refused
	}
}

// SetAway says whether a remote seat's device is out of touch. One that is back has its turn again.
func (h *Host) SetAway(seat race.Seat, away bool) {
	if !h.seated(seat) || !h.screen.remote[seat] || h.away[seat] == away {
		return
	}
	if h.away[seat] = away; seat == h.toPlay() && h.substitute != NoSubstitute {
		h.Dismiss()
	} else {
		h.settle()
	}
}

// CallSubstitute has this one turn played without the device of the seat to play, which must be away.
func (h *Host) CallSubstitute(s Substitute) error {
	seat := h.toPlay()
	if h.waiting != Person || !h.away[seat] || h.substitute != NoSubstitute {
		return Stale
	}
	kind := StoodIn
	if s == AtScreen {
		kind = PlayedAtScreen
	}
	h.substitute = s
	return h.send(note(kind, seat, ""))
}

// Dismiss leaves the turn to its device again, with whatever has been staged. The hand leaves the shared screen.
func (h *Host) Dismiss() {
	if h.substitute != NoSubstitute {
		h.substitute, h.screen.lifted = NoSubstitute, Nobody
		_ = h.send(note(Dismissed, h.toPlay(), "")) // a note is never refused
	}
}
