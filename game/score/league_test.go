package score

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game"
	"marbles/game/race"
)

// book has a result for each line, such as "Ann+Bo:easy* Cy+Di", where a star marks a side in first place.
func book(series game.Series, lines ...string) (b Book) {
	for i, line := range lines {
		r := Result{ID: game.ID(fmt.Sprint(i)), Kind: race.Kind, Mode: game.Classic, Series: series}
		for side, text := range strings.Fields(line) {
			text, won := strings.CutSuffix(text, "*")
			for player := range strings.SplitSeq(text, "+") {
				name, level, _ := strings.Cut(player, ":")
				seat := SeatOf(game.Player{Person: game.ID(NameKey(name)), Name: name, Computer: level})
				seat.Side, seat.Won = side, won
				r.Seats = append(r.Seats, seat)
			}
		}
		b.Results = append(b.Results, r)
	}
	return b
}

func singles(lines ...string) Book { return book(game.Series{}, lines...) }

func name(e *Entry) string {
	var names []string
	for _, m := range e.Members {
		names = append(names, strings.TrimSuffix(m.Name+":"+m.Computer, ":"))
	}
	return strings.Join(names, "+")
}

func rows(entries []*Entry) (all []string) {
	for _, e := range entries {
		all = append(all, fmt.Sprintf("%d. %s %d/%d", e.Place, name(e), e.Wins, e.Games))
	}
	return all
}

func TestPlayersAndPartnershipsAreRanked(t *testing.T) {
	l := singles("Ann+Bo* Cy+Di", "Di+Cy bo+Ann*", "Ann+Cy Bo+Di*", "Ann Cy*", "Ed Ann*").League()
	assert.Equal(t, []string{"1. Bo 3/3", "2. Ann 3/5", "3. Di 1/3", "4. Cy 1/4", "5. Ed 0/1"}, rows(l.Players))
	assert.Equal(t, []string{"1. bo+Ann 2/2", "2. Bo+Di 1/1", "3. Di+Cy 0/2", "3. Ann+Cy 0/1"}, rows(l.Partnerships))
	assert.Equal(t, []bool{true, true, false, false, true}, l.Players[1].Form)
}

func TestAComputerIsNotThePersonOfItsName(t *testing.T) {
	with := func(blue Identity) []string {
		return rows(NewBook(NewPeople([]Identity{blue}), singles("Blue* Blue:easy", "Blue Blue:expert*").Results, nil).League().Players)
	}
	assert.Equal(t, []string{"1. Blue:expert 1/1", "2. Blue 1/2", "3. Blue:easy 0/1"}, with(Identity{ID: "blue", Name: "Blue"}))
	assert.Equal(t, []string{"1. Blue:expert 1/1", "2. Bea 1/2", "3. Blue:easy 0/1"}, with(Identity{ID: "blue", Name: "Bea"}))
	assert.Equal(t, []string{"1. Blue:expert 1/1", "2. Blue:easy 0/1"}, with(Identity{ID: "blue", Name: "Blue", Removal: "blue"}))
}

func TestHeadToHeadCountsOnlyGamesOnOtherSides(t *testing.T) {
	l := singles("Ann+Bo* Cy+Di", "Ann* Bo Cy", "Ann Bo* Cy", "Ann Bo Cy*", "Ann* Bo* Cy").League()
	var met []string
	for _, r := range l.Players[0].Rivalries() {
		met = append(met, fmt.Sprintf("%s %d-%d of %d", name(r.Rival), r.Wins, r.Losses, r.Games))
	}
	assert.Equal(t, "Ann", name(l.Players[0]))
	assert.Equal(t, []string{"Cy 3-1 of 5", "Bo 1-1 of 4", "Di 1-0 of 1"}, met)
}

func TestSomeGamesAreListedButWinNothing(t *testing.T) {
	b := singles("Ann Bo", "Ann* Bo*", "Ann* Bo", "Ann* Bo", "Ann* Bo")
	b.Results[2].Imported, b.Results[3].Mode, b.Removed = true, game.Practice, map[game.ID]bool{"4": true}
	l := b.League()
	assert.Len(t, l.Games, 4)
	assert.Len(t, l.Removed, 1)
	assert.Equal(t, []string{"1. Ann 0/1", "1. Bo 0/1"}, rows(l.Players), "the dead heat")
}

func TestAResultWithNoSeatsCountsForNobody(t *testing.T) {
	b := singles("Ann Bo*", "")
	assert.Equal(t, []string{"1. Bo 1/1", "2. Ann 0/1"}, rows(b.League().Players))
}

var bestOfThree = game.Series{ID: "s", BestOf: 3}

func TestASeriesGoesToTheFirstSideWithEnoughWins(t *testing.T) {
	for _, c := range []struct {
		games []string
		wins  []int
		open  bool
	}{
		{[]string{"A* B", "A B*"}, []int{1, 1}, true},
		{[]string{"A* B", "A B*", "A* B*", "A B"}, []int{1, 1}, true},
		{[]string{"A* B", "Successor* B"}, []int{2, 0}, false},
		{[]string{"A* B", "A* B", "A B*", "A B*"}, []int{2, 0}, false},
		{[]string{"A* B C", "A B* C", "A B C*", "A* B* C"}, []int{1, 1, 1}, true},
		{[]string{"A* B C", "A B* C", "A B C*", "A B C*"}, []int{1, 1, 2}, false},
	} {
		s := book(bestOfThree, c.games...).League().Find("s")
		assert.Equal(t, c.wins, s.Wins, c.games)
		assert.Equal(t, c.open, s.Open(), c.games)
	}
}

func TestRemovingTheDeciderOpensASeriesAgain(t *testing.T) {
	b := book(bestOfThree, "A* B", "A* B")
	b.Removed = map[game.ID]bool{"1": true}
	assert.True(t, b.League().Find("s").Open())
	b.Removed["s"] = true
	assert.False(t, b.League().Find("s").Open(), "given up")
	b.Removed["0"] = true
	assert.Empty(t, b.League().Series)
}

func TestRivalsAgreeAndNobodyWinsMoreThanTheyPlay(t *testing.T) {
	line := rapid.StringMatching(`[a-d](\+[a-d](:easy)?)?\*?( [a-d](\+[a-d])?\*?){1,3}`)
	rapid.Check(t, func(t *rapid.T) {
		l := book(bestOfThree, rapid.SliceOf(line).Draw(t, "games")...).League()
		for _, e := range append(l.Players, l.Partnerships...) {
			require.LessOrEqual(t, e.Wins, e.Games)
			require.LessOrEqual(t, e.Games, len(l.Games))
			for rival, r := range e.rivals {
				require.Equal(t, Rivalry{e, r.Games, r.Losses, r.Wins}, *rival.rivals[e])
			}
		}
	})
}

func BenchmarkTenThousandGames(b *testing.B) {
	lines := make([]string, 10_000)
	for i := range lines {
		lines[i] = fmt.Sprintf("Player%d+Player%d* Player%d+Blue:easy", i%7, 7+i%5, 12+i%3)
	}
	years := singles(lines...)
	for b.Loop() {
		years.League()
	}
}

func TestAnEntryKnowsItsLongestRunAndWhomItBeatsAndLosesToMost(t *testing.T) {
	l := singles("Ann* Bo", "Ann Cy*", "Ann* Bo", "Bo Cy*", "Ann+Di* Bo+Cy", "Ann* Ed", "Ann Cy*", "Ann* Bo").League()
	ann := l.Players[0]
	assert.Equal(t, 3, ann.LongestRun)
	assert.Equal(t, "Bo", name(ann.MostBeaten().Rival))
	assert.Equal(t, "Cy", name(ann.Nemesis().Rival))
	assert.Nil(t, l.Partnerships[0].Nemesis().Rival)
	assert.Len(t, ann.Played, 7)
	assert.Equal(t, []race.Seat{0, 1}, l.Partnerships[0].SeatsIn(l.Partnerships[0].Played[0]))
}
