package table

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/host"
	racelesson "marbles/game/race/lesson"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// lesson leads through the exercises. It saves nothing.
type lesson struct {
	env       *app.Env
	doors     Doors
	exercises []racelesson.Exercise
	step      int
	text      *kit.Text
}

// Lesson teaches the game under some rules, in a few turns that are played on the board. Its way on is SetUp.
func Lesson(env *app.Env, rules race.Rules, doors Doors) {
	(&lesson{env: env, exercises: racelesson.Exercises(rules), doors: doors}).show()
}

func (l *lesson) exercise() racelesson.Exercise { return l.exercises[l.step] }

func (l *lesson) show() {
	setup, err := l.exercise().Position.Setup()
	if err != nil {
		panic(err) // an exercise's position is damaged
	}
	ps := slices.Repeat(scene.Players{{Computer: string(bot.Easy)}}, setup.Seats)
	ps[0].Computer = ""
	r := race.NewRecord(setup, 0, ps.Named(), l.env.Now())
	r.NoHints = true             // the expert has no eye for what a step is about
	session, _ := race.Replay(r) // it has no turns
	l.text = centred("", 14)
	g := Seat(l.env, host.New(game.NewController(session, r, l.env.Now), l.env.GameClock()))
	(&table{env: l.env, game: g, doors: l.doors, lesson: l}).show()
}

// teach sets the task on the board.
func (l *lesson) teach(t *table) {
	title, _, _ := words.Window().Exercise(l.exercise())
	count := fmt.Sprintf(words.L("Step %d of %d"), l.step+1, len(l.exercises))
	t.scene.Tell(kit.Spaced(4, kit.NewText(count, kit.Style{Size: 12.5, Ink: kit.Faint, Align: fyne.TextAlignCenter}), headline(title), l.text))
}

// follow keeps the text in step with the play.
func (l *lesson) follow(t *table) {
	var moved []race.Part
	for _, c := range t.view.Made {
		moved = append(moved, c.Part)
	}
	e := l.exercise()
	switch _, task, moral := words.Window().Exercise(e); {
	case e.Right(moved) && t.view.Whole():
		l.text.Set(moral)
	case !t.view.Whole() || t.view.Next == race.MoveRestOrEnd && e.Topic == racelesson.Split:
		l.text.Set(task)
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
	if l.exercise().Right(t.game.Host.Log().Turn(0).Parts) {
		l.step++
	}
	if l.step < len(l.exercises) {
		whenSeen(t.moment, t.env, l.env.Pace(scene.ThrowTime+100*time.Millisecond), l.show)
		return
	}
	l.env.Sound(sound.Win)
	t.onward = kit.NewPrimary(words.L("Play"), l.finish)
	t.scene.Tell(kit.Column(headline(words.L("That is the game")),
		centred(words.Window().Farewell(t.status.Rules), 14),
		t.onward))
}

func (l *lesson) finish() { l.doors.SetUp() }
