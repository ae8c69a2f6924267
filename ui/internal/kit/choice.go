package kit

import (
	"slices"

	"fyne.io/fyne/v2"

	"marbles/ui/internal/words"
)

// Choice is a set of buttons of which one is chosen. The arrow keys move the choice.
type Choice[T comparable] struct {
	values  []T
	buttons []*Button
}

// NewChoice makes a button for each value with button, and calls choose when the player picks one.
func NewChoice[T comparable](values []T, chosen T, button func(T) *Button, choose func(T)) *Choice[T] {
	c := &Choice[T]{values: values}
	for i, v := range values {
		b := button(v)
		b.OnTap = func() { c.Set(v); choose(v) }
		b.onArrow = func(across, down int) {
			next := c.buttons[(i+across+down+len(values))%len(values)]
			if canvas := canvasOf(b); canvas != nil {
				canvas.Focus(next)
			}
			next.OnTap()
		}
		c.buttons = append(c.buttons, b)
	}
	c.Set(chosen)
	return c
}

// Steer has the arrow keys move the focus among rows of buttons. Rows are taken to end together, at the right.
func Steer(rows ...[]*Button) {
	for y, row := range rows {
		for x, b := range row {
			b.onArrow = func(across, down int) {
				next := rows[(y+down+len(rows))%len(rows)]
				if canvas := canvasOf(b); canvas != nil {
					canvas.Focus(next[max(0, (x+across+len(row))%len(row)+len(next)-len(row))])
				}
			}
		}
	}
}

// Steered is a grid of buttons that fills its room, and in which the arrow keys move.
func Steered(columns int, buttons []*Button) *fyne.Container {
	Steer(slices.Collect(slices.Chunk(buttons, columns))...)
	return Fill(gridOf(columns, buttons))
}

// Labelled makes plain buttons for NewChoice.
func Labelled[T comparable](label func(T) string) func(T) *Button {
	return func(v T) *Button { return NewButton(label(v), nil) }
}

// NewSwitch is a Choice of off or on.
func NewSwitch(on bool, choose func(bool)) *Choice[bool] {
	return NewChoice([]bool{false, true}, on, Labelled(func(on bool) string {
		if on {
			return words.L("On")
		}
		return words.L("Off")
	}), choose)
}

// Set shows a value as chosen without reporting it. A value that is not offered clears the choice.
func (c *Choice[T]) Set(chosen T) {
	for i, b := range c.buttons {
		b.SetChosen(c.values[i] == chosen)
	}
}

// Grid lays the buttons out in rows of the given length.
func (c *Choice[T]) Grid(columns int) *fyne.Container { return gridOf(columns, c.buttons) }

func gridOf(columns int, buttons []*Button) *fyne.Container {
	objects := make([]fyne.CanvasObject, len(buttons))
	for i, b := range buttons {
		objects[i] = b
	}
	return Grid(columns, objects...)
}

// Fill is a Grid whose rows share all the height there is.
func (c *Choice[T]) Fill(columns int) *fyne.Container { return Fill(c.Grid(columns)) }

// Row lays the buttons out side by side.
func (c *Choice[T]) Row() *fyne.Container { return c.Grid(len(c.buttons)) }

// Field sets a label to the left of a control of the given width.
func Field(label string, width float32, control fyne.CanvasObject) *fyne.Container {
	return Row(Grow(NewText(label, Style{Lines: 1})), Wide(width, control))
}
