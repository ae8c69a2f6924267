package table

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

const (
	// manySeats is the table at which holes grow small, and its middle large enough to show them again.
	manySeats = 6
	// tileRows by tileColumns is the most that the middle shows. A joker's further targets are on the board.
	tileRows, tileColumns = 2, 6
	tileWidth             = 104
)

// drawChoices uses the middle of the board to ask which card is meant or, with many seats, to enlarge
// where the lifted marble can go.
func (t *table) drawChoices(leads []race.Lead) {
	var (
		tiles []fyne.CanvasObject
		title string
	)
	switch {
	case t.asked != nil:
		title = words.L("Which way?")
		for _, l := range t.asked {
			tiles = append(tiles, t.tile([]race.Lead{l}, func() { t.lead(l) }))
		}
	case t.lifted != board.Nowhere && t.status.Board.Seats() >= manySeats:
		title = words.L("Where to?")
		holes := byHole(from(leads, t.lifted))
		// What a joker can hit comes last, since there may be more of that than there is room for.
		slices.SortStableFunc(holes, func(a, b []race.Lead) int { return jumps(a[0]) - jumps(b[0]) })
		for _, ways := range holes[:min(len(holes), tileRows*tileColumns)] {
			tiles = append(tiles, t.tile(ways, func() { t.drop(ways[0].From, ways[0].To) }))
		}
	case t.choosing:
		t.choosing = false
		t.scene.Tell(t.notice)
		return
	default:
		return
	}
	columns := (len(tiles)-1)/((len(tiles)-1)/tileColumns+1) + 1
	t.choosing = true
	t.scene.TellWithin(float32(max(3, columns)*tileWidth), kit.Spaced(4, headline(title), kit.Centre(float32(columns*tileWidth), kit.Grid(columns, tiles...))))
}

// tile shows the cards that reach a hole, the marble that is in it, and the move in a word.
func (t *table) tile(ways []race.Lead, choose func()) *kit.Button {
	var (
		cards []race.Card
		met   theme.Colour
	)
	for _, l := range ways[:min(3, len(ways))] {
		cards = append(cards, t.view.Hand[l.Slot])
	}
	if m := slices.Index(t.status.Spots(), ways[0].To); m >= 0 {
		met = t.players().Colour(race.Seat(m / race.MarblesEach))
	}
	picture := kit.NewPicture(t.env, fmt.Sprintf("choice %v %s", cards, met), func(p *theme.Painting, _ theme.Look) {
		size := p.Size()
		count := float64(len(cards))
		width := min((size.Y-4)/1.32, (size.X-2)/count-1)
		for i, c := range cards {
			scene.PaintIndex(p, c, size.Mul(0.5).Add(theme.Pt((float64(i)-(count-1)/2)*(width+1), 0)), width)
		}
		if met != "" {
			scene.PaintToken(p, met, theme.Pt(min(size.X-11, size.X/2+count*width/2+3), size.Y-12), 10)
		}
	})
	label := words.Window().Move(ways[0].Part, t.asked != nil)
	height, size := float32(54), float32(20)
	if t.asked != nil {
		height, size = 68, 17
	} else if ways[0].Count == 0 {
		size = 12.5 // a word, not a number
	}
	caption := kit.Tall(32, kit.NewText(label, kit.Style{Size: size, Bold: true, Lines: 1, Align: fyne.TextAlignCenter}))
	return kit.NewFaced(kit.Spaced(0, kit.Tall(height, picture), caption), label, choose)
}
