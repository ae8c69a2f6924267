package phone

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/libp2p/go-netroute"
)

// errNotPrivate refuses an address that the internet might reach.
var errNotPrivate = errors.New("phones are served only at a private address, such as 192.168.1.20 or 127.0.0.1")

// shared is the range that providers use behind their own routers, and so do some homes and hotspots.
var shared = netip.MustParsePrefix("100.64.0.0/10")

func private(a netip.Addr) bool { return a.IsPrivate() || shared.Contains(a) }

func checkPrivate(a netip.Addr) error {
	if !private(a) && !a.IsLoopback() {
		return errNotPrivate
	}
	return nil
}

// Listen takes a port at a private address.
func Listen(at netip.AddrPort) (net.Listener, error) {
	if err := checkPrivate(at.Addr()); err != nil {
		return nil, fmt.Errorf("cannot listen at %s: %w", at, err)
	}
	listener, err := net.Listen("tcp", at.String())
	if op, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen at %s: %w", at, op.Err)
	}
	return listener, err
}

// Network is one of the machine's addresses, on an interface.
type Network struct {
	Interface string
	Flags     net.Flags
	Address   netip.Addr
	// Gateway says that the interface leads to the default gateway, which at home is the Wi-Fi's router.
	Gateway bool
}

// Networks lists the machine's addresses. An interface that cannot be read is of no use to phones either.
func Networks() []Network {
	var all []Network
	interfaces, _ := net.Interfaces()
	routed := gatewayInterface()
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				all = append(all, Network{i.Name, i.Flags, prefix.Addr(), i.Index == routed})
			}
		}
	}
	return all
}

// gatewayInterface is the index of the interface with the default gateway, or 0. It only reads the routing table.
func gatewayInterface() int {
	table, err := netroute.New()
	if err != nil {
		return 0
	}
	// No network has this address, which is kept for documentation, so only the default route leads there.
	i, gateway, _, err := table.Route(net.IPv4(203, 0, 113, 1))
	if err != nil || i == nil || gateway == nil || gateway.IsUnspecified() {
		return 0
	}
	return i.Index
}

// Reachable lists the networks on which a phone might find the machine, the likeliest first.
func Reachable(all []Network) []Network {
	const working = net.FlagUp | net.FlagRunning
	all = slices.DeleteFunc(slices.Clone(all), func(n Network) bool { return n.Flags&working != working || !private(n.Address) })
	slices.SortStableFunc(all, func(a, b Network) int { return cmp.Compare(a.doubt(), b.doubt()) })
	return all
}

// virtual is how the names of interfaces begin that lead to containers, virtual machines and tunnels.
var virtual = []string{"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "tun", "tap", "utun", "wg", "zt"}

// doubt ranks an address by how unlike a home network's it is.
func (n Network) doubt() int {
	name := strings.ToLower(n.Interface)
	switch {
	case n.Flags&net.FlagPointToPoint != 0: // a tunnel may take the default route, but no phone is in it
		return 3
	case n.Gateway && n.Address.Is4():
		return -1
	case !n.Gateway && slices.ContainsFunc(virtual, func(v string) bool { return strings.HasPrefix(name, v) }):
		return 3
	case n.Address.Is6():
		return 2
	case n.Address.As4()[0] != 192:
		return 1
	}
	return 0
}
