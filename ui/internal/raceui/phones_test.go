package raceui

import (
	"net/netip"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"marbles/ui/internal/app"
	"marbles/ui/internal/phone"
	"marbles/ui/internal/phone/phonetest"
	"marbles/ui/internal/raceui/lobby"
	"marbles/ui/internal/uitest"
)

func TestATableSetUpWithPhonesWaitsForThemAndKeepsASeatAtTheMachine(t *testing.T) {
	b := uitest.New(t, app.Settings{Table: app.TableSettings{Setup: "seats=2", Players: uitest.Seat("Ann", "Ben")}})
	s := Screens{Env: b.Env, Home: func() {}, Phones: lobby.New(b.Env)}
	s.Phones.Networks = func() []phone.Network { return []phone.Network{{Address: netip.MustParseAddr("127.0.0.1")}} }
	s.SetUp()
	b.Press("Use phones")
	ann := phonetest.New(t, regexp.MustCompile(`http://\S+`).FindString(b.Words()))
	b.Meanwhile(func() { ann.Tap("sit-0") })
	b.Wait(time.Minute)
	assert.Empty(t, ann.See("Not on a phone yet: Ben.").Hand(), "nothing is dealt behind the sheet")

	b.Meanwhile(func() { ann.Tap("begin") })
	assert.False(t, b.Covered())
	b.Wait(time.Minute)
	if v := ann.Until(func(v phonetest.View) bool { return len(v.Hand()) > 0 }); v.Says("Your turn") {
		if v.Offers("suggest") { // with no play, a card is marked already
			b.Meanwhile(func() { ann.Tap("suggest") })
		}
		b.Meanwhile(func() {
			ann.Until(func(v phonetest.View) bool { return v.Offers("end") })
			ann.Tap("end")
		})
	}
	ann.See("Ben is playing")
	b.See("Pass to Ben")

	s.SetUp()
	b.Wait(0)
	ann.See("The table has closed")
}
