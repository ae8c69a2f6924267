package host

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game"
	"marbles/game/internal/seeded"
	"marbles/game/race"
)

// Two games differ in the seed, and so in every card but the first seat's, which the position gives.
func TestASeatsViewNeverDependsOnAnothersCards(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		hand := rapid.SliceOfN(rapid.SampledFrom([]string{"A", "2", "5", "7", "8", "9", "K"}), 6, 6).Draw(t, "hand")
		line := fmt.Sprintf("marbles=S,S,10,20,E3/S,S,S,25,50/S,S,S,S,40/S,S,S,S,S teams=ABAB turn=1 hand=%s,%s,%s,%s,%s,%s", hand[0], hand[1], hand[2], hand[3], hand[4], hand[5])
		var twins []*table
		for _, seed := range rapid.SliceOfNDistinct(rapid.Uint64(), 2, 2, rapid.ID).Draw(t, "seeds") {
			at := undealt(t, record(t, line, seed, "Ann", "Ben", "Cy", "Di"))
			at.Deal(false)
			twins = append(twins, at)
		}
		same := func() {
			require.Equal(t, twins[0].Look(0), twins[1].Look(0))
			require.Equal(t, twins[0].Status(), twins[1].Status())
			require.Equal(t, twins[0].changes, twins[1].changes)
			for i := range twins[0].Log().Len() {
				require.Equal(t, twins[0].Log().Entry(i), twins[1].Log().Entry(i))
			}
		}
		same()
		twins[0].play()
		twins[1].play()
		same()
		// What the next player picks up and puts down again, and how often, must not show either.
		for _, at := range twins {
			heard := at.changes
			for _, slot := range rapid.SliceOfN(rapid.IntRange(0, 5), 1, 4).Draw(t, "picks") {
				_ = at.act(1, Stage{Afresh: true, Steps: []race.Step{at.turnStart().View(1).Pick(slot)}}) // some cannot be played
			}
			for _, c := range at.changes[len(heard):] {
				require.Zero(t, c)
			}
			at.changes = heard
		}
		same()
	})
}

func TestNoChangeOfSeatsOrOptionsShowsAHandWithoutItsCurtain(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		at := undealt(t, record(t, "seats=3 first=1 release=faces mercy=yes", 3, "Ann", "Ben", "Cy:easy"))
		at.Deal(false)
		defer func() { at.Close() }()
		// lifted marks those who have lifted the curtain since they sat down.
		lifted := map[race.Seat]bool{}
		seat := func(t *rapid.T) race.Seat { return race.Seat(rapid.IntRange(0, 2).Draw(t, "seat")) }
		change := func(do func()) {
			before, entries := at.Status(), at.Log().Len()
			do()
			after := at.Status()
			if after.Shown != before.Shown && at.person(after.Shown) && (!after.OpenHands || !at.screen.agreed[after.Shown]) {
				require.Equal(t, at.screen.lifted, after.Shown)
			}
			if before.Waiting == Person && before.Shown == Nobody && at.person(after.Shown) && after.Waiting == Person {
				t.Fatalf("the curtain was down, and seat %d shows", after.Shown)
			}
			if !slices.Equal(before.Players, after.Players) || before.OpenHands != after.OpenHands || before.Remote != after.Remote {
				require.Greater(t, at.Log().Len(), entries, "it must be in the log")
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"lift": func(*rapid.T) {
				lifted[at.toPlay()] = lifted[at.toPlay()] || at.waiting == Person
				at.Lift()
			},
			"play": func(*rapid.T) {
				if played := at.Status().Played; at.waiting == Computer {
					at.until(func() bool { return at.Status().Played > played })
				} else if at.waiting == Person && at.Status().Shown == at.toPlay() {
					at.play()
				}
			},
			"level": func(t *rapid.T) {
				s := seat(t)
				p := at.Status().Players[s]
				if level := rapid.SampledFrom([]string{"", "easy"}).Draw(t, "level"); level != p.Computer {
					p.Computer, lifted[s] = level, false
					change(func() { require.NoError(t, at.Reseat(s, p)) })
				}
			},
			"open hands": func(t *rapid.T) { change(func() { at.OpenHands(rapid.Bool().Draw(t, "on")) }) },
			"phone":      func(t *rapid.T) { change(func() { at.SetRemote(seat(t), rapid.Bool().Draw(t, "on")) }) },
			"": func(t *rapid.T) {
				if s := at.Status(); at.person(s.Shown) {
					require.True(t, lifted[s.Shown], "seat %d shows", s.Shown)
					require.True(t, !s.Remote[s.Shown] || at.screen.lifted == s.Turn)
				}
			},
		})
	})
}

func TestLeavingAfterAChangeOfSeatsDoesNotLiftTheCurtain(t *testing.T) {
	at := sit(t, twoOut, "Ann", "Bo")
	require.NoError(t, at.Reseat(1, game.Player{Name: "Bo", Computer: "easy"}))
	assert.Equal(t, Nobody, at.Status().Shown)
	assert.Equal(t, Nobody, at.reopen(false).Status().Shown)

	at = sit(t, twoOut, "Ann", "Bo")
	at.Lift()
	at.play()
	at = at.reopen(true)
	assert.Equal(t, Nobody, at.Status().Shown, "hands were opened in another game")
	assert.Equal(t, []game.NoteKind{"turn", HandsOpened}, at.kinds())
}

func TestOpenHandsAndALonePersonNeedNoCurtainEvenAfterLeaving(t *testing.T) {
	at := undealt(t, record(t, twoOut, 1, "Ann", "Bo"))
	assert.Empty(t, at.Look(0).Cards, "before the deal")
	at.Deal(true)
	at.play()
	assert.EqualValues(t, 1, at.reopen(true).Status().Shown)

	at = sit(t, twoOut, "Ann", "Bot:easy")
	at.play()
	at.untilAPersonIsNeeded()
	assert.EqualValues(t, 0, at.reopen(false).Status().Shown)
}

func TestALonePersonOnAPhoneFromBeforeTheDealIsNeverShown(t *testing.T) {
	for _, openHands := range []bool{false, true} {
		at := undealt(t, record(t, twoOut, 1, "Ann", "Bot:easy"))
		at.SetRemote(0, true)
		at.Deal(openHands)
		assert.Equal(t, Nobody, at.Status().Shown)
		at.play()
		assert.Equal(t, Nobody, at.Status().Shown)
		at.Close()
	}
}
