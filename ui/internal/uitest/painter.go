package uitest

import (
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// Painter stands in for the real driver's loop, which the test driver lacks: it hears every request
// to be painted, and answers with the layout that Fyne does before a frame. It draws nothing.
// It is the stricter of the two, since Fyne overlooks the requests of an object that it has yet to draw.
type Painter struct {
	b *Bench
	// asked says that a frame is wanted. So it is for as long as any animation is endless.
	asked   bool
	endless map[*fyne.Animation]bool
	// root has a child for the content and for each overlay.
	root node
}

// node is what Fyne remembers of an object from the last frame.
type node struct {
	object   fyne.CanvasObject
	need     fyne.Size
	children []*node
}

// NewPainter begins to listen to a bench's window.
func NewPainter(b *Bench) *Painter {
	p := &Painter{b: b, asked: true, endless: map[*fyne.Animation]bool{}}
	plain, c := fyne.CurrentApp(), heardCanvas{b.Window.Canvas(), p}
	b.Window = heardWindow{b.Window, c}
	fyne.SetCurrentApp(heardApp{plain, heardDriver{plain.Driver(), c}})
	b.t.Cleanup(func() { fyne.SetCurrentApp(plain) })
	return p
}

// mostFrames is many more frames in a row than any layout needs to settle.
const mostFrames = 12

// Settle paints until nothing asks for more, and counts the frames. It gives up on a window that never stops asking.
func (p *Painter) Settle() (frames int, settled bool) {
	for ; p.asked || len(p.endless) > 0; frames++ {
		if frames == mostFrames {
			return frames, false
		}
		p.asked = false
		c := p.b.Window.Canvas()
		p.root.follow(append([]fyne.CanvasObject{c.Content()}, c.Overlays().List()...))
	}
	return frames, true
}

// Idle leaves the window alone for a while on the bench's clock, in which workers take no time, and counts the frames.
func (p *Painter) Idle(d time.Duration) (frames int, settled bool) {
	for end := p.b.read().Add(d); ; {
		p.b.Until("the workers are done", p.b.workersDone)
		more, settled := p.Settle()
		frames += more
		due := p.b.next(end)
		if !settled || due == nil {
			return frames, settled
		}
		due()
	}
}

// Remade lays everything out again at the size that it has, and names the types of the objects that this made.
func (p *Painter) Remade() (made []string) {
	had := map[fyne.CanvasObject]bool{}
	for _, s := range Tree(p.b.Window.Canvas()) {
		had[s.Object] = true
	}
	p.b.LayOut()
	for _, s := range Tree(p.b.Window.Canvas()) {
		if !had[s.Object] {
			made = append(made, fmt.Sprintf("%T", s.Object))
		}
	}
	return slices.Compact(made)
}

// follow is Fyne's EnsureMinSize. It reports whether any of a node's children is new or has new needs,
// and lays out those of which the same is true. From the first new child on, Fyne forgets them all.
func (n *node) follow(children []fyne.CanvasObject) (changed bool) {
	count := 0
	for _, o := range children {
		if !o.Visible() {
			continue
		}
		if count == len(n.children) || n.children[count].object != o {
			n.children = append(n.children[:count], &node{object: o})
		}
		child := n.children[count]
		count++
		switch o := o.(type) {
		case *fyne.Container:
			if child.follow(o.Objects) && o.Layout != nil {
				o.Layout.Layout(o.Objects, o.Size())
			}
		case fyne.Widget:
			if r := test.WidgetRenderer(o); child.follow(r.Objects()) {
				r.Layout(o.Size())
			}
		}
		if need := o.MinSize(); need != child.need {
			child.need, changed = need, true
		}
	}
	n.children = n.children[:count]
	return changed
}

// workersDone reports whether every worker that this goroutine started has ended, and been heard.
func (b *Bench) workersDone() bool {
	stacks := make([]byte, 16<<10)
	n := runtime.Stack(stacks, true)
	for ; n == len(stacks); n = runtime.Stack(stacks, true) {
		stacks = make([]byte, 2*n)
	}
	self := bytes.SplitN(stacks, []byte(" "), 3)[1] // the first is "goroutine 7 [running]"
	if bytes.Contains(stacks[:n], fmt.Appendf(nil, "created by marbles/game.Go[...] in goroutine %s\n", self)) {
		return false
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.queue) == 0
}

// These pass everything on to the test driver, and tell a Painter what the real one would act on.
type (
	heardApp struct {
		fyne.App
		driver heardDriver
	}
	heardDriver struct {
		fyne.Driver
		canvas heardCanvas
	}
	heardWindow struct {
		fyne.Window
		canvas heardCanvas
	}
	heardCanvas struct {
		fyne.Canvas
		painter *Painter
	}
)

func (a heardApp) Driver() fyne.Driver { return a.driver }

func (d heardDriver) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return d.canvas }

func (d heardDriver) StartAnimation(a *fyne.Animation) {
	if a.RepeatCount == fyne.AnimationRepeatForever {
		d.canvas.painter.endless[a] = true
	}
	d.Driver.StartAnimation(a)
}

func (d heardDriver) StopAnimation(a *fyne.Animation) { delete(d.canvas.painter.endless, a) }

func (w heardWindow) Canvas() fyne.Canvas { return w.canvas }

func (c heardCanvas) Refresh(fyne.CanvasObject) { c.SetDirty() }

func (c heardCanvas) SetDirty() { c.painter.asked = true }
