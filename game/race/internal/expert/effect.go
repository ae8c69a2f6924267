package expert

import (
	"marbles/game"
	"marbles/game/race"
)

// Effect is what a play does that anyone at the table would notice.
type Effect struct {
	Wins bool
	// Retreats marks a play that moves a marble backward from the ending zone, and Leaves one that takes it out.
	Retreats, Leaves bool
	// Shortcut marks one that backs a marble past its gate, and sends none of its team to start. Under
	// partner=gate, a move backward can save the same lap by landing on that marble.
	Shortcut bool
	// Captures marks one that sends an opponent's marble to start. Victim is the first such opponent.
	Captures bool
	Victim   race.Seat
}

// EffectOf describes a play of the seat to play.
func EffectOf(t *race.Table, p *race.Play) Effect {
	e, harmsTeam := Effect{Wins: true}, false
	for m := range game.Marble(t.Board.Marbles()) {
		seat, from, to := race.Owner(m), t.Marbles.At(m), p.After.At(m)
		ours := t.Teams.Together(seat, t.Turn)
		e.Wins = e.Wins && (!ours || to.InEnding())
		switch {
		case from == to:
		case !ours:
			if to == race.InStart && !e.Captures {
				e.Captures, e.Victim = true, seat
			}
		case to == race.InStart:
			harmsTeam = true
		case from.InEnding():
			e.Retreats, e.Leaves = e.Retreats || to < from, e.Leaves || !to.InEnding()
		case from.OnTrack() && to.OnTrack() && p.GoesBack():
			e.Shortcut = e.Shortcut || t.Board.Distance(seat, from)-t.Board.Distance(seat, to) >= t.Board.TrackLength()-race.MaxCount
		}
	}
	e.Shortcut = e.Shortcut && !harmsTeam && !e.Retreats
	return e
}

// OffersShortcut reports whether one of the plays takes the shortcut with its whole card.
func OffersShortcut(t *race.Table, plays []race.Play) bool {
	for i := range plays {
		if p := &plays[i]; p.GoesBack() && !p.IsSplit() && EffectOf(t, p).Shortcut {
			return true
		}
	}
	return false
}

// withoutHoldingBack drops the plays that retreat or pass up the shortcut for no reason that shows: a
// win, now or with the next card, or a capture. Some play is always left, since no retreat is compulsory.
func (s *Search) withoutHoldingBack(v *race.View, plays []race.Play) []race.Play {
	shortcut, kept := OffersShortcut(&v.Table, plays), plays[:0]
	for i := range plays {
		p := &plays[i]
		if shortcut || p.GoesBack() {
			e := EffectOf(&v.Table, p)
			if holdsBack := e.Retreats || shortcut && !e.Shortcut; holdsBack && !e.Wins && !e.Captures && !s.SetsUpWin(v, p) {
				continue
			}
		}
		kept = append(kept, *p)
	}
	return kept
}
