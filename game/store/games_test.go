package store

import (
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
)

func TestANewFolderIsEmptyAndHasOneFileAtRest(t *testing.T) {
	p := start(t, filepath.Join(t.TempDir(), "new"))
	assert.Empty(t, p.Continue())
	assert.Empty(t, p.Book().Results)
	assert.Zero(t, LoadSettings[prefs](p.Store))
	assert.False(t, p.NeedsUpgrade())
	_, err := p.Finished("0123456789abcdef")
	require.ErrorIs(t, err, fs.ErrNotExist)
	p.save(solo(game.Classic, lost[:1]...))
	assert.Equal(t, []string{"household-desk.db"}, p.files("."))
	assert.Empty(t, p.notices())
}

func TestEachKindContinuesExactlyAndTheReplacedGameIsRecent(t *testing.T) {
	p := start(t, t.TempDir())
	table, replaced, current := cards(5, 3, 40), solo(game.Classic, lost[:3]...), solo(solitaire.Timed, perfect[:9]...)
	table.Helped, table.ElapsedMS = true, 123456
	contest := p.newContest(2)
	contest = contest.With(with(contest.Game(started), lost[:2]...))
	p.Save(table)
	p.Save(replaced)
	p.SaveContest(contest)
	p.Save(current)

	p = p.restart()
	list := p.Continue()
	require.Len(t, list, 3)
	contest.Revision = list[1].Contest.Revision
	assert.Equal(t, current, unmarked(list[0].Record))
	assert.Equal(t, contest, *list[1].Contest)
	assert.Equal(t, table, unmarked(list[2].Record))
	assert.Equal(t, []game.ID{current.ID, contest.ID, replaced.ID, table.ID}, ids(p.recent()))
}

func TestAFinishedGameIsCountedOnceAndReplays(t *testing.T) {
	p := start(t, t.TempDir())
	r := by(solo(solitaire.Timed, perfect...), p.PersonNamed("Ann"))
	p.save(with(r, perfect[:30]...))
	p.finish(r)
	p.save(with(r, perfect[:30]...))
	p = p.restart()
	p.finish(r)

	assert.Empty(t, p.recent())
	assert.Empty(t, p.Continue())
	book := p.Book()
	require.Len(t, book.Results, 1)
	assert.False(t, book.Results[0].Finished.IsZero())
	back, err := p.Finished(book.Records(p.id("Ann"), score.ChallengeOf(centre)).BestPerfect.ID)
	require.NoError(t, err)
	assert.Equal(t, r, back)
}

// takenBack is a game after a take-back, and any turns that followed it.
func takenBack(r game.Record, turns ...string) game.Record {
	r.TakeBacks++
	return with(r, turns...)
}

func TestPracticeCanBeTakenBackEvenAfterARestartOrItsEnd(t *testing.T) {
	p := start(t, t.TempDir())
	r := by(solo(game.Practice, lost[:4]...), p.PersonNamed("Ann"))
	p.save(r)
	p.save(takenBack(r, perfect[:3]...))
	p = p.restart()
	assert.Equal(t, [][]string{perfect[:3]}, p.inPlay())
	r = takenBack(p.recent()[0].Record, lost[:2]...)
	p.save(r)
	assert.Equal(t, [][]string{lost[:2]}, p.inPlay())

	p.finish(with(r, lost...))
	assert.Empty(t, p.inPlay())
	r = takenBack(r, lost[:5]...)
	p.save(r)
	assert.Equal(t, [][]string{lost[:5]}, p.inPlay())
	p.finish(takenBack(r, perfect...))
	assert.Empty(t, p.inPlay())
	assert.Len(t, p.Book().Played(p.id("Ann")), 2)
	assert.Empty(t, p.Book().AllRecords(p.id("Ann")))
}

func TestALossStandsWhenTheGameIsCarriedOnAsPractice(t *testing.T) {
	p := start(t, t.TempDir())
	r := by(solo(game.Classic, lost...), p.PersonNamed("Ann"))
	p.finish(r)
	r.Mode = game.Practice
	r = takenBack(r, lost[:1]...)
	p.save(r)
	p.finish(with(r, perfect...))
	records := p.Book().Records(p.id("Ann"), score.ChallengeOf(centre))
	assert.Len(t, records.Games, 1)
	assert.Zero(t, records.Perfect)
}

func TestARetractedTurnLeavesNoSecondGame(t *testing.T) {
	p, r := start(t, t.TempDir()), cards(2, 1, 4)
	p.save(with(r, append(r.Turns, "mercy")...))
	p.save(takenBack(r, r.Turns...))
	assert.Equal(t, [][]string{r.Turns}, p.restart().inPlay())
}

func TestAContestIsSavedThroughoutAndItsGamesCountOnce(t *testing.T) {
	p := start(t, t.TempDir())
	c := p.newContest(2)
	for played, turns := range [][]string{perfect, lost, lost[:3], perfect} {
		r := with(c.Game(started), turns[:2]...)
		p.SaveContest(c.With(r))
		p = p.restart()
		list := p.recent()
		require.Len(t, list, 1)
		require.Equal(t, r, list[0].Contest.Game(started))
		assert.Len(t, p.Sealed(), played+1)
		c = list[0].Contest.GiveUp(with(r, turns...))
		p.SaveContest(c)
	}
	p = p.restart()
	assert.Empty(t, p.Continue())
	assert.Empty(t, p.Sealed())
	assert.True(t, p.recent()[0].Contest.Over())
	assert.Len(t, p.Book().Played(p.id("Ann")), 2)
	assert.Len(t, p.Book().Played(p.id("Bo")), 1)
}

func TestARunningClockIsSavedAgainAndAgain(t *testing.T) {
	p, r := start(t, t.TempDir()), solo(solitaire.Timed, lost[:2]...)
	for range 3 {
		r.ElapsedMS += 5000
		p.save(r)
		assert.Equal(t, r, unmarked(start(t, p.dir).recent()[0].Record))
	}
}

func TestHelpSticks(t *testing.T) {
	for name, play := range map[string]func(p *program, r game.Record){
		"from another copy": func(p *program, r game.Record) { r.Helped = true; p.save(r) },
		"from behind": func(p *program, r game.Record) {
			start(t, p.dir).save(with(r, perfect[:9]...))
			r.Helped = true
			p.save(r)
		},
		"after practice": func(p *program, r game.Record) { r.Mode = game.Practice; p.save(r) },
	} {
		p := start(t, t.TempDir())
		r := by(solo(solitaire.Timed, perfect[:5]...), p.PersonNamed("Ann"))
		play(p, r)
		p = p.restart()
		p.finish(with(r, perfect...))
		require.Len(t, p.Book().Played(p.id("Ann")), 1, name)
		assert.Empty(t, p.Book().AllRecords(p.id("Ann")), name)
	}
}

func TestARemovedResultStaysRemovedAndKeepsItsGame(t *testing.T) {
	p, r := start(t, t.TempDir()), stopped(cards(2, 1, 60))
	p.Finish(r)
	require.NotEmpty(t, p.Book().League().Players)
	p.SetRemoved(score.EndingOf(r), true)
	p = p.restart()
	p.finish(r)
	assert.Empty(t, p.Book().League().Players)
	kept, err := p.Finished(score.EndingOf(r))
	require.NoError(t, err)
	assert.Equal(t, r.Turns, kept.Turns)

	p.SetRemoved(score.EndingOf(r), false)
	assert.NotEmpty(t, p.restart().Book().League().Players)
}

func TestAGameThatTheRulesRefuseIsKeptAndNamedAndTheRestOpens(t *testing.T) {
	p, good := start(t, t.TempDir()), solo(game.Classic, lost[:2]...)
	p.save(good)
	p.save(solo(game.Classic, lost[0], "a1-a3"))
	p.finish(solo(game.Classic, "nonsense"))
	for range 2 {
		p = p.restart()
		assert.Equal(t, []game.ID{good.ID}, ids(p.Continue()))
		assert.Equal(t, []game.ID{good.ID}, ids(p.recent()))
		require.Equal(t, []NoticeKind{Refused}, p.kinds())
		assert.Equal(t, "Ann, 2027-01-10", p.notices()[0].Name)
	}
}
