package phone

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"marbles/game/race"
)

// Request is a browser's wish for a seat, which only someone at the computer can grant.
type Request struct {
	Seat race.Seat
	// Code shows on that browser and on no other.
	Code string
	// Held lists the other seats whose cards the browser has had in this deal.
	Held []race.Seat

	from *browser
	// name is whose cards were asked for.
	name string
}

// Requests lists those that wait for an answer, the oldest first. One whose browser is away is left out,
// or a page that was closed would stand in the way of the next.
func (s *Server) Requests() []*Request {
	return slices.DeleteFunc(slices.Clone(s.requests), func(r *Request) bool { return r.from.away })
}

// Allow gives the browser its seat, unless the request is over.
func (s *Server) Allow(r *Request) {
	if slices.Contains(s.requests, r) {
		s.take(r.Seat, r.from)
	}
}

// Refuse turns a request down.
func (s *Server) Refuse(r *Request) {
	s.dropRequests(turnedDown, func(other *Request) bool { return other == r })
	s.publish()
}

func (s *Server) request(place race.Seat, b *browser) {
	r := &Request{Seat: place, from: b, name: s.host.Status().Players[place].Name}
	for r.Code == "" || slices.ContainsFunc(s.requests, func(other *Request) bool { return other.Code == r.Code }) {
		r.Code = strconv.Itoa(1000 + rand.IntN(9000))
	}
	for other, held := range b.held {
		if held && race.Seat(other) != place {
			r.Held = append(r.Held, race.Seat(other))
		}
	}
	s.requests = append(s.requests, r)
	s.hear(b.token)
	s.Changed()
}

// requestOf is nil unless the holder of a token is asking.
func (s *Server) requestOf(token string) *Request {
	if i := slices.IndexFunc(s.requests, func(r *Request) bool { return same(r.from.token, token) }); i >= 0 {
		return s.requests[i]
	}
	return nil
}

func (s *Server) withdraw(token string) {
	s.dropRequests(notUnseated, func(r *Request) bool { return same(r.from.token, token) })
}

func (s *Server) dropRequests(why unseated, which func(*Request) bool) {
	s.requests = slices.DeleteFunc(s.requests, func(r *Request) bool {
		if !which(r) {
			return false
		}
		r.from.unseated = why
		s.Changed()
		return true
	})
}
