package score

import (
	"cmp"
	"slices"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
)

// Records is one player's Fair games at one Challenge.
type Records struct {
	Challenge
	// Name is the puzzle's, if it was ever played under one.
	Name string
	// Games is oldest first: the series for a plot of progress.
	Games []Result
	// Perfect counts the perfect finishes.
	Perfect int
	// BestPerfect and BestSolved are the quickest Timed games to end so, and FewestMoves is the shortest
	// perfect finish. Each is nil until it is set, and stays with the first game to reach it.
	BestPerfect, BestSolved, FewestMoves *Result
}

// Firsts says which records a game set.
type Firsts struct {
	// Time beats an earlier best time for the game's Outcome, perfect or solved.
	Time bool
	// Moves beats an earlier perfect finish.
	Moves bool
	// Perfect is the player's first perfect finish of anything, and Board their first from this start on a whole board.
	Perfect, Board bool
}

func (rs *Records) add(r *Result) (set Firsts) {
	rs.Name = cmp.Or(r.Name, rs.Name)
	best := &rs.BestSolved
	switch r.Outcome {
	case solitaire.Solved:
	case solitaire.Perfect:
		rs.Perfect++
		best = &rs.BestPerfect
		if rs.FewestMoves == nil || r.Moves < rs.FewestMoves.Moves {
			rs.FewestMoves, set.Moves = r, rs.FewestMoves != nil
		}
	default:
		return set
	}
	if r.Mode == solitaire.Timed && r.wasTimed() && (*best == nil || r.tenths() < (*best).tenths()) {
		*best, set.Time = r, *best != nil
	}
	return set
}

func gather(c Challenge, games []*Result) Records {
	games = possible(slices.DeleteFunc(games, func(r *Result) bool { return r.Challenge != c || !r.Fair() }))
	rs := Records{Challenge: c, Games: copies(games)}
	for i := range rs.Games {
		rs.add(&rs.Games[i])
	}
	return rs
}

// Records gathers a player's records at one challenge.
func (b Book) Records(person game.ID, c Challenge) Records { return gather(c, b.played(person)) }

// AllRecords gathers a player's records at every challenge, the one last played first.
func (b Book) AllRecords(person game.ID) []Records {
	var order []Challenge
	games := map[Challenge][]*Result{}
	for _, r := range slices.Backward(b.played(person)) {
		if !r.Fair() {
			continue
		}
		if games[r.Challenge] == nil {
			order = append(order, r.Challenge)
		}
		games[r.Challenge] = append(games[r.Challenge], r)
	}
	all := make([]Records, 0, len(order))
	for _, c := range order {
		slices.Reverse(games[c])
		if rs := gather(c, games[c]); len(rs.Games) > 0 {
			all = append(all, rs)
		}
	}
	return all
}

// Sets says which records a result sets for its player, and what their records were without it.
// It makes no difference whether the book already counts the result.
func (b Book) Sets(r Result) (set Firsts, before Records) {
	if r.Kind != solitaire.Kind {
		return Firsts{}, Records{}
	}
	itself := func(o *Result) bool { return o.ID == r.ID }
	others := slices.DeleteFunc(b.played(r.Person), itself)
	before = gather(r.Challenge, slices.Clone(others))
	if after := before; r.Fair() && len(possible([]*Result{&r})) > 0 {
		set = after.add(&r)
		perfect := slices.DeleteFunc(others, func(o *Result) bool { return o.Outcome != solitaire.Perfect || o.Imported })
		again := slices.ContainsFunc(perfect, func(o *Result) bool { return o.Puzzle == r.Puzzle && o.Fair() })
		set.Perfect = r.Outcome == solitaire.Perfect && len(perfect) == 0
		set.Board = r.Outcome == solitaire.Perfect && len(perfect) > 0 && r.wholeBoard() && !again
	}
	return set, before
}

// Clearance says how a named puzzle has been finished.
type Clearance uint8

const (
	// NotCleared puzzles have had no perfect finish.
	NotCleared Clearance = iota
	// WithHelp puzzles were finished perfectly in Practice, or with Undo or a hint.
	WithHelp
	// Unaided puzzles were finished perfectly in a Fair game.
	Unaided
)

// Cleared maps the names of puzzles, such as "ladder-3", to the best that a player has done with them.
func (b Book) Cleared(person game.ID) map[string]Clearance {
	cleared := map[string]Clearance{}
	dealt := func(r *Result) bool { return puzzle.KindOf(r.Name).Counted() }
	for _, r := range possible(slices.DeleteFunc(b.played(person), dealt)) {
		switch {
		case r.Name == "" || r.Imported || r.Outcome != solitaire.Perfect:
		case r.Fair():
			cleared[r.Name] = Unaided
		default:
			cleared[r.Name] = max(cleared[r.Name], WithHelp)
		}
	}
	return cleared
}
