// Package movelist is the list of a solitaire game's moves, with its side lines.
package movelist

import (
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
	"marbles/theme"
	"marbles/ui/internal/kit"
)

// Line is the game, or a side line. Its jumps count from the start of the game.
type Line struct {
	Jumps []solitaire.Jump
	// Fork is how many of a side line's jumps are also the game's.
	Fork int
	// Drops and Slips are the jumps that made the best result worse, and those that cost a move.
	Drops, Slips []solver.Mistake
}

// List shows moves in columns, and keeps one jump in view. It draws only the rows that fit.
type List struct {
	widget.BaseWidget
	seek func(game.Place)

	entries []entry
	current game.Place
	top     int
	parts   []fyne.CanvasObject
	texts   []*canvas.Text
	bars    []*canvas.Rectangle
	patch   canvas.Rectangle
	// wandered says that the player has scrolled since the current jump was set, so that it may be out of view.
	wandered bool
	scrolled kit.Steps
	drag     kit.Drag
}

// entry is one jump: "3. c1-c3" if it begins a move, and "-e3" if it carries one on.
type entry struct {
	after    game.Place
	text     string
	ink      kit.Ink
	opens    bool
	row      int
	x, width float32
}

// indent sets side lines off from the game.
const indent = 12

// New makes an empty list, which calls seek with the place after a jump that is clicked.
func New(seek func(game.Place)) *List {
	l := &List{seek: seek}
	l.ExtendBaseWidget(l)
	return l
}

// Set lists a game, and each side line under the move that it replaces.
func (l *List) Set(setup solitaire.Setup, first Line, sides ...Line) {
	l.entries, l.current, l.wandered = l.entries[:0], game.Place{}, false
	played, listed := entries(setup, first, 0), make([]bool, len(sides))
	listSides := func(before int) {
		for i, side := range sides {
			if !listed[i] && side.Fork < before {
				l.entries, listed[i] = append(l.entries, entries(setup, side, i+1)...), true
			}
		}
	}
	for i, e := range played {
		if e.opens {
			listSides(i)
		}
		l.entries = append(l.entries, e)
	}
	listSides(math.MaxInt)
	l.Refresh()
}

func entries(setup solitaire.Setup, line Line, number int) []entry {
	var all []entry
	n := 0
	for m, move := range setup.Moves(line.Jumps) {
		for i, j := range move {
			if n++; n <= line.Fork {
				continue
			}
			e := entry{after: game.Place{Line: number, Steps: n}, text: "-" + setup.Board.HoleName(j.To), ink: kit.Faint, opens: i == 0 || all == nil}
			if i == 0 {
				e.text = strconv.Itoa(m+1) + ". " + setup.Board.JumpName(j)
			} else if e.opens {
				e.text = strconv.Itoa(m+1) + "… " + setup.Board.JumpName(j)
			}
			switch this := func(m solver.Mistake) bool { return m.Index == n-1 }; {
			case slices.ContainsFunc(line.Drops, this):
				e.text, e.ink = e.text+"?", kit.Bad
			case slices.ContainsFunc(line.Slips, this):
				e.text, e.ink = e.text+"+", kit.Accent
			}
			all = append(all, e)
		}
	}
	return all
}

// Point marks the jump that led to a place.
func (l *List) Point(at game.Place) {
	l.current, l.wandered = at, false
	l.Refresh()
}

// Rows is the text on show, row by row, with side lines indented.
func (l *List) Rows() []string {
	var rows []string
	for _, e := range l.entries {
		switch {
		case e.row == len(rows) && e.after.Line > 0:
			rows = append(rows, "  "+e.text)
		case e.row == len(rows):
			rows = append(rows, e.text)
		case e.opens:
			rows[e.row] += " " + e.text
		default:
			rows[e.row] += e.text
		}
	}
	return rows
}

// Where is the middle of the jump that led to a place, if it is listed.
func (l *List) Where(at game.Place) (fyne.Position, bool) {
	_, lead := listText()
	for _, e := range l.entries {
		if e.after == at {
			return fyne.NewPos(e.x+e.width/2, (float32(e.row-l.top)+0.5)*lead), true
		}
	}
	return fyne.Position{}, false
}

// CreateRenderer is part of fyne.Widget.
func (l *List) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{
		Parts:   func() []fyne.CanvasObject { return l.parts },
		Arrange: func(fyne.Size) { l.arrange(); l.draw() },
		Redraw:  func() { l.arrange(); l.draw(); canvas.Refresh(l) },
	}
}

func listText() (size, lead float32) {
	size = 13 * theme.Current().TextScale()
	return size, float32(int(size * 1.6))
}

func (l *List) rowsShown() int {
	_, lead := listText()
	return int(l.Size().Height / lead)
}

func (l *List) arrange() {
	size, _ := listText()
	room := max(1, l.Size().Width)
	column := room / max(1, float32(int(room/(size*6.2))))
	row, x, current := -1, float32(0), -1
	for i := range l.entries {
		e := &l.entries[i]
		e.width = fyne.MeasureText(e.text, size, fyne.TextStyle{}).Width
		margin := float32(min(1, e.after.Line) * indent)
		if e.opens && margin > 0 {
			x += size * 0.6
		} else if e.opens {
			x = column * float32(math.Ceil(float64((x+4)/column)))
		}
		if i == 0 || e.after.Line != l.entries[i-1].after.Line || x+e.width+3 > room {
			row, x = row+1, margin
		}
		e.row, e.x = row, x+3
		x += e.width
		if e.after == l.current {
			current = row
		}
	}
	l.top = max(0, min(l.top, row+1-l.rowsShown()))
	if current >= 0 && !l.wandered {
		l.top = min(current, max(l.top, current+1-l.rowsShown()))
	}
}

func (l *List) draw() {
	size, lead := listText()
	l.parts = nil
	used, barsUsed := 0, 0
	for i, e := range l.entries {
		if e.row < l.top || e.row >= l.top+l.rowsShown() {
			continue
		}
		at, ink := fyne.NewPos(e.x, float32(e.row-l.top)*lead), e.ink
		if e.after.Line > 0 && (i == 0 || l.entries[i-1].row != e.row) {
			if barsUsed == len(l.bars) {
				l.bars = append(l.bars, &canvas.Rectangle{})
			}
			l.placeBar(l.bars[barsUsed], e, at.Y, lead, i == 0 || l.entries[i-1].after.Line != e.after.Line)
			l.parts = append(l.parts, l.bars[barsUsed])
			barsUsed++
		}
		if e.after == l.current {
			if ink == kit.Faint {
				ink = kit.Plain
			}
			l.patch.FillColor, l.patch.CornerRadius = theme.Current().Palette().Hover, 4
			l.patch.Move(at.SubtractXY(3, 0))
			l.patch.Resize(fyne.NewSize(e.width+6, lead))
			l.parts = slices.Insert(l.parts, 0, fyne.CanvasObject(&l.patch))
		}
		if used == len(l.texts) {
			l.texts = append(l.texts, &canvas.Text{})
		}
		t := l.texts[used]
		used++
		t.Text, t.TextSize, t.Color = e.text, size, ink.Colour()
		t.Move(at)
		t.Resize(fyne.NewSize(e.width, lead))
		l.parts = append(l.parts, t)
	}
}

// placeBar runs a bar down the margin of a side line, with a gap above its first row.
func (l *List) placeBar(bar *canvas.Rectangle, e entry, top, lead float32, first bool) {
	ink, bottom := kit.Faint, top+lead
	if e.after.Line == l.current.Line {
		ink = kit.Accent
	}
	if first {
		top += 4
	}
	bar.FillColor = ink.Colour()
	bar.Move(fyne.NewPos(indent/2-1, top))
	bar.Resize(fyne.NewSize(2, bottom-top))
}

// Tapped is part of fyne.Tappable.
func (l *List) Tapped(e *fyne.PointEvent) {
	if kit.Doubled(nil) {
		return
	}
	_, lead := listText()
	row := min(int(e.Position.Y/lead), l.rowsShown()-1) + l.top
	for _, entry := range slices.Backward(l.entries) {
		if entry.row == row && entry.x-3 <= max(indent, e.Position.X) {
			l.seek(entry.after)
			return
		}
	}
}

// Scrolled is part of fyne.Scrollable.
func (l *List) Scrolled(e *fyne.ScrollEvent) { l.scroll(e.Scrolled.DY) }

// Dragged is part of fyne.Draggable.
func (l *List) Dragged(e *fyne.DragEvent) { l.scroll(l.drag.Follow(e)) }

// DragEnd is part of fyne.Draggable.
func (l *List) DragEnd() {
	if press, click := l.drag.End(); click {
		l.Tapped(&press)
	}
}

// scroll moves the rows down by a distance.
func (l *List) scroll(down float32) {
	_, lead := listText()
	if rows := l.scrolled.Add(down, lead); rows != 0 {
		l.top, l.wandered = l.top-rows, true
		l.Refresh()
	}
}
