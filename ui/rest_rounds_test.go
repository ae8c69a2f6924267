package ui

import (
	"fmt"
	"net/netip"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/phone"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

const (
	crossSolution = "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"
	// lastTurn is a race that the first seat wins with its only card.
	lastTurn = "marbles=2,E2,E3,E4,E5/S,S,S,S,40 hand=2 turn=1"
)

func (r *rounds) jump(jumps string) { uitest.Solitaire{Bench: r.Bench}.Jump(jumps) }

func (r *rounds) fromMenu(labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		r.CloseSheet()
		r.menu(label)
		r.rests(label)
	}
}

func (r *rounds) ofShell() {
	r.rests("the front page")
	r.fromMenu("Settings")
	r.through("English", "Restore…")
	r.fromMenu("Settings")
	r.through("Back up…")
	r.fromMenu("Keys", "About", "Open…", "Rules of solitaire", "Rules of Pegs & Marbles", "Recent games", "League")
	r.shell.solitaire.Records()
	r.rests("empty records")
	r.Rebuild()
	r.rests("a screen that is built again")

	done := make(chan bool)
	app.Await(r.Env, func() bool { return <-done }, func(bool) {})
	r.Wait(time.Second)
	r.settles("the sheet for slow work")
	close(done)
}

func (r *rounds) cross(mode game.Mode) {
	r.shell.solitaire.Open(solitaire.NewRecord(solitaire.Setup{Puzzle: solitaire.Patterns()[0]}, mode, r.Now()))
}

func (r *rounds) ofSolitaire() {
	r.fromMenu("New solitaire")
	r.Press("Starts and finishes")
	r.See("Choose this game")
	r.rests("the starts and finishes")
	r.Click(0)
	r.rests("the colouring")
	r.cross(game.Classic)
	r.rests("a new game")
	r.jump("d3-f3")
	r.ticks("a game in play", time.Second)
	r.menu("Undo")
	r.settles("the offer of Practice")
	r.Press("Carry on as Practice")
	r.Press("Plan")
	r.Press("Hint")
	r.ticks("the coach", time.Second)

	r.cross(solitaire.Timed)
	r.jump("d3-f3")
	r.ticks("a timed game", words.Tenth)
	r.through("Pause")
	r.Press("Resume")
	r.jump(crossSolution[6:])
	r.rests("a win")
	r.peek("Played by Ann")

	r.cross(game.Classic)
	r.jump("d3-d1 d4-d6")
	r.rests("a loss")
	r.through("Review")
	r.Type(fyne.KeyHome)
	r.jump("d3-f3")
	r.rests("a review with a side line")
	r.fromMenu("Save as…")

	r.shell.solitaire.Records()
	r.rests("records")
	r.through("Playing as Ann", "Rename")
}

// loseAndSleep loses a game, and waits until it is the next day by the store's clock as well as the window's.
func (r *rounds) loseAndSleep() {
	r.Wait(time.Since(r.Now()))
	r.cross(game.Classic)
	r.jump("d3-d1 d4-d6")
	r.fromMenu("Front page")
	r.Wait(48 * time.Hour)
}

func (r *rounds) ofSchool() {
	r.fromMenu("Solitaire lesson", "Learn to solve")
	r.through("Start the course")
}

func (r *rounds) ofPuzzles() {
	for _, c := range puzzle.Collections() {
		if r.fromMenu("Front page"); c.ID.Drills() {
			r.through("Learn")
		} else {
			r.through("Puzzles", "Collections")
		}
		name, _ := words.Window().Collection(c.ID)
		r.through(name)
	}
	r.through("1", "Challenge…")
	r.shell.solitaire.Puzzles()
	r.through("Collections")
	r.peek("Fresh puzzle")
	r.through("Back", "Rated puzzles", "Back", "Daily puzzle", "Back")
	r.loseAndSleep()
	r.shell.solitaire.Puzzles()
	r.through("From your games", "Show me", "Back", "Workshop", "New puzzle")
	r.peek("Another board…", "Share…")
	r.through("Carve")
	r.shell.solitaire.Shared(solitaire.Patterns()[0])
	r.rests("a shared puzzle")
	r.through("Keep in My puzzles", "Remove", "Remove", "Removed: 1", "Put back")
}

func (r *rounds) ofContest() {
	r.menu("New solitaire")
	r.Press("Cross")
	r.through("Contest…", "Start the contest", "I am ready")
	r.jump(crossSolution)
	r.rests("the end of a contestant's game")
	r.through("Continue", "I am ready", "Give up", "Give up")
	r.See("Ann wins the contest")

	r.shell.solitaire.Challenges()
	r.through("Rush")
	r.Press("Start")
	r.ticks("a rush", time.Second)
	r.through("Back", "Race", "Start the race")
	r.Press("I am ready")
	r.Wait(2 * time.Second)
	r.ticks("a turn of a race", words.Tenth)
	r.through("Back")
}

func (r *rounds) ofPeople() {
	r.Store.PersonNamed("Bo")
	r.shell.solitaire.Records()
	r.through("Playing as Ann", "Merge", "Bo", "Separate", "Remove", "Remove", "Put back")
	r.CloseSheet()
}

func (r *rounds) ofSetUp() {
	r.fromMenu("Front page")
	r.through("Learn to play", "Quick")
	r.fromMenu("New Pegs & Marbles")
	r.peek("Choose…", "Red", "Computer · Normal…")
	r.through("Change rules")
	r.peek("Saved rules…", "Share or print…", "Ace")
	r.through("The deal")
	r.peek("Decks")
}

func (r *rounds) sit(line string, players []game.Player) game.Record {
	setup, err := race.ParseSetup(line)
	require.NoError(r.t, err)
	return race.NewRecord(setup, 7, players, r.Now())
}

func (r *rounds) ofTable() {
	r.shell.resume(r.sit("seats=8 teams=ABCDABCD", uitest.LongNames(8)))
	r.settles("the toss")
	_, _ = r.painter.Idle(watched) // eight seats take longer to toss and deal
	r.rests("the curtain")
	r.Type(fyne.KeySpace)
	r.rests("a turn")
	r.peek("Rules")
	r.through("Options", uitest.LongNames(1)[0].Name+"…", "Hand the seat to someone else…")
	r.CloseSheet()

	r.Press("Options")
	r.through("Use phones")
	r.shell.race.Phones.Networks = func() []phone.Network { return []phone.Network{{Address: netip.MustParseAddr("127.0.0.1")}} }
	r.through("Try again", "Switch phones off")

	long := r.sit("seats=8", uitest.LongNames(8))
	long.Turns = uitest.PlayOut(r.t, long, 601)
	r.shell.resume(long)
	r.settles("the wait for a long game")
	r.rests("a full log")

	r.shell.resume(r.sit("seats=2 first=1", r.Household("Ann", "Bo")))
	r.through("Options", "Ann…")
	uitest.Find[*kit.Entry](r.Bench)[0].SetText("Anna")
	r.peek("Correct the name")

	r.shell.resume(r.sit("marbles=S,S,S,S,20/S,S,S,S,S turn=1 hand=5 draw=after", uitest.Seat("Ann", "Bo")))
	r.rests("the curtain")
	r.through("Show my cards")
	r.Type(fyne.Key1)
	r.through("End turn", "The new card", "Turn it over")

	last := r.sit(lastTurn, uitest.Seat("Ann", "Bot:easy"))
	last.Series = game.Series{ID: game.NewID(), BestOf: 3}
	r.shell.resume(last)
	r.Type(fyne.Key1)
	r.rests("a chosen card")
	r.through("End turn")
	r.peek("Options")
	r.through("Review", "Standings", "Hands")
	r.fromMenu("Deal of the day")
}

func (r *rounds) ofLeague() {
	r.fromMenu("League")
	r.through("Ann", "Back", "Partnerships", "Series", "Games", "Remove", "Remove", "Removed results: 1")
}

func (r *rounds) ofFiles() {
	r.fromMenu("Front page", "Recent games")
	for what, text := range map[string]string{
		"a refusal": "Dear diary", "a list in two readings": "5-17, 8-10, 1-9", "a diagram in two readings": "A\nB A\nA B B\nB A A A\nA A A A A",
	} {
		r.CloseSheet()
		r.paste(text)
		r.rests(what)
	}
	r.CloseSheet()
	for i := range 3 {
		r.shell.notice(store.Notice{Kind: store.BackupUsed, Path: fmt.Sprint("game ", i)})
	}
	r.rests("a notice")
	r.through("Show all")
}

func (r *rounds) ofUpgrade() {
	r.CloseSheet()
	finish := r.slowUpgrade()
	r.Wait(time.Second)
	r.See("Bringing your games along")
	r.settles("the upgrade")
	finish()
	r.rests("the front page after an upgrade")
}
