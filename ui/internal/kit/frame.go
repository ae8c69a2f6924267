package kit

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

// Screen is one page of the program. Everything but Content may be left out.
type Screen struct {
	Content fyne.CanvasObject
	// Focus has the keyboard at first, and gets it back whenever nothing else has it.
	Focus fyne.Focusable
	// Key gets the keys that the focused widget has no use for.
	Key func(fyne.KeyName)
	// Leave is called once, when another screen takes over or the program ends. It must not touch the window.
	Leave func()
	// Away is called when a sheet covers the screen or the window loses the focus.
	Away func()
	// Restyle is called after a change to the settings.
	Restyle func()
	// Reopen shows the screen afresh, as it stands, after a change of language. It is needed where
	// building the screen again would lose something, and a game in play with a Record does without.
	Reopen func()

	// The menus' commands.
	Undo, Redo, Restart, Rules func()
}

// Frame shows one screen at a time, with sheets above it and notices along its top.
type Frame struct {
	Window fyne.Window
	// OnScreen is called after each change of screen, and OnLeave once one has been left.
	OnScreen, OnLeave func()
	// Everywhere holds the keys that work on every screen.
	Everywhere map[fyne.KeyName]func()

	screen  Screen
	build   func() Screen
	sheet   *sheetView
	page    *fyne.Container
	notices *fyne.Container
	shown   map[string]fyne.CanvasObject
	// nudge is refreshed to ask for a frame.
	nudge   *canvas.Rectangle
	endTask context.CancelFunc
}

// LeastSize is the smallest content in which every screen fits. With a menu bar it makes 1024 by 640.
var LeastSize = fyne.NewSize(1024, 604)

// rootLayout has a fixed minimum, so that no screen or long name can push the window larger.
type rootLayout struct{ box }

func (rootLayout) MinSize([]fyne.CanvasObject) fyne.Size { return LeastSize }

// NewFrame takes over a window.
func NewFrame(w fyne.Window) *Frame {
	f := &Frame{Window: w, page: container.NewStack(), notices: Column(), shown: map[string]fyne.CanvasObject{}, nudge: &canvas.Rectangle{}}
	f.nudge.Hidden, f.endTask, touches = true, func() {}, touchLog{}
	w.SetPadded(false)
	w.SetContent(container.New(rootLayout{}, f.nudge, f.page, Column(Centre(470, Pad(Gap, f.notices)))))
	w.Canvas().SetOnTypedKey(f.key)
	return f
}

// Screen is the screen on show.
func (f *Frame) Screen() Screen { return f.screen }

// Show leaves the present screen and then shows the one that build returns. In that order, so that
// the new screen finds everything that the old one saved.
func (f *Frame) Show(build func() Screen) {
	f.Leave()
	f.CloseSheet()
	f.endTask()
	f.Window.Canvas().Unfocus()
	Release(f.page)
	f.build, f.screen = build, build()
	f.page.Objects = []fyne.CanvasObject{f.screen.Content}
	f.screen.Content.Resize(f.page.Size())
	f.Repaint()
	f.Focus(f.screen.Focus)
	if f.OnScreen != nil {
		f.OnScreen()
	}
}

// Rebuild builds the present screen again, unless it takes no input and is only waiting for another.
func (f *Frame) Rebuild() {
	if f.screen.Focus != nil || f.screen.Key != nil {
		f.Show(f.build)
	}
}

// BeginTask begins something that the player has asked for and must wait for. Its context ends when they
// go on to anything else: another screen, a sheet opened or closed, or another task.
func (f *Frame) BeginTask() (ctx context.Context) {
	f.endTask()
	ctx, f.endTask = context.WithCancel(context.Background())
	return ctx
}

// Leave lets the present screen save its game and stop its work.
func (f *Frame) Leave() {
	leave := f.screen.Leave
	f.screen = Screen{}
	if leave != nil {
		leave()
	}
	if f.OnLeave != nil {
		f.OnLeave()
	}
}

// Away tells the screen that the player is not looking at it.
func (f *Frame) Away() {
	if f.screen.Away != nil {
		f.screen.Away()
	}
}

// Focus gives a widget of the screen or of the open sheet the keyboard.
func (f *Frame) Focus(target fyne.Focusable) {
	if target != nil {
		f.Window.Canvas().Focus(target)
	}
}

// Repaint asks for a frame without refreshing any widget.
func (f *Frame) Repaint() { f.Window.Canvas().Refresh(f.nudge) }

// Scale is device pixels per unit, Retina scaling included.
func (f *Frame) Scale() float64 {
	x, _ := f.Window.Canvas().PixelCoordinateForPosition(fyne.NewPos(1000, 0))
	return float64(x) / 1000
}

func (f *Frame) key(e *fyne.KeyEvent) {
	c := f.Window.Canvas()
	switch {
	case f.Everywhere[e.Name] != nil:
		f.Everywhere[e.Name]()
	case !Repeats(e.Name) && Doubled(nil):
	case f.sheet != nil:
		f.sheetKey(e.Name)
	case c.Overlays().Top() != nil:
	case c.Focused() == nil && f.screen.Focus != nil && f.regainFocus():
		f.screen.Focus.TypedKey(e)
	case f.screen.Key != nil:
		f.screen.Key(e.Name)
	}
}

func (f *Frame) regainFocus() bool {
	if o, ok := f.screen.Focus.(fyne.CanvasObject); ok {
		if _, shown := locate(f.page, o); shown && o.Visible() {
			f.Focus(f.screen.Focus)
		}
	}
	return f.Window.Canvas().Focused() != nil
}
