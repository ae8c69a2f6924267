package phone

import (
	"fmt"
	"slices"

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
	// log is the latest entries, the newest first.
	log []host.Entry
}

const logLength = 10

// state names what a tap is meant for. With no seat it stays the same all game, so that play does not make a choice of name late.
func (s snapshot) state() string {
	return fmt.Sprintf("%d.%d.%d.%d", s.deal, s.view.Moment.Turn, s.view.Moment.Step, s.lift.count)
}

// snapshots takes what the holders of some tokens may know.
func (s *Server) snapshots(tokens ...string) []snapshot {
	snapshots := make([]snapshot, len(tokens))
	if s.host == nil {
		return slices.Repeat([]snapshot{{seat: host.Nobody}}, len(tokens))
	}
	for i, token := range tokens {
		if snapshots[i].seat = s.seatOf(token); snapshots[i].seat != host.Nobody {
			snapshots[i].view = s.host.Look(snapshots[i].seat)
		}
	}
	// Only now, since looking at a new card ends the last player's chance to take back.
	now := s.host.Status()
	var log []host.Entry
	for i := s.host.Entries() - 1; i >= 0 && len(log) < logLength; i-- {
		log = append(log, s.host.Entry(i))
	}
	for i := range snapshots {
		one := &snapshots[i]
		one.Status, one.deal, one.gathering = now, s.deal, s.gathering
		if one.seat == host.Nobody {
			if b := s.browserOf(tokens[i]); b != nil {
				one.request, one.unseated = s.requestOf(b.token), b.unseated
			}
			continue
		}
		taken := s.seats[one.seat]
		taken.drawing = taken.drawing.of(s.Art, now, one.seat)
		one.lift, one.drawing, one.log = taken.lift, taken.drawing, log
	}
	return snapshots
}
