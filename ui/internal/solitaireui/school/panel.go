package school

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"marbles/game/solitaire/course"
	"marbles/game/solitaire/solver"
	"marbles/theme"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/words"
)

// panelWidth leaves room for a paragraph.
const panelWidth = 350

// panel is the words and buttons beside a step's board.
type panel struct {
	root *fyne.Container
	text StepText
	// teaching gives way to ending once the course is done.
	teaching, ending, well   fyne.CanvasObject
	remark, outlook          *kit.Text
	pips                     []*canvas.Rectangle
	onward, hint, undo, card *kit.Button
	main, tools              fyne.CanvasObject
}

func (s *step) buildPanel(taught course.Step) {
	p, steps, title := &s.panel, len(course.Steps()), chapterOf(taught).title
	p.text = TextOf(taught)
	if s.again {
		p.text = recallText()
	}
	pips := container.NewGridWithColumns(steps)
	for range steps {
		pip := &canvas.Rectangle{CornerRadius: 2}
		pip.SetMinSize(fyne.NewSize(1, 5))
		p.pips = append(p.pips, pip)
		pips.Add(pip)
	}
	p.remark = kit.NewText("", kit.Style{Size: 15, Bold: true})
	p.well = kit.Well(10, p.remark)
	p.teaching = kit.Column(
		kit.Spaced(0, kit.Note(fmt.Sprintf(words.L("Step %d of %d"), s.number+1, steps)+" · "+title), kit.NewText(p.text.Label, kit.Style{Size: 22, Serif: true, Ink: kit.Accent, Lines: 1})),
		kit.NewText(p.text.Text, kit.Style{Size: 15}), p.well)
	p.outlook = kit.Centred("", kit.Style{Ink: kit.Faint})
	p.ending = kit.Grow(kit.Column(kit.Spring(),
		kit.Centred(words.L("You solved it!"), kit.Style{Size: 38, Serif: true, Ink: kit.Accent, Lines: 1}), kit.Centred(p.text.Praise, kit.Style{Size: 16}), kit.Rule(),
		p.outlook,
		kit.Spring(), kit.Spring()))
	p.onward = kit.NewPrimary("", nil)
	p.main = kit.Tall(40, p.onward)
	p.card = s.pupil.cardButton()
	p.hint, p.undo = kit.NewButton(words.L("Hint"), s.hint), kit.NewButton(words.L("Undo"), s.undo).Stepper()
	tools := []fyne.CanvasObject{p.undo, kit.NewButton(words.L("Restart"), s.restart)}
	if taught.Aid > course.Guided {
		tools = append([]fyne.CanvasObject{p.hint}, tools...)
	}
	p.tools = kit.Even(tools...)
	p.root = kit.Column(scene.Head(words.L("Learn to solve"), s.pupil.contents), pips,
		kit.Grow(container.NewStack(p.teaching, p.ending)), p.card, p.main, p.tools)
}

func (s *step) refreshPanel() {
	p, a := &s.panel, s.attempt
	label, do := s.onward()
	p.onward.OnTap = do
	p.onward.SetLabel(label)
	p.onward.SetEnabled(do != nil)
	p.hint.SetEnabled(s.canHint())
	p.undo.SetEnabled(s.canUndo())
	remark, ink := s.remark()
	p.remark.Say(remark, ink)
	if s.graduated() {
		p.outlook.Set(s.outlook())
	}
	scene.Reveal(p.root, map[fyne.CanvasObject]bool{
		p.teaching: !s.graduated(), p.ending: s.graduated(), p.tools: !s.graduated(), p.well: remark != "",
		p.card: s.graduated(), p.main: do != nil || a.Aid != course.Unmarked,
	})
	steps, finished := course.Steps(), s.pupil.finished()
	for i, pip := range p.pips {
		colour := theme.Fade(kit.Faint.Colour(), 0.3)
		if slices.Contains(finished, steps[i].ID) {
			colour = kit.Good.Colour()
		}
		if i == s.number && a.Standing != course.Done {
			colour = kit.Accent.Colour()
		}
		if pip.FillColor != colour {
			pip.FillColor = colour
			pip.Refresh()
		}
	}
	s.Say(s.cheer())
}

// outlook is the ending's last word.
func (s *step) outlook() string {
	if s.pupil.lastTry().Done {
		return words.L("It has stayed with you, so the course will not ask for it again.")
	}
	return words.L("To make it stick, you will be asked for this game again on another day.")
}

// remark is what the teacher says of the board as it stands.
func (s *step) remark() (string, kit.Ink) {
	a, captions := s.attempt, s.panel.text.Captions
	switch coming, taught := a.Coming(); {
	case a.Passed():
		return s.panel.text.Praise, kit.Good
	case a.Standing == course.Done:
		return words.L("Solved, with a little help. You are very close: now do it without a hint."), kit.Good
	case a.Standing == course.Meddled:
		return words.L("Not quite: that jump uses a marble from outside the shape that you are clearing. No harm done."), kit.Accent
	case a.Standing == course.Tangled:
		return words.L("Not quite: now the shape cannot be cleared with everything else left as it was. No harm done."), kit.Accent
	case a.Standing == course.Spoilt:
		return words.L("From here, the last marble cannot end in the centre. No harm done: go back and look again."), kit.Accent
	case a.Aid == course.Unmarked:
		return s.lastRoundRemark()
	case taught && len(captions) > 0:
		return captions[coming], kit.Plain
	case a.Aid == course.Guided:
		return words.L("Another order, and just as good. The arrow shows how to go on."), kit.Plain
	case s.hinting:
		return words.L("The helpers are ringed, and the arrow shows the next jump."), kit.Plain
	}
	return "", kit.Plain
}

// lastRoundRemark is empty until the game is lost or a hint is asked for.
func (s *step) lastRoundRemark() (string, kit.Ink) {
	a, practice := s.attempt, words.L("With a hint, this round is for practice. Play it to the end, or restart.")
	switch {
	case a.Standing == course.Lost && s.Game.State().Over():
		return fmt.Sprintf(words.L("Not this time. You left the plan at jump %d: go back there and look again."), a.Strayed()), kit.Accent
	case a.Standing == course.Lost:
		return fmt.Sprintf(words.L("From here, the last marble cannot end in the centre. You left the plan at jump %d."), a.Strayed()), kit.Accent
	case !s.hinting:
		return "", kit.Plain
	case a.Standing == course.OnPlan:
		return practice, kit.Plain
	case s.coach.Outlook == nil:
		return s.coach.Says(false)
	}
	return words.L("That is not our plan, but the arrow shows a way on.") + " " + practice, kit.Plain
}

// cheer is the line under the board, where the player is looking.
func (s *step) cheer() string {
	kind, cleared := s.attempt.Cleared()
	switch {
	case s.attempt.Standing.Slip():
		return words.L("A slip. Press Enter to take it back.")
	case s.attempt.Aid == course.Shown:
		return ""
	case s.attempt.Passed():
		return words.L("Well done.")
	case s.attempt.Aid == course.Unmarked:
		return ""
	case cleared && kind == solver.Block:
		return words.L("That block is cleared.")
	case cleared && kind == solver.Ell:
		return words.L("That ell is cleared.")
	}
	return ""
}
