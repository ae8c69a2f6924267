package theme

import (
	"image"
	"image/color"
	"math"
	"runtime"
	"sync"
)

// light points to the lamp: above the table, to the upper left.
var light = Point{-0.6, -0.8}

// rgb is a colour with channels from 0 to 255 that may overflow while it is being mixed.
type rgb struct{ r, g, b float64 }

func rgbOf(c color.NRGBA) rgb { return rgb{float64(c.R), float64(c.G), float64(c.B)} }

func hex(v uint32) color.NRGBA { return color.NRGBA{uint8(v >> 16), uint8(v >> 8), uint8(v), 255} }

var white = rgb{255, 255, 255}

func (c rgb) times(k float64) rgb { return rgb{c.r * k, c.g * k, c.b * k} }

func (c rgb) plus(d rgb) rgb { return rgb{c.r + d.r, c.g + d.g, c.b + d.b} }

func (c rgb) mix(d rgb, t float64) rgb {
	return rgb{c.r + (d.r-c.r)*t, c.g + (d.g-c.g)*t, c.b + (d.b-c.b)*t}
}

// Fade returns c at a fraction of its opacity.
func Fade(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(float64(c.A) * opacity)
	return c
}

// pixel is four bytes of an image, premultiplied.
type pixel []uint8

func channel(v float64) uint8 {
	if v >= 255 {
		return 255
	}
	if v <= 0 {
		return 0
	}
	return uint8(v + 0.5)
}

func (px pixel) rgb() rgb { return rgb{float64(px[0]), float64(px[1]), float64(px[2])} }

func (px pixel) set(c rgb) {
	px[0], px[1], px[2], px[3] = channel(c.r), channel(c.g), channel(c.b), 255
}

// over lays c on the pixel.
func (px pixel) over(c rgb, opacity float64) {
	if opacity >= 1 {
		px.set(c)
	} else if opacity > 0 {
		c = px.rgb().mix(c, opacity)
		px[3] = channel(float64(px[3]) + (255-float64(px[3]))*opacity)
		px[0], px[1], px[2] = min(channel(c.r), px[3]), min(channel(c.g), px[3]), min(channel(c.b), px[3])
	}
}

// Painting is an image at device pixels that is painted in Fyne's units.
// Painting a large one takes tens of milliseconds, so it belongs off the UI goroutine.
type Painting struct {
	Image *image.RGBA
	// Scale is pixels per unit.
	Scale float64
}

// NewPainting makes a transparent painting.
func NewPainting(width, height, scale float64) *Painting {
	w, h := max(1, int(math.Round(width*scale))), max(1, int(math.Round(height*scale)))
	return &Painting{image.NewRGBA(image.Rect(0, 0, w, h)), scale}
}

// Size is the painting's width and height.
func (p *Painting) Size() Point {
	return Point{float64(p.Image.Rect.Dx()), float64(p.Image.Rect.Dy())}.Mul(1 / p.Scale)
}

// cover is how much of a pixel lies inside a shape that is d away.
func (p *Painting) cover(d float64) float64 { return clamp(0.5 - d*p.Scale) }

func (p *Painting) at(x, y int) (Point, pixel) {
	i := y*p.Image.Stride + 4*x
	return Point{(float64(x) + 0.5) / p.Scale, (float64(y) + 0.5) / p.Scale}, p.Image.Pix[i : i+4 : i+4]
}

// around visits the pixels of the square that reaches radius from centre.
func (p *Painting) around(centre Point, radius float64, visit func(Point, pixel)) {
	box := image.Rect(int((centre.X-radius)*p.Scale)-1, int((centre.Y-radius)*p.Scale)-1,
		int((centre.X+radius)*p.Scale)+2, int((centre.Y+radius)*p.Scale)+2).Intersect(p.Image.Rect)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			visit(p.at(x, y))
		}
	}
}

// eachRow shares rows among the cores. A panic in any of them surfaces in the caller.
func eachRow(rows int, paint func(row int)) {
	workers := runtime.GOMAXPROCS(0)
	var wg sync.WaitGroup
	var once sync.Once
	rethrow := func() {}
	for first := range workers {
		wg.Go(func() {
			defer func() {
				if fault := recover(); fault != nil {
					once.Do(func() { rethrow = func() { panic(fault) } })
				}
			}()
			for row := first; row < rows; row += workers {
				paint(row)
			}
		})
	}
	wg.Wait()
	rethrow()
}

// tile is the side, in pixels, of the squares over which a shape's distance is interpolated.
// It makes the cost of a large shape almost independent of its complexity.
const tile = 4

// sweep visits the pixels whose distance from shape is between from and to, with that distance
// and how squarely the nearest edge faces the light, from -1 to 1.
func (p *Painting) sweep(shape Shape, from, to float64, visit func(at Point, px pixel, d, facing float64)) {
	w, h := p.Image.Rect.Dx(), p.Image.Rect.Dy()
	cols, rows, step := w/tile+4, h/tile+4, tile/p.Scale
	grid := make([]float64, cols*rows)
	eachRow(rows, func(row int) {
		for col := 0; col < cols; {
			d := shape(Point{float64(col-1) * step, float64(row-1) * step})
			// Far from the band, the next samples along the row cannot be in it either.
			same := min(cols, col+1+max(0, int((max(from-d, d-to))/step)-4))
			for ; col < same; col++ {
				grid[row*cols+col] = d
			}
		}
	})
	facing := func(i int) float64 {
		return Point{grid[i+1] - grid[i-1], grid[i+cols] - grid[i-cols]}.Dot(light) / (2 * step)
	}
	eachRow(rows-3, func(row int) {
		for col := range cols - 3 {
			i := (row+1)*cols + col + 1
			if grid[i] < from-1.5*step || grid[i] > to+1.5*step {
				continue
			}
			d := [4]float64{grid[i], grid[i+1], grid[i+cols], grid[i+cols+1]}
			f := [4]float64{facing(i), facing(i + 1), facing(i + cols), facing(i + cols + 1)}
			for y := row * tile; y < min(h, (row+1)*tile); y++ {
				v := (float64(y%tile) + 0.5) / tile
				d0, d1, f0, f1 := lerp(d[0], d[2], v), lerp(d[1], d[3], v), lerp(f[0], f[2], v), lerp(f[1], f[3], v)
				for x := col * tile; x < min(w, (col+1)*tile); x++ {
					u := (float64(x%tile) + 0.5) / tile
					if dist := lerp(d0, d1, u); dist >= from && dist <= to {
						at, px := p.at(x, y)
						visit(at, px, dist, lerp(f0, f1, u))
					}
				}
			}
		}
	})
}

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Fill paints a small shape, which lies within reach of centre, in a flat colour.
func (p *Painting) Fill(shape Shape, centre Point, reach float64, c color.NRGBA) {
	ink, opacity := rgbOf(c), float64(c.A)/255
	p.around(centre, reach, func(at Point, px pixel) { px.over(ink, opacity*p.cover(shape(at))) })
}

// Stroke paints a line through points. A translucent colour darkens where segments meet.
func (p *Painting) Stroke(width float64, c color.NRGBA, points ...Point) {
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		p.Fill(Line(width, a, b), a.Toward(b, 0.5), a.Dist(b)/2+width, c)
	}
}

// Shadow paints what a shape that stands height above the surface casts on it.
func (p *Painting) Shadow(shape Shape, height float64) {
	shift := light.Mul(height * 0.8)
	p.sweep(func(at Point) float64 { return shape(at.Add(shift)) }, -height-2, 1.6*height,
		func(_ Point, px pixel, d, _ float64) {
			t := ramp(1.6*height, -height, d)
			px.over(rgb{}, 0.72*t*(0.4+0.6*t))
		})
}
