//go:build window && long

package window

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/store"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

// Four people play in pairs from the deal to the win, each move by dragging its marble. The test keeps
// the same game beside the window, to know the hands.
func TestAWholeTeamGameIsPlayedMarbleFirst(t *testing.T) {
	names := []string{"Ann", "Ben", "Cy", "Di"}
	setup, err := race.ParseSetup("seats=4 first=1 teams=ABAB release=faces headstart=yes mercy=yes")
	require.NoError(t, err)
	r := race.NewRecord(setup, 12, uitest.Seat(names...), time.Now())
	session, err := race.Replay(r)
	require.NoError(t, err)
	saved, err := store.Encode(r)
	require.NoError(t, err)
	d := newDesk(t, 1280, 800)
	p := d.open(d.file(string(saved)))
	actions := 0
	for !session.State().Over() {
		v := session.State().View(session.State().Table().Turn)
		steps, err := bot.Choose(t.Context(), bot.Normal, v, r.Seed)
		require.NoError(t, err)
		p.liftCurtain(names[v.Seat])
		actions += 2 + p.playAs(v, session.State().Summarize(steps), &steps)
		if os.Getenv(picturesVariable) != "" && v.Played%40 == 20 {
			p.photograph(fmt.Sprint("team-game-", v.Played))
		}
		label := words.In(words.English).EndTurn(v.Choices(steps))
		for _, step := range steps {
			_, err := session.Stage(step)
			require.NoError(t, err)
		}
		require.NoError(t, session.Commit())
		p.expect("the marbles agree", func(s snapshot) bool { return slices.Equal(s.Marbles, session.State().Table().Spots()) })
		p.press(label)
	}
	winners := session.State().Table().Winners()
	p.see(fmt.Sprintf("%s and %s win!", names[winners[0]], names[winners[1]]))
	if os.Getenv(picturesVariable) != "" {
		p.photograph("team-game-ending")
	}
	turns := session.State().Table().Played
	t.Logf("%d turns, %.2f actions a turn", turns, float64(actions)/float64(turns))
	assert.Less(t, actions, 4*turns)
}

// playAs makes a play between the curtain and End turn, and counts its actions. Where the window
// picks another card that does the same, steps follows it.
func (p *player) playAs(v race.View, play race.Summary, steps *[]race.Step) (actions int) {
	if v.NoPlay() {
		*steps, _ = bot.Discard(v)
		return 0
	}
	if play.Action == race.DiscardedCard {
		slot := v.Hand.Slot(play.Card.Rank())
		p.press(play.Card.Rank().String())
		if v.Playable(slot) != nil {
			return 1
		}
		p.press("Discard")
		return 2
	}
	for rank := race.Joker; rank >= race.Ace; rank-- {
		if slot := v.Hand.Slot(rank); slot >= 0 && v.Rules.Powers(rank) == v.Rules.Powers(play.Card.Rank()) {
			(*steps)[0], play.Card = v.Pick(slot), v.Hand[slot]
		}
	}
	for _, part := range play.Parts {
		p.drag(part.From, part.To)
		if actions++; p.look().says("More than one play reaches that hole.") {
			p.key(strconv.Itoa(1 + slices.Index(p.ranks(), play.Card.Rank().String())))
			actions++
		}
	}
	return actions
}

// ranks lists the hand as it is shown.
func (p *player) ranks() []string {
	var ranks []string
	for _, t := range p.look().Things {
		if (snapshot{Things: []thing{t}}).showsCards() {
			ranks = append(ranks, t.Label)
		}
	}
	return ranks
}
