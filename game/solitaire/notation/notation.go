// Package notation reads the games and positions that people write for marble solitaire, and writes our own.
//
// A text is taken apart (page.go), and each form (internal/form) finds candidate holes in it. One shared step
// then groups them into jumps by playing them (walk.go, replay.go), lists what they leave out (remarks.go),
// and chooses a reading (choose.go).
package notation

import (
	"errors"
	"fmt"
	"strings"

	"marbles/game/solitaire"
	"marbles/game/solitaire/notation/internal/form"
	"marbles/game/solitaire/notation/internal/lex"
)

// maxSize is the most bytes that a move list may have.
const maxSize = 1 << 20

// Form is a way of naming holes, as in "read as the english board, in coordinates".
type Form string

// The forms that Marbles writes. The others are in internal/form.
const (
	Coordinates Form = "coordinates"
	// Diagrams is the form of a text that only draws its positions.
	Diagrams Form = "diagrams"
)

// List is a game as read from a move list. Its jumps are legal.
type List struct {
	// Setup has Chains set if the list says so or writes a chain.
	Setup solitaire.Setup
	Jumps []solitaire.Jump
	Form  Form
	// Others lists the other games that the same text could mean, leaving out mirror images.
	Others []List
	// Remarks is the lines in which something that could name a hole was passed over.
	Remarks []Remark
	// Rest is the line at which the text goes on after its game, as with a second solution, or 0. None of that is played.
	Rest int
	// Marble is the symbol that was taken for a marble, if there are diagrams.
	Marble string
}

// Remark is a line of a text.
type Remark struct {
	// Line counts from 1.
	Line int
	// Text is cut short if it is long.
	Text string
}

// End is the position after the last jump.
func (l List) End() solitaire.Position { return l.Setup.Start.After(l.Jumps...) }

// Problem is what is wrong with a list, other than a jump that the rules refuse.
type Problem uint8

// The problems.
const (
	TooLarge Problem = iota + 1
	NoJumps
	NotAJump
	WrongOver
	WrongDiagram
	WrongRow
)

func (p Problem) Error() string {
	return [...]string{
		0:            "unreadable",
		TooLarge:     "too large for a move list: the limit is 1 MB",
		NoJumps:      "no jumps found: write them like d2-d4, f3-d3",
		NotAJump:     "a jump names the hole it leaves and the hole it lands in, like d2-d4",
		WrongOver:    "the hole it is said to pass over is not the one in between",
		WrongDiagram: "this diagram does not follow from what comes before it",
		WrongRow:     "this row of the diagram does not fit the board: it has too many holes, too few, or a third symbol",
	}[p]
}

// JumpError names the first bad jump of the reading that gets furthest.
type JumpError struct {
	// Line counts from 1.
	Line int
	// Text is the jump as it was written, cut short if it is long.
	Text string
	// Why is a solitaire.Refusal, NotAJump, WrongOver or WrongDiagram.
	Why error
	// Legal is the part of the game before the bad jump.
	Legal List
}

func (e *JumpError) Error() string {
	if errors.Is(e.Why, WrongDiagram) {
		return fmt.Sprintf("line %d: %v", e.Line, e.Why)
	}
	if errors.Is(e.Why, NotAJump) {
		return fmt.Sprintf("line %d: cannot read %q: %v", e.Line, e.Text, e.Why)
	}
	return fmt.Sprintf("line %d: jump %d, %q, is illegal: %v", e.Line, len(e.Legal.Jumps)+1, e.Text, e.Why)
}

func (e *JumpError) Unwrap() error { return e.Why }

// FormError says that a text is in no form that is known, and gives the first line that could not be read.
type FormError Remark

// FirstLine is a FormError for a text in which no jumps were found at all. It is nil if the text is blank.
func FirstLine(data []byte) *FormError {
	n := 0
	for text := range strings.Lines(Text(data)) {
		if n++; strings.TrimSpace(text) != "" && !lex.IsComment(text) {
			return new(FormError(remark(n, text)))
		}
	}
	return nil
}

func (e *FormError) Error() string {
	return fmt.Sprintf("line %d: cannot read %q: this form is not recognised. A line like \"d2-d4, f3-d3\" would be read, or a diagram of a whole board", e.Line, e.Text)
}

// HeaderError is a line that gives the set-up, or draws it, but wrongly.
type HeaderError = form.Damage
