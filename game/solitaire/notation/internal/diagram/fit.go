package diagram

import (
	"iter"
	"slices"

	"marbles/game/solitaire"
)

// A shape is a board with the columns of its holes, row by row.
type shape struct {
	*solitaire.Board
	rows [][]int
}

func shapeOf(b *solitaire.Board) shape {
	_, height := b.Size()
	s := shape{b, make([][]int, height)}
	for h := range b.Full().Holes() {
		c := b.Cell(h)
		s.rows[c.Row] = append(s.rows[c.Row], c.Col)
	}
	return s
}

// A drawing is one diagram, or several side by side, with the way that they were drawn.
type drawing struct {
	shape
	diagrams []Diagram
	style    style
	padding  string
}

// A finder looks for some shapes. It gives up after so many near misses that the text must be a table of something else.
type finder struct {
	shapes []shape
	legend func() legend
	misses int
}

const mostMisses = 500

// at finds what the first rows draw: whole diagrams if it can, and otherwise a damaged one.
func (f *finder) at(rows []row) (drawing, bool) {
	var damaged drawing
	misses := 0
	for _, sh := range f.shapes {
		n := len(sh.rows)
		if n > len(rows) || slices.ContainsFunc(rows[:n], func(r row) bool { return r.fields == nil }) {
			continue
		}
		for _, st := range styles {
			upright, ok := st.upright(rows[:n], sh.Board)
			if !ok {
				continue
			}
			d := drawing{shape: sh, style: st}
			switch across, misfits := d.measure(upright); {
			case misfits == 0 && (f.readWhole(&d, upright, across) || across > 1 && f.readWhole(&d, upright, 1)):
				return d, true
			case misfits <= 1 && damaged.Board == nil && d.readDamaged(upright):
				damaged = d
			case misfits <= 1:
				misses++
			}
		}
	}
	f.misses += misses
	return damaged, damaged.Board != nil
}

// measure says how many boards could stand side by side in some rows. It is also a quick test: misfits
// counts, up to two, the rows that have neither a cell to each hole nor few enough symbols to be padded.
func (d *drawing) measure(rows []row) (across, misfits int) {
	cols, _ := d.Size()
	widest := slices.IndexFunc(d.rows, func(holes []int) bool { return len(holes) == cols })
	across = max(len(rows[max(widest, 0)].cells(d.style))/cols, 1)
	for i := 0; i < len(rows) && misfits < 2; i++ {
		cells, holes := rows[i].cells(d.style), len(d.rows[i])
		if len(cells) != across*holes && (len(cells) < holes || len(cells) > across*2*cols || !areFew(cells) && (len(cells) != cols || cells[0] != cells[cols-1])) {
			misfits++
		}
	}
	return across, misfits
}

// areFew reports whether cells could be a marble, an empty hole and padding.
func areFew(cells []string) bool {
	seen := make([]string, 0, 3)
	for _, c := range cells {
		if !slices.Contains(seen, c) {
			if len(seen) == cap(seen) {
				return false
			}
			seen = append(seen, c)
		}
	}
	return true
}

// readWhole cuts rows into diagrams that stand side by side. One with more than two symbols needs a legend, or names its holes.
func (f *finder) readWhole(d *drawing, rows []row, across int) bool {
	d.diagrams = nil
	for n := range across {
		grid := make([][]string, len(rows))
		for i, r := range rows {
			if cells := r.cells(d.style); len(cells)%across == 0 {
				grid[i] = cells[n*len(cells)/across : (n+1)*len(cells)/across]
			}
		}
		var best Diagram
		for padding, holes := range d.layouts(grid, grid[0]) {
			found := Diagram{Line: min(rows[0].index, rows[len(rows)-1].index) + 1, Board: d.Board, Symbols: slices.Concat(holes...)}
			if len(found.Symbols) != d.Holes() {
				continue
			}
			// With one symbol left, the padding may be the empty hole too.
			if kinds := len(distinct(found.Symbols)); kinds <= 2 || f.legend().explains(found.Symbols) || found.readNames() {
				if best, d.padding = found, padding; kinds > 1 {
					break
				}
			}
		}
		if best.Board == nil {
			return false
		}
		d.diagrams = append(d.diagrams, best)
	}
	return true
}

// readDamaged finds the one row without which a large board is drawn in two symbols, if it is much like the others.
func (d *drawing) readDamaged(rows []row) bool {
	if len(rows) < tallEnough {
		return false
	}
	grid := make([][]string, len(rows))
	for i, r := range rows {
		grid[i] = r.cells(d.style)
	}
	for padding, holes := range d.layouts(grid, grid[0], grid[len(grid)-1]) {
		if cols, _ := d.Size(); padding != "" && len(grid[0]) < cols && len(grid[1]) < cols {
			continue // a few rows of a list may be in three numbers
		}
		missing := d.Holes() - len(slices.Concat(holes...))
		for bad, cells := range grid {
			if missing != len(d.rows[bad])-len(holes[bad]) {
				continue
			}
			rest := slices.Concat(slices.Concat(holes[:bad], holes[bad+1:])...)
			symbols := distinct(rest)
			strange := slices.DeleteFunc(slices.Clone(cells), func(c string) bool { return c == padding || slices.Contains(symbols, c) })
			if len(symbols) == 2 && len(strange) <= 1 && len(cells) > 0 && (len(cells) > len(strange) || missing == 0) {
				d.diagrams, d.padding = []Diagram{{Line: rows[bad].index + 1, Board: d.Board, Symbols: rest, Damaged: true}}, padding
				return true
			}
		}
	}
	return false
}

// tallEnough is the rows that a board needs to be known by its shape alone.
const tallEnough = 5

// layouts yields the symbols in each row's holes, with each end of some edge rows as padding and each way to leave it out.
// A row that does not fit is nil.
func (s shape) layouts(grid [][]string, edges ...[]string) iter.Seq2[string, [][]string] {
	paddings := []string{""}
	for _, edge := range edges {
		if len(edge) > 0 {
			paddings = append(paddings, edge[len(edge)-1], edge[0])
		}
	}
	return func(yield func(string, [][]string) bool) {
		for _, padding := range slices.Compact(paddings) {
			for _, lay := range []func([]string, int, string) []string{s.unpadded, s.inSquare} {
				holes := make([][]string, len(grid))
				for i, cells := range grid {
					holes[i] = lay(cells, i, padding)
				}
				if !yield(padding, holes) {
					return
				}
			}
		}
	}
}

// unpadded reads a row that has one symbol to a hole, once the padding is left out at its ends, or between all its holes too.
func (s shape) unpadded(cells []string, row int, padding string) []string {
	isHole := func(c string) bool { return c != padding }
	first, holes := max(slices.IndexFunc(cells, isHole), 0), len(s.rows[row])
	symbols := slices.DeleteFunc(slices.Clone(cells), func(c string) bool { return !isHole(c) })
	if len(symbols) != holes {
		return nil
	}
	for _, step := range []int{1, 2} {
		if n := first + step*(holes-1); holes == 0 || n < len(cells) && isHole(cells[n]) && !slices.ContainsFunc(cells[n+1:], isHole) {
			return symbols
		}
	}
	return nil
}

// inSquare reads a full row, whose padding may be the symbol of an empty hole.
func (s shape) inSquare(cells []string, row int, padding string) (symbols []string) {
	if cols, _ := s.Size(); len(cells) != cols {
		return nil
	}
	for col, c := range cells {
		if slices.Contains(s.rows[row], col) {
			symbols = append(symbols, c)
		} else if c != padding {
			return nil
		}
	}
	return symbols
}
