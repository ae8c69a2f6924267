// Package paper draws the pages that are printed and kept with a wooden board, as PDF.
package paper

import (
	"bytes"
	"fmt"
	"image/color"
	"math"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/sfnt"

	"marbles/theme"
)

// The page is A4, in millimetres. Its margins take up the 18 by which Letter is shorter.
const (
	Left   = 16.0
	Right  = 194.0
	Top    = 22.0
	Bottom = 275.0
)

// The inks differ in darkness, so that nothing is lost in black and white.
var (
	Soot  = color.NRGBA{0x22, 0x1c, 0x16, 0xff}
	Slate = color.NRGBA{0x5c, 0x55, 0x4d, 0xff}
	Brass = color.NRGBA{0xa8, 0x82, 0x42, 0xff}
	Stone = color.NRGBA{0xd6, 0xd1, 0xc8, 0xff}
	Maple = color.NRGBA{0xfc, 0xf7, 0xec, 0xff}
	White = color.NRGBA{0xff, 0xff, 0xff, 0xff}
)

// Mix is a colour with some share of another. Printers are surer of that than of transparency.
func Mix(a, b color.NRGBA, share float64) color.NRGBA {
	part := func(x, y uint8) uint8 { return uint8(float64(x)*(1-share) + float64(y)*share) }
	return color.NRGBA{part(a.R, b.R), part(a.G, b.G), part(a.B, b.B), 0xff}
}

// Point is a place on the page.
type Point struct{ X, Y float64 }

// Pt makes one.
func Pt(x, y float64) Point { return Point{x, y} }

// Add is the point moved across and down.
func (p Point) Add(x, y float64) Point { return Pt(p.X+x, p.Y+y) }

// Distance is that to another point.
func (p Point) Distance(q Point) float64 { return math.Hypot(q.X-p.X, q.Y-p.Y) }

// Towards is the point some way along the line to another.
func (p Point) Towards(q Point, way float64) Point {
	share := way / p.Distance(q)
	return p.Add((q.X-p.X)*share, (q.Y-p.Y)*share)
}

// The typefaces, which are the window's own.
const serif, sans, bold, italic = "serif", "sans", "bold", "italic"

// Face is how text is set. Its size is in points.
type Face struct {
	font string
	size float64
	ink  color.NRGBA
}

// Serif is the face of headings.
func Serif(size float64, ink color.NRGBA) Face { return Face{serif, size, ink} }

// Sans is the face of plain text.
func Sans(size float64, ink color.NRGBA) Face { return Face{sans, size, ink} }

// Bold is the heavier Sans.
func Bold(size float64, ink color.NRGBA) Face { return Face{bold, size, ink} }

// Italic is the slanted Sans.
func Italic(size float64, ink color.NRGBA) Face { return Face{italic, size, ink} }

// Page is one sheet, drawn on in millimetres.
type Page struct{ PDF *fpdf.Fpdf }

// New begins a page with its heading.
func New(title, credit string) Page {
	pdf := fpdf.New("P", "mm", "A4", "")
	// The library gets copies, since the window is drawing with the originals.
	pdf.AddUTF8FontFromBytes(serif, "", bytes.Clone(theme.Serif.Content()))
	pdf.AddUTF8FontFromBytes(sans, "", bytes.Clone(fynetheme.DefaultTextFont().Content()))
	pdf.AddUTF8FontFromBytes(bold, "", bytes.Clone(fynetheme.DefaultTextBoldFont().Content()))
	pdf.AddUTF8FontFromBytes(italic, "", bytes.Clone(fynetheme.DefaultTextItalicFont().Content()))
	pdf.SetCellMargin(0)
	pdf.AddPage()
	pdf.SetLineCapStyle("round")
	pdf.SetTitle(title, true)
	pdf.SetCreator(credit, true)
	p, small := Page{pdf}, Sans(9, Slate)
	heading := Serif(30, Soot)
	if printable(title, theme.Serif) != title {
		heading = Bold(26, Soot)
	}
	p.Write(title, Pt(Left, Top+5), heading, 130)
	p.Write(credit, Pt(Right-p.Width(credit, small), Top+7.3), small, 45)
	p.Line(Pt(Left, Top+12.5), Pt(Right, Top+12.5), 0.5, Brass)
	return p
}

// Printable is a player's text without the letters that the page has no type for.
func Printable(text string) string { return printable(text, fynetheme.DefaultTextBoldFont()) }

func printable(text string, typeface fyne.Resource) string {
	font, _ := sfnt.Parse(typeface.Content()) // it is embedded, and the window draws with it
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 {
			return -1
		}
		return r
	}, text))
}

// File is the finished page.
func (p Page) File() ([]byte, error) {
	var file bytes.Buffer
	if err := p.PDF.Output(&file); err != nil {
		return nil, fmt.Errorf("making the page: %w", err)
	}
	return file.Bytes(), nil
}

// Fill sets the colour of the shapes that follow.
func (p Page) Fill(c color.NRGBA) { p.PDF.SetFillColor(int(c.R), int(c.G), int(c.B)) }

func (p Page) stroke(width float64, c color.NRGBA) {
	p.PDF.SetLineWidth(width)
	p.PDF.SetDrawColor(int(c.R), int(c.G), int(c.B))
}

// Line draws one.
func (p Page) Line(from, to Point, width float64, c color.NRGBA) {
	p.stroke(width, c)
	p.PDF.Line(from.X, from.Y, to.X, to.Y)
}

// Disc draws a filled circle.
func (p Page) Disc(at Point, radius float64, c color.NRGBA) {
	p.Fill(c)
	p.PDF.Circle(at.X, at.Y, radius, "F")
}

// Ring draws an open one.
func (p Page) Ring(at Point, radius, width float64, c color.NRGBA) {
	p.stroke(width, c)
	p.PDF.Circle(at.X, at.Y, radius, "D")
}

// Width is that of a line of text.
func (p Page) Width(text string, f Face) float64 {
	p.PDF.SetFont(f.font, "", f.size)
	return p.PDF.GetStringWidth(text)
}

// Write sets a line whose capitals have their middle at a height. It shrinks a line that is too long for its room.
func (p Page) Write(text string, at Point, f Face, room float64) {
	f.size *= min(1, room/p.Width(text, f))
	p.PDF.SetFont(f.font, "", f.size)
	p.PDF.SetTextColor(int(f.ink.R), int(f.ink.G), int(f.ink.B))
	p.PDF.Text(at.X, at.Y+0.355*p.PDF.PointConvert(f.size), text)
}

// Wrap breaks a text into lines of some width.
func (p Page) Wrap(text string, f Face, width float64) []string {
	p.PDF.SetFont(f.font, "", f.size)
	return p.PDF.SplitText(text, width)
}

// Centre sets a line about a point.
func (p Page) Centre(text string, at Point, f Face) {
	width := p.Width(text, f)
	p.Write(text, at.Add(-width/2, 0), f, width)
}

// Badge is a number on a disc.
func (p Page) Badge(number string, at Point, radius float64, c color.NRGBA) {
	p.Disc(at, radius, c)
	p.Centre(number, at, Bold(4*radius, White))
}

// Box has rounded corners.
func (p Page) Box(from, to Point, edge, inside color.NRGBA) {
	p.Fill(inside)
	p.stroke(0.2, edge)
	p.PDF.RoundedRect(from.X, from.Y, to.X-from.X, to.Y-from.Y, 1.5, "1234", "FD")
}

// Arrow has a white edge, so that it shows over a dark marble.
func (p Page) Arrow(from, to Point) {
	neck := to.Towards(from, 1.9)
	x, y := (to.Y-neck.Y)*0.5, (neck.X-to.X)*0.5
	p.Line(from, neck, 0.95, White)
	p.Line(from, neck, 0.5, Soot)
	p.Fill(Soot)
	p.PDF.Polygon([]fpdf.PointType{{X: to.X, Y: to.Y}, {X: neck.X + x, Y: neck.Y + y}, {X: neck.X - x, Y: neck.Y - y}}, "F")
}
