package kit

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"marbles/ui/internal/words"
)

// Sheet is a card laid over the screen, which keeps the keyboard until it is closed. Escape closes it.
type Sheet struct {
	Title string
	Body  fyne.CanvasObject
	// Buttons stand at the foot, and call CloseSheet themselves. The corner, and Enter, belong to the primary
	// one or else to Close, so that habit never presses any other.
	Buttons []*Button
	// Close is the closing button's label, if not "Close".
	Close string
	// Focus is the last button unless given.
	Focus fyne.Focusable
	// Width is 520 if left out. With a Height, the body gets all the room there is; without, what it needs.
	Width, Height float32
	// Paste takes the Paste command while no text field has the focus.
	Paste func()
}

type sheetView struct {
	widget.BaseWidget
	Sheet
	content *fyne.Container
	remark  *Text
	end     context.CancelFunc
}

func (s *sheetView) CreateRenderer() fyne.WidgetRenderer {
	return &Renderer{Parts: Fixed(s.content), Arrange: s.content.Resize, Redraw: s.content.Refresh}
}

// OpenSheet lays a sheet over the screen, in place of any other. The context ends when it is closed.
func (f *Frame) OpenSheet(s Sheet) (open context.Context) {
	f.CloseSheet()
	f.endTask()
	f.Away()
	if s.Close == "" {
		s.Close = words.L("Close")
	}
	if s.Width == 0 {
		s.Width = 520
	}
	others := slices.DeleteFunc(slices.Clone(s.Buttons), func(b *Button) bool { return b.strong })
	primary := slices.DeleteFunc(slices.Clone(s.Buttons), func(b *Button) bool { return !b.strong })
	buttons := slices.Concat(others, []*Button{NewButton(s.Close, f.CloseSheet)}, primary)
	remark := NewText("", Style{Size: 13, Ink: Accent, Lines: 1})
	foot := Row(Grow(remark))
	for _, b := range buttons {
		foot.Add(b)
	}
	if s.Focus == nil {
		s.Focus = buttons[len(buttons)-1]
	}
	body := s.Body
	if s.Height > 0 {
		body = Grow(body)
	}
	card := Card(20, Spaced(12, Title(s.Title), body, foot))
	f.sheet = &sheetView{Sheet: s, remark: remark, content: container.NewStack(shade(), Pad(12, Within(s.Width, s.Height, card)))}
	f.sheet.ExtendBaseWidget(f.sheet)
	open, f.sheet.end = context.WithCancel(context.Background())
	c := f.Window.Canvas()
	f.sheet.Resize(c.Size())
	c.Overlays().Add(f.sheet)
	f.Focus(s.Focus)
	return open
}

// Sheet is the open sheet, if there is one.
func (f *Frame) Sheet() Sheet {
	if f.sheet == nil {
		return Sheet{}
	}
	return f.sheet.Sheet
}

func (f *Frame) sheetKey(key fyne.KeyName) {
	top := f.Window.Canvas().Overlays().Top()
	switch onTop := top == fyne.CanvasObject(f.sheet); {
	case key == fyne.KeyEscape && onTop:
		f.CloseSheet()
	case key == fyne.KeyEscape:
		f.removeOverlay(top)
	case IsEnter(key) && onTop:
		for _, b := range f.sheet.Buttons {
			if b.strong {
				b.Tapped(nil)
				return
			}
		}
		f.CloseSheet()
	}
}

// removeOverlay also removes the dialogs above o. Each gives up its focus first, since a text field that
// keeps it goes on blinking, and the window drawing, for minutes.
func (f *Frame) removeOverlay(o fyne.CanvasObject) {
	c := f.Window.Canvas()
	for slices.Contains(c.Overlays().List(), o) {
		c.Unfocus()
		c.Overlays().Remove(c.Overlays().Top())
	}
}

// CloseSheet takes the sheet away, if one is open.
func (f *Frame) CloseSheet() {
	if f.sheet != nil {
		f.sheet.end()
		f.endTask()
		Release(f.sheet.content)
		f.removeOverlay(f.sheet)
		f.sheet = nil
	}
}

// Covered reports whether a sheet or a dialog lies over the screen.
func (f *Frame) Covered() bool { return f.Window.Canvas().Overlays().Top() != nil }

// messageLimit is the most characters of a message, which then fits the least window.
const messageLimit = 450

func message(text string) *Text {
	const mostLines = 8
	lines := strings.SplitAfterN(atMost(text, messageLimit), "\n", mostLines+1)
	if len(lines) > mostLines {
		lines[mostLines] = "…"
	}
	return Body(strings.Join(lines, ""))
}

// Tell shows a message on a sheet.
func (f *Frame) Tell(title, text string) { f.OpenSheet(Sheet{Title: title, Body: message(text)}) }

// Ask asks before something that cannot be undone, and calls agree if the player presses the button labelled yes.
// Enter cancels.
func (f *Frame) Ask(title, question, yes string, agree func()) {
	f.question(title, question, NewButton(yes, func() { f.CloseSheet(); agree() }))
}

// Offer is Ask for something that the player has just tried to do, so Enter agrees.
func (f *Frame) Offer(title, question, yes string, agree func()) {
	f.question(title, question, NewPrimary(yes, func() { f.CloseSheet(); agree() }))
}

func (f *Frame) question(title, text string, yes *Button) {
	f.OpenSheet(Sheet{Title: title, Body: message(text), Close: words.L("Cancel"), Buttons: []*Button{yes}})
}

// Restyle redraws the screen and the sheet after a change to the settings.
func (f *Frame) Restyle() {
	if f.screen.Restyle != nil {
		f.screen.Restyle()
	}
	f.page.Refresh()
	if f.sheet != nil {
		f.sheet.Refresh()
	}
}
