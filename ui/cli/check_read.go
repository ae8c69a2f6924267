package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"marbles/game/solitaire"
	"marbles/game/solitaire/notation"
	"marbles/game/store"
)

// readGame reads a game of solitaire from a file, or from standard input for "-", and prints what it had to guess.
func readGame(p Program, file, board, vacancy string) (notation.List, error) {
	list, err := readList(p.Stdin, file, board, vacancy)
	if bad, ok := errors.AsType[*notation.JumpError](err); ok {
		list = bad.Legal // a line that was passed over may be the cause
	}
	for _, note := range checkNotes(list) {
		_, _ = fmt.Fprintln(p.Stderr, "marbles:", note)
	}
	return list, checkFailure(err)
}

func readList(stdin io.Reader, file, board, vacancy string) (notation.List, error) {
	given, err := notation.ParseGiven(board, vacancy)
	if err != nil {
		return notation.List{}, err
	}
	data, err := contents(stdin, file)
	switch {
	case err != nil:
		return notation.List{}, err
	case store.IsSavedGame(data):
		return savedList(data, given)
	}
	list, err := notation.Read(data, given)
	if errors.Is(err, notation.NoJumps) {
		if first := notation.FirstLine(data); first != nil {
			err = fmt.Errorf("no jumps found: %w", first)
		}
	}
	return list, err
}

func contents(stdin io.Reader, file string) ([]byte, error) {
	if file == "-" {
		return store.Read(stdin)
	}
	data, err := store.ReadFile(file)
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		err = system.Err // without the name of the system call
	}
	switch {
	case errors.Is(err, store.ErrNotAFile):
		return nil, fmt.Errorf("cannot read %s: %w; give - to read standard input", file, err)
	case err != nil:
		return nil, fmt.Errorf("cannot read %s: %w", file, err)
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
	if !errors.As(err, &refusal) && !errors.Is(err, notation.WrongOver) && !errors.Is(err, notation.WrongDiagram) {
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
	const mostRemarks = 10
	for _, r := range l.Remarks[:min(len(l.Remarks), mostRemarks)] {
		notes = append(notes, fmt.Sprintf("line %d, %q, may name a hole, but was passed over", r.Line, r.Text))
	}
	if more := len(l.Remarks) - mostRemarks; more > 0 {
		notes = append(notes, "passed over too: "+howMany(more, "more line"))
	}
	if l.Rest > 0 {
		notes = append(notes, fmt.Sprintf("only the first game was read: the rest, which begins on line %d, was passed over", l.Rest))
	}
	switch {
	case len(l.Others) == 0:
	case l.Form == notation.Diagrams:
		notes = append(notes, fmt.Sprintf("the diagram is ambiguous: it cannot be told which symbol is the marble. %q was taken for it, but it may be %q.\n"+
			"To say which, add a line such as \"%s = marble\".", l.Marble, l.Others[0].Marble, l.Marble))
	default:
		note := "the list is ambiguous, and was read as the " + describeReading(l) + ". It is also legal on:"
		for _, other := range l.Others {
			note += "\n  the " + describeReading(other)
		}
		notes = append(notes, note+"\nChoose with --board and --vacate.")
	}
	return notes
}
