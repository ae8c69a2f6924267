package race

import "marbles/game"

// This file is the one place that says what a marble may do. Plays, parts and refusals rest on it.

// MoveKind is how a marble gets to its new hole.
type MoveKind uint8

// The kinds of move.
const (
	Forward MoveKind = iota + 1
	Backward
	Release
	// MercyRelease is a release by a card that only the mercy rule lets do so.
	MercyRelease
	// Jump goes straight to another marble's hole.
	Jump
	// Swap changes places with a marble of another colour.
	Swap
	// shared is Forward or Backward, as a part of a split.
	shared
)

// move is one marble's share of a card.
type move struct {
	marble game.Marble
	kind   MoveKind
	count  int8
	// to is known from the outset for a release, a jump or a swap; reach works it out for the others.
	to Place
}

// appendCounted appends a move of m by each of some counts, forward and then backward: whole, or as parts of a split.
func appendCounted(moves []move, m game.Marble, forward, back Counts, parts bool) []move {
	ahead, behind := Forward, Backward
	if parts {
		ahead, behind = shared, shared
	}
	for n := range forward.All() {
		moves = append(moves, move{marble: m, kind: ahead, count: int8(n)})
	}
	for n := range back.All() {
		moves = append(moves, move{marble: m, kind: behind, count: int8(-n)})
	}
	return moves
}

// mayMove says whether the seat to play may move marbles of a colour.
func (t *Table) mayMove(l *Layout, colour Seat) Refusal {
	switch {
	case colour == t.Turn:
		return allowed
	case !t.Teams.Together(t.Turn, colour):
		return NotYours
	case t.Rules.Help != HelpAlways && !l.allIn(t.Turn):
		return OwnFiveFirst
	case t.Rules.Help == HelpLeft && colour != t.nextUnfinished(l):
		return NextPartnerFirst
	}
	return allowed
}

// nextUnfinished is the first teammate clockwise from the seat to play whose five are not in, or else that seat.
func (t *Table) nextUnfinished(l *Layout) Seat {
	for i := 1; i < t.Board.Seats(); i++ {
		if s := (t.Turn + Seat(i)) % Seat(t.Board.Seats()); t.Teams.Together(s, t.Turn) && !l.allIn(s) {
			return s
		}
	}
	return t.Turn
}

// mercyDue reports whether any card may release a marble of the seat to play.
func (t *Table) mercyDue() bool {
	return t.Rules.Mercy != 0 && t.Discards[t.Turn] >= uint8(t.Rules.Mercy) && t.Marbles.noneOnTrack(t.Turn)
}

// openings lists the moves by which m could begin to play a card, whether or not their way is clear.
func (t *Table) openings(p *Powers, m game.Marble) (moves []move) {
	if t.Marbles.At(m) != InStart {
		forward, back := p.LongestParts()
		moves = appendCounted(moves, m, p[MovesForward], p[MovesBack], false)
		moves = appendCounted(moves, m, 2<<forward-2, 2<<back-2, true)
	}
	return t.uncounted(moves, p, m)
}

// uncounted appends the openings that count no holes.
func (t *Table) uncounted(moves []move, p *Powers, m game.Marble) []move {
	at, owner := t.Marbles.At(m), Owner(m)
	switch {
	case at != InStart:
	case p[Releases] != 0:
		moves = append(moves, move{marble: m, kind: Release, to: Place(t.Board.ComeOut(owner))})
	case owner == t.Turn && t.mercyDue():
		moves = append(moves, move{marble: m, kind: MercyRelease, to: Place(t.Board.ComeOut(owner))})
	}
	if p[Jumps] != 0 && t.mayJump(at) {
		moves = t.jumps(moves, m, Jump)
	}
	if p[Swaps] != 0 && at.OnTrack() {
		moves = t.jumps(moves, m, Swap)
	}
	return moves
}

// mayJump reports whether a marble can jump from a place.
func (t *Table) mayJump(from Place) bool {
	return from.OnTrack() || from == InStart && t.Rules.JumpFromStart
}

// jumps appends a jump, or a swap, onto each marble that it may aim at.
func (t *Table) jumps(moves []move, m game.Marble, kind MoveKind) []move {
	sparesTeam := kind == Jump && !t.Rules.PartnerToGate
	for s := range Seat(t.Board.Seats()) {
		if s == Owner(m) || sparesTeam && t.Teams.Together(s, Owner(m)) {
			continue
		}
		for _, p := range t.Marbles.of(s) {
			if Place(p).OnTrack() {
				moves = append(moves, move{marble: m, kind: kind, to: Place(p)})
			}
		}
	}
	return moves
}

// mayFollow says whether m may take the second part of a split, in the layout that the first left.
func (t *Table) mayFollow(l *Layout, first, m game.Marble) Refusal {
	if m == first {
		return AlreadyMoved
	}
	if l.At(m) == InStart {
		return NeedsRelease
	}
	return t.mayMove(l, Owner(m))
}

// reach is the hole that a move ends in, if its way there is clear. A move that
// is refused still names the hole it was heading for, or InStart if there is none.
func (t *Table) reach(l *Layout, mv move) (Place, Refusal) {
	from := l.At(mv.marble)
	switch {
	case mv.count > 0:
		return t.forward(l, Owner(mv.marble), from, int(mv.count))
	case mv.count == 0:
		return mv.to, allowed
	}
	to, why := t.backward(l, Owner(mv.marble), from, int(-mv.count))
	if mv.kind == shared && !from.OnTrack() {
		why = BackwardNeedsTrack
	}
	return to, why
}

func (t *Table) forward(l *Layout, s Seat, from Place, count int) (Place, Refusal) {
	if from.InEnding() {
		return deeper(l, s, from+1, count)
	}
	if toGate := t.Board.ahead(from, Place(t.Board.Gate(s))); count > toGate {
		to, why := deeper(l, s, E1, count-toGate)
		if why == allowed && t.ownWithin(l, s, from, toGate) {
			return to, OwnInTheWay
		}
		if why == allowed || !t.Rules.Overshoot {
			return to, why
		}
	}
	to := t.Board.along(from, count)
	if t.ownWithin(l, s, from, count-1) {
		return to, OwnInTheWay
	}
	return to, allowed
}

// deeper goes count holes through a seat's ending zone, the first of them being next.
func deeper(l *Layout, s Seat, next Place, count int) (Place, Refusal) {
	to := next + Place(count-1)
	switch {
	case to > E5:
		return InStart, Overshoots
	case l.count(s, next, to) > 0:
		return to, BlockedInEnding
	}
	return to, allowed
}

func (t *Table) backward(l *Layout, s Seat, from Place, count int) (Place, Refusal) {
	if !from.InEnding() {
		to := t.Board.along(from, -count)
		if t.ownWithin(l, s, to, count-1) {
			return to, OwnInTheWay
		}
		return to, allowed
	}
	// beyond counts the track holes that it passes or reaches, from the gate on.
	to, beyond := from-Place(count), count-int(from-E1)
	if beyond > 0 {
		to = t.Board.along(Place(t.Board.Gate(s)), 1-beyond)
	}
	switch {
	case t.Rules.NoRetreat:
		return to, NoRetreat
	case from > E1 && l.count(s, max(E1, from-Place(count)), from-1) > 0:
		return to, BlockedInEnding
	case t.ownWithin(l, s, to, beyond-1):
		return to, OwnInTheWay
	}
	return to, allowed
}

// ownWithin reports whether a marble of seat s bars one of the n track holes after from.
func (t *Table) ownWithin(l *Layout, s Seat, from Place, n int) bool {
	if !t.Rules.OwnBlocks {
		return false
	}
	for _, p := range l.of(s) {
		if d := t.Board.ahead(from, Place(p)); Place(p).OnTrack() && d >= 1 && d <= n {
			return true
		}
	}
	return false
}

// Bump is a marble being put out of its hole by another that lands there.
type Bump struct {
	Marble   game.Marble
	From, To game.Spot
	// Partner marks a marble of the team that is playing.
	Partner bool
	// ToGate marks one that goes to its gate. Any other is captured, and goes to its start.
	ToGate bool
}

// land finishes a move on l, which is of no further use if it is refused, and sends whatever stood
// in the hole on its way. Those marbles are added to bumps, unless that is nil. A chain of partners
// ends, since each goes to its gate and none may be put off its gate.
func (t *Table) land(l *Layout, mv move, bumps *[]Bump) Refusal {
	m, to := mv.marble, mv.to
	if mv.kind == Swap {
		other, _ := l.occupant(to)
		l.put(other, l.At(m))
		l.put(m, to)
		return allowed
	}
	for chained := false; to.OnTrack(); chained = true {
		other, taken := l.occupant(to)
		if !taken {
			break
		}
		colour, next := Owner(other), InStart
		if t.Rules.PartnerToGate && t.Teams.Together(colour, Owner(m)) {
			next = Place(t.Board.Gate(colour))
		}
		switch {
		case chained && (colour == Owner(m) || next == to):
			return PartnerGateBlocked
		case colour == Owner(m) && mv.count == 0:
			return ComeOutTaken
		case colour == Owner(m):
			return OwnColour
		case next == to:
			return PartnerOnGate
		}
		if bumps != nil {
			*bumps = append(*bumps, Bump{
				Marble: other, From: game.Spot(to), To: t.Board.spot(other, next),
				Partner: t.Teams.Together(colour, t.Turn), ToGate: next != InStart,
			})
		}
		l.put(m, to)
		l.put(other, InStart)
		m, to = other, next
	}
	l.put(m, to)
	return allowed
}

// path lists the holes of a legal move, from the one it leaves to the one it reaches.
func (b Board) path(from Place, mv move) []game.Spot {
	gate := Place(b.Gate(Owner(mv.marble)))
	path := []game.Spot{b.spot(mv.marble, from)}
	for at := from; at != mv.to; path = append(path, b.spot(mv.marble, at)) {
		switch {
		case mv.count == 0:
			at = mv.to
		case mv.count > 0 && at == gate && mv.to.InEnding():
			at = E1
		case mv.count > 0 && at.InEnding():
			at++
		case mv.count > 0:
			at = b.along(at, 1)
		case at == E1:
			at = gate
		case at.InEnding():
			at--
		default:
			at = b.along(at, -1)
		}
	}
	return path
}
