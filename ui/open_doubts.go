package ui

import (
	"fmt"
	"strings"

	"marbles/game/solitaire"
	"marbles/game/solitaire/notation"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/importer"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/wood"
	"marbles/ui/internal/words"
)

// openReading opens one reading of a text: a game in the review, and a position in play.
func (sh *shell) openReading(o opened, l notation.List) {
	r := solitaire.NewRecord(l.Setup, o.Record.Mode, sh.Now(), l.Jumps...)
	if r.Imported = true; o.Source == importer.Diagram {
		// Whoever brings a position wants to know whether it can be won.
		sh.Remember(func(s *app.Settings) { s.Solitaire.Verdicts = true })
		sh.solitaire.Open(r)
	} else {
		sh.solitaire.Review(r, sh.front)
	}
	sh.mentionPassedOver(l)
}

// mentionPassedOver says what was not played of the game on screen, for as long as that screen stays.
func (sh *shell) mentionPassedOver(l notation.List) {
	var said []string
	if len(l.Remarks) > 0 {
		said = append(said, fmt.Sprintf(words.L("Line %d may name a hole, but was passed over: “%s”"), l.Remarks[0].Line, l.Remarks[0].Text))
	}
	if more := len(l.Remarks) - 1; more > 0 {
		said = append(said, fmt.Sprintf(words.N("So were %d more lines.", more), more))
	}
	if l.Rest > 0 {
		said = append(said, fmt.Sprintf(words.L("Only the first game was opened. The rest, which begins on line %d, was passed over."), l.Rest))
	}
	sh.atNextScreen = append(sh.atNextScreen, sh.Notify("list", strings.Join(said, " "), kit.Plain))
}

// askForTheMarble shows a diagram both ways, and opens the one that is picked.
func (sh *shell) askForTheMarble(o opened) {
	var tiles []*kit.Button
	for _, l := range []notation.List{o.List, o.List.Others[0]} {
		picture := kit.NewPicture(sh.Env, "diagram "+l.Setup.Key(), func(p *theme.Painting, look theme.Look) {
			p.Felt(look.Felt)
			wood.Portrait(p, look, l.Setup.Puzzle)
		})
		tiles = append(tiles, kit.NewTile(picture, fmt.Sprintf(words.L("“%s” is a marble"), words.Clip(l.Marble)), func() { sh.openReading(o, l) }))
	}
	sh.OpenSheet(kit.Sheet{Title: words.L("Which symbol is the marble?"), Width: 620, Height: 480, Close: words.L("Cancel"), Focus: tiles[0],
		Body: kit.Column(kit.Body(words.L("The diagram can be read either way. Pick the board that you meant.")), kit.Grow(kit.Even(tiles[0], tiles[1])))})
}

// offerOthers lists the other readings of a move list.
func (sh *shell) offerOthers(o opened) {
	if len(o.List.Others) == 0 {
		return
	}
	readings := kit.Spaced(6)
	for i, l := range append([]notation.List{o.List}, o.List.Others...) {
		first := words.Window().Moves(0)
		if len(l.Jumps) > 0 {
			first = l.Setup.Board.JumpName(l.Jumps[0]) + " …"
		}
		b := kit.NewButton(words.List(words.Window().Puzzle(l.Setup.Puzzle), words.Window().Challenge(l.Setup), first), func() { sh.openReading(o, l) })
		b.SetChosen(i == 0)
		readings.Add(b)
	}
	sh.OpenSheet(kit.Sheet{Title: words.L("Which game is it?"), Width: 620, Height: min(520, 230+44*float32(len(readings.Objects))), Body: kit.Column(
		kit.Body(words.L("This list is legal in more than one reading. The first is on the board.")), kit.Grow(kit.NewScroller(readings)))})
}
