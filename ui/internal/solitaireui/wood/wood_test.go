package wood

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"marbles/game/solitaire"
	"marbles/theme"
)

func TestEveryMarbleHasAPlaceOnTheWood(t *testing.T) {
	boards := solitaire.Boards()
	for _, id := range []string{"1x1:P", "3x1:PPH", "1x3:PPH", "3x3:POPOOOHOP", "15x15:" + strings.Repeat("P", 224) + "H"} {
		p, err := solitaire.ParsePegsID(id)
		require.NoError(t, err)
		boards = append(boards, p.Board)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 24 {
		// Single rows and columns, scattered holes, islands and solid blocks, on both grids.
		cols, rows, fill := []int{1, 4, 9, 15}[i/2%4], []int{7, 1, 8}[i/8], random.Float64()+0.15
		cells := []solitaire.Cell{{}}
		for n := 1; n < cols*rows; n++ {
			if random.Float64() < fill {
				cells = append(cells, solitaire.Cell{Col: n % cols, Row: n / cols})
			}
		}
		b, _, err := solitaire.Carve([]solitaire.Grid{solitaire.Square, solitaire.Triangular}[i%2], cells)
		require.NoError(t, err)
		boards = append(boards, b)
	}
	size := theme.Pt(554, 604)
	for _, b := range boards {
		l := Design(b, b.Holes()).Lay(size)
		p := theme.NewPainting(size.X, size.Y, 0.5)
		l.Paint(p, theme.Look{})
		spots := l.Spots[:2*b.Holes()-1]
		for i, at := range spots {
			require.Less(t, at.Y+l.Radius, size.Y-Footer, b.Name())
			require.EqualValues(t, 255, p.Image.RGBAAt(int(at.X/2), int(at.Y/2)).A, "%s: spot %d is on wood", b.Name(), i)
			for _, other := range spots[:i] {
				if at.Dist(other) < 1.96*l.Radius {
					t.Fatalf("%s: spot %d overlaps another", b.Name(), i)
				}
			}
		}
	}
}

func BenchmarkPaintTheEnglishBoard(b *testing.B) {
	l := Design(solitaire.English(), 32).Lay(theme.Pt(992, 774))
	for b.Loop() {
		p := theme.NewPainting(992, 774, 1)
		p.Felt("")
		l.Paint(p, theme.Look{})
	}
}
