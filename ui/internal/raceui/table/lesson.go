package table

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// exercise is one turn of the lesson: a position, what to do in it, and what that showed.
type exercise struct {
	position, title, task, moral string
	// moves is how many marbles the right play moves.
	moves int
}

func exercises() []exercise {
	return []exercise{
		{
			"marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=3,K,A,6,10,Q", words.L("Coming out"),
			words.L("You are Red, and race five marbles from your cross to your ending zone. Only an ace brings one out. Click the ace."),
			words.L("It stands on your come-out hole. Nothing is final until you press End turn."), 1,
		},
		{
			"marbles=S,S,S,S,8/S,S,S,S,S turn=1 hand=9,8,JK", words.L("The shortcut"),
			words.L("The race runs clockwise, all the way round to your square gate. But an 8 moves backward. Play it."),
			words.L("Three holes short of the gate, and a whole lap saved. End the turn."), 1,
		},
		{
			"marbles=S,S,S,S,0/S,S,S,S,S turn=1 hand=10,K,6,9", words.L("An exact count"),
			words.L("A marble turns in at its gate, and cannot go past the last hole of the ending zone. Find the card that fits."),
			words.L("Safe: nothing can capture it there. End the turn."), 1,
		},
		{
			"marbles=S,S,12,26,E3/S,S,S,15,50 turn=1 hand=7,9", words.L("A split"),
			words.L("A 7 may be shared between two marbles, and a 9 must be. Pick one, drag a marble to a numbered hole, then move another the rest."),
			words.L("Either part of a split can capture, by landing on another colour. End the turn."), 2,
		},
		{
			"marbles=S,S,S,19,E5/S,S,S,36,66 turn=1 hand=JK", words.L("The joker"),
			words.L("A joker jumps one of your marbles onto an opponent anywhere on the track. Pick it, and choose your victim."),
			words.L("That marble must start all over again. End the turn."), 1,
		},
		{
			"marbles=S,S,S,S,S/S,S,S,S,20/S,S,S,36,E5/S,S,S,S,S teams=ABAB turn=1 hand=5,K", words.L("Partners"),
			words.L("In teams, partners win together, and you may move their marbles too. You have none out, so drag Yellow's into its ending zone."),
			words.L("Moving the marble picked the card for you, as it does in any turn. End the turn."), 1,
		},
	}
}

// lesson leads through the exercises. It saves nothing but that it has been taken.
type lesson struct {
	env   *app.Env
	doors Doors
	step  int
	text  *kit.Text
}

// Lesson teaches the game in six turns, played on the board.
func Lesson(env *app.Env, doors Doors) {
	env.Remember(func(s *app.Settings) { s.Table.Taught = true })
	(&lesson{env: env, doors: doors}).show()
}

func (l *lesson) exercise() exercise { return exercises()[l.step] }

func (l *lesson) show() {
	setup, err := race.ParseSetup(l.exercise().position)
	if err != nil {
		panic(err) // an exercise's position is damaged
	}
	ps := slices.Repeat(scene.Players{{Computer: string(bot.Easy)}}, setup.Seats)
	ps[0].Computer = ""
	r := race.NewRecord(setup, 0, ps.Named(), l.env.Now())
	session, _ := race.Replay(r) // it has no turns
	l.text = centred("", 14)
	g := Hosted(l.env, game.NewController(session, r, l.env.Now), func(game.Record, bool) {})
	(&table{env: l.env, game: g, doors: l.doors, lesson: l}).show()
}

// teach sets the task on the board.
func (l *lesson) teach(t *table) {
	count := fmt.Sprintf(words.L("Step %d of %d"), l.step+1, len(exercises()))
	t.tell(kit.Spaced(4, kit.NewText(count, kit.Style{Size: 12.5, Ink: kit.Faint, Align: fyne.TextAlignCenter}), headline(l.exercise().title), l.text))
}

func (l *lesson) right(moved []race.Part) bool { return len(moved) == l.exercise().moves }

// follow keeps the text in step with the play.
func (l *lesson) follow(t *table) {
	switch {
	case !t.view.Whole():
		l.text.Set(l.exercise().task)
	case l.right(t.view.Moved):
		l.text.Set(l.exercise().moral)
	default:
		l.text.Set(words.L("That is allowed, but it is not what this step is about. Press Undo and try again."))
	}
	t.scene.Retell()
}

// played goes on to the next exercise, or sets the same one again.
func (l *lesson) played(t *table) {
	t.game.Host.Close()
	t.look()
	t.enter(over)
	t.redraw()
	if last, _ := t.lastTurn(); l.right(last.Parts) {
		l.step++
	}
	if l.step < len(exercises()) {
		whenSeen(t.moment, t.env, l.env.Pace(scene.ThrowTime+100*time.Millisecond), l.show)
		return
	}
	l.env.Sound(sound.Win)
	t.onward = kit.NewPrimary(words.L("Set up a game"), l.finish)
	t.tell(kit.Column(headline(words.L("That is the game")),
		centred(words.L("Other cards move forward by their number, and face cards 10. When you cannot play, you discard. The first with all five marbles in wins."), 14),
		t.onward))
}

func (l *lesson) finish() { l.doors.SetUp() }
