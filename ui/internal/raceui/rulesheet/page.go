package rulesheet

import (
	"cmp"

	"marbles/game/race"
	"marbles/ui/internal/paper"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// The sizes of the page's text, in points, and of its parts, in millimetres.
const (
	largestText, smallestText = 11.0, 4.0
	gutter                    = 8.0
	columnWidth               = (paper.Right - paper.Left - gutter) / 2
	columnsTop                = paper.Top + 17
	// mmPerLine is the height of a line for each point of its text.
	mmPerLine = 0.47
	// fanWidth is the room of the cards beside their rule.
	fanWidth = 24.0
)

// Page is some rules as one sheet to print, with all its words: the cards in one column, and the rest in the other.
type Page struct {
	title, credit, joker string
	cards                words.Section
	others               []words.Section
}

// NewPage words one in the window's language, for any number of players.
func NewPage(title string, rules race.Rules) Page {
	page := Page{title: cmp.Or(paper.Printable(title), words.L("House rules")), credit: words.List("Marbles", scene.Title), joker: words.Window().Rank(race.Joker)}
	for _, section := range words.Window().RulesForAnyTable(rules) {
		if section.Cards != nil {
			page.cards = section
		} else {
			page.others = append(page.others, section)
		}
	}
	return page
}

// PDF sets the page. It may be called from any goroutine.
func (page Page) PDF() ([]byte, error) {
	p := paper.New(page.title, page.credit)
	fill(p, paper.Left, func(c *column) { c.cards(page.cards, page.joker) })
	fill(p, paper.Right-columnWidth, func(c *column) {
		for _, section := range page.others {
			c.section(section)
		}
	})
	return p.File()
}

// column sets text from the top down. Until it is inked, it only measures.
type column struct {
	paper.Page
	left, y, size float64
	inked         bool
}

// fill sets a column in the largest size at which it fits.
func fill(p paper.Page, left float64, set func(*column)) {
	for size := largestText; ; size -= 0.25 {
		trial := column{p, left, columnsTop, size, false}
		if set(&trial); trial.y <= paper.Bottom || size <= smallestText {
			set(&column{p, left, columnsTop, size, true})
			return
		}
	}
}

// lines sets them at some indent, and moves down.
func (c *column) lines(lines []string, indent float64, face paper.Face, height float64) {
	for _, line := range lines {
		if c.inked {
			c.Write(line, paper.Pt(c.left+indent, c.y+height/2), face, columnWidth-indent)
		}
		c.y += height
	}
}

func (c *column) section(s words.Section) {
	c.lines([]string{s.Title}, 0, paper.Serif(c.size*1.4, paper.Soot), c.size*mmPerLine*1.6)
	for _, text := range s.Paragraphs {
		face := paper.Sans(c.size, paper.Soot)
		c.lines(c.Wrap(text, face, columnWidth), 0, face, c.size*mmPerLine)
		c.y += c.size * mmPerLine * 0.35
	}
	c.y += c.size * mmPerLine * 0.3
}

func (c *column) cards(s words.Section, joker string) {
	c.section(s)
	face, line, height := paper.Sans(c.size, paper.Soot), c.size*mmPerLine, c.size*1.1
	for _, rule := range s.Cards {
		lines := c.Wrap(rule.Text, face, columnWidth-fanWidth)
		text, fans, top := line*float64(len(lines)), c.fan(rule.Ranks, joker, height), c.y
		c.y += max(0, fans-text) / 2
		c.lines(lines, fanWidth, face, line)
		if c.y = top + max(text, fans) + line; c.inked {
			c.Line(paper.Pt(c.left, c.y-line/2-0.5), paper.Pt(c.left+columnWidth, c.y-line/2-0.5), 0.15, paper.Stone)
		}
	}
}

// fan draws small cards in rows, each as its index and the joker by name, and returns how far down they reach.
func (c *column) fan(ranks []race.Rank, joker string, height float64) float64 {
	const inRow = 3
	const pitch = (fanWidth - 1.5) / inRow
	corner, used := paper.Pt(c.left, c.y), 0
	for _, rank := range ranks {
		name, places := rank.String(), 1
		if rank == race.Joker {
			name, places = joker, inRow
		}
		if used += places; used > inRow {
			corner, used = paper.Pt(c.left, corner.Y+height+1), places
		}
		if width := float64(places)*pitch - 0.7; c.inked {
			c.Box(corner, corner.Add(width, height), paper.Slate, paper.Maple)
			c.Centre(name, corner.Add(width/2, height/2), paper.Bold(c.size*1.05, paper.Soot))
		}
		corner = corner.Add(pitch, 0)
	}
	return corner.Y + height + 1 - c.y
}
