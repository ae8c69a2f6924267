package store

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/store/internal/facts"
	"marbles/game/sweep"
)

// twoCopies have both continued Ann's game, one jump in.
func twoCopies(t *testing.T, mode game.Mode) (a, b *program, r game.Record) {
	a = start(t, t.TempDir())
	a.save(by(solo(mode, lost[:1]...), a.PersonNamed("Ann")))
	a = a.restart()
	b = start(t, a.dir)
	return a, b, b.Continue()[0].Record
}

func TestTwoCopiesOfOneGameEachKeepTheirLine(t *testing.T) {
	for _, mode := range []game.Mode{game.Classic, game.Practice} {
		a, b, r := twoCopies(t, mode)
		for n := 2; n <= 5; n++ {
			a.save(with(r, perfect[:n]...))
			b.save(with(r, lost[:n]...))
		}
		assert.Equal(t, [][]string{lost[:5], perfect[:5]}, a.inPlay())
		b.finish(with(r, lost...))
		assert.Equal(t, [][]string{perfect[:5]}, b.inPlay())
		a.finish(with(r, perfect...))
		assert.Empty(t, a.inPlay())
		assert.Len(t, a.Book().Results, 2)
	}
}

func TestTheSecondCopyToFinishKnowsItsOwnGame(t *testing.T) {
	a, b, r := twoCopies(t, solitaire.Timed)
	a.finish(with(r, lost...))
	b.finish(with(r, perfect...))
	result, _, err := score.Of(with(r, perfect...))
	require.NoError(t, err)
	set, _ := b.Book().Sets(result)
	assert.True(t, set.Perfect)

	b.Credit(result.ID, b.PersonNamed("Bo"))
	assert.Equal(t, solitaire.Perfect, b.Book().Played(b.id("Bo"))[0].Outcome)
	assert.Equal(t, solitaire.Lost, b.Book().Played(b.id("Ann"))[0].Outcome)
}

func TestAnIdleCopyUndoesNothingWhenItQuits(t *testing.T) {
	a, b, r := twoCopies(t, solitaire.Timed)
	thought := r
	thought.ElapsedMS, thought.Helped = 9000, true
	a.save(thought)
	b.save(r)
	assert.Equal(t, unmarked(thought), unmarked(a.Continue()[0].Record))
	a.save(with(r, lost[:4]...))
	b.save(r)
	assert.Equal(t, [][]string{lost[:4]}, a.inPlay())
}

func TestAnIdleCopyRefundsNoTimeInAContest(t *testing.T) {
	p := start(t, t.TempDir())
	c := p.newContest(1)
	r := with(c.Game(started), lost[:2]...)
	thought := r
	thought.ElapsedMS = 9000
	p.SaveContest(c.With(thought))
	p = p.restart()
	p.SaveContest(c.With(r))
	assert.Equal(t, thought, p.Continue()[0].Contest.Game(started))
}

func TestTwoCopiesOfOneContestEachKeepTheirLine(t *testing.T) {
	a := start(t, t.TempDir())
	c := a.newContest(1)
	r := c.Game(started)
	a.SaveContest(c.With(r))
	a.flush()
	b := start(t, a.dir)
	a.SaveContest(c.With(with(r, perfect...)))
	a.flush()
	b.SaveContest(c.With(with(r, lost...)))
	b = b.restart()
	list := b.recent()
	require.Len(t, list, 2)
	for _, s := range list {
		b.SaveContest(*s.Contest)
	}
	assert.Len(t, b.recent(), 2)
	assert.Len(t, b.Book().Results, 2)
}

// playedOn is a game after one more jump or, in practice, one less.
func playedOn(r game.Record, random *rand.Rand) game.Record {
	session, err := solitaire.Replay(r)
	must(err)
	if r.Mode == game.Practice && len(r.Turns) > 1 && random.IntN(3) == 0 {
		return takenBack(r, r.Turns[:len(r.Turns)-1]...)
	}
	jumps := centre.Board.Jumps(session.State().Position())
	if len(jumps) == 0 {
		return r
	}
	return with(r, append(slices.Clip(r.Turns), centre.Board.JumpName(jumps[random.IntN(min(2, len(jumps)))]))...)
}

func hasLine(stored [][]string, line []string) bool {
	return slices.ContainsFunc(stored, func(s []string) bool { return game.Begins(s, line) })
}

func TestWhateverTwoCopiesPlayBothLinesAreKept(t *testing.T) {
	for seed := range sweep.Size[uint64](8, 30) {
		random := rand.New(rand.NewPCG(seed, 0))
		a, b, r := twoCopies(t, []game.Mode{game.Classic, game.Practice}[seed%2])
		copies, played := []*program{a, b}, []game.Record{r, r}
		for i := range copies {
			played[i] = playedOn(r, random)
			copies[i].save(played[i])
		}
		for range 12 {
			i := random.IntN(2)
			played[i] = playedOn(played[i], random)
			copies[i].save(played[i])
			stored := a.inPlay()
			require.LessOrEqual(t, len(stored), 2)
			for _, r := range played {
				require.True(t, hasLine(stored, r.Turns), "seed %d: %v is not in %v", seed, r.Turns, stored)
			}
		}
	}
}

func TestTwoCopiesOverwriteNoPuzzleSideLineStepOrSetting(t *testing.T) {
	a, r := start(t, t.TempDir()), solo(game.Classic, lost...)
	ann := a.PersonNamed("Ann").ID
	a.SaveLayout(Puzzle{ID: game.NewID(), Layout: heart})
	a.flush()
	b := start(t, a.dir)
	ours, theirs, other := a.puzzles()[0], b.puzzles()[0], game.SideLine{Turns: []string{"d6-d4"}}

	ours.Title = "Nest"
	a.SaveTitle(ours)
	a.SaveLayout(edited(ours, cross))
	a.AddSideLines(r, tried)
	a.FinishStep(ann, "line-shown")
	a.set(func(s *prefs) { s.Window.Width = 800 })
	a.flush()
	b.SaveLayout(edited(theirs, pair))
	b.AddSideLines(r, other)
	b.FinishStep(ann, "line-guided")
	b.set(func(s *prefs) { s.Window.Height = 600 })
	b.flush()

	for _, p := range []*program{a, b} {
		now := p.puzzles()[0]
		assert.Equal(t, "Nest", now.Title)
		assert.Equal(t, pair, now.Layout)
		assert.Equal(t, cross, now.Earlier[len(now.Earlier)-1], "Undo leads to the other edit")
		assert.ElementsMatch(t, []game.SideLine{tried, other}, p.SideLines(r))
		assert.Equal(t, []string{"line-shown", "line-guided"}, p.FinishedSteps(ann))
		assert.Equal(t, size{800, 600}, LoadSettings[prefs](p.Store).Window)
	}
}

func TestACopyThatHangsInAWriteStopsNeitherPlayNorReading(t *testing.T) {
	p := startOn(t, t.TempDir(), "desk", func(o *options) { o.patience = 10 * time.Millisecond })
	p.save(solo(game.Classic, lost[:1]...))
	other, err := facts.Open(p.database(), time.Hour)
	require.NoError(t, err)
	defer other.Close()
	require.NoError(t, other.Do(facts.Write, func(*facts.Tx) {
		p.Save(solo(game.Classic, lost[:2]...))
		require.ErrorIs(t, p.Flush(), ErrBusy)
		assert.Equal(t, [][]string{lost[:2], lost[:1]}, p.inPlay())
	}))
	p.flush()
	assert.Equal(t, []NoticeKind{SavingFails, SavingWorks}, p.kinds())
	assert.Len(t, p.restart().inPlay(), 2)
}
