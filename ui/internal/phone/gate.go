package phone

import (
	"crypto/subtle"
	"io"
	"maps"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// The limits, which docs/reference/phones.md states.
const (
	mostBody        = 4 << 10
	mostHeader      = 8 << 10
	mostConnections = 64
	// mostRequests is for one client in a second.
	mostRequests = 20
	// slowest is how long a request may take to arrive. Its answer has twice that to be read.
	slowest = 5 * time.Second
)

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// gate turns requests away before they can cost the host's goroutine anything.
type gate struct {
	host, secret string

	mu sync.Mutex
	// A client is a seat's token or, until it has one, an address.
	seated, visitors map[string]*rate.Limiter
	rate             rate.Limit
}

func newGate(host, secret string) *gate {
	return &gate{host: host, secret: secret, seated: map[string]*rate.Limiter{}, visitors: map[string]*rate.Limiter{}, rate: mostRequests}
}

func (g *gate) path() string { return "/" + g.secret + "/" }

func same(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

func (g *gate) guard(next http.Handler) http.Handler {
	next = http.StripPrefix("/"+g.secret, http.MaxBytesHandler(next, mostBody))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Cache-Control", "no-store")
		switch status := g.judge(r); {
		case status != http.StatusOK:
			h.Set("Connection", "close")
			http.Error(w, refusal(status, speaker(r)), status)
		case r.URL.Path+"/" == g.path():
			http.Redirect(w, r, g.path(), http.StatusFound)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (g *gate) judge(r *http.Request) (status int) {
	secret, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	switch origin := r.Header.Get("Origin"); {
	case r.Host != g.host, origin != "" && origin != "http://"+g.host:
		return http.StatusForbidden
	case !same(secret, g.secret):
		return http.StatusNotFound
	case !g.limiter(r).Allow():
		return http.StatusTooManyRequests
	case r.ContentLength > mostBody:
		return http.StatusRequestEntityTooLarge
	}
	return http.StatusOK
}

func (g *gate) limiter(r *http.Request) *rate.Limiter {
	g.mu.Lock()
	defer g.mu.Unlock()
	if l, ok := g.seated[tokenOf(r)]; ok {
		return l
	}
	address, _, _ := net.SplitHostPort(r.RemoteAddr)
	if g.visitors[address] == nil {
		maps.DeleteFunc(g.visitors, func(_ string, l *rate.Limiter) bool { return l.Tokens() >= mostRequests })
		g.visitors[address] = rate.NewLimiter(g.rate, mostRequests)
	}
	return g.visitors[address]
}

func (g *gate) admit(token string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.seated[token] = rate.NewLimiter(g.rate, mostRequests)
}

func (g *gate) forget(token string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.seated, token)
}

// limitedListener refuses a connection past the limit at once, where netutil's would keep it waiting.
type limitedListener struct {
	net.Listener
	open chan struct{}
}

func limit(l net.Listener) net.Listener {
	return limitedListener{l, make(chan struct{}, mostConnections)}
}

const full = "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Type: text/plain\r\nContent-Length: 22\r\n\r\nToo many connections.\n"

func (l limitedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		select {
		case l.open <- struct{}{}:
			return countedConn{conn.(*net.TCPConn), sync.OnceFunc(func() { <-l.open })}, nil
		default:
			_, _ = io.WriteString(conn, full) // it fits a new connection's buffer, so this never waits
			_ = conn.Close()
		}
	}
}

type countedConn struct {
	*net.TCPConn
	release func()
}

func (c countedConn) Close() error {
	defer c.release()
	return c.TCPConn.Close()
}
