package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/words"
)

func longNames() []string {
	var names []string
	for _, initial := range "ABCDEFGH" {
		names = append(names, "Wilhelmina Hollands"+string(initial))
	}
	return names
}

func TestNothingIsCrampedInTheSmallestWindowInAnyLanguage(t *testing.T) {
	for _, language := range []string{"en", "de", "fr", "es"} {
		t.Run(language, func(t *testing.T) {
			v := arrive(t, language, app.Settings{Language: words.Language(language), LargeText: true, Solitaire: app.SolitaireSettings{Verdicts: true}})
			v.As(longNames()[0])
			v.Window.Resize(kit.LeastSize)
			check := func(what string) {
				for _, fault := range v.Cramped() {
					t.Errorf("%s: %s", what, fault)
				}
			}
			tourSolitaire(v, check)
			tourTable(v, check)
			tourPeople(v, check)
			for what, open := range map[string]func(){
				"settings": v.shell.settings, "keys": v.shell.keys, "about": v.shell.about, "open": v.shell.open, "save": v.shell.saveAs,
				"back up": v.shell.backUp, "restore": func() { v.shell.askForBackup("") },
			} {
				open()
				check(what)
			}
			finish := v.slowUpgrade()
			v.Wait(time.Second)
			v.See(words.L("Bringing your games along"))
			check("the upgrade")
			finish()
			assert.Same(t, words.In(words.Language(language)), words.Window())
			v.Button(words.L("Continue the contest"))
			v.Wait(time.Second)
			v.See("  ›")
			check("the front page")
		})
	}
}

func tourSolitaire(v visit, check func(string)) {
	screens, cross := v.shell.solitaire, solitaire.Setup{Puzzle: solitaire.Patterns()[0], Chains: true}
	jump := func(jumps ...[2]game.Spot) {
		for _, j := range jumps {
			v.Drag(j[0], j[1])
		}
	}
	for _, mode := range solitaire.Modes() {
		screens.Open(solitaire.NewRecord(cross, mode, v.Now()))
		check("a new game of " + string(mode))
		jump([2]game.Spot{d3, 11}, [2]game.Spot{23, d3})
		check("a chain in " + string(mode))
		jump([2]game.Spot{d3, 1})
		check("a loss in " + string(mode))
		v.Press(words.L("Review"))
		v.Button(words.L("Show the mistake"))
		check("a review")
	}
	cross.Chains = false
	for range 8 {
		screens.Open(solitaire.NewRecord(cross, solitaire.CountMoves, v.Now()))
		jump([2]game.Spot{d3, 11}, [2]game.Spot{23, d3}, [2]game.Spot{8, 10}, [2]game.Spot{11, d3}, [2]game.Spot{d2, d4})
		check("a win")
	}
	v.Wait(time.Second)
	check("the review that ends a game")
	screens.Records()
	v.Press(words.L("Cross"))
	v.Button(words.L("Older"))
	check("records")
	screens.Puzzles()
	v.Press(words.L("Workshop"))
	v.Press(words.L("New puzzle"))
	check("the editor")
	for what, open := range map[string]func(){"the lesson": screens.Lesson, "the rules": screens.Rules} {
		open()
		check(what)
	}
	screens.Choose()
	for _, label := range []string{words.L("French board"), words.L("Large triangle"), words.L("Practice"), words.L("Count moves"), words.L("Contest…")} {
		v.Press(label)
		check("choosing " + label)
	}
	contest, err := score.NewContest(v.Household(longNames()...), cross, solitaire.Timed, 2)
	require.NoError(v.t, err)
	for !contest.Over() {
		v.Store.SaveContest(contest)
		contest = contest.GiveUp(contest.Game(v.Now()))
		screens.Contest(contest)
		check("a contest")
	}
	screens.Challenges()
	v.Press(words.L("Race"))
	check("the planning of a race")
	for _, players := range []int{4, 8} {
		contest, err = score.NewRace(v.Household(longNames()[:players]...), 6, []int{4, 0, 2, 0, 0, 0, 0, 0}, solitaire.CountMoves, 2)
		require.NoError(v.t, err)
		for !contest.Over() {
			contest = contest.GiveUp(contest.Game(v.Now()))
			v.Store.SaveContest(contest)
			if screens.Contest(contest); contest.Over() && players == 4 {
				v.See(words.L("Running score"))
			}
			check("a race")
		}
	}
}

func tourTable(v visit, check func(string)) {
	v.shell.race.Lesson()
	check("the question of the first game")
	v.Press("Pegs and Jokers")
	check("the table's lesson")
	v.shell.race.SetUp()
	check("the table's set-up")
	var players []game.Player
	for _, name := range longNames() {
		players = append(players, game.Player{Name: name})
	}
	setup, err := race.ParseSetup("seats=8 teams=ABCDABCD")
	require.NoError(v.t, err)
	v.shell.resume(race.NewRecord(setup, 1, players, v.Now()))
	for range 3 {
		v.Board()
		check("the table")
		v.Wait(5 * time.Second)
		v.Type(fyne.KeySpace)
	}
}

func tourPeople(v visit, check func(string)) {
	roster.Switch(v.Env, "", func(score.Person) {})
	check("the roster")
	for _, label := range []string{words.L("Merge"), longNames()[1], words.L("Remove"), words.L("Remove"), words.L("Put back")} {
		v.Press(label)
		check("the roster after " + label)
	}
	v.CloseSheet()
}
