package words

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"marbles/game/race"
)

// Together lists players' names.
func (l *Localizer) Together(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return fmt.Sprintf(l.L("%s and %s"), strings.Join(names[:last], ", "), names[last])
}

// Seats is Together for some of a table's.
func (l *Localizer) Seats(seats []race.Seat, names []string) string {
	some := make([]string, len(seats))
	for i, s := range seats {
		some[i] = names[s]
	}
	return l.Together(some)
}

// Short cuts each of a table's names to at most so many letters, from four up, and keeps the part that tells it from the others.
func Short(names []string, letters int) []string {
	short := slices.Clone(names)
	for i, name := range names {
		if utf8.RuneCountInString(name) <= letters {
			continue
		}
		others := slices.Concat(names[:i], names[i+1:])
		taken := func(cut string) bool {
			part := strings.Trim(cut, "…")
			return slices.ContainsFunc(others, func(other string) bool { return strings.Contains(other, part) })
		}
		cuts := cutsOf(name, letters)
		if at := slices.IndexFunc(cuts, func(cut string) bool { return !taken(cut) }); at >= 0 {
			short[i] = cuts[at]
		} else {
			short[i] = fmt.Sprintf("%.*s…%d", letters-2, name, i+1) // every part is another's too
		}
	}
	return short
}

// cutsOf lists the ways to shorten a name, the most telling first: a word by itself or its beginning, and then any stretch.
func cutsOf(name string, letters int) (cuts []string) {
	for word := range strings.FieldsSeq(name) {
		if word == strings.ToLower(word) && word != strings.ToUpper(word) && name != strings.ToLower(name) {
			continue // such as "von"
		}
		if utf8.RuneCountInString(word) > letters {
			word = fmt.Sprintf("%.*s…", letters-1, word)
		}
		cuts = append(cuts, word)
	}
	all := []rune(name)
	cuts = append(cuts, strings.TrimSpace(string(all[:letters-1]))+"…", "…"+string(all[len(all)-letters+1:]))
	for from := 1; from+letters-2 < len(all); from++ {
		cuts = append(cuts, "…"+string(all[from:from+letters-2])+"…")
	}
	return cuts
}

// Some is Together in about so many letters. It counts those who do not fit, but always names a pair.
func (l *Localizer) Some(names []string, letters int) string {
	text := l.Together(names)
	for n := len(names) - 2; n > 0 && utf8.RuneCountInString(text) > letters; n-- {
		text = fmt.Sprintf(l.L("%s and %d more"), strings.Join(names[:n], ", "), len(names)-n)
	}
	return text
}
