package game

import "slices"

// Place is where the cursor stands: on a line of the history, after some of its steps.
type Place struct{ Line, Steps int }

// node is a step, or the commit of those before it. It never changes.
type node[S any, P Step] struct {
	step    P
	commit  bool
	motions []Motion
	state   S
	// ends is the turn that the node closes, if any.
	ends *Turn[S, P]
}

// history is a tree, held as its lines from the start to each leaf. Lines share the nodes that they agree on.
type history[S any, P Step] struct {
	lines [][]*node[S, P]
	// The cursor is after at nodes of line on.
	on, at int
	// turns is those before the cursor, and kept the fewest that there have been since it was last set.
	turns []Turn[S, P]
	kept  int
	// fixed keeps the first line from growing.
	fixed bool
}

func (h *history[S, P]) path() []*node[S, P] { return h.lines[h.on][:h.at] }

func (h *history[S, P]) open() []*node[S, P] { return openEnd(h.path()) }

// openEnd is the nodes after the last that ends a turn.
func openEnd[S any, P Step](nodes []*node[S, P]) []*node[S, P] {
	first := len(nodes)
	for first > 0 && nodes[first-1].ends == nil {
		first--
	}
	return nodes[first:]
}

func stepsOf[S any, P Step](nodes []*node[S, P]) []P {
	steps := make([]P, 0, len(nodes))
	for _, n := range nodes {
		if !n.commit {
			steps = append(steps, n.step)
		}
	}
	return steps
}

func motionsOf[S any, P Step](nodes []*node[S, P]) (motions []Motion) {
	for _, n := range nodes {
		motions = append(motions, n.motions...)
	}
	return motions
}

// add goes on to a node like n: along the cursor's line or another if one has it, and else on a longer or a new line.
func (h *history[S, P]) add(n *node[S, P], endsTurn bool) {
	path := h.path()
	leadsThere := func(line []*node[S, P]) bool {
		return len(line) > h.at && (h.at == 0 || line[h.at-1] == path[h.at-1]) && line[h.at].commit == n.commit && line[h.at].step == n.step
	}
	if endsTurn {
		turn := append(slices.Clip(h.open()), n)
		n.ends = &Turn[S, P]{stepsOf(turn), motionsOf(turn), n.state}
	}
	switch other := slices.IndexFunc(h.lines, leadsThere); {
	case leadsThere(h.lines[h.on]):
	case other >= 0:
		h.on = other
	case h.at == len(h.lines[h.on]) && (h.on > 0 || !h.fixed):
		h.lines[h.on] = append(h.lines[h.on], n)
	default:
		h.on, h.lines = len(h.lines), append(h.lines, append(slices.Clone(path), n))
	}
	h.forward()
}

func (h *history[S, P]) forward() {
	if turn := h.lines[h.on][h.at].ends; turn != nil {
		h.turns = append(h.turns, *turn)
	}
	h.at++
}

// move puts the cursor after some nodes of a line, and returns the motions that take the marbles there.
func (h *history[S, P]) move(line, at int) []Motion {
	shared := Shared(h.path(), h.lines[line][:at])
	undone := h.path()[shared:]
	for _, n := range undone {
		if n.ends != nil {
			h.turns = h.turns[:len(h.turns)-1]
		}
	}
	h.on, h.at, h.kept = line, shared, min(h.kept, len(h.turns))
	for h.at < at {
		h.forward()
	}
	return append(reversed(motionsOf(undone)), motionsOf(h.path()[shared:])...)
}

// find counts the nodes before a place.
func (h *history[S, P]) find(to Place) (at int, ok bool) {
	if to.Line < 0 || to.Line >= len(h.lines) {
		return 0, false
	}
	line, steps := h.lines[to.Line], 0
	for ; at < len(line) && (steps < to.Steps || at == len(line)-1 && line[at].commit); at++ {
		if !line[at].commit {
			steps++
		}
	}
	return at, steps == to.Steps
}

// cut forgets all but the way to the cursor.
func (h *history[S, P]) cut() { h.lines, h.on = [][]*node[S, P]{slices.Clone(h.path())}, 0 }

// Place is the cursor's.
func (h *history[S, P]) Place() Place { return Place{h.on, len(stepsOf(h.path()))} }

// Fork counts the steps that a line shares with the first.
func (h *history[S, P]) Fork(line int) int {
	return len(stepsOf(h.lines[0][:Shared(h.lines[0], h.lines[line])]))
}

// reversed returns the motions that put the marbles back where they were before.
func reversed(motions []Motion) []Motion {
	back := make([]Motion, len(motions))
	for i, m := range motions {
		m.Path = slices.Clone(m.Path)
		slices.Reverse(m.Path)
		back[len(motions)-1-i] = m
	}
	return back
}
