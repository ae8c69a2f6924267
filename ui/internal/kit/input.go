package kit

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// entryLimit is ample for a name, so that one too long is refused in words and not cut short.
const entryLimit = 200

// Entry is a one-line text field. It leaves Escape to the sheet or screen, and Enter too unless it has
// OnSubmitted. Until it is edited, its text is selected on focus, so that typing replaces a default.
type Entry struct {
	widget.Entry
	// Limit is the most characters that can be typed or pasted in.
	Limit int
	// OnPaste sees pasted text whole, and reports whether it took it in the field's place.
	OnPaste func(text string) (taken bool)

	edited bool
	// entering says that the click under way is the one that gives the focus.
	entering bool
}

// NewEntry makes a text field.
func NewEntry(text, placeholder string) *Entry {
	e := &Entry{Limit: entryLimit}
	e.ExtendBaseWidget(e)
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.PlaceHolder, e.Text, e.CursorColumn = placeholder, text, len([]rune(text))
	return e
}

// Label is the words that the field shows.
func (e *Entry) Label() string { return cmp.Or(e.Text, e.PlaceHolder) }

// room is how many characters may take the selection's place.
func (e *Entry) room() int {
	return e.Limit - utf8.RuneCountInString(e.Text) + utf8.RuneCountInString(e.SelectedText())
}

// TypedKey is part of fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyEscape, fyne.KeyF1, fyne.KeyF11:
		PassKey(e, key)
	case fyne.KeyReturn, fyne.KeyEnter:
		if e.OnSubmitted == nil {
			PassKey(e, key)
		} else if !Doubled("a text field") { // Enter may step from one to the next
			e.OnSubmitted(e.Text)
		}
	default:
		was := e.Text
		e.Entry.TypedKey(key)
		e.edited = e.edited || e.Text != was
	}
}

// TypedRune is part of fyne.Focusable.
func (e *Entry) TypedRune(r rune) {
	if e.room() > 0 {
		e.edited = true
		e.Entry.TypedRune(r)
	}
}

// TypedShortcut is part of fyne.Shortcutable.
func (e *Entry) TypedShortcut(shortcut fyne.Shortcut) {
	paste, pasting := shortcut.(*fyne.ShortcutPaste)
	if !pasting {
		e.Entry.TypedShortcut(shortcut)
		return
	}
	if text := paste.Clipboard.Content(); e.OnPaste == nil || !e.OnPaste(text) {
		e.edited = true
		e.Entry.TypedShortcut(pasteOf(text, e.room()))
	}
}

// Shortcut hands a shortcut to a text field. One of Fyne's own, which has no limit, is given no more than ours take.
func Shortcut(field fyne.Shortcutable, shortcut fyne.Shortcut) {
	_, ours := field.(*Entry)
	if paste, pasting := shortcut.(*fyne.ShortcutPaste); pasting && !ours {
		shortcut = pasteOf(paste.Clipboard.Content(), entryLimit)
	}
	field.TypedShortcut(shortcut)
}

// pasteOf pastes the first characters of text, on one line.
func pasteOf(text string, most int) fyne.Shortcut {
	text, _ = first(strings.Trim(text, "\r\n"), most)
	return &fyne.ShortcutPaste{Clipboard: clipping(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text))}
}

// clipping is a clipboard that holds one text.
type clipping string

func (c clipping) Content() string { return string(c) }

func (clipping) SetContent(string) {}

// FocusGained is part of fyne.Focusable.
func (e *Entry) FocusGained() {
	withSteadyCursor(e.Entry.FocusGained)
	e.selectDefault()
}

func (e *Entry) selectDefault() {
	if !e.edited {
		e.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// MouseDown is part of desktop.Mouseable.
func (e *Entry) MouseDown(m *desktop.MouseEvent) {
	e.entering = !e.hasFocus()
	e.Entry.MouseDown(m)
}

// MouseUp is part of desktop.Mouseable. A second click places the cursor as usual.
func (e *Entry) MouseUp(m *desktop.MouseEvent) {
	if e.Entry.MouseUp(m); e.entering && e.SelectedText() == "" {
		e.selectDefault()
	}
}

func (e *Entry) hasFocus() bool {
	c := canvasOf(e)
	return c != nil && c.Focused() == fyne.Focusable(e)
}

// Release stops the cursor, whose blinking would keep the window drawing after the field has gone.
func (e *Entry) Release() {
	if e.hasFocus() {
		canvasOf(e).Unfocus()
	} else {
		e.FocusLost() // it may have the focus of a screen that lies under a sheet
	}
}
