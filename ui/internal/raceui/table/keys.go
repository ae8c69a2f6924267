package table

import (
	"slices"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// Keys lists the table's keys and what each does.
func Keys() [][2]string {
	return [][2]string{
		{"1 – 6", words.L("Pick a card")},
		{words.L("Arrow keys"), words.L("Choose a card, a marble or a hole")},
		{words.L("Space"), words.L("Take what is chosen, or skip the computers' turns")},
		{words.L("Enter"), words.L("End the turn, or lift the curtain")},
		{words.L("Backspace"), words.L("Undo a step, or take the turn back")},
		{words.L("Esc"), words.L("Put the marble or the card back")},
		{"Y, N", words.L("Answer a question")},
		{"D", words.L("Discard the picked card")},
		{"U", words.L("Discard until I can play")},
		{"R", words.L("Replay the round")},
		{"F", words.L("Turn the hand face down, or up again")},
		{"S", words.L("Suggest a play")},
		{words.L("Page Up, Page Down"), words.L("Scroll the log")},
	}
}

var placeKeys = []fyne.KeyName{fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4, fyne.Key5, fyne.Key6}

func (t *table) key(key fyne.KeyName) {
	switch place := slices.Index(placeKeys, key); {
	case place >= 0 && place == t.hand.chosen && t.view.Next == race.EndDiscard:
		t.sayPrompt() // unlike a second click this does not end the turn, since the key may only be held
	case place >= 0:
		t.hand.keyed = true
		t.pickCard(place)
	case kit.IsEnter(key) && t.phase == playing:
		t.endTurn()
	case key == fyne.KeySpace && t.phase == watching:
		t.skip()
	case key == fyne.KeySpace || kit.IsEnter(key):
		t.press()
	case key == fyne.KeyEscape:
		t.escape()
	case key == fyne.KeyBackspace:
		t.undoStep()
	case key == fyne.KeyY || key == fyne.KeyN:
		t.answer(key == fyne.KeyY)
	case key == fyne.KeyD:
		t.discardPicked()
	case key == fyne.KeyU:
		t.playOn()
	case key == fyne.KeyR:
		t.replay()
	case key == fyne.KeyF:
		t.flip()
	case key == fyne.KeyS:
		t.suggestPlay()
	case key == fyne.KeyPageUp:
		t.log.page(1)
	case key == fyne.KeyPageDown:
		t.log.page(-1)
	}
}

func (t *table) escape() {
	switch {
	case t.replaying != nil:
		t.skip()
	case t.phase == playing:
		t.restage()
		t.aimKeys()
	case t.phase == passing || t.phase == elsewhere:
		t.game.Host.Dismiss()
	default:
		t.skip()
	}
}
