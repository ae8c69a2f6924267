package score

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxName is in characters.
const MaxName = 40

// mostTyped is in bytes. A longer text is not looked at.
const mostTyped = 4096

// Why a name is refused.
var (
	ErrNoName      = errors.New("a name needs at least one visible character")
	ErrNameTooLong = fmt.Errorf("a name is longer than the limit of %d characters", MaxName)
	ErrSameName    = errors.New("two players have the same name")
)

// SameName reports whether two names, as typed, are one: they differ at most in letter case, spacing
// and how their accents are encoded.
func SameName(a, b string) bool { return NameKey(a) == NameKey(b) }

// NameKey is equal for the SameName.
func NameKey(name string) string {
	return norm.NFC.String(cases.Fold().String(norm.NFD.String(cleaned(name))))
}

// CleanName makes a typed name fit to keep, or refuses it with ErrNoName or ErrNameTooLong. It trims and
// joins spaces, composes accents, and drops control characters and those that reorder the text
// around them. Every script, quotes, slashes and Markdown stay as typed.
func CleanName(typed string) (string, error) {
	if len(typed) > mostTyped {
		return "", ErrNameTooLong
	}
	switch name := cleaned(typed); {
	case !strings.ContainsFunc(name, visible):
		return "", ErrNoName
	case utf8.RuneCountInString(name) > MaxName:
		return "", ErrNameTooLong
	default:
		return name, nil
	}
}

// FitName is CleanName for a name that nobody can be asked to type again: it is cut short rather than
// refused, and empty if nothing is left.
func FitName(name string) string {
	letters := []rune(cleaned(name[:min(len(name), mostTyped)]))
	name, _ = CleanName(string(letters[:min(len(letters), MaxName)]))
	return name
}

func cleaned(typed string) string {
	name := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == utf8.RuneError, r == '\ufeff', r == '\u200b':
			return -1
		}
		return r
	}, typed)
	return norm.NFC.String(strings.Join(strings.Fields(name), " "))
}

// visible lets through characters too new for Go's tables, such as the latest emoji.
func visible(r rune) bool {
	return !unicode.In(r, unicode.Z, unicode.Cf, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}
