package phone

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/game/sweep"
	"marbles/ui/internal/phone/phonetest"
)

// aside matches the actions that are no part of making a turn.
var aside = regexp.MustCompile(`^(leave|suggest|take-back|yes-|auto-)`)

// thumb picks a button at random, but more often one that gets the turn done.
func thumb(random *rand.Rand, v phonetest.View) string {
	actions := slices.DeleteFunc(v.Actions(), aside.MatchString)
	onward := slices.DeleteFunc(slices.Clone(actions), func(d string) bool { return d == "undo" || strings.HasPrefix(d, "card-") })
	if len(onward) > 0 && random.IntN(6) > 0 {
		actions = onward
	}
	return actions[random.IntN(len(actions))]
}

// twins are two tables that differ in every card but those of the seat to play.
type twins struct {
	tables [2]*table
	phones [2][]*phonetest.Phone
}

// sameBytes has the seat to play make a turn from a position at both tables, and the next seat then look through its
// own cards. All that the first is sent, in answers and on its stream, must be the same at both.
func (tw *twins) sameBytes(t *testing.T, position race.Position, names []string, seed uint64) {
	var sent [2][]string
	var nextHands [2][]string
	for i, at := range tw.tables {
		at.do(func() { at.start(record(t, position.String(), seed+uint64(i), names...)) })
		p, random := tw.phones[i][position.Turn], rand.New(rand.NewPCG(seed, 0))
		caughtUp(p)
		p.Heard()
		for at.status().Played == 0 {
			on := caughtUp(p)
			answer := p.Post(thumb(random, on), on)
			answer.Header.Del("Date")
			sent[i] = append(sent[i], fmt.Sprint(answer), p.Get("").Body)
		}
		next := tw.phones[i][at.status().Turn]
		nextHands[i] = caughtUp(next).Hand()
		caughtUp(p)
		for _, action := range next.Load().Actions() {
			if strings.HasPrefix(action, "card-") {
				next.Tap(action)
				caughtUp(p)
			}
		}
		for _, v := range p.Heard() {
			sent[i] = append(sent[i], string(v))
		}
	}
	require.Equal(t, sent[0], sent[1])
	if tw.tables[0].status().Waiting != host.Nothing {
		require.NotEqual(t, nextHands[0], nextHands[1])
	}
}

func TestWholeGamesArePlayedOnPhonesThatLearnOnlyTheirOwnCards(t *testing.T) {
	const nearlyIn = "marbles=S,60,E3,E4,E5/S,20,E3,E4,E5 turn=1 hand=A,7,9,10,K,JK release=faces"
	playWhole(t, sweep.Size(nearlyIn, "seats=2 release=faces headstart=yes"), 2, 40)
	playWhole(t, "marbles=S,60,E3,E4,E5/0,10,E3,E4,E5/30,E2,E3,E4,E5/S,50,E3,E4,E5 turn=1 hand=7,9,2,JK,8,A teams=ABAB "+
		"release=faces two=swap nine=either joker=start partner=gate mercy=yes", 4, 12)
}

// playWhole plays a game to its end. Every so many turns, the one that is due is also made at twin tables.
func playWhole(t *testing.T, line string, seats, forkEvery int) {
	names, random := []string{"Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"}[:seats], rand.New(rand.NewPCG(uint64(seats), 1))
	joinAll := func() (*table, []*phonetest.Phone) {
		at := seated(t, line, names...)
		var phones []*phonetest.Phone
		for seat := range race.Seat(seats) {
			phones = append(phones, at.join(seat))
		}
		return at, phones
	}
	at, phones := joinAll()
	var tw twins
	for i := range tw.tables {
		tw.tables[i], tw.phones[i] = joinAll()
	}
	for now := at.status(); now.Waiting != host.Nothing; now = at.status() {
		state := read(at, func() race.State { return at.game.State() })
		for seat, p := range phones {
			hand := handOf(state, race.Seat(seat))
			p.Until(func(v phonetest.View) bool { return slices.Equal(slices.Sorted(slices.Values(v.Hand())), hand) })
		}
		if now.Played%forkEvery == 0 {
			tw.sameBytes(t, race.Position{Table: now.Table, Hand: state.View(now.Turn).Hand}, names, uint64(2*now.Played))
		}
		// Random play alone would take thousands of turns, so most are made as suggested.
		p, suggested := phones[now.Turn], random.IntN(4) > 0
		for at.status().Played == now.Played {
			on := p.Load()
			action := thumb(random, on)
			if suggested && on.Offers("suggest") && !on.Offers("end") {
				p.Tap("suggest")
				at.until(func() bool { return at.host.Look(now.Turn).Suggestion != nil })
				on, action = p.Load(), "end"
			}
			require.Equal(t, http.StatusNoContent, p.Post(action, on).Status, "every button works: %s", action)
		}
	}
	for _, p := range phones {
		p.See("Rematch")
	}
	replayed, err := race.Replay(at.saved())
	require.NoError(t, err)
	assert.Equal(t, race.Won, replayed.State().Table().Result)
}
