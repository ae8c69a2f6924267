package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/ui/internal/words"
)

// Page is a screen that is a card on the felt: a title, a Back button that Escape also presses,
// a body that gets the spare room, and anything else given along the title.
func Page(studio Studio, title string, back func(), body fyne.CanvasObject, beside ...fyne.CanvasObject) Screen {
	head := Row(NewButton(words.L("Back"), back), Wide(4, container.NewStack()), Grow(Title(title)))
	head.Objects = append(head.Objects, beside...)
	return Screen{
		Content: container.NewStack(NewFelt(studio), Pad(12, Within(1180, 780, Card(16, Spaced(10, head, Grow(body)))))),
		Key:     EscapeTo(back),
	}
}

// EscapeTo is the Key of a screen whose only key is Escape.
func EscapeTo(back func()) func(fyne.KeyName) {
	return func(key fyne.KeyName) {
		if key == fyne.KeyEscape {
			back()
		}
	}
}
