package score_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/game/solitaire"
)

// small is the cross of six marbles.
var small = func() solitaire.Setup {
	s, err := solitaire.ParseSetup("board=english marbles=d2,c3,d3,e3,d4,d5 goal=d4 chains=yes name=ladder-1")
	if err != nil {
		panic(err)
	}
	return s
}()

// The ways that small ends, found by trying every one.
var perfect, solved, nearMiss, badLoss = endings()

func endings() (perfect, solved, nearMiss, badLoss []solitaire.Jump) {
	var walk func(p solitaire.Position, jumps []solitaire.Jump)
	walk = func(p solitaire.Position, jumps []solitaire.Jump) {
		switch result := small.Result(p); {
		case result == solitaire.Perfect:
			perfect = jumps
		case result == solitaire.Solved:
			solved = jumps
		case result == solitaire.Lost && p.Count() == 2:
			nearMiss = jumps
		case result == solitaire.Lost && p.Count() == 3:
			badLoss = jumps
		}
		for _, j := range small.Board.Jumps(p) {
			walk(p.After(j), append(slices.Clip(jumps), j))
		}
	}
	walk(small.Start, nil)
	return
}

// seated makes players of people whose IDs are their names.
func seated(names ...string) (players []game.Player) {
	for _, name := range names {
		players = append(players, game.Player{Person: game.ID(name), Name: name})
	}
	return players
}

// bookOf has the results of a family, which is Ann, Bo, Cy and Di.
func bookOf(results ...score.Result) score.Book {
	return score.Book{People: family("Ann", "Bo", "Cy", "Di").people(), Results: results}
}

func record(name string, mode game.Mode, ms int64, jumps []solitaire.Jump) game.Record {
	r := solitaire.NewRecord(small, mode, time.Time{}, jumps...)
	r.Players, r.ElapsedMS = seated(name), ms
	return r
}

func resultOf(t *testing.T, r game.Record) score.Result {
	t.Helper()
	result, over, err := score.Of(r)
	require.NoError(t, err)
	require.True(t, over)
	return result
}

func TestAResultSaysHowSolitaireEnded(t *testing.T) {
	r := resultOf(t, record("Ann", solitaire.Timed, 1234, perfect))
	assert.Equal(t, score.Result{
		ID: r.ID, Kind: solitaire.Kind, Mode: solitaire.Timed, Person: "Ann", ElapsedMS: 1234, Moves: 5,
		Challenge: score.Challenge{Puzzle: small.Key(), Chains: true}, Name: "ladder-1", Outcome: solitaire.Perfect, Left: 1,
	}, r)
	_, over, err := score.Of(record("Ann", game.Classic, 0, perfect[:1]))
	require.NoError(t, err)
	assert.False(t, over)
}

func TestRecordsFallOnlyToBetterFairGames(t *testing.T) {
	book := bookOf()
	for i, c := range []struct {
		mode   game.Mode
		ms     int64
		jumps  []solitaire.Jump
		change func(*score.Result)
		want   score.Firsts
	}{
		{solitaire.Timed, 100, badLoss, nil, score.Firsts{}},
		{solitaire.Timed, 9000, solved, nil, score.Firsts{}},
		{game.Classic, 100, perfect, nil, score.Firsts{Perfect: true}},
		{solitaire.Timed, 20050, perfect, nil, score.Firsts{}}, // there is no time to beat yet
		{solitaire.Timed, 20001, perfect, nil, score.Firsts{}}, // the clock shows the same
		{solitaire.Timed, 19999, perfect, nil, score.Firsts{Time: true}},
		{solitaire.CountMoves, 100, perfect, func(r *score.Result) { r.Moves = 4 }, score.Firsts{Moves: true}},
		{game.Practice, 100, perfect, func(r *score.Result) { r.Moves = 1 }, score.Firsts{}},
		{solitaire.Timed, 100, perfect, func(r *score.Result) { r.Helped = true }, score.Firsts{}},
		{solitaire.Timed, 100, perfect, func(r *score.Result) { r.Imported = true }, score.Firsts{}},
		{solitaire.Timed, 90000, perfect, func(r *score.Result) { r.Chains = false }, score.Firsts{}},
		{solitaire.Timed, 100, perfect, func(r *score.Result) { r.Undos = 1 }, score.Firsts{}},
		{solitaire.Timed, 90000, perfect, func(r *score.Result) { r.Person = "Bo" }, score.Firsts{Perfect: true}},
	} {
		r := resultOf(t, record("Ann", c.mode, c.ms, c.jumps))
		if c.change != nil {
			c.change(&r)
		}
		set, before := book.Sets(r)
		assert.Equal(t, c.want, set, i)
		book.Results = append(book.Results, r)
		setAfter, beforeAfter := book.Sets(r)
		assert.Equal(t, set, setAfter, i)
		assert.Equal(t, before, beforeAfter, i)
	}
	records := book.Records("Ann", score.ChallengeOf(small))
	assert.Equal(t, book.Results[:7], records.Games)
	assert.Equal(t, 5, records.Perfect)
	assert.Equal(t, book.Results[1], *records.BestSolved)
	assert.Equal(t, book.Results[5], *records.BestPerfect)
	assert.Equal(t, book.Results[6], *records.FewestMoves)
	all := book.AllRecords("Ann")
	require.Len(t, all, 2)
	assert.False(t, all[0].Chains)
	assert.Equal(t, records, all[1])
}

func TestAPuzzleIsClearedWithOrWithoutHelp(t *testing.T) {
	imported := record("Ann", game.Classic, 0, perfect)
	imported.Imported = true
	book := bookOf(resultOf(t, record("Ann", game.Classic, 0, solved)), resultOf(t, imported))
	assert.Empty(t, book.Cleared("Ann"))
	for _, c := range []struct {
		mode game.Mode
		want score.Clearance
	}{{game.Practice, score.WithHelp}, {game.Classic, score.Unaided}, {game.Practice, score.Unaided}} {
		book.Results = append(book.Results, resultOf(t, record("Ann", c.mode, 0, perfect)))
		assert.Equal(t, map[string]score.Clearance{"ladder-1": c.want}, book.Cleared("Ann"))
	}
	assert.Empty(t, book.Cleared("Bo"))
}

// table is a game of pairs in which the second and fourth seats are ahead when it is stopped.
func table(t *testing.T, names string) score.Result {
	setup, err := race.ParseSetup("marbles=S,S,S,S,S/S,S,S,E4,E5/S,S,S,S,S/S,S,S,S,S turn=1 hand=2 teams=ABAB")
	require.NoError(t, err)
	r := race.NewRecord(setup, 1, seated(strings.Fields(names)...), time.Time{})
	r.Turns = []string{race.FinishNow().String()}
	return resultOf(t, r)
}

// tallies lists each player's wins and games in the league.
func tallies(b score.Book) (all []string) {
	for _, e := range b.League().Players {
		all = append(all, fmt.Sprintf("%s %d/%d", e.Members[0].Name, e.Wins, e.Games))
	}
	return all
}

func TestEveryMemberOfTheWinningTeamIsTallied(t *testing.T) {
	helped, imported := table(t, "Cy Bo Di Ann"), table(t, "Ann Cy Bo Ed")
	helped.Helped, imported.Imported = true, true
	h, results := family("Ann", "Bo", "Cy", "Di"), []score.Result{table(t, "Ann Bo Cy Di"), helped, imported, table(t, "Cy Bo Cy Bo")}
	for i := range results {
		results[i].Finished = time.Unix(int64(i), 0)
	}
	assert.Equal(t, []string{"Bo 3/3", "Ann 1/2", "Di 1/2", "Cy 0/3"}, tallies(h.book(results...)))
	h.save(h.people().Merge("Ann", "Di")...)
	h.save(h.people().Remove("Bo")...)
	assert.Equal(t, []string{"Di 2/2", "Cy 0/3"}, tallies(h.book(results...)))
}

func TestChangingPlayersLeavesTheOldBookAsItWas(t *testing.T) {
	h := family("Ann", "Bo", "Cy", "Di")
	results := []score.Result{resultOf(t, record("Ann", game.Classic, 0, perfect)), resultOf(t, record("Bo", game.Classic, 0, solved)), table(t, "Ann Bo Cy Di")}
	book := h.book(results...)

	h.save(book.People.Merge("Ann", "Bo")...)
	assert.Len(t, h.book(results...).Played("Bo"), 2)
	assert.Len(t, h.book(results...).Played("Ann"), 2, "either ID finds them")
	h.save(book.People.Remove("Bo")...)
	assert.Empty(t, h.book(results...).Played("Bo"))

	assert.Equal(t, []string{"Ann", "Bo", "Cy", "Di"}, names(book.People.Present()))
	assert.Equal(t, results[:1], book.Played("Ann"))
	assert.Equal(t, []string{"Bo 1/1", "Di 1/1", "Ann 0/1", "Cy 0/1"}, tallies(book))
	assert.Equal(t, "Ann", results[2].Seats[0].Name)
}

func TestABookGoesByWhenItsGamesWerePlayed(t *testing.T) {
	at := func(id game.ID, hour, zone int) score.Result {
		return score.Result{ID: id, Finished: time.Date(2026, time.March, 1, hour, 0, 0, 0, time.FixedZone("", zone*60*60))}
	}
	first, second, third := at("c", 20, 12), at("a", 9, 0), at("b", 9, 0)
	assert.Equal(t, []score.Result{first, second, third}, family().book(third, second, first).Results)
}

func TestHavingPlayedEitherGameIsKnown(t *testing.T) {
	book := family("Ann", "Bo", "Cy").book(resultOf(t, record("Ann", game.Classic, 0, perfect)), table(t, "Bo W X Y"))
	for person, want := range map[game.ID]bool{"Ann": true, "Bo": true, "Cy": false, "": false} {
		assert.Equal(t, want, book.HasPlayed(person), person)
	}
}

func TestAnImpossibleResultIsNeverABest(t *testing.T) {
	for name, spoil := range map[string]func(*score.Result){
		"a negative time":       func(r *score.Result) { r.ElapsedMS = -30_000 },
		"centuries":             func(r *score.Result) { r.ElapsedMS = 1 << 62 },
		"no moves":              func(r *score.Result) { r.Moves = 0 },
		"more moves than jumps": func(r *score.Result) { r.Moves = 6 },
		"a chain with none":     func(r *score.Result) { r.Moves, r.Chains = 4, false },
		"perfect with two left": func(r *score.Result) { r.Moves, r.Left = 4, 2 },
		"an outcome of its own": func(r *score.Result) { r.Outcome = "superb" },
		"a puzzle that is none": func(r *score.Result) { r.Puzzle = "" },
	} {
		r := resultOf(t, record("Ann", solitaire.Timed, 9000, perfect))
		spoil(&r)
		book := bookOf(r)
		set, _ := book.Sets(r)
		assert.Zero(t, set, name)
		assert.Empty(t, book.Records("Ann", r.Challenge).Games, name)
		assert.Empty(t, book.AllRecords("Ann"), name)
		assert.Empty(t, book.Played("Ann"), name)
		assert.Empty(t, book.Cleared("Ann"), name)
	}
}

func TestAGameThatTookNoTimeSetsNoBestTime(t *testing.T) {
	records := bookOf(resultOf(t, record("Ann", solitaire.Timed, 0, perfect))).Records("Ann", score.ChallengeOf(small))
	assert.Equal(t, 1, records.Perfect)
	assert.Nil(t, records.BestPerfect)
}
