package theme

import "image/color"

// Felt is the cloth on the table.
type Felt string

// Felts lists the cloths, the default first.
func Felts() []Felt { return []Felt{"green", "blue", "wine", "slate"} }

// Colour is the cloth's average colour.
func (f Felt) Colour() color.NRGBA {
	switch f {
	case "blue":
		return hex(0x183a5c)
	case "wine":
		return hex(0x541c28)
	case "slate":
		return hex(0x30353b)
	}
	return hex(0x16482f)
}

// Felt covers the painting with cloth, lit from above its middle.
func (p *Painting) Felt(f Felt) {
	cloth, n := rgbOf(f.Colour()), noise()
	w, h := p.Image.Rect.Dx(), p.Image.Rect.Dy()
	eachRow(h, func(y int) {
		dy := float64(y)/float64(h) - 0.46
		// Each row starts elsewhere in the lattice, which hides its repeat.
		shift := y / noiseSide * 37
		for x := range w {
			dx := float64(x)/float64(w) - 0.48
			nap := 0.04*n.cell(x+shift, y+x/noiseSide*53) + 0.022*n.cell(x/2+shift, y/2+64)
			i := y*p.Image.Stride + 4*x
			pixel(p.Image.Pix[i : i+4 : i+4]).set(cloth.times(1.24 - 1.05*(dx*dx+dy*dy) + nap))
		}
	})
}
