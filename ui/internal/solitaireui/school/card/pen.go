package card

import (
	"bytes"
	"image/color"
	"math"

	"codeberg.org/go-pdf/fpdf"
	fynetheme "fyne.io/fyne/v2/theme"

	"marbles/theme"
)

// The inks differ in darkness, so that nothing is lost in black and white.
var (
	soot  = color.NRGBA{0x22, 0x1c, 0x16, 0xff}
	slate = color.NRGBA{0x5c, 0x55, 0x4d, 0xff}
	brass = color.NRGBA{0xa8, 0x82, 0x42, 0xff}
	stone = color.NRGBA{0xd6, 0xd1, 0xc8, 0xff}
	maple = color.NRGBA{0xfc, 0xf7, 0xec, 0xff}
	white = color.NRGBA{0xff, 0xff, 0xff, 0xff}
)

// mix is a colour with some share of another. Printers are surer of that than of transparency.
func mix(a, b color.NRGBA, share float64) color.NRGBA {
	part := func(x, y uint8) uint8 { return uint8(float64(x)*(1-share) + float64(y)*share) }
	return color.NRGBA{part(a.R, b.R), part(a.G, b.G), part(a.B, b.B), 0xff}
}

type point struct{ x, y float64 }

func (p point) add(x, y float64) point { return point{p.x + x, p.y + y} }

func (p point) distance(q point) float64 { return math.Hypot(q.x-p.x, q.y-p.y) }

// towards is the point some way along the line to another.
func (p point) towards(q point, way float64) point {
	share := way / p.distance(q)
	return p.add((q.x-p.x)*share, (q.y-p.y)*share)
}

// The typefaces, which are the window's own.
const serif, sans, bold, italic = "serif", "sans", "bold", "italic"

// face is how text is set. Its size is in points.
type face struct {
	font string
	size float64
	ink  color.NRGBA
}

// pen draws on a page, in millimetres.
type pen struct{ pdf *fpdf.Fpdf }

func newPen() pen {
	pdf := fpdf.New("P", "mm", "A4", "")
	// The library gets copies, since the window is drawing with the originals.
	pdf.AddUTF8FontFromBytes(serif, "", bytes.Clone(theme.Serif.Content()))
	pdf.AddUTF8FontFromBytes(sans, "", bytes.Clone(fynetheme.DefaultTextFont().Content()))
	pdf.AddUTF8FontFromBytes(bold, "", bytes.Clone(fynetheme.DefaultTextBoldFont().Content()))
	pdf.AddUTF8FontFromBytes(italic, "", bytes.Clone(fynetheme.DefaultTextItalicFont().Content()))
	pdf.AddPage()
	pdf.SetLineCapStyle("round")
	return pen{pdf}
}

func (p pen) fill(c color.NRGBA) { p.pdf.SetFillColor(int(c.R), int(c.G), int(c.B)) }

func (p pen) stroke(width float64, c color.NRGBA) {
	p.pdf.SetLineWidth(width)
	p.pdf.SetDrawColor(int(c.R), int(c.G), int(c.B))
}

func (p pen) line(from, to point, width float64, c color.NRGBA) {
	p.stroke(width, c)
	p.pdf.Line(from.x, from.y, to.x, to.y)
}

func (p pen) disc(at point, radius float64, c color.NRGBA) {
	p.fill(c)
	p.pdf.Circle(at.x, at.y, radius, "F")
}

func (p pen) ring(at point, radius, width float64, c color.NRGBA) {
	p.stroke(width, c)
	p.pdf.Circle(at.x, at.y, radius, "D")
}

func (p pen) width(text string, f face) float64 {
	p.pdf.SetFont(f.font, "", f.size)
	return p.pdf.GetStringWidth(text)
}

// write sets a line whose capitals have their middle at a height. It shrinks a line that is too long for its room.
func (p pen) write(text string, at point, f face, room float64) {
	f.size *= min(1, room/p.width(text, f))
	p.pdf.SetFont(f.font, "", f.size)
	p.pdf.SetTextColor(int(f.ink.R), int(f.ink.G), int(f.ink.B))
	p.pdf.Text(at.x, at.y+0.355*p.pdf.PointConvert(f.size), text)
}

func (p pen) centre(text string, at point, f face) {
	width := p.width(text, f)
	p.write(text, at.add(-width/2, 0), f, width)
}

// badge is a number on a disc.
func (p pen) badge(number string, at point, radius float64, c color.NRGBA) {
	p.disc(at, radius, c)
	p.centre(number, at, face{bold, 4 * radius, white})
}

func (p pen) box(from, to point, edge, inside color.NRGBA) {
	p.fill(inside)
	p.stroke(0.2, edge)
	p.pdf.RoundedRect(from.x, from.y, to.x-from.x, to.y-from.y, 1.5, "1234", "FD")
}

// arrow has a white edge, so that it shows over a dark marble.
func (p pen) arrow(from, to point) {
	neck := to.towards(from, 1.9)
	x, y := (to.y-neck.y)*0.5, (neck.x-to.x)*0.5
	p.line(from, neck, 0.95, white)
	p.line(from, neck, 0.5, soot)
	p.fill(soot)
	p.pdf.Polygon([]fpdf.PointType{{X: to.x, Y: to.y}, {X: neck.x + x, Y: neck.y + y}, {X: neck.x - x, Y: neck.y - y}}, "F")
}
