package school

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"marbles/game/solitaire"
	"marbles/game/solitaire/course"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/solitaireui/wood"
	"marbles/ui/internal/words"
)

// Course shows the contents of the course on solving the board, and how far the player has come.
func Course(env *app.Env, doors Doors) { pupil{env, doors}.contents() }

// Recall asks a graduate for the last round again. Anyone else is shown the contents.
func Recall(env *app.Env, doors Doors) {
	if p := (pupil{env, doors}); course.Graduated(p.finished()) {
		p.open(len(course.Steps()) - 1)
	} else {
		p.contents()
	}
}

func (p pupil) contents() {
	p.env.Show(func() kit.Screen {
		body, first := kit.Column(), 0
		for _, c := range course.Chapters() {
			body.Add(kit.Grow(p.chapter(c, first)))
			first += len(c)
		}
		ctx, leave := context.WithCancel(context.Background())
		text, onward, other := p.invitation(ctx)
		width := float32(220)
		if course.Graduated(p.finished()) {
			width = 320 // for the name of whatever comes next
		}
		buttons := kit.Row(kit.Wide(width, onward))
		if other != nil {
			buttons = kit.Row(other, kit.Wide(width, onward))
		}
		body.Add(kit.Row(kit.Grow(kit.Spaced(0, kit.Spring(), kit.NewText(text, kit.Style{Size: 15}), kit.Spring())), kit.Column(kit.Spring(), kit.Tall(40, buttons), kit.Spring())))
		screen := kit.Page(p.env, words.L("Learn to solve"), p.doors.Home, body, roster.PlayingAs(p.env, p.contents))
		screen.Focus, screen.Rules, screen.Leave = onward, p.doors.Rules, leave
		return screen
	})
}

// invitation is the foot of the page: what to do next, and perhaps something else that could be done.
func (p pupil) invitation(ctx context.Context) (text string, onward, other *kit.Button) {
	finished, steps := p.finished(), len(course.Steps())
	next := p.place()
	start := func() { p.open(next) }
	switch {
	case p.due():
		return words.L("You solved the board on an earlier day. Can you still do it?"),
			kit.NewPrimary(words.L("Solve it again"), func() { p.open(steps - 1) }), p.cardButton()
	case course.Graduated(finished):
		onward = kit.NewPrimary("", nil)
		p.leadOn(ctx, func(label string, take func()) { onward.OnTap = take; onward.SetLabel(label) })
		return words.L("You have solved the board with nothing marked. Come back to any step whenever you like."), onward, p.cardButton()
	case next > 0:
		return fmt.Sprintf(words.L("You have done %d of the %d steps. Carry on, or go back over any with a tick."), course.Count(finished), steps),
			kit.NewPrimary(words.L("Continue"), start), nil
	}
	return words.L("Three shapes are all it takes to solve the board. Learn them in about fifteen minutes; your place is kept."),
		kit.NewPrimary(words.L("Start the course"), start), nil
}

// chapter is a row of the contents. Its first step is the course's step number first.
func (p pupil) chapter(c course.Chapter, first int) fyne.CanvasObject {
	const mostSteps = 6
	finished := p.finished()
	next := p.place()
	text := chapterOf(c[0])
	var buttons []fyne.CanvasObject
	for i, step := range c {
		b := kit.NewButton(text.steps[step.ID].Label, func() { p.open(first + i) })
		if slices.Contains(finished, step.ID) {
			b.SetLabel("✓ " + text.steps[step.ID].Label)
		} else {
			b.SetEnabled(course.Open(finished, first+i))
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
