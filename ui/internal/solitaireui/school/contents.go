package school

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/course"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/solitaireui/wood"
	"marbles/ui/internal/words"
)

// pupil is whoever is playing, on their way through the course.
type pupil struct {
	env   *app.Env
	doors Doors
}

func (p pupil) person() game.ID { return roster.Player(p.env).ID }

func (p pupil) finished() []string { return p.env.Store.FinishedSteps(p.person()) }

// Course shows the contents of the course on solving the board, and how far the player has come.
func Course(env *app.Env, doors Doors) { pupil{env, doors}.contents() }

// Recall asks a graduate for the last round again.
func Recall(env *app.Env, doors Doors) { pupil{env, doors}.open(len(course.Steps()) - 1) }

func (p pupil) contents() {
	p.env.Show(func() kit.Screen {
		body, first := kit.Column(), 0
		for _, c := range course.Chapters() {
			body.Add(kit.Grow(p.chapter(c, first)))
			first += len(c)
		}
		text, onward, other := p.invitation()
		buttons := kit.Row(kit.Wide(220, onward))
		if other != nil {
			buttons = kit.Row(other, kit.Wide(220, onward))
		}
		body.Add(kit.Row(kit.Grow(kit.Spaced(0, kit.Spring(), kit.NewText(text, kit.Style{Size: 15}), kit.Spring())), kit.Column(kit.Spring(), kit.Tall(40, buttons), kit.Spring())))
		screen := kit.Page(p.env, words.L("Learn to solve"), p.doors.Home, body, roster.PlayingAs(p.env, p.contents))
		screen.Focus, screen.Rules = onward, p.doors.Rules
		return screen
	})
}

// invitation is the foot of the page: what to do next, and perhaps something else that could be done.
func (p pupil) invitation() (text string, onward, other *kit.Button) {
	finished, steps := p.finished(), len(course.Steps())
	next := course.Next(finished)
	start := func() { p.open(next) }
	lesson := func() {
		teach(p.env, p.doors, p.contents, sequel{func() string { return words.L("Start the course") }, start}, 0)
	}
	switch {
	case next == steps:
		return words.L("You have solved the board with nothing marked. Come back to any step whenever you like."),
			kit.NewPrimary(words.L("Play the full board"), p.doors.Classic), nil
	case next > 0:
		return fmt.Sprintf(words.L("You have done %d of the %d steps. Carry on, or go back over any with a tick."), next, steps),
			kit.NewPrimary(words.L("Continue"), start), nil
	case !p.env.Settings().Solitaire.Taught:
		return words.L("Never jumped a marble? Take the two-minute lesson first. The course then takes about fifteen."),
			kit.NewPrimary(words.L("Take the lesson"), lesson), kit.NewButton(words.L("Start the course"), start)
	}
	return words.L("Three shapes are all it takes to solve the board. Learn them in about fifteen minutes; your place is kept."),
		kit.NewPrimary(words.L("Start the course"), start), kit.NewButton(words.L("Take the lesson"), lesson)
}

// chapter is a row of the contents. Its first step is the course's step number first.
func (p pupil) chapter(c course.Chapter, first int) fyne.CanvasObject {
	const mostSteps = 5
	finished := p.finished()
	next := course.Next(finished)
	text := chapterOf(c[0])
	var buttons []fyne.CanvasObject
	for i, step := range c {
		b := kit.NewButton(text.steps[step.ID].Label, func() { p.open(first + i) })
		if slices.Contains(finished, step.ID) {
			b.SetLabel("✓ " + text.steps[step.ID].Label)
		} else {
			b.SetEnabled(first+i == next)
			b.SetChosen(first+i == next)
		}
		buttons = append(buttons, b)
	}
	emblem := solitaire.Puzzle{Board: solitaire.English(), Start: c[0].Plan().Steps[0].Clears}
	if c[0].WholeGame() {
		emblem = c[0].Puzzle()
	}
	picture := kit.NewPicture(p.env, "chapter "+c[0].ID, func(on *theme.Painting, look theme.Look) { wood.Sketch(on, look, emblem) })
	heading := kit.Row(kit.Wide(210, kit.NewText(text.title, kit.Style{Size: 20, Serif: true, Lines: 1})), kit.Grow(kit.NewText(text.about, kit.Style{Ink: kit.Faint, Lines: 1})))
	return kit.Well(6, kit.Row(kit.Wide(112, picture), kit.Grow(kit.Spaced(3, kit.Spring(), heading, kit.Grid(mostSteps, buttons...), kit.Spring())), kit.Wide(2, kit.Column())))
}
