package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
)

func TestARenamingShowsEverywhereAtOnceButNamesNoComputer(t *testing.T) {
	p := start(t, t.TempDir())
	ann, bo, contest := p.PersonNamed("Ann"), p.PersonNamed("Bo"), p.newContest(1)
	table, ended := by(cards(2, 1, 60), ann), by(stopped(cards(2, 2, 60)), ann, bo)
	table.Notes = []game.Note{{After: 50, Kind: game.HandedOver, Was: "Bo", From: bo.ID, Now: "Ann", To: ann.ID}}
	p.Finish(ended)
	p.SaveContest(contest.With(with(contest.Game(started), lost[:1]...)))
	p.Save(table)
	p.FinishStep(bo.ID, "line-shown")
	p.rename("Bo", "'); DROP TABLE facts; --")

	for _, p := range []*program{p, start(t, copyAfterFlush(p))} {
		name, list := p.People().Find(bo.ID).Name, p.recent()
		require.Equal(t, "'); DROP TABLE facts; --", name)
		assert.Equal(t, name, list[0].Record.Notes[0].Was)
		assert.Equal(t, "Bo", list[0].Record.Players[1].Name)
		assert.Equal(t, []string{"Ann", name}, list[1].Contest.Names())
		assert.Equal(t, name, p.Book().Results[0].Seats[1].Name)
		back, err := p.Finished(score.EndingOf(ended))
		require.NoError(t, err)
		assert.Equal(t, name, back.Players[1].Name)
		assert.Empty(t, p.FinishedSteps(p.PersonNamed("Bo").ID), "a new Bo is someone else")
	}
}

func copyAfterFlush(p *program) string {
	p.flush()
	return copyOf(p.t, p.dir)
}

func TestMergedPeopleShareAllThatTheyHaveUntilTheyAreSeparated(t *testing.T) {
	p := start(t, t.TempDir())
	ann, annie := p.PersonNamed("Ann"), p.PersonNamed("Annie")
	p.Finish(by(solo(game.Classic, lost...), ann))
	p.Finish(by(solo(game.Classic, perfect...), annie))
	p.FinishStep(ann.ID, "line-shown")
	p.FinishStep(annie.ID, "line-shown")
	p.FinishStep(annie.ID, "line-guided")
	p.SetWishes(game.Player{Person: annie.ID, Colour: "green"})
	p.Save(by(cards(2, 1, 4), ann, annie))
	before := p.household()

	p.SavePeople(p.People().Merge(annie.ID, ann.ID)...)
	assert.Equal(t, game.Player{Person: annie.ID, Name: "Ann"}, p.Continue()[0].Record.Players[1], "playing on keeps the seat hers")
	p = p.restart()
	assert.Equal(t, []string{"Ann"}, p.roster())
	assert.Len(t, p.Book().Played(ann.ID), 2)
	assert.Equal(t, []string{"line-shown", "line-guided"}, p.FinishedSteps(ann.ID))
	seat, known := p.Seat(ann.ID)
	assert.True(t, known)
	assert.Equal(t, game.Player{Person: ann.ID, Name: "Ann", Colour: "green"}, seat)

	separated, err := p.People().Separate(p.People().Find(ann.ID).Merged[0])
	require.NoError(t, err)
	p.SavePeople(separated...)
	assert.Equal(t, before, p.restart().household())
}

func TestSomeoneRemovedCanBePutBackWithTheirGames(t *testing.T) {
	p := start(t, t.TempDir())
	ann := p.PersonNamed("  Ann ")
	assert.Zero(t, p.PersonNamed(" "))
	p.Finish(by(solo(game.Classic, perfect...), ann))
	p.SavePeople(p.People().Remove(ann.ID)...)
	p = p.restart()
	assert.Empty(t, p.roster())

	back, err := p.People().PutBack(ann.ID)
	require.NoError(t, err)
	p.SavePeople(back...)
	p = p.restart()
	assert.Equal(t, []string{"Ann"}, p.roster())
	assert.Len(t, p.Book().AllRecords(ann.ID), 1)
}

func TestOneNameHasOneCourseHoweverItIsCased(t *testing.T) {
	p := start(t, t.TempDir())
	p.FinishStep(p.PersonNamed("Νίκος").ID, "line-shown")
	assert.Equal(t, []string{"line-shown"}, p.FinishedSteps(p.PersonNamed("ΝΊΚΟΣ").ID))
	p.FinishStep(p.PersonNamed("Sıla").ID, "line-shown")
	assert.Empty(t, p.FinishedSteps(p.PersonNamed("Sila").ID))
	assert.Equal(t, []string{"Νίκος", "Sıla", "Sila"}, p.roster())
}

func TestSavedRulesAreReplacedRemovedAndPutBack(t *testing.T) {
	p := start(t, t.TempDir())
	lines := func() (kept, removed []string) {
		k, r := p.SavedRules()
		for _, rules := range k {
			kept = append(kept, rules.Line)
		}
		for _, rules := range r {
			removed = append(removed, rules.Line)
		}
		return kept, removed
	}
	p.SaveRules("Kitchen", "mercy=yes")
	p.SaveRules("KITCHEN", "release=faces")
	p = p.restart()
	kept, removed := lines()
	assert.Equal(t, [][]string{{"release=faces"}, {"mercy=yes"}}, [][]string{kept, removed})

	p.RemoveRules("kitchen")
	kept, _ = lines()
	assert.Empty(t, kept)
	p.SaveRules("Kitchen", "mercy=yes")
	p.SaveRules("Odd", "nine=double")
	kept, removed = lines()
	assert.Equal(t, [][]string{{"mercy=yes"}, {"release=faces"}}, [][]string{kept, removed})
	require.Equal(t, []NoticeKind{Refused}, p.kinds())
	assert.Equal(t, "Odd", p.notices()[0].Name)
}

func TestTwoPeopleOfOneNameWhoWereEachRemovedStayTwo(t *testing.T) {
	p := start(t, t.TempDir())
	for range 2 {
		ann := p.PersonNamed("Ann")
		p.SavePeople(p.People().Remove(ann.ID)...)
	}
	assert.Equal(t, []string{"Ann", "Ann"}, names(p.restart().People().Removed()))
}
