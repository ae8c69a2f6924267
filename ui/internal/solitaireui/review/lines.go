package review

import (
	"slices"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/ui/internal/solitaireui/coach"
)

// line is one of the review's lines, as it is shown.
type line struct {
	jumps []solitaire.Jump
	// fork is 0 for the game itself, which is listed from its start.
	fork     int
	findings coach.Findings
}

func (r *review) lineAt(i int) line {
	l := line{jumps: r.lines[i], findings: r.findings[i]}
	if i > 0 {
		l.fork = r.lines.Fork(i)
	}
	return l
}

func (r *review) line() line { return r.lineAt(r.on) }

// lineFor finds the line that begins with jumps, and stays on the one on show if the game itself does not.
// Otherwise it lengthens or adds a side line, and keeps that. It gives -1 if there is no room for another.
func (r *review) lineFor(jumps []solitaire.Jump) (index int, changed bool) {
	index, changed = r.lines.Add(jumps)
	if changed {
		r.Store.AddSideLines(r.record, r.lines.Side(r.record, index))
	} else if index > 0 && game.Begins(r.lines[r.on], jumps) {
		index = r.on
	}
	return index, changed
}

// load takes in the stored side lines, beside any that have been tried meanwhile.
func (r *review) load(stored []game.SideLine) {
	length := len(r.line().jumps)
	for _, side := range stored {
		jumps, _ := solitaire.SideJumps(r.record, side) // the store has replayed it
		r.lines.Add(jumps)
	}
	// A side line that has just been begun may have grown into a stored one. Otherwise a replay plays on.
	if grown := len(r.line().jumps); grown != length {
		r.controls.Reset(r.controls.At(), grown)
	}
	r.loaded = true
	r.refresh()
}

func (r *review) withSideLines() game.Record {
	record := r.record
	if r.loaded {
		record.SideLines = r.lines.Sides(record)
	}
	return record
}

func (r *review) deleteLine() {
	gone := r.on
	r.backToGame()
	r.Store.RemoveSideLine(r.record, r.lines.Side(r.record, gone))
	r.lines = slices.Delete(r.lines, gone, gone+1)
	r.findings = map[int]coach.Findings{0: r.findings[0]} // a side line's are worked out when it is turned to
	r.refresh()
}
