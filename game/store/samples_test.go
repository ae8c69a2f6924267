package store

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
)

// The samples are what each version wrote. They are never written again: every later version must open them.

func TestTheSampleSavedGamesOpen(t *testing.T) {
	data, err := ReadFile("testdata/v1/solitaire.marbles")
	require.NoError(t, err)
	r, err := Decode(data)
	require.NoError(t, err)
	assert.Equal(t, perfect[:4], r.Turns)
	assert.Equal(t, 4*time.Second, r.Elapsed())

	data, err = ReadFile("testdata/v1/pegs-and-marbles.marbles")
	require.NoError(t, err)
	r, err = Decode(data)
	require.NoError(t, err)
	session, err := race.Replay(r)
	require.NoError(t, err)
	table := session.State().Table()
	assert.Equal(t, "S,S,S,S,28/S,S,S,33,58", table.Board.Format(table.Marbles))
	assert.Equal(t, "easy", r.Players[1].Computer)
}

func TestTheSampleFolderOpens(t *testing.T) {
	p := startIn(t, "v1/folder")

	list := p.Continue()
	require.Len(t, list, 2)
	assert.Equal(t, lost[:3], list[0].Record.Turns)
	player, round := list[1].Contest.Turn()
	assert.Equal(t, "Bo", player.Name)
	assert.Equal(t, 1, round)
	assert.True(t, list[1].Contest.Standings()[0].Attempts[0].GaveUp)

	book := p.Book()
	assert.Equal(t, []string{"Ann", "Zoë", "Bo"}, p.roster())
	best := book.Records(p.id("Zoë"), score.ChallengeOf(centre)).BestPerfect
	require.NotNil(t, best)
	assert.Equal(t, 31*time.Second, best.Elapsed())
	r, err := p.Finished(best.ID)
	require.NoError(t, err)
	assert.Equal(t, solitaire.Timed, r.Mode)
	assert.Equal(t, []string{"Ann0 Bo:easy1*"}, seatings(book))

	assert.Equal(t, prefs{Wood: "walnut", Window: size{1280, 800}}, LoadSettings[prefs](p.Store))
	assert.Empty(t, p.notices())
}

func TestTheSampleOfVersionTwoOpens(t *testing.T) {
	data, err := ReadFile("testdata/v2/house-rules.marbles")
	require.NoError(t, err)
	r, err := Decode(data)
	require.NoError(t, err)
	assert.Equal(t, "seats=2 first=card nine=either two=swap jokers=play", r.Setup)
	assert.Equal(t, []string{"mercy", "mercy-off"}, r.Turns[6:])
}

func TestTheSamplesOfFiguresAndLaterBoardsOpen(t *testing.T) {
	for name, want := range map[string]solitaire.Result{
		"figure": solitaire.Perfect, "square6": solitaire.Unfinished, "asymmetric": solitaire.Unfinished,
		"hexagon": solitaire.Unfinished, "carved": solitaire.Lost,
	} {
		r, err := Decode(contents(t, "testdata/v2/"+name+".marbles"))
		require.NoError(t, err, name)
		session, err := solitaire.Replay(r)
		require.NoError(t, err)
		assert.Equal(t, want, session.State().Result(), name)
		assert.Equal(t, r.Setup, session.State().Setup().String())
	}
}

// seatings spells each card game's seats as name, level and side, with a star for a win.
func seatings(b score.Book) (all []string) {
	for _, r := range b.Results {
		var seats []string
		for _, s := range r.Seats {
			seats = append(seats, fmt.Sprint(s.Name, map[bool]string{true: ":"}[s.Computer != ""], s.Computer, s.Side, map[bool]string{true: "*"}[s.Won]))
		}
		if seats != nil {
			all = append(all, strings.Join(seats, " "))
		}
	}
	return all
}

// In the sample, version 1 has renamed Ben and removed Ed, and given its last game to everyone.
func TestAFolderOfVersionOneGetsItsSeatsFromItsGames(t *testing.T) {
	p := startIn(t, "v1/game-night")
	assert.Equal(t, []string{
		"Ann0* Benjamin1 Cy0* Di1", "Benjamin0* Cy1 Di0* Ann1", "Ann0 Benjamin1* Cy0 1*", "Ann0 Cy:easy1 Benjamin2*", "Ann0 Benjamin1 Cy0 Di1",
	}, seatings(p.Book()))
	assert.ElementsMatch(t, []string{"Ann", "Benjamin", "Cy", "Di"}, p.roster())
	assert.Equal(t, []string{"Ed"}, names(p.People().Removed()))
	assert.Empty(t, p.notices())
}

// The second sample is the first after version 1 has finished its game in play and renamed Ann.
func TestTheSamplesOfTheLeagueOpen(t *testing.T) {
	p := startIn(t, "folders/league")
	book := p.Book()
	series := book.Results[0].Series
	assert.Equal(t, 3, series.BestOf)
	assert.Equal(t, series, p.Continue()[0].Record.Series)
	assert.Equal(t, map[game.ID]bool{book.Results[0].ID: true}, book.Removed)

	p = startIn(t, "folders/league-rewritten")
	after := p.Book()
	assert.Equal(t, book.Removed, after.Removed)
	require.Len(t, after.Results, 3)
	for _, r := range after.Results {
		assert.Equal(t, series, r.Series)
		assert.Equal(t, "Anna", r.Seats[0].Name)
	}
	assert.Empty(t, p.notices())
}

func TestTheSamplesOfAPuzzleAndOfSideLinesOpen(t *testing.T) {
	p := start(t, t.TempDir())
	plant(t, p.path("side-lines/514ea21de0ae5592.json"), contents(t, "testdata/side-lines-1.json"))
	plant(t, p.path("puzzles/a.json"), contents(t, "testdata/puzzle-1.json"))
	assert.Equal(t, []game.SideLine{tried}, p.upgraded().SideLines(solo(game.Classic, lost...)))
	require.Len(t, p.puzzles(), 1)
	own := p.puzzles()[0]
	assert.Equal(t, Puzzle{
		ID: own.ID, Title: "Herz ♥", Layout: puzzle.Layout{Board: "english", Marbles: "d1,d2,c3,c4", Finish: "d3,c5"},
		Earlier: []puzzle.Layout{{Board: "english", Marbles: "d1,d2"}}, Rating: Rating{Odds: 3, Par: 2},
		Changed: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC).Local(), revision: own.revision,
	}, own)
}
