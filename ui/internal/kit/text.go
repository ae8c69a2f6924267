package kit

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"marbles/theme"
)

// Ink is a text's colour, by its role.
type Ink uint8

// The inks. Ivory, Gilt and Alarm are for text on felt or dark wood, and Soot for pale wood.
const (
	Plain Ink = iota
	Faint
	Accent
	Good
	Bad
	Ivory
	Gilt
	Alarm
	Soot
	onAccent
	disabled
)

// Colour is the ink in the current theme.
func (i Ink) Colour() color.NRGBA {
	p := theme.Current().Palette()
	return [...]color.NRGBA{p.Text, p.Faint, p.Accent, p.Good, p.Bad, theme.Ivory, theme.Brass, theme.Coral, theme.Soot, p.OnAccent, p.Disabled}[i]
}

// Style is how a Text is set.
type Style struct {
	// Size is 14 if left out. The setting for larger text is applied on top.
	Size  float32
	Ink   Ink
	Bold  bool
	Serif bool
	Align fyne.TextAlign
	// Lines fixes the number of lines, so that changing the text moves nothing around it.
	// Text too long for them shrinks a little, and then ends in an ellipsis.
	Lines int
}

// Text is plain text that wraps to the width it is given. Nothing in it is read as markup.
type Text struct {
	widget.BaseWidget
	text  string
	style Style

	rows    []fyne.CanvasObject
	need    fyne.Size
	clipped bool
}

// textLimit is the most characters that a Text sets. No text of our own comes near it.
const textLimit = 3000

// NewText makes a Text.
func NewText(text string, style Style) *Text {
	t := &Text{text: text, style: style}
	t.ExtendBaseWidget(t)
	t.set()
	return t
}

// Centred is a text in the middle of its line.
func Centred(text string, style Style) *Text {
	style.Align = fyne.TextAlignCenter
	return NewText(text, style)
}

// Body is a paragraph.
func Body(text string) *Text { return NewText(text, Style{}) }

// Note is a paragraph in small print.
func Note(text string) *Text { return NewText(text, Style{Size: 12.5, Ink: Faint}) }

// Title heads a screen or a sheet.
func Title(text string) *Text { return NewText(text, Style{Size: 26, Serif: true, Lines: 1}) }

// Heading heads a section.
func Heading(text string) *Text {
	return NewText(text, Style{Size: 17, Serif: true, Ink: Accent, Lines: 1})
}

func (t *Text) String() string { return t.text }

// Clipped reports whether some of the text is left out for lack of room.
func (t *Text) Clipped() bool { return t.clipped }

// Set changes the words.
func (t *Text) Set(text string) { t.Say(text, t.style.Ink) }

// Say changes the words and their ink.
func (t *Text) Say(text string, ink Ink) {
	if text != t.text || ink != t.style.Ink {
		t.text, t.style.Ink = text, ink
		t.Refresh()
	}
}

// MinSize is the height that the text needs at its present width.
func (t *Text) MinSize() fyne.Size { return t.need }

// CreateRenderer is part of fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer {
	return &Renderer{
		Parts:   func() []fyne.CanvasObject { return t.rows },
		Arrange: func(fyne.Size) { t.set() },
		Redraw:  func() { t.set(); canvas.Refresh(t) },
	}
}

// LoadFonts reads the typefaces ahead of their first use. Nothing else may measure text meanwhile.
func LoadFonts() {
	for _, s := range []Style{{Size: 14}, {Size: 14, Bold: true}, {Size: 14, Serif: true}} {
		s.measure("M")
	}
}

func (s Style) font() fyne.Resource {
	if s.Serif {
		return theme.Serif
	}
	return nil
}

func (s Style) measure(text string) fyne.Size {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, s.Size, fyne.TextStyle{Bold: s.Bold}, s.font())
	return size
}

// set breaks the text into rows for the present size.
func (t *Text) set() {
	s, room := t.style, t.Size()
	if s.Size == 0 {
		s.Size = 14
	}
	s.Size *= theme.Current().TextScale()
	text := atMost(t.text, textLimit)
	// The serif face has only Latin letters, and Fyne looks for no others beside it.
	s.Serif = s.Serif && !hasOtherScript(text)
	lead := s.measure("M").Height
	lines := []string{text}
	t.need, t.clipped = fyne.NewSize(0, lead*float32(max(1, s.Lines))), text != t.text
	switch {
	case room.Width < 1:
	case s.Lines == 0:
		lines = s.wrap(text, room.Width)
		t.need.Height = lead * float32(len(lines))
	default:
		s, lines, t.clipped = s.fit(text, room.Width)
		lead = s.measure("M").Height
	}
	top := float32(0)
	if s.Lines == 1 {
		top = max(0, room.Height-lead) / 2
	}
	for len(t.rows) < len(lines) {
		t.rows = append(t.rows, &canvas.Text{})
	}
	t.rows = t.rows[:len(lines)]
	for i, line := range lines {
		row := t.rows[i].(*canvas.Text)
		row.Text, row.Color, row.TextSize, row.Alignment = inReadingOrder(line), s.Ink.Colour(), s.Size, s.Align
		row.TextStyle.Bold, row.FontSource = s.Bold, s.font()
		row.Move(fyne.NewPos(0, top+lead*float32(i)))
		row.Resize(fyne.NewSize(room.Width, lead))
	}
}

// fit wraps text into s.Lines, in smaller type if it must.
func (s Style) fit(text string, width float32) (fitted Style, lines []string, clipped bool) {
	full := s.Size
	for _, shrink := range []float32{1, 0.92, 0.84, 0.76, 0.7} {
		s.Size = full * shrink
		// Smaller type reads better than a word cut in two.
		if lines = s.wrap(text, width); len(lines) <= s.Lines && len(strings.Fields(strings.Join(lines, " "))) == len(strings.Fields(text)) {
			return s, lines, false
		}
	}
	if len(lines) <= s.Lines {
		return s, lines, false
	}
	rest := strings.Join(lines[s.Lines-1:], " ")
	head, _ := s.cut(rest, width-s.measure("…").Width)
	return s, append(lines[:s.Lines-1], head+"…"), true
}

func (s Style) wrap(text string, width float32) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines = append(lines, s.wrapParagraph(paragraph, width)...)
	}
	return lines
}

func (s Style) wrapParagraph(text string, width float32) []string {
	if len(text) < 80 && s.measure(text).Width <= width {
		return []string{text}
	}
	// Words are measured one by one, since Fyne caches each measure and words recur.
	var lines []string
	line, used, space := "", float32(0), s.measure("x x").Width-s.measure("xx").Width
	for word := range strings.SplitSeq(text, " ") {
		w := s.measure(word).Width
		if line != "" && used+space+w <= width {
			line, used = line+" "+word, used+space+w
			continue
		}
		if line != "" {
			lines = append(lines, line)
		}
		for w > width {
			head, rest := s.cut(word, width)
			if rest == "" {
				break
			}
			lines, word, w = append(lines, head), rest, s.measure(rest).Width
		}
		line, used = word, w
	}
	return append(lines, line)
}

// cut splits text after as many letters as fit the width, and at least one.
func (s Style) cut(text string, width float32) (head, rest string) {
	letters := []rune(text)
	fits, over := min(1, len(letters)), len(letters)+1
	for over-fits > 1 {
		if n := (fits + over) / 2; s.measure(string(letters[:n])).Width <= width {
			fits = n
		} else {
			over = n
		}
	}
	return string(letters[:fits]), string(letters[fits:])
}
