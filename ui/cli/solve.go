package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/game/solitaire/solver"
)

type solveCommand struct {
	Board    *string       `placeholder:"B" help:"The board: english (the default), triangle, triangle6, french, diamond, wiegleb or a Pegs game ID."`
	Vacate   *string       `xor:"start" placeholder:"HOLE" help:"Start with only this hole empty. By default the board's usual game is solved."`
	Marbles  *string       `xor:"start" placeholder:"H,H,…" help:"Start with marbles in these holes."`
	ID       *string       `xor:"start" name:"id" placeholder:"PEGS-ID" help:"Start from a game ID of Simon Tatham's Pegs."`
	Finish   *string       `placeholder:"HOLE|any" help:"The last marble's hole. By default the puzzle's goal, or any with --marbles and --id."`
	Shortest bool          `help:"Find the proven fewest moves, counting a chain of jumps as one."`
	Timeout  time.Duration `default:"10s" help:"Give up after this long."`
	JSON     bool          `name:"json" help:"Print one line of JSON."`
}

type solveReport struct {
	// Solvable is null if there was no answer in time.
	Solvable *bool    `json:"solvable"`
	Jumps    []string `json:"jumps,omitzero"`
	Moves    *int     `json:"moves,omitzero"`
	Reason   string   `json:"reason,omitzero"`
}

func (c solveCommand) Run(p Program) error {
	game, err := c.puzzle()
	if err != nil {
		return err
	}
	if c.Timeout <= 0 {
		return errors.New("--timeout must be more than 0, such as 30s or 5m")
	}
	answer := c.search(game, p.Stderr)
	report, status := c.report(game, answer)
	if c.JSON {
		err = json.NewEncoder(p.Stdout).Encode(report)
	} else {
		_, err = io.WriteString(p.Stdout, c.describe(game, answer, report.Reason))
	}
	if err != nil || status == statusDone {
		return err
	}
	return exit{status: status}
}

func (c solveCommand) puzzle() (solitaire.Puzzle, error) {
	p, err := c.start()
	switch {
	case err != nil:
		return p, err
	case p.Start.Count() == 0:
		return p, errors.New("there are no marbles on the board")
	case c.Finish == nil:
	case strings.EqualFold(strings.TrimSpace(*c.Finish), "any"):
		p.Goal = solitaire.NoHole
	default:
		p.Goal, err = p.Board.ParseHole(strings.TrimSpace(*c.Finish))
	}
	return p, inFlag("--finish", err)
}

func (c solveCommand) start() (solitaire.Puzzle, error) {
	name := strings.TrimSpace(*cmp.Or(c.Board, new("english")))
	b, err := solitaire.BoardNamed(name)
	if err != nil {
		return solitaire.Puzzle{}, inFlag("--board", err)
	}
	switch {
	case c.ID != nil:
		p, err := solitaire.ParsePegsID(*c.ID)
		if err == nil && c.Board != nil && p.Board.Name() != b.Name() {
			err = errors.New("the ID draws another board than --board names")
		}
		return p, inFlag("--id", err)
	case c.Marbles != nil:
		start, err := b.ParsePosition(*c.Marbles)
		return solitaire.Puzzle{Board: b, Start: start, Goal: solitaire.NoHole}, inFlag("--marbles", err)
	case c.Vacate != nil:
		h, err := b.ParseHole(strings.TrimSpace(*c.Vacate))
		if err != nil {
			return solitaire.Puzzle{}, inFlag("--vacate", err)
		}
		return b.UsualGame(h), nil
	case strings.Contains(name, ":"):
		return solitaire.ParsePegsID(name)
	}
	classic, _ := b.Classic() // only the board of a Pegs game ID has none
	return classic, nil
}

func inFlag(flag string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", flag, err)
}

func (c solveCommand) search(p solitaire.Puzzle, stderr io.Writer) solver.Answer {
	if par, ok := puzzle.Par(p); ok && c.Shortest {
		return solver.Answer{Reason: solver.Found, Jumps: par.Jumps}
	}
	ctx, cancel := context.WithTimeout(context.Background(), c.Timeout)
	defer cancel()
	var last atomic.Pointer[solver.Progress]
	wipe := showProgress(stderr, func(elapsed time.Duration) string { return searchLine(elapsed, last.Load()) })
	defer wipe()
	if c.Shortest {
		return solver.Shortest(ctx, p, func(so solver.Progress) { last.Store(&so) })
	}
	return solver.Solve(ctx, p)
}

// searchLine says how a search is going. p is nil until it has something to report.
func searchLine(elapsed time.Duration, p *solver.Progress) string {
	line := fmt.Sprintf("Searching for %.0f s", elapsed.Seconds())
	if p != nil {
		line += fmt.Sprintf(": %d positions, best so far %d moves", p.Positions, p.Moves)
	}
	return line
}

func (c solveCommand) report(p solitaire.Puzzle, a solver.Answer) (solveReport, status) {
	switch {
	case a.Reason == solver.Found:
		names := []string{}
		for _, j := range a.Jumps {
			names = append(names, p.Board.JumpName(j))
		}
		return solveReport{Solvable: new(true), Jumps: names, Moves: new(len(solitaire.Chains(a.Jumps)))}, statusDone
	case a.Reason.Impossible():
		return solveReport{Solvable: new(false), Reason: a.Reason.String() + otherFinishes(p)}, statusNo
	}
	reason := a.Reason.String()
	if a.Reason == solver.Interrupted {
		reason = fmt.Sprintf("the search timed out after %s", c.Timeout)
	}
	if a.Jumps != nil {
		reason += fmt.Sprintf("; there is a solution in %d moves, but it is not proven shortest", len(solitaire.Chains(a.Jumps)))
	}
	return solveReport{Reason: reason}, statusTimedOut
}

func otherFinishes(p solitaire.Puzzle) string {
	if p.Vacancy() == solitaire.NoHole {
		return ""
	}
	names := p.Board.HoleNames(solitaire.PositionOf(puzzle.Reachable(p.Board, p.Vacancy())...))
	if len(names) == 0 {
		return ""
	}
	return "; this start can finish in " + strings.Join(names, ", ")
}

func (c solveCommand) describe(p solitaire.Puzzle, a solver.Answer, reason string) string {
	text := describePuzzle(p, p.Start)
	switch {
	case a.Reason.Impossible():
		return text + "It cannot be done: " + reason + ".\n"
	case a.Reason != solver.Found:
		return text + "Not known: " + reason + ".\n"
	}
	moves, end := solitaire.Chains(a.Jumps), p.Start.After(a.Jumps...)
	for i, move := range moves {
		text += fmt.Sprintf("%2d. %s\n", i+1, p.Board.ChainName(move))
	}
	if len(moves) > 0 {
		text += "\n"
	}
	text += fmt.Sprintf("Solved with %s in %s, ending in %s.", howMany(len(a.Jumps), "jump"), howMany(len(moves), "move"), p.Board.HoleNames(end)[0])
	if c.Shortest {
		text += " No solution has fewer moves."
	}
	return text + "\n"
}
