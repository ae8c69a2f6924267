package phone

import (
	"fmt"

	"marbles/game/race"
	"marbles/game/race/host"
)

// snapshot is all that one browser may know. It is taken on the host's goroutine, and worded and drawn off it.
type snapshot struct {
	host.Status
	deal      int
	gathering bool
	// request is nil unless the browser waits to be let in.
	request  *Request
	unseated unseated
	// seat is Nobody until one is taken, and then the rest is set.
	seat    race.Seat
	view    host.View
	lift    lift
	drawing *drawing
	round   race.Round
	// log is the latest entries, the newest first.
	log []race.Entry
}

const logLength = 10

// state names what a tap is meant for. With no seat it stays the same all game, so that play does not make
// a choice of name late.
func (s snapshot) state() string {
	return fmt.Sprintf("%d.%d.%d.%d", s.deal, s.view.Moment.Turn, s.view.Moment.Step, s.lift.count)
}

// snapshot takes what the holder of a token may know.
func (s *Server) snapshot(token string) snapshot { return s.addOwn(s.public(), token) }

// public takes what is the same for every browser.
func (s *Server) public() snapshot {
	if s.host == nil {
		return snapshot{seat: host.Nobody}
	}
	now, log := snapshot{Status: s.host.Status(), deal: s.deal, gathering: s.gathering}, s.host.Log()
	now.Question = host.Question{} // the big screen's, which tells of the hand shown there
	for i := range min(log.Len(), logLength) {
		now.log = append(now.log, log.Entry(log.Len()-1-i))
	}
	return now
}

// addOwn adds what only the holder of a token may know.
func (s *Server) addOwn(now snapshot, token string) snapshot {
	if s.host == nil {
		return now
	}
	if now.seat = s.seatOf(token); now.seat == host.Nobody {
		now.log = nil
		if b := s.browserOf(token); b != nil {
			now.request, now.unseated = s.requestOf(token), b.unseated
		}
		return now
	}
	taken := s.seats[now.seat]
	taken.drawing = taken.drawing.of(s.Art, now.Status, now.seat)
	now.view, now.round, now.lift, now.drawing = s.host.Look(now.seat), s.host.Round(now.seat), taken.lift, taken.drawing
	return now
}
