package phone

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"
)

// mostStreams bounds one seat's tabs, and the dead connections that its phone leaves behind.
const mostStreams = 3

// stream is one page that is listening.
type stream struct {
	token string
	// newest holds the one snapshot that is still to be sent, so that a phone that stops reading holds up nobody.
	newest chan snapshot
	end    context.CancelFunc
}

func (s *Server) publish() {
	if s.closed.Err() != nil {
		return
	}
	public := s.public()
	for _, st := range s.streams {
		select {
		case <-st.newest:
		default:
		}
		st.newest <- s.addOwn(public, st.token)
	}
}

func (s *Server) connect(st *stream) {
	if s.seatOf(st.token) >= 0 {
		others := slices.DeleteFunc(slices.Clone(s.streams), func(other *stream) bool { return other.token != st.token })
		for _, old := range others[:max(0, len(others)-mostStreams+1)] {
			old.end()
		}
	}
	s.streams = append(s.streams, st)
	s.hear(st.token)
	s.publish()
}

func (s *Server) disconnect(st *stream) {
	s.streams = slices.DeleteFunc(s.streams, func(other *stream) bool { return other == st })
	if b := s.browserOf(st.token); b != nil && !slices.ContainsFunc(s.streams, func(other *stream) bool { return other.token == st.token }) {
		s.awayAfter(b, grace)
	}
}

// events sends the whole view whenever it differs from the last.
func (s *Server) events(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	st, l := &stream{token: tokenOf(r), newest: make(chan snapshot, 1), end: cancel}, speaker(r)
	s.Clock.Post(func() { s.connect(st) })
	defer s.Clock.Post(func() { s.disconnect(st) })

	w.Header().Set("Content-Type", "text/event-stream")
	control := http.NewResponseController(w)
	send := func(event, data string) {
		_ = control.SetWriteDeadline(time.Now().Add(s.web.WriteTimeout)) // if it fails, so does the write
		if _, err := fmt.Fprintf(w, "event: %s\ndata: %s\n\n", event, data); err != nil || control.Flush() != nil {
			cancel()
		}
	}
	alive := time.NewTicker(pulse)
	defer alive.Stop()
	for last := ""; ctx.Err() == nil; {
		select {
		case now := <-st.newest:
			if view := render("view", compose(now, l)); view != last {
				last = view
				send("view", view)
			}
		case <-alive.C:
			send("pulse", "")
		case <-s.closed.Done():
			send("closed", render("view", farewell(l)))
			return
		case <-ctx.Done():
		}
	}
}
