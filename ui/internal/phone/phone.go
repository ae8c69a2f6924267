// Package phone serves each player's hand to their own phone. It is a second view of a host.Host,
// with no rules and no Fyne: Go words and draws every page, and a small script shows it and sends taps back.
package phone

import (
	"context"
	"crypto/rand"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
)

// Config is what a Server needs of the window. Its functions are called on the host's goroutine.
type Config struct {
	Clock game.Clock
	Art   Art
	// Changed says that the Requests are others. It must not call back at once.
	Changed func()
	// Begin says that the phones have stopped waiting for others to join.
	Begin func()
	// Rematch deals again, and attaches the new game.
	Rematch func()
	Fault   func(*game.Fault)
}

// Server is the way in for phones. Its methods belong to the host's goroutine.
type Server struct {
	Config
	gate     *gate
	listener net.Listener
	web      *http.Server
	// closed ends when the server does.
	closed context.Context
	close  context.CancelFunc

	host        *host.Host
	unsubscribe func()
	// deal counts the games attached, since each Host counts its moments afresh.
	deal      int
	gathering bool
	seats     [race.MaxSeats]*seat
	browsers  []*browser
	requests  []*Request
	streams   []*stream
}

// Serve lets phones in through a listener that Listen has made. They find no table until Attach.
func Serve(listener net.Listener, c Config) *Server { return serve(listener, c, slowest) }

func serve(listener net.Listener, c Config, patience time.Duration) *Server {
	s := &Server{Config: c, listener: listener, unsubscribe: func() {}}
	s.gate = newGate(strings.TrimSuffix(listener.Addr().String(), ":80"), rand.Text())
	s.closed, s.close = context.WithCancel(context.Background())
	s.web = &http.Server{
		Handler: s.gate.guard(s.routes()), MaxHeaderBytes: mostHeader, DisableGeneralOptionsHandler: true,
		ReadTimeout: patience, WriteTimeout: 2 * patience, IdleTimeout: patience,
		ErrorLog: log.New(io.Discard, "", 0),
	}
	go func() { _ = s.web.Serve(limit(listener)) }() // it ends when the listener is closed
	return s
}

// Address is where the server listens.
func (s *Server) Address() netip.AddrPort { return s.listener.Addr().(*net.TCPAddr).AddrPort() }

// Link is what a phone opens to join. It holds the secret, so it must never be saved or logged.
func (s *Server) Link() string { return "http://" + s.gate.host + s.gate.path() }

// Attach serves a game in place of the last. Each phone keeps its player, wherever they now sit.
func (s *Server) Attach(h *host.Host) {
	s.Detach()
	s.deal++
	s.moveSeats(h)
	if h.Status().Waiting == host.Dealing {
		for _, b := range s.browsers {
			b.held = [race.MaxSeats]bool{}
		}
	}
	s.host = h
	s.unsubscribe = h.Subscribe(func(host.Change) { s.follow() })
	s.follow()
}

// Detach lets go of a game that is being left. The phones keep their last view until the next is attached.
func (s *Server) Detach() {
	s.unsubscribe()
	s.host, s.gathering = nil, false
	s.dropRequests(notUnseated, func(*Request) bool { return true })
}

// Gather says whether the table is held up while phones join. They are then offered a button to begin and,
// before the deal, each free seat for one tap.
func (s *Server) Gather(gathering bool) {
	s.gathering = gathering
	s.publish()
}

// Close stops listening, frees every seat and tells the phones. The channel is closed once they have
// been told, or after a second.
func (s *Server) Close() (told <-chan struct{}) {
	h := s.host
	s.close()
	s.Detach()
	_ = s.listener.Close() // it fails only if it is closed
	for place, taken := range s.seats {
		if s.seats[place] = nil; taken != nil && h != nil {
			h.SetRemote(race.Seat(place), false)
		}
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		_ = s.web.Shutdown(ctx) // whoever has not read the last message by then is cut off
		_ = s.web.Close()
	}()
	return done
}

// ask runs f on the host's goroutine. It fails if the request or the server has ended.
func ask[T any](ctx context.Context, s *Server, f func() T) (answer T, ok bool) {
	answered := make(chan T, 1)
	s.Clock.Post(func() {
		defer close(answered)
		if ctx.Err() == nil && s.closed.Err() == nil {
			answered <- f()
		}
	})
	select {
	case answer, ok = <-answered:
	case <-ctx.Done():
	case <-s.closed.Done():
	}
	return answer, ok
}
