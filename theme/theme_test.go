package theme

import (
	"image/color"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func linear(c color.NRGBA) (v [3]float64) {
	for i, channel := range []uint8{c.R, c.G, c.B} {
		if v[i] = float64(channel) / 255; v[i] <= 0.04045 {
			v[i] /= 12.92
		} else {
			v[i] = math.Pow((v[i]+0.055)/1.055, 2.4)
		}
	}
	return v
}

func times(m [3][3]float64, v [3]float64) (product [3]float64) {
	for i, row := range m {
		product[i] = clamp(row[0]*v[0] + row[1]*v[1] + row[2]*v[2])
	}
	return product
}

// toXYZ has its rows scaled so that white is 1, 1, 1.
var toXYZ = [3][3]float64{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0178, 0.1095, 0.8727}}

// contrast is the ratio that WCAG defines.
func contrast(a, b color.NRGBA) float64 {
	x, y := times(toXYZ, linear(a))[1]+0.05, times(toXYZ, linear(b))[1]+0.05
	return max(x/y, y/x)
}

func TestTextHasAContrastOfFourAndAHalf(t *testing.T) {
	for _, light := range []bool{false, true} {
		p := Theme{Light: light}.Palette()
		for _, ink := range []color.NRGBA{p.Text, p.Faint, p.Accent, p.Good, p.Bad} {
			for _, back := range []color.NRGBA{p.Panel, p.Raised, p.Hover} {
				assert.GreaterOrEqual(t, contrast(ink, back), 4.5, "%v on %v", ink, back)
			}
		}
		assert.GreaterOrEqual(t, contrast(p.OnAccent, p.Accent), 4.5)
		assert.GreaterOrEqual(t, contrast(p.Focus, p.Panel), 3.0)
	}
	for _, felt := range Felts() {
		p := NewPainting(100, 100, 1)
		p.Felt(felt)
		brightest := color.NRGBA(p.Image.RGBAAt(48, 46))
		assert.GreaterOrEqual(t, min(contrast(Ivory, brightest), contrast(Brass, brightest)), 4.5, felt)
	}
}

func TestEightSeatsStayApartWithoutRedGreenVision(t *testing.T) {
	// Machado, Oliveira and Fernandes (2009), at full severity.
	for name, vision := range map[string][3][3]float64{
		"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
		"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	} {
		lab := func(c Colour) (l float64, ab Point) {
			v := times(toXYZ, times(vision, linear(c.Glass().Body)))
			x, y, z := math.Cbrt(v[0]), math.Cbrt(v[1]), math.Cbrt(v[2])
			return 116*y - 16, Pt(500*(x-y), 200*(y-z))
		}
		for i, a := range Colours() {
			for _, b := range Colours()[:i] {
				la, aba := lab(a)
				lb, abb := lab(b)
				assert.GreaterOrEqual(t, math.Hypot(la-lb, aba.Dist(abb)), 20.0, "%s and %s in CIELAB, with %s", a, b, name)
			}
		}
	}
}

func TestEachSeatHasASymbolOfItsOwnThatShowsOnItsColour(t *testing.T) {
	seen := map[Symbol]bool{NoSymbol: true}
	for _, c := range Colours() {
		g := c.Glass()
		assert.False(t, seen[g.Symbol], c)
		assert.GreaterOrEqual(t, contrast(g.Body, g.Swirl), 4.5, c)
		seen[g.Symbol] = true
	}
}

func TestShapesMeasureDistanceFromTheirOutline(t *testing.T) {
	square := []Point{{0, 0}, {4, 0}, {4, 4}, {0, 4}}
	anticlockwise := []Point{square[3], square[2], square[1], square[0]}
	for _, s := range []Shape{Polygon(square...), Polygon(anticlockwise...), Box(Pt(2, 2), 4, 4, 0), Box(Point{}, 2, 2, 0).At(Pt(2, 2), 2)} {
		assert.InDelta(t, -1, s(Pt(1, 2)), 1e-9)
		assert.InDelta(t, 3, s(Pt(2, -3)), 1e-9)
		assert.InDelta(t, 5, s(Pt(7, 8)), 1e-9)
	}
}

func TestWoodCoversItsShapeAndNothingElseAtAnyScale(t *testing.T) {
	dark, _ := Woods()[0].Timbers()
	disc := Circle(Pt(90, 50), 40)
	for _, scale := range []float64{1, 1.3, 2} {
		p := NewPainting(200, 100, scale)
		p.Wood(Slab{Shape: disc, Timber: dark, Grain: Grain(Point{}, 0, 40), Bevel: 4})
		p.around(Pt(100, 50), 100, func(at Point, px pixel) {
			if d := disc(at); d < -1 {
				require.EqualValues(t, 255, px[3], "inside, at %v", at)
			} else if d > 1 {
				require.Zero(t, px[3], "outside, at %v", at)
			}
		})
	}
}

func TestAMarblesShadowFitsItsReach(t *testing.T) {
	for _, lift := range []float64{0, 1} {
		p := NewPainting(200, 200, 1)
		p.Marble(MarbleSets()[0].Glass(0), Pt(100, 100), 40, lift)
		edge := int(math.Floor(100+40*ShadowReach(lift))) - 1
		for i := range 200 {
			require.Zero(t, p.Image.RGBAAt(edge, i).A+p.Image.RGBAAt(i, edge).A)
		}
	}
}

func TestAPanicWhilePaintingReachesTheCaller(t *testing.T) {
	assert.PanicsWithValue(t, "spilt", func() { eachRow(9, func(int) { panic("spilt") }) })
}
