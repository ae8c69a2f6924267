package theme

import (
	_ "embed"
	"image"
	"image/color"
	"sync"

	"fyne.io/fyne/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

//go:embed font/Vollkorn-SemiBold-Latin.ttf
var serifData []byte

// Serif is the typeface of titles and engravings. It has Latin letters only, so it is not for players' names.
var Serif fyne.Resource = fyne.NewStaticResource("Vollkorn-SemiBold-Latin.ttf", serifData)

var serif = sync.OnceValue(func() *opentype.Font {
	f, err := opentype.Parse(serifData)
	if err != nil {
		panic(err) // the embedded font is damaged
	}
	return f
})

// Letter writes text in Serif, with the middle of a capital letter at centre.
func (p *Painting) Letter(text string, centre Point, size float64, ink color.NRGBA) {
	face, err := opentype.NewFace(serif(), &opentype.FaceOptions{Size: size * p.Scale, DPI: 72})
	if err != nil {
		return // no size to write at
	}
	pen := font.Drawer{Dst: p.Image, Src: image.NewUniform(ink), Face: face}
	pen.Dot = fixed.Point26_6{
		X: fixed.Int26_6(centre.X*p.Scale*64) - pen.MeasureString(text)/2,
		Y: fixed.Int26_6((centre.Y + 0.33*size) * p.Scale * 64),
	}
	pen.DrawString(text)
}

// Gild engraves text in dark wood and fills it with brass.
func (p *Painting) Gild(text string, centre Point, size float64) {
	p.Letter(text, centre.Add(light), size, Fade(hex(0), 0.6))
	p.Letter(text, centre, size, Brass)
}
