package purge

import (
	"cmp"
	"slices"
	"sync"

	"marbles/game/solitaire"
)

// mostHelpers keeps purges simple enough to learn. The centre game's plan needs three.
const mostHelpers = 3

type cell = solitaire.Cell

// family is a shape in one orientation, on a grid with no edges, and the ways to purge it.
type family struct {
	shape    Shape
	cells    []cell
	patterns []pattern
}

type pattern struct {
	// full is the helpers that hold a marble.
	helpers, full []cell
	// jumps are from, over and to.
	jumps [][3]cell
}

// families has an entry for each shape. The larger ones take a while to work out, so none is until it is asked for.
var families = []func() []family{oriented(Line, "ooo"), oriented(Block, "ooo", "ooo"), oriented(Ell, "oooo", "o", "o")}

func oriented(shape Shape, rows ...string) func() []family {
	return sync.OnceValue(func() (all []family) {
		f := drawn(shape, rows...)
		for orientation := range 8 {
			if g := f.turned(orientation); !slices.ContainsFunc(all, func(h family) bool { return slices.Equal(g.cells, h.cells) }) {
				all = append(all, g)
			}
		}
		return all
	})
}

// drawn tries every run of jumps on a shape, and keeps one for each set of helpers that has none to spare.
func drawn(shape Shape, rows ...string) family {
	f := family{shape: shape}
	var t trial
	for row, text := range rows {
		for col := range len(text) {
			c := cell{Col: col, Row: row}
			f.cells, *t.at(c) = append(f.cells, c), marble
		}
	}
	t.complete(f.cells)
	slices.SortStableFunc(t.found, func(a, b pattern) int { return cmp.Compare(len(a.helpers), len(b.helpers)) })
	for _, p := range t.found {
		if !slices.ContainsFunc(f.patterns, p.includes) {
			f.patterns = append(f.patterns, p)
		}
	}
	return f
}

// includes reports whether q fits wherever p does.
func (p pattern) includes(q pattern) bool {
	return !slices.ContainsFunc(q.helpers, func(c cell) bool {
		return !slices.Contains(p.helpers, c) || slices.Contains(p.full, c) != slices.Contains(q.full, c)
	})
}

// turned is the family in one of eight orientations, with its cells in reading order and the first at the origin.
func (f family) turned(orientation int) family {
	var origin cell
	turn := func(cells []cell) []cell {
		turned := make([]cell, len(cells))
		for i, c := range cells {
			if orientation&4 != 0 {
				c.Col, c.Row = c.Row, c.Col
			}
			turned[i] = cell{Col: c.Col*(1-orientation&1*2) - origin.Col, Row: c.Row*(1-orientation&2) - origin.Row}
		}
		return turned
	}
	reading := func(a, b cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }
	origin = slices.MinFunc(turn(f.cells), reading)
	g := family{shape: f.shape, cells: slices.SortedFunc(slices.Values(turn(f.cells)), reading)}
	for _, p := range f.patterns {
		q := pattern{helpers: turn(p.helpers), full: turn(p.full)}
		for _, j := range p.jumps {
			q.jumps = append(q.jumps, [3]cell(turn(j[:])))
		}
		g.patterns = append(g.patterns, q)
	}
	return g
}

type content uint8

const (
	untouched content = iota
	marble
	empty
)

// margin is how far beyond a shape its helpers can lie.
const margin = 2

// trial is a run of jumps in the making. A hole that a jump touches for the first time becomes a
// helper, full or empty as that jump needs it.
type trial struct {
	pattern
	grid  [3 + 2*margin][4 + 2*margin]content
	found []pattern
}

func (t *trial) at(c cell) *content { return &t.grid[c.Row+margin][c.Col+margin] }

func (t *trial) complete(shape []cell) {
	if len(t.jumps) == len(shape) {
		// As many marbles are left as the helpers began with, so if those are back the shape is gone.
		if !slices.ContainsFunc(t.full, func(c cell) bool { return *t.at(c) != marble }) {
			t.found = append(t.found, pattern{slices.Clone(t.helpers), slices.Clone(t.full), slices.Clone(t.jumps)})
		}
		return
	}
	for row := 1 - margin; row < len(t.grid)-margin-1; row++ {
		for col := 1 - margin; col < len(t.grid[0])-margin-1; col++ {
			for _, d := range [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
				t.jump(shape, [3]cell{{Col: col - d[0], Row: row - d[1]}, {Col: col, Row: row}, {Col: col + d[0], Row: row + d[1]}})
			}
		}
	}
}

func (t *trial) jump(shape []cell, j [3]cell) {
	from, over, to := t.at(j[0]), t.at(j[1]), t.at(j[2])
	was := [3]content{*from, *over, *to}
	fresh := 0
	for _, c := range was {
		if c == untouched {
			fresh++
		}
	}
	if *from == empty || *over == empty || *to == marble || fresh == len(j) || len(t.helpers)+fresh > mostHelpers {
		return
	}
	before := t.pattern
	for i, c := range j {
		if was[i] == untouched {
			if t.helpers = append(t.helpers, c); i < 2 {
				t.full = append(t.full, c)
			}
		}
	}
	*from, *over, *to, t.jumps = empty, empty, marble, append(t.jumps, j)
	t.complete(shape)
	*from, *over, *to, t.pattern = was[0], was[1], was[2], before
}
