// Package diagram finds the boards that are drawn in a text, and tells their marbles from their holes.
package diagram

import (
	"cmp"
	"slices"
	"sync"

	"marbles/game/solitaire"
)

// Diagram is a drawn board.
type Diagram struct {
	// Line is that of its first row, from 1, or that of its damaged row.
	Line  int
	Board *solitaire.Board
	// Symbols has what is drawn in each hole.
	Symbols []string
	// Key is set if the symbols are the holes' names, and so no position.
	Key bool
	// Damaged is set if one row has too many holes, too few, or a third symbol. Symbols then leaves that row out.
	Damaged bool
}

// Page is the diagrams of a text, in reading order.
type Page struct {
	Diagrams []Diagram
	// Strays numbers the lines that look like rows of a diagram, but are part of none.
	Strays []int
	legend legend
}

// Key is the holes' names in reading order, if a diagram draws them.
func (p Page) Key() []string {
	if i := slices.IndexFunc(p.Diagrams, func(d Diagram) bool { return d.Key }); i >= 0 {
		return p.Diagrams[i].Symbols
	}
	return nil
}

// Take finds the diagrams of the named boards, and of own unless that is nil, and takes them out of their lines.
func Take(lines []string, own *solitaire.Board) Page {
	// A small triangle is the top of a large one, and a large one with padding may look like the square.
	var shapes []shape
	for _, b := range solitaire.Boards() {
		shapes = append(shapes, shapeOf(b))
	}
	slices.SortStableFunc(shapes, func(a, b shape) int { return cmp.Or(len(b.rows)-len(a.rows), int(a.Grid())-int(b.Grid())) })
	if own != nil {
		shapes = slices.Insert(shapes, 0, shapeOf(own))
	}
	var page Page
	var last drawing
	rows := rowsOf(lines)
	find := finder{shapes: shapes, legend: sync.OnceValue(func() legend { return takeLegend(lines, nil) })}
	for i := 0; i < len(rows) && find.misses < mostMisses; i++ {
		d, ok := find.at(rows[i:])
		if !ok {
			continue
		}
		if odd := d.diagrams[0].Damaged || last.Board != nil && d.Board != last.Board; odd || d.style.labels == 0 && d.Board == own {
			if next, ok := find.at(rows[i+1:]); ok && !next.diagrams[0].Damaged && (odd || next.style.labels > 0) {
				continue // this row only stands above it
			}
		}
		if len(page.Diagrams) == 0 {
			find.shapes = slices.Insert(shapes, 0, d.shape)
		}
		find.misses = 0
		last, page.Diagrams = d, append(page.Diagrams, d.diagrams...)
		end := i + len(d.rows)
		for n := max(i-2, 0); n < min(end+2, len(rows)); n++ {
			if i <= n && n < end || rows[n].isMargin(d) {
				lines[rows[n].index] = rows[n].caption
			}
		}
		i = end - 1
	}
	if symbols := page.symbols(); len(symbols) > 0 {
		page.takeStrays(lines, rows, last)
		page.legend = takeLegend(lines, symbols)
	}
	return page
}

// takeStrays blanks what is left of a diagram past mending, whose noughts and ones would pass for holes.
func (p *Page) takeStrays(lines []string, rows []row, like drawing) {
	symbols := append(p.symbols(), like.padding)
	for _, r := range rows {
		cells := r.cells(like.style)
		if lines[r.index] == "" || r.caption != "" || len(cells) == 0 || slices.ContainsFunc(cells, func(c string) bool { return !slices.Contains(symbols, c) }) {
			continue
		}
		isRule := len(distinct(cells)) == 1 && len(cells) > solitaire.MaxSide/2
		if lines[r.index] = ""; len(cells) >= 3 && !isRule {
			p.Strays = append(p.Strays, r.index+1)
		}
	}
}

func distinct(symbols []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(symbols)))
}
