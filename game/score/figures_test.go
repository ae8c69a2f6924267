package score_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
)

func TestFiguresAndCarvedBoardsHaveRecordsOfTheirOwn(t *testing.T) {
	perfect := map[string]int{
		"board=english marbles=d2,d3,a3 figure=a3,d4":       1,
		"board=english marbles=d2,d3,a3 figure=a3,d1":       0,
		"board=tri3x3:HOOOHOOOH marbles=a1,b2 goal=c3":      1,
		"board=4x2:HHHHHOOO marbles=a1,b1,a2 figure=c1,a2":  1,
		"board=english marbles=d2,d3,a3,a5,g3 figure=d4,g3": 0,
	}
	book := bookOf()
	for line := range perfect {
		s, err := solitaire.ParseSetup(line)
		require.NoError(t, err)
		record := solitaire.NewRecord(s, game.Classic, time.Time{}, s.Board.Jumps(s.Start)[0])
		record.Players = seated("Ann")
		result, over, err := score.Of(record)
		require.NoError(t, err)
		require.True(t, over, line)
		forged := result
		forged.Outcome = solitaire.Solved
		if s.Figure.Count() == 0 {
			forged.Outcome = solitaire.Lost
		}
		book.Results = append(book.Results, result, forged)
	}
	for line, want := range perfect {
		s, _ := solitaire.ParseSetup(line)
		records := book.Records("Ann", score.ChallengeOf(s))
		assert.Len(t, records.Games, 1, line)
		assert.Equal(t, want, records.Perfect, line)
	}
}
