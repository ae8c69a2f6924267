// Icon paints the program's icon into the PNG file that is its argument.
package main

import (
	"bytes"
	"image"
	"image/png"
	"log"
	"math"
	"os"

	"marbles/theme"
)

func paint() *image.RGBA {
	p := theme.NewPainting(256, 256, 1)
	middle := theme.Pt(128, 126)
	dark, pale := theme.Woods()[0].Timbers()
	disc := theme.Circle(middle, 120)
	cross := theme.Union(theme.Box(middle, 202, 72, 26), theme.Box(middle, 72, 202, 26))
	p.Shadow(disc, 3)
	p.Wood(theme.Slab{Shape: disc, Timber: dark, Grain: theme.Grain(middle, 0.1, 56), Bevel: 10})
	p.Wood(theme.Slab{Shape: cross, Timber: pale, Grain: theme.Grain(middle, math.Pi/2, 56), Bevel: 3})
	p.Seam(cross, 2, theme.Brass)
	p.Hole(middle, 22)
	for i, colour := range theme.Colours()[:4] {
		glass := theme.Glass{Body: colour.Glass().Body, Swirl: theme.Ivory, Twist: float64(i) * 2.4}
		p.Marble(glass, middle.Add(theme.Polar(65, math.Pi+float64(i)*math.Pi/2)), 30, 0)
	}
	return p.Image
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: icon FILE")
	}
	var file bytes.Buffer
	if err := png.Encode(&file, paint()); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[1], file.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}
