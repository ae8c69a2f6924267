package table

import (
	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// buttons stand under the hand. One that is of no use is not shown, and Undo and the main one keep their places.
type buttons struct {
	skip, suggest, discard, playOn, hide, peek, undo, end *kit.Button
	upper                                                 *fyne.Container
}

func (t *table) newButtons() (upper, lower fyne.CanvasObject) {
	unlessMeantForSkip := func(do func()) func() {
		return func() {
			if t.env.Now().Sub(t.skippable) >= kit.DoubleTime {
				do()
			}
		}
	}
	t.buttons = buttons{
		skip:    kit.NewButton(words.L("Skip"), t.skip),
		suggest: kit.NewButton(words.L("Suggest"), unlessMeantForSkip(t.suggestPlay)),
		discard: kit.NewButton(words.L("Discard"), t.discardPicked),
		playOn:  kit.NewButton(words.L("Discard until I can play"), unlessMeantForSkip(t.playOn)),
		hide:    kit.NewButton(words.L("Hide"), t.flip),
		peek:    kit.NewButton(words.L("The new card"), t.peek),
		undo:    kit.NewButton("", t.undoStep),
		end:     kit.NewPrimary("", t.endTurn),
	}
	b := &t.buttons
	b.upper = kit.Even(b.skip, b.suggest, b.discard, b.playOn, b.hide, b.peek)
	return kit.Tall(b.skip.MinSize().Height, b.upper), kit.Tall(40, kit.Row(kit.Wide(116, b.undo), kit.Grow(b.end)))
}

func (t *table) drawButtons() {
	v, b, acting := t.view, &t.buttons, t.phase == playing
	_, cannotDiscard := v.Discard()
	for i, useful := range []bool{
		t.phase == watching || t.phase == tossing,
		acting && v.MaySuggest,
		acting && cannotDiscard == nil && v.Next != race.EndDiscard,
		acting && v.MayPlayOn && t.lesson == nil,
		acting && (t.inCompany() || t.faceDown),
		t.status.Peeker != host.Nobody && t.status.Peeker != t.status.Turn,
	} {
		b.upper.Objects[i].(*fyne.Container).Hidden = !useful
	}
	b.upper.Refresh()
	b.hide.SetChosen(t.faceDown || t.keepsHiding())
	undoing, retractor := acting && (v.MayUndo || t.lifted != board.Nowhere || t.asked != nil), t.status.Retractor
	if b.undo.SetLabel(words.L("Take back")); undoing {
		b.undo.SetLabel(words.L("Undo"))
	}
	kit.Reveal(b.undo, undoing || retractor != host.Nobody && !t.inTouch(retractor))
	b.end.SetLabel(words.Window().EndTurn(v.Choices))
	kit.Reveal(b.end, acting && v.Whole() && v.Question.Topic != host.Costly)
}
