package lobby

import (
	"context"
	"net/netip"
	"slices"
	"time"

	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/phone"
	"marbles/ui/internal/words"
)

// lookout is how often the machine's addresses are read while phones are on.
const lookout = 3 * time.Second

// OwnNetworks is the Networks of the running program.
func OwnNetworks() []phone.Network { return phone.Reachable(phone.Networks()) }

// only narrows a list of networks to one address. Loopback is on no list, and never goes away.
func only(address netip.Addr, networks func() []phone.Network) func() []phone.Network {
	return func() []phone.Network {
		if address.IsLoopback() {
			return []phone.Network{{Address: address}}
		}
		return slices.DeleteFunc(networks(), func(n phone.Network) bool { return n.Address != address.WithZone("") })
	}
}

// listen moves the server to an address. Phones that have joined must scan again.
func (p *Lobby) listen(address netip.Addr) (ok bool) {
	listener, err := phone.Listen(netip.AddrPortFrom(address, 0))
	if p.fault = err; err == nil {
		p.switchOff()
		p.serve(listener)
	}
	return err == nil
}

// watch keeps the computer awake and the address in view for as long as a server runs.
func (p *Lobby) watch(running context.Context) {
	p.StayAwake(true)
	p.env.After(running, lookout, func() {
		read := p.Networks
		app.Go(running, p.env, func(context.Context) []phone.Network { return read() }, func(networks []phone.Network) {
			p.watch(running)
			p.follow(networks)
		})
	})
}

func (p *Lobby) servesAt(n phone.Network) bool {
	return n.Address == p.server.Address().Addr().WithZone("")
}

// follow sees to the loss of the server's address. Wi-Fi often comes back with the same one, and the phones
// then with it, so the server moves only to a network that has taken over the gateway.
func (p *Lobby) follow(networks []phone.Network) {
	lost := !slices.ContainsFunc(networks, p.servesAt)
	moved := lost && len(networks) > 0 && networks[0].Gateway && p.listen(networks[0].Address)
	switch {
	case moved:
		p.link = renewed
	case lost && p.link != broken:
		p.link = broken
	case !lost && p.link == broken:
		p.link = intact
	default:
		return
	}
	if p.at != nil && (p.sheet != nil || moved && !p.env.Covered()) {
		p.openSheet(networks)
	}
	p.Refresh()
}

// linkState is what has become of the address in the code.
type linkState uint8

const (
	intact linkState = iota
	broken
	// renewed lasts until the sheet with the new code has been closed.
	renewed
)

func (l linkState) words() string {
	switch l {
	case broken:
		return words.L("This computer has lost its network. Phones will come back by themselves once it is on the same Wi-Fi again.")
	case renewed:
		return words.L("This computer's address has changed. Every phone must scan the new code.")
	}
	return ""
}

// tellOfLink says along the top what the sheet would, while that is not up.
func (p *Lobby) tellOfLink() {
	text := ""
	if p.server != nil && p.at != nil && p.sheet == nil {
		text = p.link.words()
	}
	if text != p.told {
		p.told = text
		p.env.Notify("phones' address", text, kit.Accent, kit.NewButton(words.L("Use phones"), p.use))
	}
}
