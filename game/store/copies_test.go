package store

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
)

// twoCopies have both continued the same game, one jump in.
func twoCopies(t *testing.T, mode game.Mode) (a, b *program, r game.Record) {
	a = start(t, t.TempDir())
	a.save(solo(mode, lost[:1]...))
	b = start(t, a.dir)
	return a, b, b.Unfinished()[0].Record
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
	assert.True(t, set.Time)

	b.Credit(r.ID, "Bo")
	assert.Equal(t, solitaire.Perfect, b.Book().Played("Bo")[0].Outcome)
	assert.Equal(t, solitaire.Lost, b.Book().Played("Ann")[0].Outcome)
}

func TestAnIdleCopyUndoesNothingWhenItQuits(t *testing.T) {
	a, b, r := twoCopies(t, solitaire.Timed)
	thought := r
	thought.ElapsedMS, thought.Helped = 9000, true
	a.save(thought)
	b.save(r)
	assert.Equal(t, thought, a.Unfinished()[0].Record)
	a.save(with(r, lost[:4]...))
	b.save(r)
	assert.Equal(t, [][]string{lost[:4]}, a.inPlay())
}

func TestAnIdleCopyRefundsNoTimeInAContest(t *testing.T) {
	p, c := start(t, t.TempDir()), newContest(1)
	r := with(c.Game(started), lost[:2]...)
	thought := r
	thought.ElapsedMS = 9000
	p.SaveContest(c.With(thought))
	p = p.restart()
	p.SaveContest(c.With(r))
	assert.Equal(t, thought, p.Unfinished()[0].Contest.Game(started))
}

func TestACopyCanGoBackToTheLineItPartedFrom(t *testing.T) {
	a, b, r := twoCopies(t, game.Practice)
	a.save(with(r, perfect[:5]...))
	b.save(with(r, lost[:4]...))
	b.save(with(r, perfect[:4]...))
	assert.Subset(t, b.inPlay(), [][]string{perfect[:5], perfect[:4], lost[:4]})
}

func TestTwoCopiesOfOneContestEachKeepTheirLine(t *testing.T) {
	a, c := start(t, t.TempDir()), newContest(1)
	r := c.Game(started)
	a.SaveContest(c.With(r))
	a.flush()
	b := start(t, a.dir)
	a.SaveContest(c.With(with(r, perfect...)))
	a.flush()
	b.SaveContest(c.With(with(r, lost...)))
	b = b.restart()
	list := b.Unfinished()
	require.Len(t, list, 2)
	for _, s := range list {
		b.SaveContest(*s.Contest)
	}
	assert.Len(t, b.Unfinished(), 2)
	assert.Len(t, b.Book().Results, 2)
}

func TestWhateverTwoCopiesPlayBothLinesAreKept(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		a, b, r := twoCopies(t, []game.Mode{game.Classic, game.Practice}[seed%2])
		copies, played := []*program{a, b}, [][]string{r.Turns, r.Turns}
		for range 14 {
			i := random.IntN(2)
			session, err := solitaire.Replay(with(r, played[i]...))
			require.NoError(t, err)
			jumps := centre.Board.Jumps(session.State().Position())
			if r.Mode == game.Practice && len(played[i]) > 1 && random.IntN(3) == 0 {
				played[i] = played[i][:len(played[i])-1]
			} else {
				played[i] = append(slices.Clip(played[i]), centre.Board.JumpName(jumps[random.IntN(min(2, len(jumps)))]))
			}
			copies[i].save(with(r, played[i]...))
			stored := start(t, a.dir).inPlay()
			for _, line := range played {
				require.True(t, slices.ContainsFunc(stored, func(s []string) bool { return shared(s, line) == len(line) }),
					"seed %d: %v is not in %v", seed, line, stored)
			}
		}
	}
}

func TestCopiesWritingAtOnceLoseNoRecordPlayerOrSetting(t *testing.T) {
	dir := t.TempDir()
	var group sync.WaitGroup
	for c := range 3 {
		p := start(t, dir)
		group.Go(func() {
			for i := range 15 {
				p.Finish(solo(game.Classic, lost...))
				p.AddPlayer(fmt.Sprint(c, "-", i))
				UpdateSettings(p.Store, func(s *prefs) { s.Count++ })
				assert.True(t, p.Book().HasPlayer(fmt.Sprint(c, "-", i)))
			}
			assert.NoError(t, p.Close())
		})
	}
	group.Wait()
	p := start(t, dir)
	assert.Len(t, p.Book().Results, 45)
	assert.Len(t, p.Book().Players, 46)
	assert.Equal(t, 45, LoadSettings[prefs](p.Store).Count)
}

func TestACopyThatHangsWithTheLockStopsNeitherPlayNorReading(t *testing.T) {
	p := start(t, t.TempDir())
	p.patience = 10 * time.Millisecond
	other := flock.New(p.path("lock"))
	require.NoError(t, other.Lock())
	p.Save(solo(game.Classic, lost[:2]...))
	require.ErrorIs(t, p.Flush(), errLocked)
	assert.Equal(t, [][]string{lost[:2]}, p.inPlay())
	require.NoError(t, other.Unlock())
	p.flushing.Lock()
	p.patience = time.Hour // on a busy machine, 10 ms can pass before the first try
	p.flushing.Unlock()
	p.flush()
	assert.Equal(t, []NoticeKind{SavingFails, SavingWorks}, p.kinds())
}
