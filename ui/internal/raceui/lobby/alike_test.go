package lobby

import (
	"fmt"
	"html"
	"maps"
	"math/rand/v2"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/game/race/variety"
	"marbles/game/sweep"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/phone"
	"marbles/ui/internal/phone/phonetest"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/raceui/table"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

// midGame is a random game under random rules, at a turn in which Ann has a play. Computers have the other seats.
func midGame(t *testing.T, b *uitest.Bench, random *rand.Rand) (game.Record, race.Seat) {
	for {
		setup := race.Setup{Seats: 2 + random.IntN(7)}
		setup.Rules = variety.Playable(random.IntN, setup.Seats)
		if random.IntN(3) > 0 {
			setup.Teams = race.DefaultTeams(setup.Seats)
		}
		r := race.NewRecord(setup, random.Uint64(), nil, b.Now())
		r.Turns = uitest.PlayOut(t, r, setup.Seats*(5+random.IntN(30)))
		state := replayed(t, r).State()
		if seat := state.Table().Turn; !state.Over() && !state.View(seat).NoPlay() {
			for i := range r.Players {
				r.Players[i] = game.Player{Computer: "easy"}
			}
			r.Players[seat] = game.Player{Name: "Ann"}
			r.Players = scene.Players(r.Players).Named()
			return r, seat
		}
	}
}

func replayed(t *testing.T, r game.Record) *race.Session {
	session, err := race.Replay(r)
	require.NoError(t, err)
	return session
}

// offers has the words for each move, by its marble and its hole. A 2 may reach one hole in two ways.
type offers map[string][]string

var (
	moveButton = regexp.MustCompile(`data-do="move-(\w+)[-=](\w+)".*?<span class="words">(.*?)</button>`)
	wording    = regexp.MustCompile(`>([^<]+)</(?:b|em|small)>`)
	promptLine = regexp.MustCompile(`id="prompt"[^>]*>([^<]*)<`)
)

// onPhone reads the move buttons, those behind each marble too, and returns the taps that make each move.
func onPhone(p *phonetest.Phone) (offers, map[string][]string) {
	found, taps, view := offers{}, map[string][]string{}, p.Load()
	read := func(v phonetest.View, before ...string) {
		for _, m := range moveButton.FindAllStringSubmatch(html.UnescapeString(string(v)), -1) {
			var parts []string
			for _, part := range wording.FindAllStringSubmatch(m[3], -1) {
				parts = append(parts, part[1])
			}
			move := m[1] + " " + m[2]
			found[move], taps[move] = append(found[move], words.List(parts...)), append(before, strings.Split(m[0], `"`)[1])
		}
	}
	read(view)
	for _, action := range view.Actions() {
		if strings.HasPrefix(action, "lift-") {
			p.Tap(action)
			read(p.Load(), action)
			p.Tap("undo")
		}
	}
	return found, taps
}

// inWindow lifts each ringed marble, and reads the line while it points at each marked hole.
func inWindow(b *uitest.Bench, board race.Board, line func() string) (offers, map[string][2]game.Spot) {
	found, drags := offers{}, map[string][2]game.Spot{}
	for _, from := range b.Board().Offered().Movable {
		b.Click(from)
		m := slices.Index(b.Board().Spots(), from)
		for _, target := range b.Board().Offered().Targets {
			hole := board.Hole(target.Spot)
			move := fmt.Sprintf("%d%c %d", m/race.MarblesEach+1, 'a'+m%race.MarblesEach, hole.Index)
			if hole.Zone == race.Ending {
				move = fmt.Sprint(move[:3], "E", hole.Index+1)
			}
			b.Point(target.Spot)
			found[move], drags[move] = []string{line()}, [2]game.Spot{from, target.Spot}
		}
		b.Click(from)
	}
	return found, drags
}

// happens holds what was said of a move to the table before and after it.
func happens(t *testing.T, said string, marble game.Marble, before, after host.Status) {
	l := words.Window()
	require.Contains(t, said, l.Ends(race.Choice{Ends: after.Where(marble)}))
	for seat := range race.Seat(len(before.Players)) {
		name, sent := before.Players[seat].Name, false
		for i := range race.MarblesEach {
			sent = sent || before.Marbles.At(seat.Marble(i)) != race.InStart && after.Marbles.At(seat.Marble(i)) == race.InStart
		}
		told := strings.Contains(said, "Captures "+name) || strings.Contains(said, "Sends partner "+name) ||
			name == "Ann" && strings.Contains(said, "Sends your own")
		require.Equal(t, sent, told, "%s, of %s", said, name)
	}
	was, now := before.Where(marble), after.Where(marble)
	require.Equal(t, was.Place.OnTrack() && now.Place.InEnding(), strings.Contains(said, "Goes in"), said)
	lost := was.Place.OnTrack() && now.Place.OnTrack() && now.ToGate > was.ToGate
	require.Equal(t, lost && strings.HasPrefix(said, "Forward"), strings.Contains(said, "Loses a lap"), said)
}

// The same turn is played in the window and, under another host, on a phone.
func TestTheWindowAndAPhoneOfferTheSameChoicesAndEachDoesWhatItSays(t *testing.T) {
	b, random := uitest.New(t, app.Settings{Speed: app.Off}), rand.New(rand.NewPCG(22, 1))
	listener, err := phone.Listen(netip.MustParseAddrPort("127.0.0.1:0"))
	require.NoError(t, err)
	server := phone.Serve(listener, phone.Config{Clock: b.GameClock(), Art: art{b.Look(), theme.Theme{}.Palette()}, Changed: func() {}, Begin: func() {}})
	t.Cleanup(func() { server.Close() })
	p := phonetest.New(t, server.Link())
	p.Rationed = true
	rounds, compared := sweep.Size(8, 25), 0
	for round := range rounds {
		r, seat := midGame(t, b, random)
		remote, local := host.New(game.NewController(replayed(t, r), r, b.Now), b.GameClock()), host.New(game.NewController(replayed(t, r), r, b.Now), b.GameClock())
		if server.Attach(remote); round == 0 {
			server.Gather(true)
			b.Meanwhile(func() { p.Tap(fmt.Sprint("sit-", seat)) })
		}
		remote.Deal(false)
		table.Show(b.Env, table.Seat(b.Env, local), table.Doors{})
		line := func() string { return strings.Split(b.Words(), "\n")[len(r.Players)] }

		cards := local.Look(seat).Cards
		var wanted, tappable []string
		b.Meanwhile(func() { tappable = p.Load().Actions() })
		playable := slices.DeleteFunc(random.Perm(len(cards)), func(place int) bool { return cards[place].Why != nil })
		for _, place := range playable {
			wanted = append(wanted, fmt.Sprint("card-", cards[place].Slot))
		}
		require.Subset(t, tappable, wanted)
		if round%3 > 0 { // mostly the card that has most to offer
			slices.SortStableFunc(playable, func(a, b int) int { return len(cards[b].Ways) - len(cards[a].Ways) })
		}
		card := cards[playable[0]]
		b.Meanwhile(func() { p.Tap(fmt.Sprint("card-", card.Slot)) })
		if card.Only == nil {
			b.Type(fyne.KeyName(fmt.Sprint(playable[0] + 1)))
			b.Board().HideCursor()
			if b.Board().Offered().Holding { // the keys lift a marble that is the only one
				b.Click(b.Board().Offered().Lifted)
			}
		} else { // which a click would make at once
			require.NoError(t, local.Act(seat, local.Look(seat).Moment, host.Stage{Steps: card.Pick}))
		}
		for !local.Look(seat).Whole() {
			var (
				theirs offers
				taps   map[string][]string
				prompt string
			)
			b.Meanwhile(func() { theirs, taps = onPhone(p) })
			before := local.Status()
			ours, drags := inWindow(b, before.Board, line)
			moves := slices.Sorted(maps.Keys(ours))
			require.Equal(t, slices.Sorted(maps.Keys(theirs)), moves, r.Setup)
			for _, move := range moves {
				require.Equal(t, theirs[move][:1], ours[move], r.Setup)
				compared++
			}
			move := moves[random.IntN(len(moves))]
			said := theirs[move][len(theirs[move])-1]
			if b.Drag(drags[move][0], drags[move][1]); len(theirs[move]) > 1 {
				b.Press(words.Window().Rank(card.Card.Rank()) + ": " + strings.Split(said, " · ")[0])
			}
			b.Meanwhile(func() {
				p.Tap(taps[move]...)
				prompt = html.UnescapeString(promptLine.FindStringSubmatch(string(p.Load()))[1])
			})
			require.Equal(t, remote.Status().Table, local.Status().Table)
			require.Equal(t, prompt, line())
			happens(t, said, game.Marble(slices.Index(before.Spots(), drags[move][0])), before, local.Status())
		}
		server.Detach()
		remote.Close()
	}
	assert.Greater(t, compared, 4*rounds)
}
