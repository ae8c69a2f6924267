package phone

import (
	"slices"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
)

// seat is a place that a browser holds.
type seat struct {
	*browser
	// name finds the player again after a new deal.
	name    string
	drawing *drawing
	lift    lift
}

// lift is the marble whose destinations are on offer. The host does not hear of it, so the shared screen cannot show it.
type lift struct {
	marble game.Marble
	// at is when it was lifted. It is put back once the game moves on.
	at host.Moment
	// count tells each lifting and putting back from the last.
	count int
}

// seatOf is the seat that a token holds, or Nobody.
func (s *Server) seatOf(token string) race.Seat {
	return race.Seat(slices.IndexFunc(s.seats[:], func(taken *seat) bool { return taken != nil && same(taken.token, token) }))
}

// take gives a seat to a browser, in place of any other. Whoever else was asking for it is turned down.
func (s *Server) take(place race.Seat, b *browser) {
	replaces := s.seats[place] != nil
	s.unseat(place, replaced)
	s.dropRequests(turnedDown, func(r *Request) bool { return r.Seat == place })
	s.seats[place], b.unseated = &seat{browser: b, name: s.host.Status().Players[place].Name}, notUnseated
	s.gate.admit(b.token)
	if replaces {
		s.host.ChangeDevice(place)
	} else {
		s.host.SetRemote(place, true)
	}
	s.hear(b.token)
	if len(freeSeats(s.host.Status())) == 0 {
		s.begin()
	}
}

func freeSeats(now host.Status) []race.Seat {
	var free []race.Seat
	for place, p := range now.Players {
		if p.Computer == "" && !now.Remote[place] {
			free = append(free, race.Seat(place))
		}
	}
	return free
}

func (s *Server) begin() {
	if s.gathering {
		s.Gather(false)
		s.Begin()
	}
}

// Free takes a seat away from its phone, which is told so.
func (s *Server) Free(place race.Seat) { s.free(place, freed) }

func (s *Server) free(place race.Seat, why unseated) {
	if s.host != nil {
		s.unseat(place, why)
		s.host.SetRemote(place, false)
	}
}

// unseat ends the power of a seat's token.
func (s *Server) unseat(place race.Seat, why unseated) {
	if taken := s.seats[place]; taken != nil {
		s.seats[place], taken.unseated = nil, why
		s.gate.forget(taken.token)
	}
}

// moveSeats finds each phone's player in a new game.
func (s *Server) moveSeats(h *host.Host) {
	var moved [race.MaxSeats]*seat
	players := h.Status().Players
	for from, taken := range s.seats {
		if taken == nil {
			continue
		}
		to := host.Nobody
		for place, p := range players {
			// A file may give two players one name.
			if p.Name == taken.name && p.Computer == "" && moved[place] == nil && (to == host.Nobody || place == from) {
				to = race.Seat(place)
			}
		}
		if to == host.Nobody {
			s.unseat(race.Seat(from), handedOver)
			continue
		}
		moved[to], taken.lift = taken, lift{}
		h.SetRemote(to, true)
		h.SetAway(to, taken.away)
	}
	s.seats = moved
}

// follow brings the phones up to date. A seat that has changed hands is no longer remote, and leaves its
// phone before that can see anything more.
func (s *Server) follow() {
	now := s.host.Status()
	for place, taken := range s.seats {
		switch {
		case taken == nil:
		case !now.Remote[place]:
			s.unseat(race.Seat(place), handedOver)
		default:
			taken.name, taken.held[place] = now.Players[place].Name, now.Waiting != host.Dealing
		}
	}
	s.dropRequests(handedOver, func(r *Request) bool { return now.Players[r.Seat].Computer != "" || now.Players[r.Seat].Name != r.name })
	s.publish()
}
