package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"marbles/game/solitaire"
	"marbles/game/solitaire/notation"
	"marbles/game/store"
)

type checkCommand struct {
	Board  string `placeholder:"B" help:"The board: english, triangle, triangle6, french, diamond, wiegleb or a Pegs game ID. Inferred if left out."`
	Vacate string `placeholder:"HOLE" help:"The hole that is empty at the start, such as d4. Inferred if left out."`
	JSON   bool   `name:"json" help:"Print one line of JSON."`
	File   string `arg:"" help:"A move list or a saved game; - is standard input."`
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
	list, err := c.read(p.Stdin)
	if err != nil {
		return checkFailure(err)
	}
	for _, note := range checkNotes(list) {
		_, _ = fmt.Fprintln(p.Stderr, "marbles:", note)
	}
	if c.JSON {
		return json.NewEncoder(p.Stdout).Encode(reportOf(list))
	}
	_, err = io.WriteString(p.Stdout, describeGame(list))
	return err
}

func (c checkCommand) read(stdin io.Reader) (notation.List, error) {
	given, err := notation.ParseGiven(c.Board, c.Vacate)
	if err != nil {
		return notation.List{}, err
	}
	data, err := c.contents(stdin)
	switch {
	case err != nil:
		return notation.List{}, err
	case store.IsSavedGame(data):
		return savedList(data, given)
	}
	return notation.Read(data, given)
}

func (c checkCommand) contents(stdin io.Reader) ([]byte, error) {
	if c.File == "-" {
		return store.Read(stdin)
	}
	data, err := store.ReadFile(c.File)
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		err = system.Err // without the name of the system call
	}
	switch {
	case errors.Is(err, store.NotAFile):
		return nil, fmt.Errorf("cannot read %s: %w; give - to read standard input", c.File, err)
	case err != nil:
		return nil, fmt.Errorf("cannot read %s: %w", c.File, err)
	}
	return data, nil
}

func savedList(data []byte, given notation.Given) (notation.List, error) {
	record, err := store.Decode(data)
	if err != nil {
		return notation.List{}, err
	}
	session, err := solitaire.Replay(record)
	if err != nil {
		return notation.List{}, err
	}
	state := session.State()
	return notation.List{Setup: state.Setup(), Jumps: state.Jumps()}, given.Check(state.Setup().Puzzle)
}

// checkFailure tells an illegal jump, which is an answer, from input that could not be read.
func checkFailure(err error) error {
	var refusal solitaire.Refusal
	if !errors.As(err, &refusal) && !errors.Is(err, notation.WrongOver) {
		return err
	}
	var bad *notation.JumpError
	if errors.As(err, &bad) {
		err = fmt.Errorf("%w (read as the %s)", err, describeReading(bad.Legal))
	}
	return exit{statusNo, err}
}

// checkNotes owns up to every guess that could have gone another way.
func checkNotes(l notation.List) []string {
	var notes []string
	for _, line := range l.Titles {
		notes = append(notes, fmt.Sprintf("line %d was read as a title, not as a jump", line))
	}
	if len(l.Others) > 0 {
		note := "the list is ambiguous, and was read as the " + describeReading(l) + ". It is also legal on:"
		for _, other := range l.Others {
			note += "\n  the " + describeReading(other)
		}
		notes = append(notes, note+"\nChoose with --board and --vacate.")
	}
	return notes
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
	return describeStart(l.Setup.Puzzle) + ", in " + l.Form.String()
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
