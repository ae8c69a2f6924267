package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"marbles/game/solitaire"
	"marbles/game/solitaire/notation"
)

type checkCommand struct {
	Board  string `placeholder:"B" help:"The board: ${boards} or a Pegs game ID. Inferred if left out."`
	Vacate string `placeholder:"HOLE" help:"The hole that is empty at the start, such as d4. Inferred if left out."`
	JSON   bool   `name:"json" help:"Print one line of JSON."`
	File   string `arg:"" help:"A move list, a diagram or a saved game; - is standard input."`
}

type checkReport struct {
	Board string `json:"board"`
	// Vacate is null for a start with several empty holes.
	Vacate *string          `json:"vacate"`
	Jumps  int              `json:"jumps"`
	Moves  int              `json:"moves"`
	Left   []string         `json:"left"`
	Result solitaire.Result `json:"result"`
}

func (c checkCommand) Run(p Program) error {
	list, err := readGame(p, c.File, c.Board, c.Vacate)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(p.Stdout).Encode(reportOf(list))
	}
	_, err = io.WriteString(p.Stdout, describeGame(list))
	return err
}

func reportOf(l notation.List) checkReport {
	b, end := l.Setup.Board, l.End()
	r := checkReport{
		Board: b.Name(), Jumps: len(l.Jumps), Moves: len(solitaire.Chains(l.Jumps)),
		Left: b.HoleNames(end), Result: l.Setup.Result(end),
	}
	if h := l.Setup.Vacancy(); h != solitaire.NoHole {
		r.Vacate = new(b.HoleName(h))
	}
	return r
}

func describeReading(l notation.List) string {
	return describeStart(l.Setup.Puzzle) + ", in " + string(l.Form)
}

func describeGame(l notation.List) string {
	r := reportOf(l)
	left := howMany(len(r.Left), "marble") + " left"
	if len(r.Left) == 1 {
		left += ", in " + r.Left[0]
	}
	return describePuzzle(l.Setup.Puzzle, l.End()) +
		fmt.Sprintf("%s in %s; %s: %s.\n", howMany(r.Jumps, "jump"), howMany(r.Moves, "move"), left, r.Result)
}
