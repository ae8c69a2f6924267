// Package card makes the page that is printed and kept with a wooden board: the course's plan, as a PDF.
package card

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
	"marbles/ui/internal/solitaireui/coach"
	"marbles/ui/internal/words"
)

// The page is A4, in millimetres. Its margins take up the 18 by which Letter is shorter.
const (
	left, right = 16.0, 194.0
	top, bottom = 22.0, 275.0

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
	p := newPen()
	p.pdf.SetTitle(c.title, true)
	p.pdf.SetCreator(c.credit, true)
	c.head(p)
	at := c.plan.Start
	for i, step := range c.plan.Steps {
		c.part(p, i, at)
		at = at.After(step.Jumps...)
	}
	c.key(p)
	c.foot(p)
	var file bytes.Buffer
	if err := p.pdf.Output(&file); err != nil {
		return nil, fmt.Errorf("making the card: %w", err)
	}
	return file.Bytes(), nil
}

func (c Card) head(p pen) {
	credit := face{sans, 9, slate}
	p.write(c.title, point{left, top + 5}, face{serif, 30, soot}, 130)
	p.write(c.credit, point{right - p.width(c.credit, credit), top + 7.3}, credit, 45)
	p.line(point{left, top + 12.5}, point{right, top + 12.5}, 0.5, brass)
	p.write(c.intro, point{left, top + 17}, face{sans, 10, soot}, right-left)
}

// part draws a step of the plan, which begins in some position.
func (c Card) part(p pen, i int, at solitaire.Position) {
	text, y := c.parts[i], rowsTop+float64(i)*rowHeight
	d := diagram{p, c.plan.Board, c.plan.Steps[i], coach.Colour(i)}
	if i > 0 {
		p.line(point{left, y}, point{right, y}, 0.15, stone)
	}
	d.whole(at, point{left + 18, y + 20.4})

	heading, name := point{framesLeft + 8.5, y + 4.8}, face{serif, 13, soot}
	p.badge(strconv.Itoa(i+1), heading.add(-4.6, 0), 2.9, mix(d.colour, soot, 0.2))
	p.write(text.name, heading, name, right-heading.x)
	heading = heading.add(p.width(text.name, name)+3, 0.45)
	p.write(text.rhyme, heading, face{italic, 9.5, soot}, right-heading.x)

	// A rhyme has a beat for each jump.
	beats := strings.FieldsFunc(text.rhyme, func(r rune) bool { return strings.ContainsRune(",;.", r) })
	for n, j := range d.step.Jumps {
		x := framesLeft + (float64(n)+0.5)*frameWidth
		d.frame(at, j, point{x, y + 18.2})
		p.badge(strconv.Itoa(n+1), point{x - 5.6, y + 30.2}, 1.7, slate)
		p.write(c.plan.Board.JumpName(j), point{x - 2.9, y + 30.2}, face{bold, 10.5, soot}, frameWidth)
		if len(beats) == len(d.step.Jumps) {
			p.centre(strings.TrimSpace(beats[n]), point{x, y + 34.2}, face{italic, 8, slate})
		}
		at = at.After(j)
	}
}

// key explains the diagrams, in the room that the last step's one jump leaves in its row.
func (c Card) key(p pen) {
	const width, height = 98.0, 17.0
	corner := point{right - width, rowsTop + float64(len(c.parts))*rowHeight - height - 6}
	p.box(corner, corner.add(width, height), stone, white)
	d := diagram{pen: p, colour: coach.Colour(0)}
	for i, sign := range []struct {
		text string
		draw func(point)
	}{
		{c.cleared, func(at point) { d.patch([]point{at}); d.marble(at, true) }},
		{c.helper, func(at point) { d.marble(at, false); d.helper(at) }},
		{c.other, func(at point) { d.marble(at, false) }},
		{c.empty, d.hole},
	} {
		at := corner.add(6+float64(i/2)*58, 5.2+float64(i%2)*6.6)
		sign.draw(at)
		p.write(sign.text, at.add(4, 0), face{sans, 9, soot}, right-at.x-6)
	}
}

func (c Card) foot(p pen) {
	p.line(point{left, bottom - 6}, point{right, bottom - 6}, 0.5, brass)
	p.write(c.howToRead, point{left, bottom - 1.7}, face{sans, 9, slate}, right-left)
}
