package form

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"marbles/game/solitaire"
	"marbles/game/solitaire/notation/internal/lex"
)

// compass gives the words for each direction as it is seen, in the program's four languages.
var compass = lex.Index(map[solitaire.Cell]string{
	{Row: -1}:          "up upward upwards north u n ↑ ⬆ ^ oben hoch arriba haut",
	{Row: 1}:           "down downward downwards south d s ↓ ⬇ v unten runter abajo bas",
	{Col: -1}:          "left west l w ← ⬅ < links izquierda gauche",
	{Col: 1}:           "right east r e → ➡ > rechts derecha droite",
	{Col: -1, Row: -1}: "upleft northwest ul nw ↖",
	{Col: 1, Row: -1}:  "upright northeast ur ne ↗",
	{Col: -1, Row: 1}:  "downleft southwest dl sw ↙",
	{Col: 1, Row: 1}:   "downright southeast dr se ↘",
})

// A way is a direction, and where it is written.
type way struct {
	solitaire.Cell
	start, end int
	// spelt is false for an arrow or one letter, and worded says that other words come first.
	spelt, worded bool
}

// reach is the most bytes that are searched for a hole's direction. A word that begins within it is read whole.
const reach = 50

// waysIn finds the first run of directions in part of a text. It looks no further than the first word of another
// line, nor beyond a number unless the directions lead up to their hole.
func waysIn(source string, at, end int, leads bool) []way {
	var found []way
	for limit, worded, wrapped, prose := min(at+reach, end), false, false, false; at < limit; {
		r, size := utf8.DecodeRuneInString(source[at:end])
		isWord := unicode.IsLetter(r)
		if isWord {
			size = end - at - len(strings.TrimLeftFunc(source[at:end], func(r rune) bool { return unicode.IsLetter(r) || r == '\'' }))
		}
		word := strings.ToLower(strings.TrimRight(source[at:at+size], "'"))
		step, ok := compass[word]
		switch {
		case ok && (len(word) > 1 || !worded): // among words, one letter is no direction
			found = withWay(found, way{step, at, at + size, isWord && len(word) > 1, prose}, source)
		case unicode.IsDigit(r) && !leads, wrapped && isWord:
			return found
		case len(found) > 0 && (r == '\n' || isWord && word != "then" && word != "and"):
			return found
		}
		wrapped, prose = wrapped || r == '\n', prose || isWord && !ok
		at, worded = at+size, worded || wrapped || isWord && len(word) > len("goes")
	}
	return found
}

// withWay adds a direction, unless it only completes the last: "down-left" is one, and so is "-> up".
func withWay(found []way, next way, source string) []way {
	if len(found) == 0 || !unicode.IsLetter(rune(source[next.start])) || source[next.start] >= utf8.RuneSelf {
		return append(found, next)
	}
	switch last := &found[len(found)-1]; {
	case source[last.start:last.end] == ">" || source[last.start:last.end] == "→":
		*last = next
	case last.Col == 0 && next.Row == 0 && strings.Trim(source[last.end:next.start], "-_") == "":
		last.Col, last.end = next.Col, next.end
	default:
		return append(found, next)
	}
	return found
}
