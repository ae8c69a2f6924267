// Package card makes the page that is printed and kept with a wooden board: the course's plan, as a PDF.
package card

import (
	"fmt"
	"strconv"
	"strings"

	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
	"marbles/ui/internal/paper"
	"marbles/ui/internal/solitaireui/coach"
	"marbles/ui/internal/words"
)

const (
	left, right, top, bottom = paper.Left, paper.Right, paper.Top, paper.Bottom

	// Each step of the plan has a row: the whole board, and then a frame for each jump.
	rowsTop, rowHeight     = top + 21.5, 37.6
	framesLeft, frameWidth = left + 37, 23.5
)

// Card is a plan of five purges and a jump, with all its words.
type Card struct {
	plan                            solver.Plan
	title, intro, credit, howToRead string
	parts                           []part
	cleared, helper, other, empty   string
}

// part is the words of one step of the plan.
type part struct{ name, rhyme string }

// New words a card in the window's language. It takes a caption for each step, such as "The ell: out, in, home."
func New(plan solver.Plan, title, intro string, captions []string) Card {
	b, first := plan.Board, plan.Jumps()[0]
	c := Card{
		plan: plan, title: title, intro: intro, credit: words.List("Marbles", words.L("Solitaire")),
		cleared: words.L("Shape to clear"), helper: words.L("Helpers: the same afterwards"), other: words.L("Other marble"), empty: words.L("Empty hole"),
		howToRead: fmt.Sprintf(words.L("Each small picture shows the marbles before a jump. %s means that the marble in %s jumps to %s."),
			b.JumpName(first), b.HoleName(first.From), b.HoleName(first.To)),
	}
	for _, caption := range captions {
		name, rhyme, named := strings.Cut(caption, ":")
		if !named {
			name, rhyme = words.L("The last jump"), caption
		}
		c.parts = append(c.parts, part{strings.TrimSpace(name), strings.TrimSpace(rhyme)})
	}
	return c
}

// PDF sets the card on one page. It may be called from any goroutine.
func (c Card) PDF() ([]byte, error) {
	p := paper.New(c.title, c.credit)
	p.Write(c.intro, paper.Pt(left, top+17), paper.Sans(10, paper.Soot), right-left)
	at := c.plan.Start
	for i, step := range c.plan.Steps {
		c.part(p, i, at)
		at = at.After(step.Jumps...)
	}
	c.key(p)
	c.foot(p)
	return p.File()
}

// part draws a step of the plan, which begins in some position.
func (c Card) part(p paper.Page, i int, at solitaire.Position) {
	text, y := c.parts[i], rowsTop+float64(i)*rowHeight
	d := diagram{p, c.plan.Board, c.plan.Steps[i], coach.Colour(i)}
	if i > 0 {
		p.Line(paper.Pt(left, y), paper.Pt(right, y), 0.15, paper.Stone)
	}
	d.whole(at, paper.Pt(left+18, y+20.4))

	heading, name := paper.Pt(framesLeft+8.5, y+4.8), paper.Serif(13, paper.Soot)
	p.Badge(strconv.Itoa(i+1), heading.Add(-4.6, 0), 2.9, paper.Mix(d.colour, paper.Soot, 0.2))
	p.Write(text.name, heading, name, right-heading.X)
	heading = heading.Add(p.Width(text.name, name)+3, 0.45)
	p.Write(text.rhyme, heading, paper.Italic(9.5, paper.Soot), right-heading.X)

	// A rhyme has a beat for each jump.
	beats := strings.FieldsFunc(text.rhyme, func(r rune) bool { return strings.ContainsRune(",;.", r) })
	for n, j := range d.step.Jumps {
		x := framesLeft + (float64(n)+0.5)*frameWidth
		d.frame(at, j, paper.Pt(x, y+18.2))
		p.Badge(strconv.Itoa(n+1), paper.Pt(x-5.6, y+30.2), 1.7, paper.Slate)
		p.Write(c.plan.Board.JumpName(j), paper.Pt(x-2.9, y+30.2), paper.Bold(10.5, paper.Soot), frameWidth)
		if len(beats) == len(d.step.Jumps) {
			p.Centre(strings.TrimSpace(beats[n]), paper.Pt(x, y+34.2), paper.Italic(8, paper.Slate))
		}
		at = at.After(j)
	}
}

// key explains the diagrams, in the room that the last step's one jump leaves in its row.
func (c Card) key(p paper.Page) {
	const width, height = 98.0, 17.0
	corner := paper.Pt(right-width, rowsTop+float64(len(c.parts))*rowHeight-height-6)
	p.Box(corner, corner.Add(width, height), paper.Stone, paper.White)
	d := diagram{Page: p, colour: coach.Colour(0)}
	for i, sign := range []struct {
		text string
		draw func(paper.Point)
	}{
		{c.cleared, func(at paper.Point) { d.patch([]paper.Point{at}); d.marble(at, true) }},
		{c.helper, func(at paper.Point) { d.marble(at, false); d.helper(at) }},
		{c.other, func(at paper.Point) { d.marble(at, false) }},
		{c.empty, d.hole},
	} {
		at := corner.Add(6+float64(i/2)*58, 5.2+float64(i%2)*6.6)
		sign.draw(at)
		p.Write(sign.text, at.Add(4, 0), paper.Sans(9, paper.Soot), right-at.X-6)
	}
}

func (c Card) foot(p paper.Page) {
	p.Line(paper.Pt(left, bottom-6), paper.Pt(right, bottom-6), 0.5, paper.Brass)
	p.Write(c.howToRead, paper.Pt(left, bottom-1.7), paper.Sans(9, paper.Slate), right-left)
}
