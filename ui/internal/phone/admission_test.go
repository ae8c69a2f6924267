package phone

import (
	"flag"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/host"
	"marbles/game/sweep"
	"marbles/ui/internal/phone/phonetest"
)

// The command line is parsed after this, and so has the last word.
func init() {
	for name, value := range map[string]string{"rapid.seed": "1912", "rapid.checks": sweep.Size("12", "40")} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

// gathering is a table whose cards are yet to be dealt, with the joining sheet up.
func gathering(t testing.TB, line string, names ...string) *table {
	at := open(t, phonetest.Patience)
	at.do(func() {
		at.attach(record(t, line, 7, names...))
		at.Gather(true)
	})
	return at
}

var listed = regexp.MustCompile(`<b>([^<]*)</b>`)

func names(v phonetest.View) (all []string) {
	for _, m := range listed.FindAllStringSubmatch(string(v), -1) {
		all = append(all, m[1])
	}
	return all
}

func TestBeforeTheDealOneTapTakesASeatAndNamesNeverMove(t *testing.T) {
	at := gathering(t, "seats=4 first=1", "Ann", "Ben", "Cy:easy", "Di")
	ann, ben := at.visitor(), at.visitor()
	list := ben.Listen()
	ann.Tap("sit-0")
	ann.See("You are in")
	assert.Equal(t, http.StatusConflict, ben.Post("sit-0", list).Status)
	taken := caughtUp(ben)
	assert.Equal(t, []string{"Ann", "Ben", "Di"}, names(list))
	assert.Equal(t, names(list), names(taken))
	assert.Equal(t, []string{"ask-0", "sit-1", "sit-3"}, taken.Actions())
	assert.Contains(t, taken, `data-do="ask-0" class="taken"`)

	at.do(func() { at.host.Deal(false) })
	assert.Equal(t, http.StatusConflict, ben.Post("sit-1", taken).Status, "it was on its way during the deal")
	assert.Equal(t, []string{"ask-0", "ask-1", "ask-3"}, caughtUp(ben).Actions())
	assert.Len(t, caughtUp(ann).Hand(), 6)
}

func TestDuringTheTossOfARematchNoSeatIsTakenByOneTap(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	at.do(func() { at.attach(record(t, "seats=2", 8, "Ann", "Ben")) })
	assert.Equal(t, []string{"ask-0", "ask-1"}, at.visitor().Load().Actions())
}

func TestFromTheDealOnABrowserShowsACodeAndWaitsToBeLetIn(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	ann, spare, shy := at.visitor(), at.visitor(), at.visitor()
	for _, p := range []*phonetest.Phone{ann, spare, shy} {
		p.Tap("ask-0")
	}
	asked := read(at, at.Requests)
	require.Len(t, asked, 3)
	assert.NotEqual(t, asked[0].Code, asked[1].Code)
	assert.Equal(t, []string{asked[0].Code, asked[1].Code}, []string{ann.Load().Code(), spare.Load().Code()})
	assert.Empty(t, ann.Load().Hand())
	assert.False(t, at.status().Remote[0])

	shy.Tap("withdraw")
	at.do(func() { at.Allow(asked[2]) })
	assert.Empty(t, shy.See("Who are you?").Hand(), "it was no longer asking")

	at.do(func() { at.Allow(asked[0]) })
	assert.Len(t, ann.See("Your turn").Hand(), 6)
	spare.See("This phone was not let in.")
	assert.Empty(t, read(at, at.Requests))

	spare.Tap("ask-0")
	at.do(func() { at.Refuse(at.Requests()[0]) })
	assert.Empty(t, spare.See("This phone was not let in.").Hand())
	assert.Len(t, ann.Load().Hand(), 6)
}

func TestARequestIsOnShowOnlyWhileItsBrowserIsThereAndItsPlayerSitsThere(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	closed, live := at.visitor(), at.visitor()
	closed.Tap("ask-0")
	at.wait(silence)
	live.Tap("ask-0")
	asked := read(at, at.Requests)
	require.Len(t, asked, 1)
	assert.Equal(t, live.Load().Code(), asked[0].Code)
	closed.Listen()
	assert.Len(t, read(at, at.Requests), 2)

	at.do(func() { assert.NoError(t, at.host.Reseat(0, game.Player{Name: "Zoe"})) })
	assert.Empty(t, read(at, at.Requests))
	live.See("That seat has gone to another player.")
}

func TestAChangeOfPhoneEndsTheOldTokenAndKeepsTheTurn(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	old := at.join(0)
	old.Tap("card-3")
	at.wait(silence)
	assert.True(t, at.join(0).See("Forward 10").Offers("undo"))
	assert.False(t, at.status().Away[0])
	assert.Empty(t, old.See("Another phone was let into your seat.").Hand())
	assert.Equal(t, host.DeviceChanged, at.saved().Notes[1].Kind)
}

func TestTheTableIsToldOfTheSeatsThatABrowserHasHeldInThisDeal(t *testing.T) {
	at := gathering(t, twoOut, "Ann", "Ben")
	held := func(p *phonetest.Phone, seat int) []race.Seat {
		p.Tap(fmt.Sprint("ask-", seat))
		defer p.Tap("withdraw")
		return read(at, at.Requests)[0].Held
	}
	ben := at.visitor()
	ben.Tap("sit-0", "leave", "sit-1")
	at.do(func() { at.host.Deal(false) })
	ben.Tap("leave")
	assert.Equal(t, []race.Seat{1}, held(ben, 0))
	assert.Empty(t, held(ben, 1), "a slip before the deal showed no cards")
	at.do(func() { at.start(record(t, twoOut, 8, "Ann", "Ben")) })
	assert.Empty(t, held(ben, 0))
}

func TestNoMoreBrowsersAreRememberedThanTheLimit(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	ann := at.join(0)
	at.do(func() {
		for range 2 * mostBrowsers {
			at.request(1, at.renew(""))
		}
	})
	assert.Len(t, read(at, at.Requests), mostBrowsers-1)
	assert.Len(t, ann.Load().Hand(), 6)
}

// evening is a table and some browsers, with an account of its own of whose cards each may be sent.
type evening struct {
	*table
	phones []*phonetest.Phone
	may    []race.Seat
	// hands is every hand that each seat has had since the last check.
	hands [][][]string
}

func (e *evening) noteHands() {
	if e.status().Waiting == host.Dealing {
		return
	}
	state := read(e.table, func() race.State { return e.game.After(len(e.game.Turns())) })
	for seat := range e.hands {
		e.hands[seat] = append(e.hands[seat], handOf(state, race.Seat(seat)))
		// A phone that is away is not sent the card just drawn.
		var held []string
		for _, c := range state.View(race.Seat(seat)).Hand.Cards()[:race.MostCards-1] {
			held = append(held, fmt.Sprintf("%d", c))
		}
		e.hands[seat] = append(e.hands[seat], slices.Sorted(slices.Values(held)))
	}
}

// unseat takes a seat from whoever has it.
func (e *evening) unseat(seat race.Seat) {
	if i := slices.Index(e.may, seat); i >= 0 {
		e.may[i] = host.Nobody
	}
}

// checked does something, and then goes through all that each browser has been sent meanwhile.
func (e *evening) checked(do func(*rapid.T)) func(*rapid.T) {
	return func(t *rapid.T) {
		before := slices.Clone(e.may)
		e.hands = make([][][]string, len(e.hands))
		e.noteHands()
		do(t)
		e.noteHands()
		for i, p := range e.phones {
			has := func(seat race.Seat, v phonetest.View) bool {
				return seat != host.Nobody && slices.ContainsFunc(e.hands[seat], func(hand []string) bool {
					return slices.Equal(hand, slices.Sorted(slices.Values(v.Hand())))
				})
			}
			now := caughtUp(p)
			for _, v := range p.Heard() {
				require.True(t, len(v.Hand()) == 0 || has(before[i], v) || has(e.may[i], v), "browser %d was sent %v", i, v.Hand())
			}
			if e.may[i] == host.Nobody || e.status().Waiting == host.Dealing {
				require.Empty(t, now.Hand(), "browser %d", i)
			} else {
				require.True(t, has(e.may[i], now), "browser %d lacks the cards of seat %d", i, e.may[i])
			}
		}
		if now := e.status(); now.Shown != host.Nobody && now.Remote[now.Shown] {
			require.True(t, now.Away[now.Shown] && now.Substitute == host.AtScreen, "a phone's hand is on the big screen")
		}
	}
}

// cleanups is a test whose clean-ups run when one case of a property is over.
type cleanups struct {
	testing.TB
	property *rapid.T
}

func (c cleanups) Cleanup(f func()) { c.property.Cleanup(f) }

func TestABrowserIsSentCardsOnlyIfItHeldTheSeatAtTheDealOrWasLetIn(t *testing.T) {
	const line = "seats=3 first=1 release=faces mercy=yes"
	rapid.Check(t, func(property *rapid.T) {
		test := cleanups{t, property}
		e := &evening{table: gathering(test, line, "Ann", "Ben", "Cy"), phones: make([]*phonetest.Phone, 4), hands: make([][][]string, 3)}
		scan := func(i int) {
			if e.phones[i] != nil {
				e.phones[i].HangUp()
			}
			e.phones[i], e.may[i] = e.visitor(), host.Nobody
			e.phones[i].Listen()
		}
		scanAll := func() {
			e.may = make([]race.Seat, len(e.phones))
			for i := range e.phones {
				scan(i)
			}
		}
		scanAll()
		browser := func(t *rapid.T) int { return rapid.IntRange(0, len(e.phones)-1).Draw(t, "browser") }
		seat := func(t *rapid.T) race.Seat { return race.Seat(rapid.IntRange(0, 2).Draw(t, "seat")) }
		// Both taps are tried, whatever the page offers.
		tapName := func(t *rapid.T) {
			i, s, undealt := browser(t), seat(t), e.status().Waiting == host.Dealing
			p := e.phones[i]
			if p.Post(fmt.Sprint("sit-", s), p.Load()).Status == http.StatusCreated && undealt {
				e.may[i] = s
			} else {
				p.Post(fmt.Sprint("ask-", s), p.Load())
			}
			p.Listen()
		}
		answer := func(t *rapid.T) {
			if asked := read(e.table, e.Requests); len(asked) > 0 {
				r := asked[rapid.IntRange(0, len(asked)-1).Draw(t, "request")]
				i := slices.IndexFunc(e.phones, func(p *phonetest.Phone) bool { return p.Load().Code() == r.Code })
				if rapid.IntRange(0, 3).Draw(t, "answer") == 3 {
					e.do(func() { e.Refuse(r) })
					return
				}
				e.do(func() { e.Allow(r) })
				if e.unseat(r.Seat); i >= 0 {
					e.may[i] = r.Seat
				}
			}
		}
		actions := map[string]func(*rapid.T){
			"tap a name": tapName, "answer": answer,
			"ask and be answered": func(t *rapid.T) { tapName(t); answer(t) },
			"leave": func(t *rapid.T) {
				if i := browser(t); e.phones[i].Post("leave", e.phones[i].Load()).Status == http.StatusNoContent {
					e.may[i] = host.Nobody
				}
			},
			"reload":           func(t *rapid.T) { e.phones[browser(t)].Listen() },
			"lose the cookie":  func(t *rapid.T) { scan(browser(t)) },
			"free":             func(t *rapid.T) { s := seat(t); e.unseat(s); e.do(func() { e.Free(s) }) },
			"the sheet":        func(t *rapid.T) { up := rapid.Bool().Draw(t, "up"); e.do(func() { e.Gather(up) }) },
			"deal":             func(*rapid.T) { e.do(func() { e.host.Deal(false) }) },
			"lift the curtain": func(*rapid.T) { e.do(e.host.Lift) },
			"hand over": func(t *rapid.T) {
				s := seat(t)
				e.unseat(s)
				e.do(func() { assert.NoError(t, e.host.Reseat(s, game.Player{Name: e.host.Status().Players[s].Name + "a"})) })
			},
			"play": func(t *rapid.T) {
				e.do(func() {
					if now := e.host.Status(); now.Waiting == host.Person {
						v := e.host.Look(now.Turn)
						steps, _ := bot.Choose(t.Context(), bot.Easy, e.game.After(len(e.game.Turns())).View(now.Turn), 1)
						assert.NoError(t, e.host.Act(v.Seat, v.Moment, host.Stage{Steps: steps, Afresh: true, End: true}))
					}
				})
			},
			"stand in": func(t *rapid.T) {
				substitute := rapid.SampledFrom([]host.Substitute{host.AtScreen, host.ByComputer}).Draw(t, "substitute")
				e.wait(time.Minute)
				played := e.status().Played
				if read(e.table, func() error { return e.host.CallSubstitute(substitute) }) == nil && substitute == host.ByComputer {
					e.wait(time.Minute)
					e.until(func() bool { return e.host.Status().Played > played })
				}
			},
			"rematch": func(t *rapid.T) {
				r := record(test, line, rapid.Uint64().Draw(t, "seed"))
				r.Players = e.status().Players
				e.do(func() { e.attach(r) })
			},
			"restart": func(*rapid.T) {
				r := e.saved()
				e.table = open(test, phonetest.Patience)
				e.do(func() { e.start(r); e.Gather(true) })
				scanAll()
			},
		}
		for name, do := range actions {
			actions[name] = e.checked(do)
		}
		property.Repeat(actions)
	})
}
