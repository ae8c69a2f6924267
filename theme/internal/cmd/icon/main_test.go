package main

import (
	"bytes"
	"image/png"
	"testing"

	"github.com/stretchr/testify/require"

	"marbles/resources"
)

func TestTheEmbeddedIconIsTheOnePainted(t *testing.T) {
	embedded, err := png.Decode(bytes.NewReader(resources.Icon))
	require.NoError(t, err)
	painted := paint()
	require.Equal(t, painted.Bounds(), embedded.Bounds())
	for y := range painted.Rect.Dy() {
		for x := range painted.Rect.Dx() {
			r, g, b, _ := embedded.At(x, y).RGBA()
			want := painted.RGBAAt(x, y)
			// Floating point rounds a little differently from one processor to the next.
			require.InDeltaSlice(t, []uint8{want.R, want.G, want.B}, []uint32{r >> 8, g >> 8, b >> 8}, 3, "at %d,%d: run go generate ./resources", x, y)
		}
	}
}
