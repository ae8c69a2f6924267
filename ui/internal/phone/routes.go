package phone

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"golang.org/x/text/language"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/words"
)

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", s.front)
	mux.HandleFunc("GET /events", s.events)
	mux.HandleFunc("POST /tap", s.tap)
	mux.HandleFunc("POST /awake", s.awake)
	mux.HandleFunc("GET /page.js", func(w http.ResponseWriter, _ *http.Request) { keepText(w, "javascript", script) })
	mux.HandleFunc("GET /page.css", func(w http.ResponseWriter, _ *http.Request) {
		keepText(w, "css", append(s.Art.Palette().css(), style...))
	})
	mux.HandleFunc("GET /marbles", s.marblesPicture)
	mux.HandleFunc("GET /card/{card}", s.cardPicture)
	mux.HandleFunc("GET /board/{key}", s.boardPicture)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fault := game.Guard(func() { mux.ServeHTTP(w, r) }); fault != nil {
			s.Clock.Post(func() { s.Fault(fault) })
			refuse(w, r, http.StatusInternalServerError)
		}
	})
}

// keep sends something that is the same for as long as the link lasts.
func keep(w http.ResponseWriter, kind string, data []byte) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	_, _ = w.Write(data) // the phone will ask again
}

// keepText is keep with gzip, which every browser takes.
func keepText(w http.ResponseWriter, kind string, text []byte) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(text) // a Buffer cannot fail
	_ = packer.Close()
	w.Header().Set("Content-Encoding", "gzip")
	keep(w, "text/"+kind+"; charset=utf-8", packed.Bytes())
}

// speaker words things in the phone's language.
func speaker(r *http.Request) *words.Localizer {
	tags, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // with none it is English
	locales := make([]string, len(tags))
	for i, tag := range tags {
		locales[i] = tag.String()
	}
	return words.In(words.Closest(locales...))
}

const cookieName = "seat"

func tokenOf(r *http.Request) string {
	if c, err := r.Cookie(cookieName); err == nil {
		return c.Value
	}
	return ""
}

func refuse(w http.ResponseWriter, r *http.Request, status int) {
	http.Error(w, refusal(status, speaker(r)), status)
}

func refusal(status int, l *words.Localizer) string {
	switch status {
	case http.StatusNotFound:
		return l.L("This link leads nowhere. Scan the code on the big screen.")
	case http.StatusForbidden:
		return l.L("That request came from another site.")
	case http.StatusTooManyRequests:
		return l.L("Too many requests. Wait a moment.")
	case http.StatusRequestEntityTooLarge:
		return l.L("That request is too large.")
	case http.StatusBadRequest:
		return l.L("That request cannot be read.")
	}
	return l.L("The table cannot answer just now.")
}

func (s *Server) front(w http.ResponseWriter, r *http.Request) {
	now, ok := ask(r.Context(), s, func() snapshot { return s.snapshot(tokenOf(r)) })
	if !ok {
		refuse(w, r, http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = io.WriteString(w, render("page", frameOf(s.Art, compose(now, speaker(r)), speaker(r)))) // the phone will ask again
}

// outcome is what came of a tap: a refusal in words, or a new token, or neither.
type outcome struct{ refusal, token string }

// tap takes the name of a button, as do, and of the state that it was shown in, as at.
func (s *Server) tap(w http.ResponseWriter, r *http.Request) {
	err := r.ParseForm()
	if _, large := errors.AsType[*http.MaxBytesError](err); large {
		refuse(w, r, http.StatusRequestEntityTooLarge)
		return
	}
	do, at := r.PostForm.Get("do"), r.PostForm.Get("at")
	if err != nil || do == "" || at == "" {
		refuse(w, r, http.StatusBadRequest)
		return
	}
	token, l := tokenOf(r), speaker(r)
	switch done, ok := ask(r.Context(), s, func() outcome { return s.press(token, do, at, l) }); {
	case !ok:
		refuse(w, r, http.StatusServiceUnavailable)
	case done.refusal != "":
		http.Error(w, done.refusal, http.StatusConflict)
	case done.token != "":
		// It outlasts the browser, which a phone may end at any time.
		http.SetCookie(w, &http.Cookie{Name: cookieName, Value: done.token, Path: s.gate.path(),
			MaxAge: int(48 * time.Hour / time.Second), HttpOnly: true, SameSite: http.SameSiteStrictMode})
		w.WriteHeader(http.StatusCreated)
	default:
		w.WriteHeader(http.StatusNoContent)
	}
}

// press does what a button says. Nothing can be done that the phone's own view does not offer.
func (s *Server) press(token, do, at string, l *words.Localizer) outcome {
	s.hear(token)
	now := s.snapshot(token)
	action, offered := compose(now, l).actions[do]
	late := at != now.state()
	switch action.(type) {
	case host.Answer, host.Wish: // these hold all game
		late = !strings.HasPrefix(at, fmt.Sprint(now.deal, "."))
	}
	switch {
	case late, now.seat == host.Nobody && !offered:
		return outcome{refusal: l.L("That tap came too late: the game has moved on.")}
	case !offered && now.view.Next == race.Wait:
		return outcome{refusal: l.Refusal(race.NotYourTurn)}
	case !offered:
		return outcome{refusal: l.L("That cannot be done now.")}
	}
	switch action := action.(type) {
	case sit:
		b := s.renew(token)
		s.take(race.Seat(action), b)
		return outcome{token: b.token}
	case askFor:
		b := s.renew(token)
		s.request(race.Seat(action), b)
		return outcome{token: b.token}
	case withdraw:
		s.withdraw(token)
		s.publish()
	case leave:
		s.free(now.seat, notUnseated)
	case begin:
		s.begin()
	case rematch:
		s.Rematch()
	case liftMarble:
		s.seats[now.seat].lift = lift{marble: game.Marble(action), at: now.view.Moment, count: now.lift.count + 1}
		s.publish()
	case putBack:
		s.seats[now.seat].lift = lift{count: now.lift.count + 1}
		s.publish()
	case host.Action:
		if err := s.host.Act(now.seat, now.view.Moment, action); err != nil {
			return outcome{refusal: l.Refusal(err)}
		}
	}
	return outcome{}
}

// action is what a button does: a host.Action, or one of those below.
type action any

type (
	sit        race.Seat
	askFor     race.Seat
	withdraw   struct{}
	leave      struct{}
	begin      struct{}
	rematch    struct{}
	liftMarble game.Marble
	putBack    struct{}
)
