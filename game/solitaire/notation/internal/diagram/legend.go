package diagram

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"marbles/game/solitaire/notation/internal/lex"
)

// A legend says how firmly a text calls each symbol a marble, or, below zero, an empty hole.
type legend map[string]int

// unseen stands in a legend for the symbols of a key that only describes them, as in "dots are marbles, rings are holes".
const unseen = ""

// stated is the weight of "x = marble", or of two symbols that only stand near such words. Any less is a hint.
const stated = 2

// linked is the weight of the former, which outweighs a word on the symbol's other side.
const linked = stated + 1

const (
	marbleWords = "marble peg ball tee murmel murmeln kugel kugeln stein steine canica ficha bille pion"
	emptyWords  = "empty hole vacant leer leeres loch vacío hueco vide trou"
)

var (
	meanings = lex.Index(map[int]string{1: marbleWords, -1: emptyWords})
	// links may stand between a symbol and its meaning. Those under false part the two.
	links = lex.Index(map[bool]string{
		true:  "= : - is are means marks for ist es est a an the ein eine un una une",
		false: "and und et no not without kein keine ohne sin sans pas",
	})
	legendWord = regexp.MustCompile("\\S['’]s\\b|[\\pL\\d]+|[\"'“„‘«`(]\\S[\"'”“’»`)]|\\S")
	// "Move 1: peg 4 …" is no legend.
	namesAHole = regexp.MustCompile(`(?i)(` + strings.ReplaceAll(marbleWords+" "+emptyWords, " ", "|") + `) +(\pL\pL )?[#(]?\pL?\d+\b *($|[^ =:])`)
)

// takeLegend weighs the symbols that stand alone in the first lines, and cuts out those of drawn that are stated, which name no hole.
func takeLegend(lines, drawn []string) legend {
	l, left := legend{}, 20_000
	for n, text := range lines {
		if left -= len(text); left < 0 {
			break
		}
		if text == "" || namesAHole.MatchString(text) {
			continue
		}
		words, least, most, rest := legendWord.FindAllString(strings.ToLower(text), -1), 0, 0, []byte(text)
		described := map[int]bool{}
		for i, at := range legendWord.FindAllStringIndex(text, len(words)) {
			symbol := []rune(strings.TrimSuffix(strings.TrimSuffix(text[at[0]:at[1]], "'s"), "’s"))
			isQuoted := len(symbol) == 3 && !isAlphanumeric(symbol[0])
			if !isQuoted && (len(symbol) > 1 || links[string(symbol)] || at[0] > 0 && !strings.ContainsAny(text[at[0]-1:at[0]], " \t(=:,;")) {
				described[meaning(words, i, 1)] = true
				continue
			}
			weight, s := meaning(words, i, 1)+meaning(words, i, -1), string(symbol[len(symbol)/2])
			if i+1 < len(words) && slices.Contains(drawn, s) && unicode.IsDigit(symbol[0]) {
				described[linked*signOf(words[i+1])] = true // "0 peg, 1 hole" may be a key or a count
			}
			if weight*weight > l[s]*l[s] {
				l[s] = weight
			}
			if weight != 0 && slices.Contains(drawn, s) {
				least, most = min(least, weight), max(most, weight)
				copy(rest[at[0]:], strings.Repeat(" ", at[1]-at[0]))
			}
		}
		if described[linked] && described[-linked] {
			l[unseen] = 1
		}
		if most-least >= stated {
			lines[n] = string(rest)
		}
	}
	return l
}

// meaning weighs the nearest word for a marble or a hole on one side of word i, within its clause.
func meaning(words []string, i, side int) int {
	const reach = 5
	weight, isDigit := 1, unicode.IsDigit(rune(words[i][0]))
	for n := i + side; n >= 0 && n < len(words) && (n-i)*side <= reach; n += side {
		isLink, known := links[words[n]]
		switch sign := signOf(words[n]); {
		case sign != 0 && isDigit && n == i+1:
			return 0 // "1 hole" counts them, and so may "holes: 1"
		case sign != 0 && qualified(words, n, side):
			return sign
		case sign != 0:
			return sign * weight
		case isLink && n == i+side && (!isDigit || side > 0 || words[n] != ":"):
			weight = linked
		case isLink:
		case known, n != i+side && len(words[n]) == 1, slices.Contains([]string{",", ";", "."}, words[n]):
			return 0
		default:
			weight = 1
		}
	}
	return 0
}

func signOf(word string) int { return meanings[strings.TrimSuffix(word, "s")] | meanings[word] }

// qualified reports whether the clause goes on beyond word n, and so may turn it round: "full holes", "a peg that has gone".
func qualified(words []string, n, side int) bool {
	if n+side < 0 || n+side == len(words) {
		return false
	}
	next := words[n+side]
	_, known := links[next]
	return !known && utf8.RuneCountInString(next) > 1 && unicode.IsLetter([]rune(next)[0]) && signOf(next) != signOf(words[n])
}

// explains reports whether each of some symbols has a meaning.
func (l legend) explains(symbols []string) bool {
	return !slices.ContainsFunc(symbols, func(s string) bool { return l[s] == 0 })
}
