package phone

import (
	"context"
	"crypto/rand"
	"slices"

	"marbles/game/race"
)

// browser is one that has been given a token, for a seat or to ask for one. A token that holds no seat
// shows no cards: it only finds what is known here.
type browser struct {
	token string
	// held marks the seats whose cards it has had in this deal.
	held     [race.MaxSeats]bool
	unseated unseated
	away     bool
	// endWait ends the wait after which it counts as away.
	endWait context.CancelFunc
}

// unseated is why a browser has no seat.
type unseated uint8

const (
	notUnseated unseated = iota
	// freed is the computer's doing, and replaced that of letting another browser in.
	freed
	replaced
	handedOver
	turnedDown
)

// mostBrowsers are remembered. Past that the oldest without a seat is forgotten.
const mostBrowsers = 256

// browserOf is nil for a token that is not known.
func (s *Server) browserOf(token string) *browser {
	if i := slices.IndexFunc(s.browsers, func(b *browser) bool { return same(b.token, token) }); i >= 0 {
		return s.browsers[i]
	}
	return nil
}

// renew gives a browser a fresh token, so that one which has lost a seat never holds another.
func (s *Server) renew(token string) *browser {
	if len(s.browsers) == mostBrowsers {
		i := slices.IndexFunc(s.browsers, func(b *browser) bool { return s.seatOf(b.token) < 0 })
		s.withdraw(s.browsers[i].token)
		s.browsers = slices.Delete(s.browsers, i, i+1)
	}
	b := &browser{token: rand.Text(), endWait: func() {}}
	if was := s.browserOf(token); was != nil {
		b.held = was.held
	}
	s.browsers = append(s.browsers, b)
	return b
}
