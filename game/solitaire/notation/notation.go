// Package notation reads the move lists that people write for marble solitaire, and writes our own.
//
// Reading narrows the text in steps: lines of tokens (lex.go, table.go), what each token is (scan.go),
// the holes that count (mentions.go), the ways they can group into jumps (layout.go), and the
// grouping, board and numbering under which the jumps are legal (read.go).
package notation

import (
	"errors"
	"fmt"
	"strings"

	"marbles/game/solitaire"
)

// maxSize is the most bytes that a move list may have.
const maxSize = 1 << 20

// Form is a way of naming holes.
type Form uint8

// The forms, each with its name for the centre of the English board.
const (
	Coordinates   Form = iota // d4
	NumbersFrom1              // 17
	NumbersFrom0              // 16
	TwoDigits                 // 44
	MirrorLetters             // x
)

func (f Form) String() string {
	return [...]string{"coordinates", "holes numbered from 1", "holes numbered from 0", "column and row digits", "mirror letters"}[f]
}

// List is a game as read from a move list. Its jumps are legal.
type List struct {
	// Setup has Chains set if the list says so or writes a chain.
	Setup solitaire.Setup
	Jumps []solitaire.Jump
	Form  Form
	// Others lists the other games that the same text could mean, leaving out mirror images.
	Others []List
	// Titles numbers the lines that were passed over as titles although they seem to name a jump.
	Titles []int
}

// End is the position after the last jump.
func (l List) End() solitaire.Position { return l.Setup.Start.After(l.Jumps...) }

// Problem is what is wrong with a list, other than a jump that the rules refuse.
type Problem uint8

// The problems.
const (
	TooLarge Problem = iota + 1
	NotText
	NoJumps
	NotAJump
	WrongOver
)

func (p Problem) Error() string {
	return [...]string{
		0:         "unreadable",
		TooLarge:  "too large for a move list: the limit is 1 MB",
		NotText:   "this is not a text file: it has NUL characters in it",
		NoJumps:   "no jumps found: write them like d2-d4, f3-d3",
		NotAJump:  "a jump names the hole it leaves and the hole it lands in, like d2-d4",
		WrongOver: "the hole it is said to pass over is not the one in between",
	}[p]
}

// JumpError names the first bad jump of the reading that gets furthest.
type JumpError struct {
	// Line counts from 1.
	Line int
	// Text is the jump as it was written, cut short if it is long.
	Text string
	// Why is a solitaire.Refusal, NotAJump or WrongOver.
	Why error
	// Legal is the part of the game before the bad jump.
	Legal List
}

func (e *JumpError) Error() string {
	if errors.Is(e.Why, NotAJump) {
		return fmt.Sprintf("line %d: cannot read %q: %v", e.Line, e.Text, e.Why)
	}
	return fmt.Sprintf("line %d: jump %d, %q, is illegal: %v", e.Line, len(e.Legal.Jumps)+1, e.Text, e.Why)
}

func (e *JumpError) Unwrap() error { return e.Why }

// HeaderError is a line that gives the set-up, but wrongly.
type HeaderError struct {
	// Line counts from 1.
	Line int
	Err  error
}

func (e *HeaderError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e *HeaderError) Unwrap() error { return e.Err }

const lineWidth = 78

// Write is a game as text that Read gives back: a line with the set-up, and then the moves.
func Write(s solitaire.Setup, jumps []solitaire.Jump) string {
	var text strings.Builder
	text.WriteString("Marble solitaire: " + s.String())
	width := lineWidth
	for i, move := range s.Moves(jumps) {
		name := s.Board.ChainName(move)
		if i > 0 {
			text.WriteByte(',')
		}
		if width += len(", ") + len(name); width > lineWidth {
			width = len(name)
			text.WriteByte('\n')
		} else {
			text.WriteByte(' ')
		}
		text.WriteString(name)
	}
	return text.String() + "\n"
}
