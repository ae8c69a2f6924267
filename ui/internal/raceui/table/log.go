package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
)

// entry is one thing that happened. colour is that of the player who did it, if anyone did.
type entry struct {
	text   string
	colour theme.Colour
}

const (
	logIndent = 22
	logGap    = 3
	// logMost bounds the entries on show, since each costs time in every frame.
	logMost = 26
)

// logView tells the game in words, the latest at the bottom. It has widgets only for the entries in view.
type logView struct {
	widget.BaseWidget
	env  *app.Env
	read func(i int) entry
	// Of count entries, those from fresh on stand out, and the last back are scrolled out of view.
	count, fresh, back int
	rows               map[int]logRow
	parts              []fyne.CanvasObject
	bar                canvas.Rectangle
	zoom               float32
	scrolled           kit.Steps
	drag               kit.Drag
}

type logRow struct {
	marble *kit.Picture
	text   *kit.Text
}

func newLogView(env *app.Env, read func(int) entry) *logView {
	l := &logView{env: env, read: read, zoom: 1}
	l.ExtendBaseWidget(l)
	return l
}

// set says how many entries there are, and the first that is news.
func (l *logView) set(count, fresh int) {
	if count != l.count || fresh != l.fresh {
		l.count, l.fresh, l.back = count, fresh, 0
		l.arrange()
	}
}

// forget has every entry read again.
func (l *logView) forget() {
	l.Release()
	l.count = 0
}

// setZoom changes the size of the type.
func (l *logView) setZoom(zoom float32) {
	l.zoom = zoom
	l.Release()
	l.arrange()
}

// scroll goes some entries into the past, or with a negative number back toward the present.
func (l *logView) scroll(by int) {
	l.back = max(0, min(l.back+by, l.count-1))
	l.arrange()
}

// page is scroll by all but one of the entries in view.
func (l *logView) page(by int) { l.scroll(by * max(1, len(l.rows)-1)) }

// Scrolled is part of fyne.Scrollable.
func (l *logView) Scrolled(e *fyne.ScrollEvent) { l.pull(e.Scrolled.DY) }

// Dragged is part of fyne.Draggable.
func (l *logView) Dragged(e *fyne.DragEvent) { l.pull(l.drag.Follow(e)) }

// DragEnd is part of fyne.Draggable.
func (l *logView) DragEnd() { l.drag.End() }

// pull moves the entries down by about a distance.
func (l *logView) pull(down float32) {
	const perEntry = 20
	if by := l.scrolled.Add(down, perEntry*l.zoom); by != 0 {
		l.scroll(by)
	}
}

func (l *logView) row(i int) logRow {
	row, kept := l.rows[i]
	if !kept {
		e := l.read(i)
		row.text = kit.NewText(e.text, kit.Style{Size: 12.5 * l.zoom})
		if e.colour != "" {
			row.marble = scene.NewMarble(l.env, e.colour)
		}
	}
	ink := kit.Faint
	if i >= l.fresh {
		ink = kit.Plain
	}
	row.text.Say(row.text.String(), ink)
	return row
}

func (l *logView) arrange() {
	size, shown := l.Size(), map[int]logRow{}
	l.parts = nil
	indent := logIndent * l.zoom
	y, width := size.Height, size.Width-indent-6
	for i := l.count - 1 - l.back; i >= 0 && width > 0 && len(shown) < logMost; i-- {
		row := l.row(i)
		row.text.Resize(fyne.NewSize(width, row.text.Size().Height))
		height := row.text.MinSize().Height
		if y -= height + logGap; y < -logGap {
			break
		}
		row.text.Resize(fyne.NewSize(width, height))
		row.text.Move(fyne.NewPos(indent, y))
		delete(l.rows, i) // those that are left are released
		shown[i], l.parts = row, append(l.parts, row.text)
		if row.marble != nil {
			scene.CentreAt(row.marble, fyne.NewPos(9*l.zoom, y+9*l.zoom*theme.Current().TextScale()), fyne.NewSquareSize(18*l.zoom))
			l.parts = append(l.parts, row.marble)
		}
	}
	l.Release()
	l.rows = shown
	if hidden := l.count - len(shown); hidden > 0 {
		length := max(16, size.Height*float32(len(shown))/float32(l.count))
		l.bar.FillColor = theme.Current().Palette().Rule
		l.bar.Resize(fyne.NewSize(3, length))
		l.bar.Move(fyne.NewPos(size.Width-3, (size.Height-length)*float32(hidden-l.back)/float32(hidden)))
		l.parts = append(l.parts, &l.bar)
	}
	l.env.Repaint()
}

// Release frees the rows' pictures.
func (l *logView) Release() {
	for _, row := range l.rows {
		if row.marble != nil {
			row.marble.Release()
		}
	}
	l.rows = nil
}

// CreateRenderer is part of fyne.Widget.
func (l *logView) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{
		Parts:   func() []fyne.CanvasObject { return l.parts },
		Arrange: func(fyne.Size) { l.arrange() },
		Redraw: func() {
			for _, row := range l.rows {
				row.text.Refresh()
			}
			l.arrange()
		},
	}
}
