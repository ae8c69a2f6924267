package race

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
)

func TestEachTableHasItsSidesAndDecks(t *testing.T) {
	for seats, want := range map[int][2]int{2: {4, 2}, 3: {3, 2}, 4: {4, 3}, 5: {5, 3}, 6: {6, 3}, 7: {7, 4}, 8: {8, 4}} {
		b, err := NewBoard(seats)
		require.NoError(t, err)
		assert.Equal(t, want, [2]int{b.Sides(), new(Rules).Decks(seats)}, "%d seats", seats)
	}
	for _, seats := range []int{-1, 1, 9} {
		_, err := NewBoard(seats)
		require.ErrorContains(t, err, "2 to 8 players")
	}
}

func TestTwoPlayersSitOpposite(t *testing.T) {
	b, _ := NewBoard(2)
	assert.Equal(t, 2, b.Side(1))
	assert.Equal(t, []game.Spot{3, 8, 39, 44}, []game.Spot{b.Gate(0), b.ComeOut(0), b.Gate(1), b.ComeOut(1)})
}

func TestSpotsAreDenseAndSayWhatTheyAre(t *testing.T) {
	for seats := MinSeats; seats <= MaxSeats; seats++ {
		b, _ := NewBoard(seats)
		want := make([]Hole, b.Spots())
		for n := range b.TrackLength() {
			want[n] = Hole{Zone: Track, Index: n}
		}
		for s := range Seat(seats) {
			for i := range MarblesEach {
				want[b.Start(s.Marble(i))], want[b.Ending(s, i)] = Hole{Start, s, i}, Hole{Ending, s, i}
			}
		}
		for spot := range game.Spot(b.Spots()) {
			require.Equal(t, want[spot], b.Hole(spot))
		}
	}
}

func TestTeamsAreAnyGroupingOfFourOrMoreIntoTwoOrMore(t *testing.T) {
	teams, err := ParseTeams("xyxxz", 5)
	require.NoError(t, err)
	assert.Equal(t, [][]Seat{{0, 2, 3}, {1}, {4}}, teams.Groups(5))
	teams, err = ParseTeams("ABCD", 4)
	require.NoError(t, err)
	assert.True(t, teams.Alone())

	for seats, want := range []string{2: "", 3: "", "ABAB", "ABABA", "ABCABC", "ABCABCA", "ABCDABCD"} {
		assert.Equal(t, want, DefaultTeams(seats).String())
	}
}
