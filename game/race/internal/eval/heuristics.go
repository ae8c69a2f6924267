package eval

import "marbles/game/race"

// Heuristics, each worth so many holes of travel. The normal player goes by these alone, and the
// expert's network corrects them.
const (
	// waitInStart is for a deck in which four cards release, and waitForMercy for each discard that mercy takes.
	waitInStart, waitForMercy = 115, 15
	// A marble on the track still has to find its exact count; one that leaves a gap behind it in the
	// ending zone needs small cards to close it.
	findEntry, gapInEnding = 20, 20
	// A marble just past its gate is a move backward away from it.
	shortcutInHand, shortcutHoped = 12, 12
	// inReach is for each degree of Danger.
	inReach, onComeOut                  = 7, 20
	keepRelease, keepShortcut, keepJump = 18, 30, 20
	keepSplit, keepSmall                = 2, 5
	cardFits                            = 9
)

// Work is roughly what an opponent has left to do, in holes.
func (m *Marbles) Work(track int, d *Deck) int {
	total := m.InStart * (track + findEntry + d.wait)
	if d.LongestBack >= comeOutPast {
		total -= m.InStart * shortcutHoped
	}
	for _, toGate := range m.ToGate[:m.Out] {
		if total += toGate + findEntry; track-toGate <= d.LongestBack {
			total -= shortcutHoped
		}
	}
	gaps := 0
	for i := race.MarblesEach - 1; i >= 0; i-- {
		if m.Ending>>i&1 == 0 {
			gaps++
		} else if gaps > 0 {
			total += gapInEnding * (1 + gaps)
		}
	}
	return total
}

// WorkWith is Work for a seat of the team to play, whose cards and dangers are known.
func (m *Marbles) WorkWith(track int, d *Deck, h *Hand, t *Threats) int {
	total, shortcuts, spent := m.Work(track, d), h.shortcuts, false
	for i, toGate := range m.ToGate[:m.Out] {
		if past := track - toGate; past <= h.longestBack && !spent {
			shortcuts = max(0, shortcuts-1)
			spent = shortcuts == 0
			total -= toGate - shortcutHoped - (shortcutInHand + h.longestBack - past)
		} else if h.fit(toGate, m.Room(0)) == 0 {
			total -= cardFits
		}
		if danger := t.Danger(m.Holes[i]); danger == OnComeOut {
			total += onComeOut
		} else {
			total += inReach * int(danger)
		}
	}
	return total - h.worth - min(int(h.held[releaseKind]), m.InStart)*keepRelease - min(shortcuts, m.InStart, 2)*keepShortcut
}

// worth is what a card is worth keeping for, apart from releases and shortcuts.
func worth(p *race.Powers) int {
	const small = 1<<race.MarblesEach - 1
	switch {
	case p[race.Jumps] != 0:
		return keepJump
	case p[race.MovesForward]&small != 0:
		return keepSmall
	case p.Shared() != 0:
		return keepSplit
	}
	return 0
}
