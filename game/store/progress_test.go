package store

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/game/solitaire/solver"
	"marbles/game/store/internal/facts"
)

var triedAt = time.Date(2026, 12, 31, 23, 30, 0, 0, time.FixedZone("", 13*3600))

// practise has Ann solve two rated puzzles, the second with Undo, and two of a rush. She wins a race and leaves another.
func (p *program) practise(t *testing.T) {
	players := []game.Player{p.PersonNamed("Ann").Player(), p.PersonNamed("Bo").Player()}
	ann := players[0].Person
	solved := func(r game.Record, ms int64) game.Record {
		setup, err := solitaire.ParseSetup(r.Setup)
		require.NoError(t, err)
		r.Turns, r.ElapsedMS = solitaire.NewRecord(setup, r.Mode, r.Started, solver.Solve(t.Context(), setup.Puzzle).Jumps...).Turns, ms
		return r
	}
	finish := func(g puzzle.Graded, mode game.Mode, undos int) {
		r := solved(solitaire.NewRecord(solitaire.Setup{Puzzle: g.Puzzle}, mode, triedAt), 5000)
		r.Players, r.Undos = players[:1], undos
		p.finish(r)
	}
	for n := range 2 {
		finish(p.Book().Career(ann).Next(ann), game.Classic, n)
		finish(puzzle.InRush("0123456789abcdef", n), solitaire.Timed, 0)
	}
	for _, turns := range []int64{2, 1} {
		c, err := score.NewRace(players, 6, []int{2, 0}, solitaire.Timed, 1)
		require.NoError(t, err)
		for turn := range turns {
			c = c.With(solved(c.Game(triedAt), 4000+1000*turn))
		}
		p.SaveContest(c)
	}
	p.SetTry(ann, "centre-again", score.Try{At: triedAt})
}

func (p *program) requirePractised(t *testing.T) {
	ann, book := p.id("Ann"), p.Book()
	career := book.Career(ann)
	require.Len(t, career, 2)
	assert.Equal(t, []bool{true, false}, []bool{career[0].Solved, career[1].Solved})
	best, _ := book.BestRush(ann)
	assert.Equal(t, 2, best)
	pairs := score.PairsOf(p.Contests(), book.People).Of(game.Player{Person: ann})
	require.Len(t, pairs, 1)
	assert.Equal(t, [2]int{1, 0}, pairs[0].Wins)
	open := p.Continue()[0].Contest
	toBeat, _ := open.ToBeat()
	assert.Equal(t, []any{true, 2, 4 * time.Second}, []any{open.IsRace(), open.ExtraOf(0), toBeat.Elapsed()})
	try := p.Tries(ann)["centre-again"]
	assert.Equal(t, []bool{false, true}, []bool{try.Due(triedAt), try.Due(triedAt.Add(time.Hour))}, "the day is the one where it was tried")
	assert.Empty(t, p.notices())
}

// With MARBLES_NEW_PROGRESS_SAMPLE set to a path, this also writes a sample there.
func TestRatingsRushesRacesAndTriesAreKept(t *testing.T) {
	p := start(t, t.TempDir())
	p.practise(t)
	p.requirePractised(t)
	if path := os.Getenv("MARBLES_NEW_PROGRESS_SAMPLE"); path != "" {
		require.NoError(t, p.ifSound(func(db *facts.DB) { require.NoError(t, db.CopyTo(path)) }))
	}

	dir := t.TempDir()
	plant(t, dir+"/household-desk.db", contents(t, "testdata/progress-1.db"))
	start(t, dir).requirePractised(t)
}

func TestASavedGameKeepsItsUndos(t *testing.T) {
	r := solo(game.Classic, lost...)
	r.Undos = 3
	data, err := Encode(r)
	require.NoError(t, err)
	r, err = Decode(data)
	require.NoError(t, err)
	assert.Equal(t, 3, r.Undos)
}
