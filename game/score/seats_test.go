package score_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
)

// tenTurns is a game that the first seat wins.
func tenTurns(t *testing.T, first game.Player, notes ...game.Note) game.Record {
	setup, err := race.ParseSetup("marbles=S,S,S,S,E5/S,S,S,S,S turn=1 hand=2")
	require.NoError(t, err)
	r := race.NewRecord(setup, 1, []game.Player{first, {Name: "Zed"}}, time.Time{})
	for i := range 9 {
		r.Turns = append(r.Turns, []string{"mercy", "mercy-off"}[i%2])
	}
	r.Turns, r.Notes = append(r.Turns, "finish"), notes
	return r
}

func handOver(after int, was, now string) game.Note {
	return game.Note{After: after, Kind: game.HandedOver, Was: was, Now: now}
}

func TestASeatIsCreditedToWhoeverHadItLongest(t *testing.T) {
	level := func(after int, was string) game.Note {
		return game.Note{After: after, Kind: game.LevelChanged, Was: was}
	}
	for want, r := range map[string]game.Record{
		"Ann":         tenTurns(t, game.Player{Name: "Bo"}, handOver(8, "Ann", "Bo")),
		"Bo":          tenTurns(t, game.Player{Name: "Bo"}, handOver(5, "Ann", "Bo")),
		"Cy":          tenTurns(t, game.Player{Name: "Cy"}, handOver(3, "Cy", "Bo"), handOver(7, "Bo", "Cy")),
		"Di":          tenTurns(t, game.Player{Name: "Di", Computer: "expert"}, level(9, "")),
		"Ed expert":   tenTurns(t, game.Player{Name: "Ed", Computer: "expert"}, level(1, "")),
		"Red easy":    tenTurns(t, game.Player{Name: "Fay"}, handOver(9, "Red", "Fay"), level(9, "easy")),
		"Corrected":   tenTurns(t, game.Player{Name: "Corrected"}, game.Note{After: 9, Kind: game.Renamed, Was: "Corected"}),
		"Out of line": tenTurns(t, game.Player{Name: "Out of line"}, handOver(99, "A", "B"), handOver(-4, "B", "C")),
	} {
		result := resultOf(t, r)
		seat := result.Seats[0]
		assert.Equal(t, want, strings.TrimSpace(seat.Name+" "+seat.Computer))
		assert.Equal(t, []bool{true, false}, []bool{seat.Won, result.Seats[1].Won})
	}
}

func TestAGameInWhichNoMarbleMovedIsTalliedForNobody(t *testing.T) {
	r := race.NewRecord(race.Setup{Seats: 3}, 1, seated("Ann", "Bo", "Cy"), time.Time{})
	r.Turns = []string{"finish"}
	assert.Empty(t, tallies(bookOf(resultOf(t, r))))
}

func TestASeatThatWasHandedOverIsCreditedToAPersonAndNotAName(t *testing.T) {
	note := handOver(8, "Ann", "Bo")
	note.From, note.To = "Ann", "Bo"
	assert.Equal(t, game.ID("Ann"), resultOf(t, tenTurns(t, seated("Bo")[0], note)).Seats[0].Person)
	assert.Empty(t, resultOf(t, tenTurns(t, game.Player{Person: "Bo", Name: "Bo", Computer: "easy"})).Seats[0].Person)
}
