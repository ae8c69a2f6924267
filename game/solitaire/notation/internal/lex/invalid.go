package lex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Invalid stands for a byte that is not UTF-8. It is a mark like any other, except as an accented letter of a word.
const Invalid = string(utf8.RuneError)

// garbledWordAt is the length of the word that s begins with, if it has Invalid for a letter, as Züge then has.
// It is none if its letters may be holes with marks between them, as in e–x and ex fe.
func garbledWordAt(s string) int {
	// The bound keeps a long run of such holes from being measured again at each.
	n := span(s[:min(len(s), 4*reach)], func(r rune) bool { return r == utf8.RuneError || unicode.IsLetter(r) })
	if span(s[n:], isAlphanumeric) > 0 {
		n = max(strings.LastIndex(s[:n], Invalid), 0) // a hole's name follows a mark
	}
	if !strings.Contains(s[:n], Invalid) {
		return 0
	}
	parts := strings.FieldsFunc(s[:n], func(r rune) bool { return r == utf8.RuneError })
	if !slices.ContainsFunc(parts, func(part string) bool { return len(part) > 2 || len(part) != len(parts[0]) }) {
		return 0
	}
	return n
}

// garbled is a word as it reads when its accented letters are not UTF-8. One that is all accents would pass for a mark.
func garbled(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r <= unicode.MaxASCII }) {
		return word
	}
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return utf8.RuneError
		}
		return r
	}, word)
}
