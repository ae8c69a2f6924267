package lobby

import (
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/app"
	"marbles/ui/internal/desktop"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/phone"
	"marbles/ui/internal/phone/phonetest"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/raceui/table"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

var loopback = phone.Network{Address: netip.MustParseAddr("127.0.0.1")}

// room is a window whose only network is loopback.
type room struct {
	*uitest.Bench
	*Lobby
	t        *testing.T
	record   func() game.Record
	networks atomic.Pointer[[]phone.Network]
}

func (r *room) connect(networks ...phone.Network) { r.networks.Store(&networks) }

func newRoom(t *testing.T, b *uitest.Bench) *room {
	r := &room{Bench: b, Lobby: New(b.Env), t: t}
	r.connect(loopback)
	r.Networks = func() []phone.Network { return *r.networks.Load() }
	t.Cleanup(r.switchOff)
	return r
}

func (r *room) deal(line string, players []game.Player) {
	setup, err := race.ParseSetup(line)
	require.NoError(r.t, err)
	r.open(race.NewRecord(setup, 7, scene.Players(players).Named(), r.Now()))
}

func (r *room) open(record game.Record) {
	session, err := race.Replay(record)
	require.NoError(r.t, err)
	r.Leave()
	g := table.Seat(r.Env, host.Open(session, record, r.GameClock(), r.Store))
	r.record = g.Host.Record
	r.Show(g, table.Doors{
		Home: func() { r.Env.Show(func() kit.Screen { return kit.Screen{Content: container.NewStack()} }) },
		// As in a series, the next game comes a little later.
		Rematch: func(last game.Record) { r.Post(func() { r.deal("seats=2 first=1", last.Players) }) },
	})
}

// tap has a new phone tap a name.
func (r *room) tap(seat race.Seat) *phonetest.Phone {
	p := phonetest.New(r.t, r.server.Link())
	p.Rationed = true
	r.Meanwhile(func() { p.Tap(p.Load().Name(int(seat))) })
	return p
}

// join is tap, and lets the phone in if it has to ask.
func (r *room) join(seat race.Seat) *phonetest.Phone {
	p := r.tap(seat)
	if len(r.server.Requests()) > 0 {
		r.Wait(kit.DoubleTime)
		r.Press(words.L("Allow"))
		r.Wait(0)
	}
	return p
}

func (r *room) listening(at netip.AddrPort) bool {
	conn, err := net.Dial("tcp", at.String())
	return err == nil && conn.Close() == nil
}

// cards lists the ranks of all the cards among the window's widgets, hidden ones too.
func (r *room) cards() (ranks []string) {
	for _, seen := range uitest.Tree(r.Window.Canvas()) {
		if _, button := seen.Object.(*kit.Button); !button {
			if card, ok := seen.Object.(interface{ Label() string }); ok && card.Label() != "" {
				ranks = append(ranks, card.Label())
			}
		}
	}
	return ranks
}

const twoOut = "marbles=S,S,S,10,20/S,S,S,25,50 turn=1 hand=A,7,9,10,K,JK"

func gathered(t *testing.T, settings app.Settings, line string, names ...string) *room {
	r := newRoom(t, uitest.New(t, settings))
	r.Want()
	r.deal(line, uitest.Seat(names...))
	return r
}

func TestNothingListensUntilAskedOrOnceSwitchedOff(t *testing.T) {
	r := newRoom(t, uitest.New(t, app.Settings{}))
	r.deal(twoOut, uitest.Seat("Ann", "Ben"))
	require.Nil(t, r.server)
	r.Press("Options")
	r.Press("Use phones")
	at := r.server.Address()
	r.See(r.server.Link())
	ann := r.join(0)
	r.See("Joined")
	r.Press("Switch phones off")
	assert.False(t, r.listening(at))
	ann.See("The table has closed")
	r.See("Ann no longer plays on a phone.")
	r.See("Pass to Ann")
}

func TestLeavingTheTableOrOpeningAnotherGameStopsTheServer(t *testing.T) {
	for _, leave := range []func(*room){
		func(r *room) { r.Press("Leave") },
		func(r *room) { r.deal(twoOut, uitest.Seat("Ann", "Ben")) },
	} {
		r := gathered(t, app.Settings{}, twoOut, "Ann", "Ben")
		at := r.server.Address()
		r.Press("Start playing")
		r.open(r.record()) // as from the list of recent games
		r.Wait(0)
		require.True(t, r.listening(at))
		leave(r)
		r.Wait(0)
		assert.False(t, r.listening(at))
	}
}

func TestTheMachineFreesASeat(t *testing.T) {
	r := gathered(t, app.Settings{}, twoOut, "Ann", "Ben")
	ann := r.join(0)
	r.Press("Free seat")
	assert.Empty(t, ann.See("Your seat was freed at the computer.").Hand())
	r.Wait(0)
	assert.NotContains(t, r.Words(), "Joined")
}

func TestTheSheetSaysWhenThereIsNoNetworkAndOffersOtherAddresses(t *testing.T) {
	r := newRoom(t, uitest.New(t, app.Settings{}))
	r.connect()
	r.Want()
	r.deal(twoOut, uitest.Seat("Ann", "Ben"))
	r.See("This computer is on no home network.")
	// No address at all is one that is refused before anything could listen at it.
	r.connect(phone.Network{})
	r.Press("Try again")
	r.See("Phones cannot be let in: cannot listen at")
	r.connect(phone.Network{}, loopback)
	r.Press("Try again")
	link := r.server.Link()
	r.Press(netip.Addr{}.String())
	r.See("Phones cannot be let in")
	r.See(link)
}

func TestTheSheetFitsTheSmallestWindowInEveryLanguage(t *testing.T) {
	defer func(was desktop.System) { system = was }(system)
	system = desktop.Windows // its advice is the longest
	for _, language := range words.Languages() {
		for _, seats := range []int{4, race.MaxSeats} {
			r, what := newRoom(t, uitest.Least(t, language, app.Settings{})), fmt.Sprint(language, seats)
			// Only the first is listened at.
			r.connect(loopback, network("192.168.178.120"), network("172.17.100.1"), network("10.100.100.100"))
			r.Want()
			r.deal(fmt.Sprint("first=1 seats=", seats), uitest.LongNames(seats))
			r.join(0)
			sly := r.join(1)
			r.See("Windows")
			r.Fits(what)

			r.at.host.Deal(false)
			r.Meanwhile(func() { sly.Tap("leave", "ask-0") })
			r.See(sly.Until(func(v phonetest.View) bool { return v.Code() != "" }).Code())
			r.Fits(what + " with a question")
			r.CloseSheet()
			r.Button(words.L("Allow"))
			r.Fits(what + " with a question along the top")
			for _, r.link = range []linkState{broken, renewed} {
				r.use()
				r.Fits(what + r.link.words())
			}
		}
	}
}

func network(address string) phone.Network {
	return phone.Network{Address: netip.MustParseAddr(address)}
}

func TestNoCardIsDealtBehindTheSheet(t *testing.T) {
	for _, line := range []string{twoOut, "seats=2 first=1", "seats=2 first=card"} {
		r := gathered(t, app.Settings{}, line, "Ann", "Bob:easy")
		r.Wait(time.Minute)
		require.Equal(t, host.Dealing, r.at.host.Status().Waiting, line)
		ann := r.tap(0)
		require.False(t, r.Covered())
		r.Wait(time.Minute)
		ann.Until(func(v phonetest.View) bool { return len(v.Hand()) > 0 })
		assert.Empty(t, r.cards())
	}
}

func TestARequestIsAnsweredAtTheComputerWithOrWithoutTheSheet(t *testing.T) {
	r := gathered(t, app.Settings{}, twoOut, "Ann", "Ben")
	ben := r.join(1)
	r.Press("Start playing")
	r.Wait(time.Second)
	code := func(p *phonetest.Phone) string {
		return p.Until(func(v phonetest.View) bool { return v.Code() != "" }).Code()
	}
	r.Meanwhile(func() { ben.Tap("leave", "ask-0") })
	ann := r.tap(0)
	r.See("A phone asks for the cards of Ann.")
	r.See(code(ben))
	r.See("It has held the cards of Ben in this deal.")
	r.Press("Allow")
	r.Wait(time.Second)
	r.Type(fyne.KeyReturn, fyne.KeyY)
	require.Len(t, r.server.Requests(), 2, "neither a click that was on its way nor a key answers")

	r.DoubleClick("Refuse")
	assert.Empty(t, ben.See("This phone was not let in.").Hand())
	r.See(code(ann))
	assert.NotContains(t, r.Words(), "It has held")
	r.use()
	assert.NotContains(t, r.Beneath(), "A phone asks")
	r.See(code(ann))
	r.See("Asks to be let in")
	r.Wait(kit.DoubleTime)
	r.Press("Allow")
	assert.Len(t, ann.See("Your turn").Hand(), race.MostCards)
	r.See("Nothing connects?")
	assert.NotContains(t, r.Beneath(), "Ann's cards", "her hand has left the big screen")
}

func TestTheComputerStaysAwakeForAsLongAsPhonesAreOn(t *testing.T) {
	r := newRoom(t, uitest.New(t, app.Settings{}))
	var wishes []bool
	r.StayAwake = func(on bool) { wishes = append(wishes, on) }
	r.deal(twoOut, uitest.Seat("Ann", "Ben"))
	require.Empty(t, wishes)
	r.use()
	r.Wait(lookout)
	r.Until("the wish is repeated", func() bool { return len(wishes) == 2 })
	r.Quit()
	r.Wait(time.Minute)
	assert.Equal(t, []bool{true, true, false}, wishes)
}

// lookOut lets the window read the addresses until something shows, or no longer does.
func (r *room) lookOut(text string, shows bool) {
	r.t.Helper()
	r.Until(text, func() bool { r.Wait(lookout); return strings.Contains(r.Words(), text) == shows })
}

func TestPhonesKeepTheirSeatsWhileTheWiFiIsGoneAndGetANewCodeIfTheAddressChanges(t *testing.T) {
	r := gathered(t, app.Settings{}, twoOut, "Ann", "Ben")
	link := r.server.Link()
	ann := r.join(0)
	// A network with no gateway is never moved to unasked, so nothing listens there.
	r.connect(network("172.17.0.1"))
	r.lookOut("This computer has lost its network.", true)
	assert.NotContains(t, r.Words(), link)
	r.Button("172.17.0.1")
	r.Press("Close")
	r.See("This computer has lost its network.")
	r.connect(loopback)
	r.lookOut("This computer has lost its network.", false)
	assert.Equal(t, link, r.server.Link())
	assert.True(t, r.at.host.Status().Remote[0])

	// The server is made to think that it was elsewhere, since a test has only the one address to move to.
	was := r.server
	r.server = phone.Serve(elsewhere{listener(t)}, was.Config)
	<-was.Close()
	r.server.Attach(r.at.host)
	r.connect(phone.Network{Address: loopback.Address, Gateway: true})
	r.lookOut("This computer's address has changed.", true)
	assert.NotEqual(t, link, r.server.Link())
	r.See(r.server.Link())
	ann.See("The table has closed")
	r.join(0).See("Your turn")
	r.Press("Close")
	r.Wait(0)
	assert.NotContains(t, r.Words(), "address has changed")
}

func listener(t *testing.T) net.Listener {
	l, err := phone.Listen(netip.AddrPortFrom(loopback.Address, 0))
	require.NoError(t, err)
	return l
}

// elsewhere listens on loopback, and claims another address.
type elsewhere struct{ net.Listener }

func (elsewhere) Addr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.MustParseAddrPort("192.168.1.20:4000"))
}

func TestAnAbsentPhonesTurnIsPlayedAtTheMachineOrByAComputer(t *testing.T) {
	r := gathered(t, app.Settings{}, twoOut, "Ann", "Ben")
	ann, ben := r.join(0), r.join(1)
	require.False(t, r.Covered())
	ann.HangUp()
	r.Wait(7 * time.Second)
	r.Press("Let a computer stand in")
	r.Until("the computer has played", func() bool { r.Wait(time.Second); return r.at.host.Status().Played == 1 })
	r.See("The phone of Ben is away.")
	r.Press("Play this turn here")
	assert.Empty(t, r.cards())
	r.Wait(time.Second)
	r.Press("Show my cards")
	assert.Len(t, r.cards(), race.MostCards)
	r.Meanwhile(ben.Answer)
	assert.Empty(t, r.cards())
	r.See("Ben is playing on a phone.")
}

func TestNoPhonesCardIsInTheWindowThroughAWholeGameAndARematch(t *testing.T) {
	const nearlyIn = "marbles=S,60,E3,E4,E5/S,20,E3,E4,E5 turn=1 hand=A,7,9,10,K,JK release=faces mercy=yes"
	for _, names := range [][]string{{"Ann", "Ben"}, {"Ann", "Bob:easy"}} {
		// Open hands and a lone person are the two ways for a hand to show without a curtain.
		r := gathered(t, app.Settings{Table: app.TableSettings{OpenHands: names[1] == "Ben"}}, nearlyIn, names...)
		var phones []*phonetest.Phone
		for _, seat := range scene.Players(r.record().Players).Humans() {
			phones = append(phones, r.join(seat))
		}
		h := r.at.host
		r.Wait(time.Second)
		for h.Status().Waiting != host.Nothing {
			before := h.Status()
			if before.Waiting == host.Computer {
				r.Until("the computer has played", func() bool { r.Wait(time.Second); return h.Status().Played > before.Played })
				continue
			}
			p := phones[before.Turn]
			r.Meanwhile(p.Answer)
			said, offer := r.Words(), r.Board().Offered()
			r.Meanwhile(func() {
				actions := p.Load().Actions()
				p.Tap(actions[slices.IndexFunc(actions, func(d string) bool { return strings.HasPrefix(d, "card-") })])
			})
			require.Equal(t, said, r.Words(), "a picked card does not show")
			require.Equal(t, offer, r.Board().Offered())
			r.Meanwhile(func() { p.Tap("suggest") })
			r.Until("there is a suggestion", func() bool { return h.Look(before.Turn).Suggestion != nil })
			require.Empty(t, r.cards())
			r.Meanwhile(func() { p.Tap("end") })
			r.Wait(time.Second)
			require.Empty(t, r.cards())
		}
		r.Meanwhile(func() { phones[0].Tap("rematch") })
		r.Wait(time.Second)
		assert.Len(t, phones[0].See("Your turn").Hand(), race.MostCards)
		assert.Empty(t, r.cards())
		r.See("Ann is playing on a phone.")
	}
}
