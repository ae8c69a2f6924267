package table

import (
	"fmt"

	"fyne.io/fyne/v2"

	"marbles/game/race/host"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// drawRemote says, where the hand would be, that the turn is a phone's, and what can be done if that is away.
func (t *table) drawRemote() {
	absent := t.status.Absent()
	if len(t.curtain.Objects) > 0 && absent == t.absent {
		return
	}
	t.absent = absent
	say := func(format string, buttons ...fyne.CanvasObject) {
		line := kit.NewText(fmt.Sprintf(format, t.toPlay()), kit.Style{Size: 16, Bold: true, Ink: kit.Ivory, Align: fyne.TextAlignCenter})
		t.setCurtain(kit.Pad(6, kit.Spaced(6, append([]fyne.CanvasObject{line}, buttons...)...)))
	}
	call := func(label string, s host.Substitute) *kit.Button {
		return kit.NewButton(label, func() { t.refuse(t.game.Host.CallSubstitute(s)) })
	}
	switch {
	case t.status.Substitute == host.ByComputer:
		say(words.L("A computer is about to play for %s."), t.dismissal()...)
	case absent:
		say(words.L("The phone of %s is away. Wake it to play."),
			call(words.L("Play this turn here"), host.AtScreen), call(words.L("Let a computer stand in"), host.ByComputer))
	default:
		t.setCurtain(t.behindFan(fmt.Sprintf(words.L("%s is playing on a phone."), t.toPlay())))
	}
}

// dismissal is the button that leaves the turn to its phone after all, if it has been taken from one.
func (t *table) dismissal() []fyne.CanvasObject {
	if t.status.Substitute == host.NoSubstitute {
		return nil
	}
	return []fyne.CanvasObject{kit.NewButton(words.L("Wait for the phone"), t.game.Host.Dismiss)}
}
