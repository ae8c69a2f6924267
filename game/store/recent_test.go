package store

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
)

const year = int64(365 * 24 * time.Hour)

func TestWhatWasPlayedLastIsOfferedAfterAClockThatRanAhead(t *testing.T) {
	p := startIn(t, "folders/dated-2028")
	var played []game.ID
	for n := range 3 {
		r := solo(game.Classic, lost[:n+1]...)
		p.save(r)
		played = slices.Insert(played, 0, r.ID)
		p = p.restart()
		assert.Equal(t, played, ids(p.recent()[:n+1]))
		assert.Equal(t, played[:1], ids(p.Continue()))
	}
	assert.Len(t, p.recent(), 11+3)
}

func TestWhatWasPlayedLastIsOfferedAfterTheClockWasSetBack(t *testing.T) {
	p, first, second := start(t, t.TempDir()), solo(game.Classic, lost[:1]...), solo(game.Classic, lost[:2]...)
	p.save(first)
	p.save(second)
	p = p.restart()
	p.ahead.Store(-5 * year)
	p.save(with(p.recent()[1].Record, lost[:3]...))
	p = p.restart()
	require.Equal(t, []game.ID{first.ID}, ids(p.Continue()))
	assert.Equal(t, lost[:3], p.Continue()[0].Record.Turns)
}

func TestADateThatHasYetToComeGoesLast(t *testing.T) {
	p := start(t, t.TempDir())
	for i, years := range []int64{-2, 2, -1, 3} {
		p.ahead.Store(years * year)
		p.save(solo(game.Classic, lost[:i+1]...))
	}
	assert.Equal(t, [][]string{lost[:3], lost[:1], lost[:4], lost[:2]}, p.restart().inPlay())
}

func TestEachComputerContinuesItsOwnGame(t *testing.T) {
	here, ours, theirs := start(t, t.TempDir()), solo(game.Classic, lost[:2]...), solo(game.Classic, perfect[:3]...)
	there, table := startOn(t, here.dir, "laptop"), cards(2, 1, 3)
	here.save(ours)
	there.save(theirs)
	there.save(table)
	assert.True(t, here.Gather())
	assert.True(t, there.Gather())
	assert.Equal(t, []game.ID{ours.ID, table.ID}, ids(here.Continue()))
	assert.Equal(t, []game.ID{theirs.ID, table.ID}, ids(there.Continue()))
	assert.Equal(t, []game.ID{table.ID, theirs.ID, ours.ID}, ids(here.recent()))
}

func TestRecentGamesComeAPageAtATimeWithoutThoseNotBegun(t *testing.T) {
	p, madeUp := start(t, t.TempDir()), solo(game.Classic)
	madeUp.Setup = "board=english marbles=d2,d3,d5 goal=d4"
	p.Save(madeUp)
	played := []game.ID{madeUp.ID}
	for range 30 {
		r := solo(game.Classic, lost[:2]...)
		p.Save(r)
		p.Save(solo(game.Classic))
		played = slices.Insert(played, 0, r.ID)
	}
	page, more := p.Recent(7)
	assert.Equal(t, played[:7], ids(page))
	assert.True(t, more)
	page, more = p.Recent(31)
	assert.Equal(t, played, ids(page))
	assert.False(t, more)
	assert.Empty(t, p.Continue()[0].Record.Turns, "a board that was just set up is still where the player left off")
}

func TestAListedGameIsReloadedAsItHasBeenPlayedOn(t *testing.T) {
	p := start(t, t.TempDir())
	p.save(solo(game.Classic, lost[:2]...))
	listed := p.recent()[0]
	start(t, p.dir).save(with(listed.Record, lost[:4]...))
	assert.Equal(t, lost[:4], p.Reload(listed).Record.Turns)
}

func TestAPastedGameOutlastsPractisingFromIt(t *testing.T) {
	for _, turns := range [][]string{perfect, perfect[:9]} {
		p := start(t, t.TempDir())
		for range 2 {
			p.Keep(solo(game.Classic, turns...))
		}
		assert.Empty(t, p.Continue())
		p.save(solo(game.Practice, turns[:4]...))

		p = p.restart()
		list := p.recent()
		require.Len(t, list, 2)
		assert.Equal(t, turns, list[1].Record.Turns)
		assert.True(t, list[1].Record.Imported)
		assert.True(t, list[1].Opened)
		assert.Empty(t, p.Book().Results)
	}
}

func TestAPastedGameCanBePlayedOnAndPastedAgain(t *testing.T) {
	p, pasted := start(t, t.TempDir()), solo(game.Classic, lost[:3]...)
	p.Keep(pasted)
	r := p.recent()[0].Record
	p.save(with(r, lost[:4]...))
	assert.Equal(t, [][]string{lost[:4]}, p.inPlay())
	p.finish(with(r, lost...))
	p.Keep(pasted)
	assert.Equal(t, [][]string{lost[:3]}, p.inPlay())
}
