package words

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/lang"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
)

func solitaireRefusal(err error) (string, bool) {
	r, _ := errors.AsType[solitaire.Refusal](err)
	switch r {
	case solitaire.NoSuchHole:
		return lang.L("The board has no such hole."), true
	case solitaire.NoMarble:
		return lang.L("There is no marble in that hole."), true
	case solitaire.Stuck:
		return lang.L("That marble has no jump: it needs a neighbour with an empty hole beyond."), true
	case solitaire.HoleTaken:
		return lang.L("A marble can only land in an empty hole."), true
	case solitaire.Diagonal:
		return lang.L("Marbles never jump diagonally."), true
	case solitaire.NotTwoAway:
		return lang.L("A jump lands two holes away, in a straight line."), true
	case solitaire.NothingToJump:
		return lang.L("There is no marble to jump over."), true
	}
	return "", false
}

// Puzzle names a puzzle, or else its board.
func Puzzle(p solitaire.Puzzle) string {
	if number, ok := strings.CutPrefix(p.Name, "ladder-"); ok {
		return fmt.Sprintf(lang.L("Puzzle %s"), number)
	}
	if strings.HasPrefix(p.Name, "daily-") {
		return lang.L("Daily puzzle")
	}
	name := p.Name
	if p.Vacancy() != solitaire.NoHole && name == "" {
		name = p.Board.Name()
	}
	if known, ok := map[string]string{
		"english": lang.L("English board"), "triangle": lang.L("Triangle"), "triangle6": lang.L("Large triangle"),
		"french": lang.L("French board"), "diamond": lang.L("Diamond board"), "wiegleb": lang.L("Wiegleb board"),
		"pattern-cross": lang.L("Cross"), "pattern-plus": lang.L("Plus"), "pattern-fireplace": lang.L("Fireplace"),
		"pattern-pyramid": lang.L("Pyramid"), "pattern-arrow": lang.L("Arrow"), "pattern-diamond": lang.L("Diamond"),
	}[name]; ok {
		return known
	}
	return lang.L("Own puzzle")
}

// Mode names a mode.
func Mode(m game.Mode) string {
	switch m {
	case game.Practice:
		return lang.L("Practice")
	case solitaire.Timed:
		return lang.L("Timed")
	case solitaire.CountMoves:
		return lang.L("Count moves")
	}
	return lang.L("Classic")
}

// ModeRules explains a mode in a line or two.
func ModeRules(m game.Mode, chains bool) string {
	switch {
	case m == game.Practice:
		return lang.L("Take back as much as you like, with hints and verdicts from the coach. Sets no records.")
	case m == solitaire.Timed:
		return lang.L("The clock runs from your first lift to your last jump. Pausing hides the board.")
	case m == solitaire.CountMoves && chains:
		return lang.L("Chain your jumps to finish in the fewest moves, against par where it is proven.")
	case m == solitaire.CountMoves:
		return lang.L("Without chains every win is equally long. Aim for the perfect finish, then study your route.")
	}
	return lang.L("A placed marble stands. Your games and perfect finishes are counted.")
}

// Goal says where a puzzle should finish.
func Goal(p solitaire.Puzzle) string {
	if p.Goal == solitaire.NoHole {
		return lang.L("Finish anywhere")
	}
	return fmt.Sprintf(lang.L("Finish in %s"), p.Board.HoleName(p.Goal))
}

func chained(s solitaire.Setup) string {
	if s.Chains {
		return lang.L("Chains")
	}
	return ""
}

// Terms is a game's mode, goal and rule set.
func Terms(s solitaire.Setup, m game.Mode) string { return List(Mode(m), Goal(s.Puzzle), chained(s)) }

// Challenge tells a set-up from others on the same board.
func Challenge(s solitaire.Setup) string {
	start := Marbles(s.Start.Count())
	if date, ok := strings.CutPrefix(s.Name, "daily-"); ok {
		start = date
	} else if h := s.Vacancy(); h != solitaire.NoHole {
		start = fmt.Sprintf(lang.L("%s empty"), s.Board.HoleName(h))
	}
	return List(start, Goal(s.Puzzle), chained(s))
}

// Moves counts moves.
func Moves(n int) string { return fmt.Sprintf(lang.N("%d moves", n), n) }

// Marbles counts marbles.
func Marbles(n int) string { return fmt.Sprintf(lang.N("%d marbles", n), n) }

// MarblesLeft counts the marbles still on the board.
func MarblesLeft(n int) string { return fmt.Sprintf(lang.N("%d marbles left", n), n) }

// Round says how far a contest has come.
func Round(n, of int) string { return fmt.Sprintf(lang.L("Round %d of %d"), n, of) }

// Result names how a game stands.
func Result(r solitaire.Result) string {
	switch r {
	case solitaire.Perfect:
		return lang.L("Perfect")
	case solitaire.Solved:
		return lang.L("Solved")
	case solitaire.Lost:
		return lang.L("Lost")
	}
	return lang.L("Unfinished")
}

// Outcome is a Result, with the marbles left in place of a bare loss.
func Outcome(r solitaire.Result, left int) string {
	if r == solitaire.Lost {
		return MarblesLeft(left)
	}
	return Result(r)
}

// Ending tells how a game ended.
func Ending(s solitaire.State) string {
	setup, left := s.Setup(), slices.Collect(s.Position().Holes())
	switch {
	case s.Result() == solitaire.Lost:
		return fmt.Sprintf(lang.N("No jump is left, and %d marbles remain.", len(left)), len(left))
	case s.Result() == solitaire.Solved:
		return fmt.Sprintf(lang.L("One marble, in %s. A perfect finish leaves it in %s."), setup.Board.HoleName(left[0]), setup.Board.HoleName(setup.Goal))
	}
	return fmt.Sprintf(lang.L("One marble, in %s."), setup.Board.HoleName(left[0]))
}

// Firsts tells which records a game set, a line for each.
func Firsts(set score.Firsts, before score.Records) string {
	var lines []string
	if set.Perfect {
		lines = append(lines, lang.L("Your first perfect finish!"))
	}
	if set.Time {
		lines = append(lines, lang.L("A new best time!"))
	}
	if set.Moves && before.FewestMoves != nil {
		lines = append(lines, fmt.Sprintf(lang.L("Your fewest moves yet, down from %d!"), before.FewestMoves.Moves))
	} else if set.Moves {
		lines = append(lines, lang.L("Your fewest moves yet!"))
	}
	return strings.Join(lines, "\n")
}
