package race

import (
	"fmt"
	"slices"
	"strings"
)

// shorthands are the fields that fill the table of cards in common ways. Each has its usual value first.
var shorthands = [...]struct {
	name   string
	values []string
}{
	{"release", []string{"ace", "faces"}},
	{"faces", []string{"ten", "rising"}},
	{"nine", []string{"split", "plain", "back", "either"}},
	{"two", []string{"move", "swap"}},
}

// shorthand has the index of a value for each of them.
type shorthand [len(shorthands)]int

// cards is the one place that says what a rank does.
func (s shorthand) cards() (table cardTable) {
	out, rising := [...]string{"", ",out"}[s[0]], s[1]
	face := func(above int) string { return fmt.Sprint(10+rising*above, out) }
	for rank, text := range map[Rank]string{
		Ace: "out,1", 2: [...]string{"2", "2,swap"}[s[3]], 3: "3", 4: "4", 5: "5", 6: "6", 7: "7,split7", 8: "-8",
		9: [...]string{"split9", "9", "both9", "9,both9"}[s[2]], 10: "10", Jack: face(1), Queen: face(2), King: face(3), Joker: "jump",
	} {
		table[rank], _ = parsePowers(text) // they are all powers
	}
	return table
}

// shorthandCards has the table of every mix, the standard one first.
var shorthandCards = func() (all []filledTable) {
	for s := (shorthand{}); ; {
		all = append(all, filledTable{s, s.cards()})
		i := 0
		for ; i < len(s) && s[i] == len(shorthands[i].values)-1; i++ {
			s[i] = 0
		}
		if i == len(s) {
			return all
		}
		s[i]++
	}
}()

type filledTable struct {
	shorthand
	table cardTable
}

// unlike lists the ranks whose powers under some rules are not the table's.
func (f filledTable) unlike(r *Rules) []Rank {
	return slices.DeleteFunc(AllRanks(), func(rank Rank) bool { return r.Powers(rank) == f.table[rank] })
}

// nearest is the first of the tables that differ least from the rules' cards.
func (r *Rules) nearest() filledTable {
	return slices.MinFunc(shorthandCards, func(a, b filledTable) int { return len(a.unlike(r)) - len(b.unlike(r)) })
}

// HasOwnCards reports whether any card does what no shorthand has it do.
func (r Rules) HasOwnCards() bool { return len(r.nearest().unlike(&r)) > 0 }

func cardField(rank Rank) string { return "card." + rank.String() }

// String lists the rules that differ from the standard game, as NAME=VALUE fields, with as few cards spelt out as can be.
func (r Rules) String() string {
	var words []string
	nearest := r.nearest()
	for i, value := range nearest.shorthand {
		if value != 0 {
			words = append(words, shorthands[i].name+"="+shorthands[i].values[value])
		}
	}
	for _, rank := range nearest.unlike(&r) {
		words = append(words, cardField(rank)+"="+r.Powers(rank).String())
	}
	for _, o := range options {
		if value := o.Get(r); value != o.Usual {
			words = append(words, o.Name+"="+value)
		}
	}
	return strings.Join(words, " ")
}

// RulesHelp lists the fields that ParseRules reads, each with its usual value first.
func RulesHelp() (lines []string) {
	for _, s := range shorthands {
		lines = append(lines, s.name+"="+strings.Join(s.values, "|"))
	}
	for _, o := range options {
		others := slices.DeleteFunc(slices.Clone(o.Values), func(value string) bool { return value == o.Usual })
		lines = append(lines, o.Name+"="+o.Usual+"|"+strings.Join(others, "|"))
	}
	return append(lines, "card.RANK=POWER,… where a power is out, N, -N, splitN, split-N, bothN, swap or jump")
}

// ruleFields names them all, in lower case.
var ruleFields = func() (names []string) {
	for _, s := range shorthands {
		names = append(names, s.name)
	}
	for _, o := range options {
		names = append(names, o.Name)
	}
	for _, rank := range AllRanks() {
		names = append(names, strings.ToLower(cardField(rank)))
	}
	return names
}()

// ParseRules reads what Rules.String writes, and usual values too. Whether a game can be played under them
// is for Setup.Check to say.
func ParseRules(line string) (Rules, error) {
	f, err := parseFields(line)
	if err != nil {
		return Rules{}, err
	}
	return rulesFrom(f)
}

func rulesFrom(f map[string]string) (Rules, error) {
	r, err := cardsFrom(f)
	for _, o := range options {
		if value, given := f[o.Name]; given && err == nil {
			r, err = o.Set(r, value)
		}
	}
	if n := r.HandSize(); err == nil && (n < FewestCards || n > MostCards) {
		draw := [...]string{"before", "after"}[bit(r.DrawAfter)]
		err = fmt.Errorf("with deal=%d and draw=%s a player would choose from %d cards, and it must be %d to %d", r.Dealt(), draw, n, FewestCards, MostCards)
	}
	if err != nil {
		return Rules{}, err
	}
	return r, nil
}

// cardsFrom reads the shorthands, and then the cards that are spelt out.
func cardsFrom(f map[string]string) (r Rules, err error) {
	var mix shorthand
	for i, s := range shorthands {
		if value, given := f[s.name]; given {
			if mix[i], err = indexOf(s.name, s.values, value); err != nil {
				return r, err
			}
		}
	}
	table := shorthandCards[slices.IndexFunc(shorthandCards, func(f filledTable) bool { return f.shorthand == mix })].table
	for rank := Ace; rank <= Joker; rank++ {
		if text, given := f[strings.ToLower(cardField(rank))]; given {
			if table[rank], err = parsePowers(text); err != nil {
				return r, fmt.Errorf("%s: %w", cardField(rank), err)
			}
		}
		r = r.WithCard(rank, table[rank])
	}
	return r, nil
}
