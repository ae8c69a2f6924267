//go:build long

package phone

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"marbles/game/race"
)

func TestATableOfEverySizeIsPlayedOnPhonesFromTheDeal(t *testing.T) {
	for seats := race.MinSeats; seats <= race.MaxSeats; seats++ {
		t.Run(fmt.Sprint(seats, " seats"), func(t *testing.T) {
			playWhole(t, fmt.Sprintf("seats=%d release=faces headstart=yes", seats), seats, 7)
		})
	}
}

func TestAConnectionThatIsNeverReadIsCutOff(t *testing.T) {
	at := open(t, 2*time.Second)
	token := read(at, func() string {
		at.start(record(t, twoOut, 7, "Ann", "Ben"))
		b := at.renew("")
		at.take(0, b)
		return b.token
	})
	r, err := http.NewRequest(http.MethodGet, at.Link()+"events", nil)
	require.NoError(t, err)
	r.AddCookie(&http.Cookie{Name: cookieName, Value: token})
	require.NoError(t, r.Write(at.dial()))
	at.until(func() bool { return len(at.streams) == 1 })
	// Each publishing names a new state, so that views go on coming until the buffers are full.
	at.until(func() bool {
		at.seats[0].lift.count++
		at.publish()
		return len(at.streams) == 0
	})
}
