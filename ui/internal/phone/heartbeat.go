package phone

import (
	"context"
	"net/http"
	"time"

	"marbles/game/race/host"
)

// Lost Wi-Fi or a flat battery closes no connection, so a phone is there only as long as it is heard from.
const (
	// pulse is how often a page is asked to answer.
	pulse = 2 * time.Second
	// silence is how long a phone may go unheard, which lets it miss two pulses.
	silence = 3*pulse + pulse/4
	// grace is how long it has to come back after hanging up, which is enough for a reload.
	grace = 3 * time.Second
)

// awake takes a page's answer to a pulse.
func (s *Server) awake(w http.ResponseWriter, r *http.Request) {
	token := tokenOf(r)
	ask(r.Context(), s, func() struct{} { s.hear(token); return struct{}{} })
	w.WriteHeader(http.StatusNoContent)
}

// hear notes a sign of life from the holder of a token.
func (s *Server) hear(token string) {
	if b := s.browserOf(token); b != nil {
		s.setAway(b, false)
		s.awayAfter(b, silence)
	}
}

func (s *Server) awayAfter(b *browser, wait time.Duration) {
	ctx, cancel := context.WithCancel(s.closed)
	b.endWait()
	b.endWait = cancel
	s.Clock.After(ctx, wait, func() { s.setAway(b, true) })
}

func (s *Server) setAway(b *browser, away bool) {
	was := b.away
	b.away = away
	if place := s.seatOf(b.token); place != host.Nobody && s.host != nil {
		s.host.SetAway(place, away)
	} else if was != away && s.requestOf(b.token) != nil {
		s.Changed()
	}
}
