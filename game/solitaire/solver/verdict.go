// Package solver says whether a solitaire position can still be won, and how. It is exact on the
// English board and on boards of up to 25 holes. Elsewhere it finds a solution or a proof, or says
// that it does not know. It never guesses.
package solver

import "marbles/game/solitaire"

// Verdict is the best that can still come of a position.
type Verdict uint8

// The verdicts. From Imperfect on, a solution is known.
const (
	// Unknown means that neither a solution nor a proof was found.
	Unknown Verdict = iota
	// Lost positions cannot be brought down to one marble.
	Lost
	// Imperfect positions can be brought down to one marble, but not in the goal.
	Imperfect
	// Solvable positions can be brought down to one marble; whether in the goal is not known.
	// An exact coach says so only when it is interrupted.
	Solvable
	// Perfect positions can be brought down to one marble in the goal, or to the figure. With a figure,
	// every other position is Lost or Unknown.
	Perfect
)

// Winnable reports whether a way down to one marble is known.
func (v Verdict) Winnable() bool { return v >= Imperfect }

// Reason is what an answer rests on, or why there is none.
type Reason uint8

// The reasons: three for not knowing, one for yes, and the proofs of no.
const (
	// Interrupted means that the context ended, or the coach was closed.
	Interrupted Reason = iota
	// OverBudget means that the search did all the work that it allows itself.
	OverBudget
	// TooManyHoles means that the board has over 64 holes, where only a short search is made.
	TooManyHoles
	// Found means that there is a solution.
	Found
	// PositionClass means that the colouring of the diagonals rules the finish out.
	PositionClass
	// NoJump means that the game is over.
	NoJump
	// Pagoda means that the marbles are too few, or too far out: the holes, or small tiles of them, can be
	// given values so that no jump raises the marbles' total, and the total is already below that of the finish.
	Pagoda
	// Exhausted means that every way to play was tried.
	Exhausted
)

// Impossible reports whether the reason is a proof that there is no solution.
func (r Reason) Impossible() bool { return r > Found }

func (r Reason) decided() bool { return r >= Found }

func (r Reason) String() string {
	return [...]string{
		Interrupted:   "the search was stopped",
		OverBudget:    "the search reached its limit with neither a solution nor a proof",
		TooManyHoles:  "boards of over 64 holes get only a short search, which did not settle it",
		Found:         "a solution was found",
		PositionClass: "the position class rules it out",
		NoJump:        "no jump is left",
		Pagoda:        "a pagoda function shows that the marbles are too few or too far out",
		Exhausted:     "every way to play was tried",
	}[r]
}

// Judgement is a verdict, and the reason why it is no better: Found if it is Perfect.
type Judgement struct {
	Verdict Verdict
	Reason  Reason
}

// judgement puts together the answers about the goal and about any last hole.
func judgement(goal, anywhere Reason) Judgement {
	switch {
	case goal == Found:
		return Judgement{Perfect, Found}
	case anywhere.Impossible():
		return Judgement{Lost, anywhere}
	case anywhere != Found:
		return Judgement{Unknown, anywhere}
	case goal.Impossible():
		return Judgement{Imperfect, goal}
	}
	return Judgement{Solvable, goal}
}

// Solution is a judgement and, if the position is Winnable, the jumps that bear it out.
type Solution struct {
	Judgement
	Jumps []solitaire.Jump
}

// Answer says whether a puzzle can finish in its goal. Jumps is a solution if Reason is Found.
type Answer struct {
	Reason Reason
	Jumps  []solitaire.Jump
}
