package store

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
)

const secondRelease = "releases/d5c7fb5/folder"

func TestAnUpgradeThatIsGivenUpOrCannotWriteMovesNothingAndIsDoneLater(t *testing.T) {
	want := startIn(t, secondRelease).household()
	for name, hinder := range map[string]func(*program, context.CancelFunc){
		"given up":  func(_ *program, cancel context.CancelFunc) { cancel() },
		"disk full": func(p *program, _ context.CancelFunc) { p.broken.Store(true) },
	} {
		p := start(t, copyOf(t, "testdata/"+secondRelease))
		ctx, cancel := context.WithCancel(t.Context())
		p.Upgrade(ctx, func(done, total int) {
			if done == total/2 {
				hinder(p, cancel)
			}
		})
		cancel()
		if p.broken.Load() {
			assert.Equal(t, want, p.household(), "play goes on with everything")
		}
		_ = p.Close()
		assert.NoDirExists(t, p.path(earlierFolder), name)
		assert.Equal(t, want, start(t, p.dir).upgraded().household(), name)
	}
}

func TestEarlierFilesThatTurnUpAgainUndoNothingAndOverwriteNone(t *testing.T) {
	p := startIn(t, secondRelease)
	p.rename("Zoë", "Zed")
	p.SavePeople(p.People().Remove(p.id("Ольга"))...)
	p.SetRemoved(p.Book().League().Removed[0].ID, false)
	p.RemoveRules("Gran's rules")
	p.SaveLayout(edited(p.puzzles()[1], cross))
	p.finish(stopped(p.Continue()[2].Record))
	want := p.household()

	require.NoError(t, os.CopyFS(p.dir, os.DirFS("testdata/"+secondRelease)))
	p = p.restart()
	require.True(t, p.NeedsUpgrade())
	assert.Equal(t, want, p.upgraded().household())
	assert.Equal(t, tree(t, "testdata/"+secondRelease), tree(t, p.path(earlierFolder+"/2")))
}

func TestTwoComputersThatEachUpgradeOneFolderHaveOneHousehold(t *testing.T) {
	desk := startIn(t, secondRelease)
	want := desk.household()
	desk.restore(startOn(t, copyOf(t, "testdata/"+secondRelease), "laptop").upgraded().snapshot())
	assert.Equal(t, want, desk.household())
}

// pasted is the game whose review has side lines in the case folders.
func pasted(p *program) game.Record {
	list := p.recent()
	return list[slices.IndexFunc(list, func(s Saved) bool { return s.Opened })].Record
}

var secondCorner = game.SideLine{After: 1, Turns: []string{"b3-d3", "c1-c3"}}

func TestProgressRulesAndSideLinesInASyncToolsCopyAreRead(t *testing.T) {
	p := startIn(t, "folders/conflicted")
	assert.Equal(t, []string{"line-shown"}, p.FinishedSteps(p.id("Odile")))
	assert.Equal(t, Attempt{Step: "line-guided", Jumps: []string{"c3-c5"}}, p.Attempt(p.id("Odile")))
	rules, _ := p.SavedRules()
	require.Len(t, rules, 1)
	assert.Equal(t, "Kitchen rules", rules[0].Name)
	assert.ElementsMatch(t, []game.SideLine{{Turns: []string{"b4-d4"}}, secondCorner}, p.SideLines(pasted(p)))
	assert.Empty(t, p.notices())
}

func TestADamagedPuzzleAndSideLineComeFromTheirBackupsWithANotice(t *testing.T) {
	p := startIn(t, "folders/damaged-puzzle")
	require.Len(t, p.puzzles(), 1)
	assert.Equal(t, "d2,c3,d3,e3,b4,c4,d4,e4,d5", p.puzzles()[0].Marbles)
	assert.Equal(t, []game.SideLine{secondCorner}, p.SideLines(pasted(p)))
	require.Equal(t, []NoticeKind{BackupUsed, BackupUsed}, p.kinds())
	for _, n := range p.notices() {
		assert.FileExists(t, n.Path)
	}
	assert.Equal(t, tree(t, "testdata/folders/damaged-puzzle"), tree(t, p.path(earlierFolder)))
}

func TestAFinishedGameHasTheNameThatItsPlayerWasGivenLater(t *testing.T) {
	p := startIn(t, "folders/rename-recent")
	r, err := p.Finished(p.Book().Results[0].ID)
	require.NoError(t, err)
	assert.Equal(t, []string{"Odile", "Bramwell"}, p.roster())
	assert.Equal(t, game.Player{Person: p.id("Bramwell"), Name: "Bramwell", Colour: "blue"}, r.Players[1])
}

func TestNamesThatDifferByADotAreTwoPeople(t *testing.T) {
	p := startIn(t, "folders/dotless")
	assert.Len(t, p.Book().League().Players, 4)
	for name, colour := range map[string]string{"Sıla": "red", "Sila": "blue"} {
		seat, _ := p.Seat(p.id(name))
		assert.Equal(t, []string{name, colour}, []string{seat.Name, seat.Colour})
	}
}

func TestAGameThatArrivesLateGoesByWhenItWasPlayed(t *testing.T) {
	const november = "finished/00000000000000aa.marbles"
	together, dir := startIn(t, "folders/late-arrival"), copyOf(t, "testdata/folders/late-arrival")
	require.NoError(t, os.Remove(dir+"/"+november))
	after := start(t, dir).upgraded()
	plant(t, after.path(november), contents(t, "testdata/folders/late-arrival/"+november))
	games := together.Book().League().Games
	assert.Equal(t, time.November, games[len(games)-1].Finished.Month())
	assert.Equal(t, together.household(), after.upgraded().household())
}

func TestTheUnfinishedGameOfASeriesIsFoundHoweverOldItIs(t *testing.T) {
	p := startIn(t, "folders/series-archived")
	r, found := p.Begun(p.Book().League().Series[0].ID)
	assert.True(t, found)
	assert.Equal(t, game.ID("79bcedc5a1bea21a"), r.ID)
}

func TestAGameFinishedOnOneComputerAndPlayedOnAnotherKeepsBothLines(t *testing.T) {
	p := startIn(t, "folders/finished-and-played-on")
	list := p.recent()
	require.Len(t, list, 1)
	assert.Len(t, list[0].Record.Turns, 30)
	assert.Len(t, p.Book().Results, 1)

	p.finish(stopped(list[0].Record))
	assert.Empty(t, p.recent())
	assert.Len(t, p.Book().Results, 2)
	assert.Empty(t, p.notices())
}

func TestConflictedCopiesOfGamesAreListedAndCounted(t *testing.T) {
	for tool, pattern := range conflicted {
		p, playing, ended := start(t, t.TempDir()), solo(game.Practice, lost[:3]...), solo(game.Classic, lost...)
		for name, r := range map[string]game.Record{
			"games/" + string(playing.ID) + Extension:                     playing,
			"games/" + fmt.Sprintf(pattern, playing.ID, Extension):        with(playing, perfect[:4]...),
			"backup/games/" + fmt.Sprintf(pattern, playing.ID, Extension): with(playing, perfect[:4]...),
			"games/behind.MARBLES":                                        with(playing, lost[:2]...),
			"finished/" + string(ended.ID) + Extension:                    ended,
			"finished/" + fmt.Sprintf(pattern, ended.ID, Extension):       with(ended, perfect...),
		} {
			plant(t, p.path(name), encoded(r))
		}
		plant(t, p.path("games/._behind.marbles"), []byte("\x00\x05\x16\x07"))
		assert.ElementsMatch(t, [][]string{lost[:3], perfect[:4]}, p.upgraded().inPlay(), tool)
		assert.Len(t, p.Book().Played(p.id("Ann")), 2, tool)
		assert.Empty(t, p.notices())
		assert.False(t, p.NeedsUpgrade())
	}
}

func TestEachEarlierFileThatCannotBeReadIsKeptAndNamed(t *testing.T) {
	p := start(t, copyOf(t, "testdata/v1/folder"))
	bad := map[string]string{
		"games/cut.marbles":   `{"format": "marbles-game", "ver`,
		"contests/empty.json": "",
		"puzzles/later.json":  `{"format": "marbles-puzzle", "version": 9, "board": 7}`,
	}
	for name, text := range bad {
		plant(t, p.path(name), []byte(text))
	}
	assert.Len(t, p.upgraded().recent(), 2)
	assert.ElementsMatch(t, []NoticeKind{Unreadable, Unreadable, LeftNewer}, p.kinds())
	for _, n := range p.notices() {
		name := strings.TrimPrefix(strings.ReplaceAll(n.Path[len(p.dir):], `\`, "/"), "/earlier/")
		require.Contains(t, bad, name)
		assert.Equal(t, bad[name], string(contents(t, n.Path)))
	}
}

func TestTheGamesAloneAreEnoughWhenTheScoreBookIsGone(t *testing.T) {
	whole, dir := startIn(t, "folders/conflicted"), copyOf(t, "testdata/folders/conflicted")
	plant(t, dir+"/records.json", []byte("{"))
	plant(t, dir+"/backup/records.json", nil)
	p := start(t, dir).upgraded()
	assert.ElementsMatch(t, whole.roster(), p.roster())
	assert.Equal(t, seatings(whole.Book()), seatings(p.Book()))
	assert.Equal(t, []NoticeKind{Unreadable}, p.kinds())
}

func TestTheScoreBookAloneIsEnoughUntilTheGamesArrive(t *testing.T) {
	whole, dir := startIn(t, "folders/rename-recent"), copyOf(t, "testdata/folders/rename-recent")
	require.NoError(t, os.RemoveAll(dir+"/finished"))
	require.NoError(t, os.RemoveAll(dir+"/backup"))
	p := start(t, dir).upgraded()
	assert.Equal(t, seatings(whole.Book()), seatings(p.Book()))
	p.SetRemoved(p.Book().Results[0].ID, true)

	require.NoError(t, os.CopyFS(dir+"/finished", os.DirFS("testdata/folders/rename-recent/finished")))
	assert.Equal(t, seatings(whole.Book()), seatings(p.upgraded().Book()))
	assert.Equal(t, whole.roster(), p.roster())
	assert.Len(t, p.Book().League().Removed, 1)
}

func TestANameThatIsTooLongIsCutRatherThanLost(t *testing.T) {
	roster := startIn(t, "folders/name-too-long").roster()
	require.Len(t, roster, 1)
	assert.Len(t, roster[0], score.MaxName)
}

func TestANegativeTimeIsNoBest(t *testing.T) {
	p := startIn(t, "folders/negative-time")
	best := p.Book().Records(p.id("Ann"), score.ChallengeOf(centre)).BestPerfect
	assert.Equal(t, 30*time.Second, best.Elapsed())
	assert.Equal(t, solitaire.Perfect, best.Outcome)
	assert.Len(t, p.Book().Played(p.id("Ann")), 1)
}

func TestHoweverFarTheFilesWereMovedTheHouseholdIsTheSame(t *testing.T) {
	whole := startIn(t, "folders/league-rewritten")
	want := whole.household()
	require.NoError(t, whole.Close())
	for name := range tree(t, whole.path(earlierFolder)) {
		// This computer was killed, and the other has only what the sync tool has brought so far.
		for _, computer := range []game.ID{"desk", "laptop"} {
			dir := copyOf(t, whole.dir)
			plant(t, dir+"/"+name, contents(t, dir+"/earlier/"+name))
			require.NoError(t, os.Remove(dir+"/earlier/"+name))
			require.Equal(t, want, startOn(t, dir, computer).upgraded().household(), name)
		}
	}
}

func TestTheSecondComputerOfAFolderKeepsTheLookThatTheyShared(t *testing.T) {
	desk := startIn(t, "v1/folder")
	desk.set(func(s *prefs) { s.Wood = "oak" })
	laptop := startOn(t, desk.dir, "laptop")
	assert.Equal(t, "walnut", LoadSettings[prefs](laptop.Store).Wood)
	laptop.upgraded().set(func(s *prefs) { s.Mute = true })
	assert.Equal(t, prefs{Wood: "walnut", Mute: true, Window: size{1280, 800}}, LoadSettings[prefs](laptop.restart().Store))
}

func TestARenamingInAnEarlierReleaseThatWasRunAgainReachesAllTheGames(t *testing.T) {
	for _, name := range []string{"Aaron", "Zed"} {
		p := startIn(t, "folders/rename-recent")
		plant(t, p.path("records.json"), bytes.ReplaceAll(contents(t, p.path("earlier/records.json")), []byte("Odile"), []byte(name)))
		assert.Equal(t, []string{name + "0 Bramwell1*"}, seatings(p.upgraded().Book()))
	}
}

func TestWithNoBackupADatabaseThatIsLostGetsTheEarlierFilesAgain(t *testing.T) {
	p := startIn(t, secondRelease)
	want := p.household()
	require.NoError(t, p.Close())
	require.NoError(t, os.RemoveAll(p.path(backupsFolder)))
	plant(t, p.database(), []byte("not a database"))
	assert.Equal(t, want, start(t, p.dir).upgraded().household())
}
