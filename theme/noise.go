package theme

import "sync"

const noiseSide = 128

// lattice is a square of random values from -1 to 1 that repeats in both directions.
type lattice [noiseSide * noiseSide]float32

var noise = sync.OnceValue(func() *lattice {
	var l lattice
	x := uint32(2463534242)
	for i := range l {
		x ^= x << 13
		x ^= x >> 17
		x ^= x << 5
		l[i] = float32(x>>8)/(1<<23) - 1
	}
	return &l
})

func (l *lattice) cell(x, y int) float64 {
	return float64(l[y&(noiseSide-1)*noiseSide+x&(noiseSide-1)])
}

// smooth is value noise with features about 1 apart.
func (l *lattice) smooth(x, y float64) float64 {
	// The offset keeps the coordinates positive, so that truncation is a floor.
	x, y = x+1<<20, y+1<<20
	ix, iy := int(x), int(y)
	u, v := x-float64(ix), y-float64(iy)
	u, v = u*u*(3-2*u), v*v*(3-2*v)
	return lerp(lerp(l.cell(ix, iy), l.cell(ix+1, iy), u), lerp(l.cell(ix, iy+1), l.cell(ix+1, iy+1), u), v)
}
