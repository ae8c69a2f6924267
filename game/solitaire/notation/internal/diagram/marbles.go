package diagram

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"marbles/game/solitaire"
)

// Picture is the position that a diagram shows.
type Picture struct {
	Line    int
	Board   *solitaire.Board
	Marbles solitaire.Position
	// Damaged marks one whose row at Line does not fit the board. It shows no position.
	Damaged bool
}

// Sense is a page's diagrams with one of their symbols taken for the marble.
type Sense struct {
	Marble   string
	Pictures []Picture
	// FarFetched marks one that only the jumps could bear out.
	FarFetched bool
}

// looks says how much like a marble a symbol is. Two apart leaves no doubt; x and o are used both ways.
var looks = map[int]string{-4: dots + "_-–—" + blank, -2: "0○◯◦∘□", -1: "HhEe", 1: "xX1Pp#⚫", 2: "*●•⬤◉@■🔴🔵🟢🟡"}

// Beside a ring, a dot is the empty hole to some and the marble to others.
const dots, rings = ".·⋅∙・", "oO0○◯◦∘⚪HhEe"

// Senses lists the ways to read the diagrams, the likelier first.
// own says that the text is set out as Marbles does, which draws o for a marble.
func (p Page) Senses(own bool) []Sense {
	symbols := p.symbols()
	if len(symbols) == 0 {
		return nil
	}
	symbols = append(symbols, "□") // for the empty holes, if there are none
	marble, empty := symbols[0], symbols[1]
	if look(marble) < look(empty) {
		marble, empty = empty, marble
	}
	senses := []Sense{p.sense(marble, empty), p.sense(empty, marble)}
	sure := look(marble)-look(empty) >= 2 && (!strings.Contains(dots, empty) || !strings.Contains(rings, marble)) && p.legend[unseen] == 0
	said, swap := p.legend[marble]-p.legend[empty], false
	switch start := slices.IndexFunc(senses, Sense.opensWithAStart); {
	case max(said, -said) >= stated:
		swap, sure = said < 0, true
	case own && marble == "o" && (empty == "." || empty == "□"):
		sure = true
	case start >= 0 && senses[start].isStartAndGoal() && (start == 1 || !sure): // the goal may be drawn first
		swap, sure = start == 1 && !sure, false
	case start == 1 && !sure && len(senses[start].Pictures) == 2: // so may the goal of any position
	case start >= 0 && (!sure || len(senses[start].Pictures) == 1): // a run may be drawn backwards
		swap, sure = start == 1, said == 0 || said < 0 == (start == 1)
	case said < 0:
		swap, sure = !sure, false
	case said == 0 && (marble == "*" || marble == "•") && strings.EqualFold(empty, "o"): // people use these both ways too
		sure = false
	}
	if swap {
		slices.Reverse(senses)
	}
	senses[1].FarFetched = sure
	return senses
}

func (s Sense) opensWithAStart() bool {
	return len(s.Pictures) > 0 && s.Pictures[0].Marbles.Count() == s.Pictures[0].Board.Holes()-1
}

func (s Sense) isStartAndGoal() bool {
	return len(s.Pictures) == 2 && s.Pictures[1].Marbles.Count() == 1
}

func look(symbol string) int {
	for likeness, symbols := range looks {
		if slices.Contains(strings.Split(symbols, ""), symbol) {
			return likeness
		}
	}
	return 0
}

// symbols lists the one that is drawn most, and the next that does not mean the same.
func (p Page) symbols() []string {
	counts := map[string]int{}
	for _, d := range p.Diagrams {
		for _, s := range d.Symbols {
			if !d.Key {
				counts[s]++
			}
		}
	}
	all := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	if i := slices.IndexFunc(all, func(s string) bool { return p.legend[s]*p.legend[all[0]] < 0 }); i > 0 {
		return []string{all[0], all[i]}
	}
	return all[:min(len(all), 2)]
}

// sense leaves out a full board, which programs print before they take the first marble away.
func (p Page) sense(marble, empty string) Sense {
	var pictures []Picture
	for _, d := range p.Diagrams {
		var marbles solitaire.Position
		for h, s := range d.Symbols {
			if s == marble || s != empty && (marble == named || p.legend[s]*p.legend[marble] > 0) {
				marbles = marbles.With(solitaire.Hole(h))
			}
		}
		if !d.Key && (marbles != d.Board.Full() || len(p.Diagrams) == 1) {
			pictures = append(pictures, Picture{d.Line, d.Board, marbles, d.Damaged})
		}
	}
	return Sense{Marble: marble, Pictures: pictures}
}
