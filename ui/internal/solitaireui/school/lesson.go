// Package school teaches solitaire on the board.
package school

import (
	"context"
	"fmt"
	"time"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/solitaireui/wood"
	"marbles/ui/internal/words"
)

// Doors are the ways out of the school.
type Doors struct {
	Home, Rules func()
	// Classic starts the centre game.
	Classic func()
	// Onward leads a graduate on to drills and puzzles. It calls offer, soon, with a line that names the next step.
	Onward func(ctx context.Context, offer func(label string, take func()))
	// SaveFile asks where to save a file, whose content is worked out off the UI goroutine.
	SaveFile func(title, stem, extension string, content func() ([]byte, error))
}

// exercise is one step of the lesson: a few marbles on the English board, to be finished in the centre.
type exercise struct{ marbles, title, text string }

func exercises() []exercise {
	return []exercise{
		{"d2,d3", words.L("The jump"), words.L("Drag the top marble over its neighbour, into the hole with the star. The marble it jumps leaves the board.")},
		{"d2,b3,c3", words.L("Straight lines"), words.L("Marbles jump up, down, left and right, never diagonally. The one at the top looks stranded, but you can bring it a neighbour.")},
		{"f4,c5,d5,e6", words.L("The goal"), words.L("The aim is to leave one marble. Leave it in the hole with the star, and the finish is perfect. You can also click a marble, and then a ringed hole.")},
		{"d2,c3,d3,e3,d4,d5", words.L("Thinking ahead"), words.L("A marble left far from the others is hard to win back. Look two jumps ahead before you move, and clear the cross.")},
	}
}

func (e exercise) setup() solitaire.Setup {
	p := solitaire.Classics()[0]
	// A test solves every exercise, so this cannot fail.
	p.Start, _ = p.Board.ParsePosition(e.marbles)
	return solitaire.Setup{Puzzle: p}
}

// lesson is the screen that teaches solitaire. It saves nothing.
type lesson struct {
	scene.Live
	// then follows the lesson.
	then                 func()
	at                   int
	counter, title, text *kit.Text
	next                 *kit.Button
}

// Lesson teaches the game on the board.
func Lesson(env *app.Env, doors Doors) { teach(env, doors, 0) }

func teach(env *app.Env, doors Doors, at int) {
	env.Remember(func(set *app.Settings) { set.Solitaire.Taught = true })
	env.Show(func() kit.Screen {
		l := &lesson{then: doors.Classic, at: at, Live: scene.Live{Scene: scene.New(env, solitaire.English(), 0)}}
		l.Act = func(commands ...game.Command) { l.Game.Send(commands...) }
		l.Bind()
		l.counter, l.title, l.text = kit.Note(""), kit.Heading(""), kit.NewText("", kit.Style{Size: 16})
		l.next = kit.NewPrimary("", l.advance)
		content := l.Beside(scene.PanelWidth, kit.Column(scene.Head(words.L("Lesson"), doors.Home), l.counter, l.title, l.text, kit.Spring(),
			l.next, kit.NewButton(words.L("Skip the lesson"), l.then)))
		l.present()
		return kit.Screen{
			Content: content, Focus: l.Board, Restart: l.retry, Rules: doors.Rules, Leave: func() { l.End(); l.Game.Close() },
			Reopen: func() { teach(env, doors, l.at) },
		}
	})
}

func (l *lesson) advance() {
	if l.at++; l.at == len(exercises()) {
		l.then()
		return
	}
	l.present()
	l.Focus(l.Board)
}

func (l *lesson) present() {
	all := exercises()
	e := all[l.at]
	l.counter.Set(fmt.Sprintf(words.L("Step %d of %d"), l.at+1, len(all)))
	l.title.Set(e.title)
	l.text.Set(e.text)
	l.next.SetLabel(words.L("Next"))
	if l.at+1 == len(all) {
		l.next.SetLabel(words.L("Play the full board"))
	}
	l.Board.SetDesign(wood.Design(solitaire.English(), e.setup().Start.Count()))
	l.retry()
}

func (l *lesson) retry() {
	if l.Game != nil {
		l.Game.Close()
	}
	start := solitaire.NewState(exercises()[l.at].setup())
	l.Game = game.NewController(game.NewSession(start), game.Record{Mode: game.Practice}, l.Now)
	l.Game.Bus().Subscribe(l.handle)
	l.Board.Glide(start.Spots())
	l.Board.Offer(l.Offer())
	l.next.Disable()
	l.Say("")
}

func (l *lesson) handle(e game.Event) {
	l.Say("")
	l.Follow(e)
	l.Board.Offer(l.Offer())
	if _, ended := e.(game.Ended); !ended {
		return
	}
	state, played := l.Game.State(), l.Game
	then, wait := l.retry, 2*time.Second
	switch state.Result() {
	case solitaire.Perfect:
		l.Say(words.L("Well done."))
		l.next.Enable()
		l.Focus(l.next)
		then, wait = func() { l.Celebrate(state) }, l.Pace(scene.LastRoll)
	case solitaire.Solved:
		l.Warn(words.L("Solved, but not in the hole with the star. Try once more."))
	default:
		l.Warn(words.L("No jump is left, so that game is lost. Try once more."))
	}
	l.After(l.Ctx, wait, func() {
		if l.Game == played {
			then()
		}
	})
}
