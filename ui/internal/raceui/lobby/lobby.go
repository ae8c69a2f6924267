// Package lobby is the window's side of playing on phones: the joining sheet, the pictures that phones
// are sent, and when the server runs.
package lobby

import (
	"context"
	"net"

	"marbles/game"
	"marbles/game/race/host"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/phone"
	"marbles/ui/internal/raceui/table"
)

// Lobby lasts as long as the window. Nothing listens until a player asks.
type Lobby struct {
	env *app.Env
	// Networks lists where phones might find the machine, the likeliest first. Any goroutine may call it.
	Networks func() []phone.Network
	// StayAwake is told again and again that phones are on, whose taps are no input to the computer, and once that they are off.
	StayAwake func(on bool)

	server *phone.Server
	// stop ends the watch over the server, and gone is closed once the last one has told its phones.
	stop context.CancelFunc
	gone <-chan struct{}
	link linkState
	// fault is why there is no server, though one was asked for.
	fault error
	// wanted has the next table open with the joining sheet up.
	wanted bool

	// at is the table on screen, or nil, and left is the one before.
	at   *seated
	left seated
	// sheet is nil unless the joining sheet is up.
	sheet *sheet
	// asked and told are what is on screen about a request and about the link.
	asked question
	told  string
}

// seated is a table on screen.
type seated struct {
	id      game.ID
	host    *host.Host
	rematch func()
	// rematching stays set, since the next game of a series is dealt only once its score has been read.
	rematching bool
}

// New makes the phones of a window that knows no Networks, so that no test can listen on a real one.
func New(env *app.Env) *Lobby {
	return &Lobby{env: env, Networks: func() []phone.Network { return nil }, StayAwake: func(bool) {}}
}

// Want has the next table open with the joining sheet up.
func (p *Lobby) Want() { p.wanted = true }

// Serve is Want at an address that has been chosen already, and is from then on the only one. It returns the joining link.
func (p *Lobby) Serve(listener net.Listener) string {
	p.Want()
	p.serve(listener)
	p.Networks = only(p.server.Address().Addr(), p.Networks)
	return p.server.Link()
}

func (p *Lobby) serve(listener net.Listener) {
	p.server = phone.Serve(listener, phone.Config{
		Clock:   p.env.GameClock(),
		Art:     art{p.env.Look(), theme.Theme{}.Palette()},
		Changed: func() { p.env.Post(p.Refresh) },
		Begin:   p.env.CloseSheet,
		Rematch: func() { p.at.rematch() },
		Fault:   p.env.Store.LogFault,
	})
	if p.at != nil {
		p.server.Attach(p.at.host)
	}
	running, stop := context.WithCancel(context.Background())
	p.stop, p.link = stop, intact
	p.watch(running)
}

// Show is table.Show for a table that may use phones.
func (p *Lobby) Show(g table.Game, doors table.Doors) {
	id, leave, rematch := g.Host.Record().ID, g.Leave, doors.Rematch
	// The game on screen may be opened again from a list.
	if !p.wanted && !p.left.rematching && id != p.left.id {
		p.switchOff()
	}
	at := &seated{id: id, host: g.Host, rematch: func() { doors.Rematch(g.Host.Record()) }}
	p.at = at
	g.Leave = func() { p.leave(); leave() }
	doors.UsePhones = p.use
	doors.Gather = func() {
		if p.wanted {
			p.wanted = false
			p.use()
		}
	}
	doors.Rematch = func(r game.Record) {
		at.rematching = !g.Host.Status().OfDay // which leads to no other game
		rematch(r)
	}
	if p.server != nil {
		p.server.Attach(g.Host)
	}
	g.Host.Subscribe(func(host.Change) { p.Refresh() })
	table.Show(p.env, g, doors)
}

// leave stops the server, unless another table takes it over at once.
func (p *Lobby) leave() {
	p.left, p.at = seated{id: p.at.id, rematching: p.at.rematching}, nil
	if p.server != nil {
		p.server.Detach()
		p.env.Post(func() {
			if p.at == nil {
				p.switchOff()
			}
		})
	}
}

func (p *Lobby) switchOff() {
	if server := p.server; server != nil {
		p.server = nil
		p.stop()
		p.gone = server.Close()
		p.StayAwake(false)
		p.env.Post(p.Refresh)
	}
}

// Quit switches phones off as the program ends, and waits up to a second for them to have been told.
func (p *Lobby) Quit() {
	if p.switchOff(); p.gone != nil {
		<-p.gone
	}
}

// use starts the server if it is not running, and shows the joining sheet.
func (p *Lobby) use() {
	p.fault = nil
	networks := p.Networks()
	for i := 0; p.server == nil && i < len(networks); i++ {
		p.listen(networks[i].Address)
	}
	p.openSheet(networks)
}

// gather has the phones offer to begin for as long as a sheet is open.
func (p *Lobby) gather(open context.Context, s *sheet) {
	server := p.server
	p.sheet = s
	server.Gather(true)
	context.AfterFunc(open, func() {
		p.env.Post(func() {
			if p.sheet == s {
				if p.sheet = nil; p.link == renewed {
					p.link = intact
				}
				server.Gather(false)
				p.Refresh()
			}
		})
	})
}

// Refresh brings all that the window says about phones up to date, in its present language.
func (p *Lobby) Refresh() {
	if p.sheet != nil && p.at != nil {
		p.sheet.drawSeats()
	}
	p.ask()
	p.tellOfLink()
}
