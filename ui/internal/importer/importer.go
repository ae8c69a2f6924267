// Package importer turns whatever a player opens, drops or pastes into a game.
package importer

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"time"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/notation"
	"marbles/game/solitaire/puzzle"
	"marbles/game/store"
)

// Source is the kind of thing that was opened.
type Source uint8

// The sources.
const (
	// Unknown is the source of a file that could not be read, or that is like none of the others.
	Unknown Source = iota
	SavedGame
	MoveList
	PegsID
	PositionLine
	// Diagram is one position of solitaire, to be played in Practice.
	Diagram
	// Puzzle is one that was shared from the workshop, or a move list's first line alone. It is the List's Setup.
	Puzzle
	// HouseRules is a line of shared rules for Pegs & Marbles. It has no Record.
	HouseRules
)

// Problem is what is wrong with input that no parser claims.
type Problem uint8

// The problems.
const (
	Empty Problem = iota + 1
	Unrecognised
	SeveralPositions
)

func (p Problem) Error() string {
	return [...]string{
		0:                "unreadable",
		Empty:            "it is empty",
		Unrecognised:     "it is not a saved game, a move list, a diagram, a Pegs game ID or a Pegs & Marbles position",
		SeveralPositions: "it holds several positions, and only one can be opened",
	}[p]
}

// Opened is a game that has been replayed through the rules.
type Opened struct {
	// Source is set even beside an error, to say which parser's error it is.
	Source Source
	// Record is marked Imported and has an ID of its own. A position line's players have no names.
	Record game.Record
	// List is the move list as it was read, with its other readings and the lines passed over.
	List notation.List
	// Rules are the HouseRules, and RulesName what they were shared as, if anything.
	Rules     race.Rules
	RulesName string
}

// File opens the file at path. It may wait for the disk. Beside the errors of Bytes, it has
// store.ErrIsFolder, store.ErrNotAFile and the system's own.
func File(path string) (Opened, error) {
	data, err := store.ReadFile(path)
	if err != nil {
		return Opened{}, err
	}
	return Bytes(data)
}

// Bytes opens a saved game, a move list, a diagram, a shared puzzle, shared rules, a Pegs game ID or a position line.
//
// With a *notation.JumpError, Record is still good: it holds the legal part before the bad jump,
// which may be no jumps at all. The other errors are a Problem, game.ErrEncoding, one of store's errors, a *store.DamageError,
// a *notation.HeaderError, a *notation.FormError, a puzzle.ShareProblem, or what race says of a position line or of rules.
func Bytes(data []byte) (Opened, error) {
	if len(data) > store.MaxFileSize {
		return Opened{}, store.ErrTooLarge
	}
	text := strings.TrimSpace(notation.Text(data))
	switch {
	case text == "":
		return Opened{}, Empty
	case strings.ContainsRune(text, 0):
		return Opened{}, game.ErrEncoding
	case store.IsSavedGame(data):
		record, err := store.Import(data)
		return Opened{Source: SavedGame, Record: record}, err
	}
	if p, err := puzzle.ReadShared(text); !errors.Is(err, puzzle.NotShared) {
		setup := solitaire.Setup{Puzzle: p}
		if err != nil {
			return Opened{Source: Puzzle}, err
		}
		return Opened{Source: Puzzle, List: notation.List{Setup: setup}, Record: imported(setup, game.Classic)}, nil
	}
	if name, rules, err := race.ReadShared(text); !errors.Is(err, race.ErrNoSharedRules) {
		return Opened{Source: HouseRules, Rules: rules, RulesName: score.FitName(name)}, err
	}
	if race.IsPosition(text) {
		record, err := positionRecord(text)
		return Opened{Source: PositionLine, Record: record}, err
	}
	return openList(data, text)
}

// idStart is looser than a Pegs game ID, so that a broken one gets its own parser's message.
var idStart = regexp.MustCompile(`(?im)(^\s*|#)\d+x\d+[a-z]*(:|%3A)|^SAVEFILE:`)

// openList serves diagrams and Pegs game IDs too, since either may head a move list.
func openList(data []byte, text string) (Opened, error) {
	list, err := notation.Read(data, notation.Given{})
	o, mode := Opened{Source: MoveList}, game.Classic
	var bad *notation.JumpError
	switch {
	case errors.As(err, &bad):
		list = bad.Legal
	case len(list.Jumps) > 0:
	case list.Form == notation.Diagrams:
		o.Source, mode = Diagram, game.Practice
	case idStart.MatchString(text):
		o.Source = PegsID
	case err == nil:
		o.Source = Puzzle
	}
	switch first := notation.FirstLine(data); {
	case errors.Is(err, notation.NoJumps) && first != nil:
		return Opened{}, fmt.Errorf("%w: %w", Unrecognised, first)
	case errors.Is(err, notation.NoJumps):
		return Opened{}, Unrecognised
	case err != nil && bad == nil:
		return o, err
	case len(list.Setup.String()) > store.MaxLine:
		return o, store.ErrLineTooLong // it could be played but never saved
	}
	o.List, o.Record = list, imported(list.Setup, mode, list.Jumps...)
	return o, err
}

func imported(setup solitaire.Setup, mode game.Mode, jumps ...solitaire.Jump) game.Record {
	r := solitaire.NewRecord(setup, mode, time.Now(), jumps...)
	r.Imported = true
	return r
}

// positionRecord deals the other hands at random. The line may have a title, and may be wrapped.
func positionRecord(text string) (game.Record, error) {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		comment := strings.HasPrefix(strings.TrimSpace(line), "#")
		if !comment && (len(lines) > 0 || strings.Contains(strings.Trim(line, "= "), "=")) {
			lines = append(lines, line)
		}
	}
	joined := strings.Join(lines, " ")
	if len(lines) > 1 && strings.Count(strings.ToLower(joined), "marbles=") > 1 {
		return game.Record{}, SeveralPositions
	}
	position, err := race.ParsePosition(joined)
	if err != nil {
		return game.Record{}, err
	}
	setup, err := position.Setup()
	if err != nil {
		return game.Record{}, err
	}
	record := race.NewRecord(setup, rand.Uint64(), make([]game.Player, setup.Seats), time.Now())
	record.Imported = true
	if _, err := race.Replay(record); err != nil {
		return game.Record{}, err
	}
	return record, nil
}
