package kit

import (
	"fyne.io/fyne/v2"

	"marbles/ui/internal/words"
)

// noticeLimit is the most characters of a notice.
const noticeLimit = 700

// Notify shows a notice along the top, over any screen, until the player dismisses it. It replaces
// the last notice on the same topic; with no text it only removes that. The function that it returns
// takes this notice away, if it is still there.
func (f *Frame) Notify(topic, text string, ink Ink, more ...*Button) (withdraw func()) {
	var content fyne.CanvasObject
	if text != "" {
		buttons := Column(NewButton(words.L("Dismiss"), func() { f.Pin(topic, nil) }))
		for _, b := range more {
			buttons.Add(b)
		}
		content = Row(Grow(Spaced(0, Spring(), NewText(atMost(text, noticeLimit), Style{Ink: ink}), Spring())), buttons)
	}
	f.Pin(topic, content)
	notice := f.shown[topic]
	return func() {
		if f.shown[topic] == notice {
			f.Pin(topic, nil)
		}
	}
}

// Pin shows content among the notices, in place of the last on its topic. With nil it only removes that.
func (f *Frame) Pin(topic string, content fyne.CanvasObject) {
	f.notices.Remove(f.shown[topic])
	delete(f.shown, topic)
	if content != nil {
		f.shown[topic] = Card(10, content)
		f.notices.Add(f.shown[topic])
	}
	f.Repaint()
}

// Notifying reports whether a notice on a topic is on show.
func (f *Frame) Notifying(topic string) bool { return f.shown[topic] != nil }

// Remark says something where the player is looking: at the foot of the open sheet, or else in a notice.
func (f *Frame) Remark(text string) (withdraw func()) {
	if f.sheet == nil {
		return f.Notify("remark", text, Plain)
	}
	remark := f.sheet.remark
	remark.Set(text)
	return func() { remark.Set("") }
}
