package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"marbles/theme"
)

// Button acts on a click, or on Space or Enter while it has the focus. Unlike Fyne's own it shows
// its focus clearly, fits long labels, and leaves other keys to the screen.
type Button struct {
	widget.DisableableWidget
	OnTap func()

	// stepper is nil, or the label that it had when it was made one.
	stepper any

	label *Text
	// face is the label, or whatever a tile shows around it.
	face    fyne.CanvasObject
	back    patch
	ring    canvas.Rectangle
	parts   []fyne.CanvasObject
	strong  bool
	quiet   bool
	chosen  bool
	hovered bool
	focused bool
	// onArrow lets a Choice, or the button's fellows in Steer, take the arrow keys.
	onArrow func(across, down int)
}

// NewButton makes a button.
func NewButton(label string, tap func()) *Button {
	b := &Button{OnTap: tap, label: NewText(label, Style{Bold: true, Size: 13.5, Lines: 1, Align: fyne.TextAlignCenter})}
	b.face = b.label
	b.ExtendBaseWidget(b)
	return b
}

// NewPrimary makes the button that a player most likely wants.
func NewPrimary(label string, tap func()) *Button {
	b := NewButton(label, tap)
	b.strong = true
	return b
}

// NewLink makes a line of text that can be pressed.
func NewLink(label string, tap func()) *Button {
	b := NewButton(label, tap)
	b.quiet = true
	return b
}

// NewTile makes a button of a picture with a label under it.
func NewTile(picture fyne.CanvasObject, label string, tap func()) *Button {
	b := NewButton(label, tap)
	b.label.style.Size = 12.5
	b.label.Refresh()
	b.face = Spaced(2, Grow(picture), b.label)
	return b
}

// NewFaced makes a button that shows face. Its label is not shown, and only names it.
func NewFaced(face fyne.CanvasObject, label string, tap func()) *Button {
	b := NewButton(label, tap)
	b.face = face
	return b
}

// NewListed makes a button for a row of a list: a label, with details in small print under it.
func NewListed(label, details string, tap func()) *Button {
	return NewFaced(Pad(1, Spaced(0, NewText(label, Style{Size: 13.5, Bold: true, Lines: 1}), NewText(details, Style{Size: 12, Ink: Faint, Lines: 1}))), label, tap)
}

// Stepper marks a button that is pressed in quick succession on purpose. Any other takes a double click as one.
// Steppers with one label count as one, so that a step may build its button anew or move the focus to its like.
func (b *Button) Stepper() *Button {
	b.stepper = b.Label()
	return b
}

// Plain makes a primary button an ordinary one.
func (b *Button) Plain() *Button {
	b.strong = false
	return b
}

// Label is the button's words.
func (b *Button) Label() string { return b.label.text }

// SetLabel changes the button's words.
func (b *Button) SetLabel(label string) { b.label.Set(label) }

// SetEnabled enables or disables the button.
func (b *Button) SetEnabled(enabled bool) {
	if enabled {
		b.Enable()
	} else {
		b.Disable()
	}
}

// SetChosen marks the button as the chosen one of several.
func (b *Button) SetChosen(chosen bool) {
	if b.chosen != chosen {
		b.chosen = chosen
		b.Refresh()
	}
}

// Chosen reports what SetChosen set.
func (b *Button) Chosen() bool { return b.chosen }

// Release releases the button's picture.
func (b *Button) Release() { Release(b.face) }

const buttonMargin = 6

// MinSize fits the label.
func (b *Button) MinSize() fyne.Size {
	need := b.face.MinSize().AddWidthHeight(2*buttonMargin, 2*buttonMargin+2)
	if b.face == fyne.CanvasObject(b.label) {
		s := b.label.style
		s.Size *= theme.Current().TextScale()
		need.Width = s.measure(atMost(b.label.text, textLimit)).Width + 26
	}
	return need
}

// CreateRenderer is part of fyne.Widget.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	b.dress()
	return &Renderer{
		Parts: func() []fyne.CanvasObject { return b.parts },
		Arrange: func(size fyne.Size) {
			b.dress()
			b.ring.Move(fyne.NewSquareOffsetPos(-2))
			b.ring.Resize(size.AddWidthHeight(4, 4))
			b.face.Move(fyne.NewSquareOffsetPos(buttonMargin))
			b.face.Resize(size.SubtractWidthHeight(2*buttonMargin, 2*buttonMargin).Max(fyne.Size{}))
		},
		Redraw: func() { b.dress(); b.face.Refresh(); canvas.Refresh(b) },
	}
}

func (b *Button) dress() {
	p := theme.Current().Palette()
	fill, ink, edge := p.Raised, Plain, float32(0)
	switch {
	case b.Disabled():
		fill, ink = theme.Fade(p.Raised, 0.5), disabled
	case b.strong && b.hovered:
		fill, ink = theme.Fade(p.Accent, 0.88), onAccent
	case b.strong:
		fill, ink = p.Accent, onAccent
	case b.quiet && b.hovered:
		ink = Accent
	case b.quiet:
		fill, ink = theme.Fade(p.Raised, 0), Accent
	case b.chosen:
		fill, ink, edge = p.Hover, Accent, 2
	case b.hovered:
		fill = p.Hover
	}
	b.back.FillColor, b.back.StrokeColor, b.back.StrokeWidth, b.back.CornerRadius = fill, p.Accent, edge, 7
	b.ring.StrokeColor, b.ring.StrokeWidth, b.ring.CornerRadius, b.ring.Hidden = p.Focus, 2, 9, !b.focused
	b.label.Say(b.label.text, ink)
	b.back.Resize(b.Size())
	b.parts = append(slices.Clone(b.back.parts), b.face, &b.ring)
}

func (b *Button) note(flag *bool, value bool) {
	*flag = value
	b.dress()
	canvas.Refresh(b)
}

// Tapped is part of fyne.Tappable.
func (b *Button) Tapped(*fyne.PointEvent) {
	if !b.Disabled() && b.OnTap != nil && !Doubled(b.stepper) {
		b.OnTap()
	}
}

// TypedKey is part of fyne.Focusable.
func (b *Button) TypedKey(e *fyne.KeyEvent) {
	across, down := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1}[e.Name], map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[e.Name]
	switch {
	case abandon(b):
		PassKey(b, e)
	case !b.Disabled() && (e.Name == fyne.KeySpace || IsEnter(e.Name)):
		b.Tapped(nil)
	case across+down != 0 && b.onArrow != nil:
		b.onArrow(across, down)
	default:
		PassKey(b, e)
	}
}

// IsEnter reports whether key is either of the two Enter keys.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// TypedRune is part of fyne.Focusable.
func (*Button) TypedRune(rune) {}

// FocusGained is part of fyne.Focusable.
func (b *Button) FocusGained() {
	b.note(&b.focused, true)
	scrollTo(b)
}

// FocusLost is part of fyne.Focusable.
func (b *Button) FocusLost() { b.note(&b.focused, false) }

// MouseIn is part of desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) { b.note(&b.hovered, true) }

// MouseMoved is part of desktop.Hoverable.
func (*Button) MouseMoved(*desktop.MouseEvent) {}

// MouseOut is part of desktop.Hoverable.
func (b *Button) MouseOut() { b.note(&b.hovered, false) }

// Cursor is part of desktop.Cursorable.
func (b *Button) Cursor() desktop.Cursor {
	if b.Disabled() {
		return desktop.DefaultCursor
	}
	return desktop.PointerCursor
}
