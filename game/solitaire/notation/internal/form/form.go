// Package form holds the ways in which people and programs write a game, one to a file. A form only
// finds candidate holes in a text. It does not group them into jumps, play them, or know of the other forms.
package form

import (
	"iter"
	"slices"

	"marbles/game/solitaire"
	"marbles/game/solitaire/notation/internal/lex"
)

// A form is a wrapper, a spelling or a phrasing. Every spelling is tried with every phrasing, in this order.
var (
	wrappers  = []wrapper{pegsSave, pegsLink, pegsGameID, ownReport, ownJSON, setupLine, table}
	spellings = []spelling{coordinates, mirrorLetters, holeNumbers, pairs, rowColumn, rowLetters, squares, characters}
	phrasings = []phrasing{fromTo, directions, backwards, takenLast, fromOver}
)

// A wrapper takes the set-up from what a program has saved or printed, and rewrites the rest as a list. It keeps the lines' numbers.
type wrapper func(*File) *Damage

// A spelling is a way to write a hole.
type spelling struct {
	// hole says how many tokens the hole at token i takes, or 0 if there is none.
	hole func(t *lex.Text, i int) int
	// fit, if set, adapts the spelling to a text.
	fit func(s spelling, t *lex.Text, counts bool) spelling
	// slip, if set, spots mistyped holes beyond those that any spelling can.
	slip func(t *lex.Text, i int) bool
	// split, if set, parts a token that names several holes.
	split   func(Mention) []Mention
	namings []Naming
	// distinct and rare are as in a Candidate.
	distinct, rare bool
}

// A phrasing is a way to make a jump of holes. It gives them as from and to, or from, over and to, in each way that
// the text may mean, and in none if the text is not phrased so.
type phrasing func(Candidate) []Candidate

func fromTo(c Candidate) []Candidate { return []Candidate{c} }

// Naming finds a hole by its name, or gives NoHole.
type Naming struct {
	// Form says how the holes are named, as in "read as the english board, in coordinates".
	Form string
	Hole func(b *solitaire.Board, name string) solitaire.Hole
}

// Mention is a hole that a text names, or something in a hole's place.
type Mention struct {
	Name string
	// Start and End are offsets in the source.
	Start, End, Line int
	// Covers counts its tokens that may be a hole.
	Covers int
	// Place, if set, finds a hole that has no name from those before it.
	Place func(b *solitaire.Board, before []solitaire.Hole) solitaire.Hole
	// Tie holds it to the mention before, and Over says that the words between call it the jumped hole.
	Tie  lex.Tie
	Over bool
	// Loose marks one InProse that is linked to no other, and so may be only a remark.
	InProse, InSentence, Loose bool
	// Slip marks one that is mistyped.
	Slip bool
	// Worded says that words come just before it on its line.
	Worded bool
}

// Candidate is the holes that one form finds in a text, in order. They mean nothing until a board is chosen.
type Candidate struct {
	Text    *lex.Text
	Holes   []Mention
	Namings []Naming
	// Rare forms are not believed for a jump or two, which may be a slip in a common one.
	Rare bool
	// Distinct holes are not numbers, which also count and measure things.
	Distinct bool
	// Counted says that it takes the numbers that seem to count something for holes too.
	Counted bool
}

// with is the candidate with other holes.
func (c Candidate) with(holes []Mention) Candidate {
	c.Holes = holes
	return c
}

// between is the text that parts two mentions.
func (c Candidate) between(a, b Mention) string { return c.Text.Source[min(a.End, b.Start):b.Start] }

// Candidates yields those of each form in turn, with no more holes than most. key is the holes' names as the text draws them, if it does.
func Candidates(t *lex.Text, key []string, most int) iter.Seq[[]Candidate] {
	all := spellings
	if key != nil {
		all = slices.Concat([]spelling{keyed(key)}, all)
	}
	return func(yield func([]Candidate) bool) {
		for _, s := range all {
			spelt := s.candidates(t, most)
			for _, phrase := range phrasings {
				var found []Candidate
				for _, c := range spelt {
					found = append(found, phrase(c)...)
				}
				if len(found) > 0 && !yield(found) {
					return
				}
			}
		}
	}
}
