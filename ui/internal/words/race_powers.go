package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"marbles/game/race"
)

// mostTerms is how many powers a caption has room for.
const mostTerms = 3

// Caption says in a few letters what a card does.
func (l *Localizer) Caption(p race.Powers) string {
	terms := l.terms(p)
	switch all := p.List(); {
	case len(all) == 1 && all[0].Kind == race.MovesForward:
		return fmt.Sprintf(l.L("Forward %d"), all[0].Count)
	case len(all) == 1 && all[0].Kind == race.MovesBack:
		return fmt.Sprintf(l.L("Back %d"), all[0].Count)
	case len(terms) == 2:
		return capitalised(fmt.Sprintf(l.L("%s, or %s"), terms[0], terms[1]))
	case len(terms) > mostTerms:
		terms = append(terms[:mostTerms-1], "…")
	}
	return capitalised(strings.Join(terms, ", "))
}

// terms names a card's powers for a caption. All its splits share one, which leaves out counts that are said already.
func (l *Localizer) terms(p race.Powers) []string {
	counts := func(c race.Counts, sign string) []string {
		return each(slices.Collect(c.All()), func(n int) string { return sign + strconv.Itoa(n) })
	}
	sign := when(p.Has(race.SplitsBoth) || p.Has(race.SplitsForward) && p.Has(race.SplitsBack), "±", when(p.Has(race.SplitsBack), "−", ""))
	split := l.L("split") + " " + sign + when(p.Shared() == p[race.MovesForward], "", strings.Join(counts(p.Shared(), ""), "/"))
	return said(slices.Concat(
		[]string{when(p.Has(race.Releases), l.L("out"), "")}, counts(p[race.MovesForward], ""), counts(p[race.MovesBack], "−"),
		[]string{when(p.Shared() != 0, strings.TrimSpace(split), ""), when(p.Has(race.Swaps), l.L("swap"), ""), when(p.Has(race.Jumps), l.L("capture"), "")})...)
}

// CardRule says in a sentence what a card with some powers does under some rules.
func (l *Localizer) CardRule(rules race.Rules, p race.Powers) string {
	var sentence string
	for kind := range race.PowerKinds {
		switch clause := l.clause(rules, kind, l.counts(p[kind])); {
		case !p.Has(kind):
		case sentence == "":
			sentence = clause
		default:
			sentence = fmt.Sprintf(l.L("%s, or %s"), sentence, clause)
		}
	}
	return capitalised(sentence) + "."
}

func (l *Localizer) clause(rules race.Rules, kind race.PowerKind, counts string) string {
	switch kind {
	case race.Releases:
		return l.L("bring a marble out of start")
	case race.MovesForward:
		return fmt.Sprintf(l.L("move a marble %s forward"), counts)
	case race.MovesBack:
		return fmt.Sprintf(l.L("move a marble %s backward"), counts)
	case race.SplitsForward:
		return fmt.Sprintf(l.L("share %s forward between two marbles"), counts)
	case race.SplitsBoth:
		return fmt.Sprintf(l.L("share %s between one marble going forward and one backward"), counts)
	case race.SplitsBack:
		return fmt.Sprintf(l.L("share %s backward between two marbles"), counts)
	case race.Swaps:
		return l.L("swap a marble with another colour on the track")
	}
	return fmt.Sprintf(when(rules.JumpFromStart, l.L("jump a marble from the track or from start onto %s on the track"), l.L("jump a marble from the track onto %s on the track")),
		when(rules.PartnerToGate, l.L("any other colour"), l.L("an opponent")))
}

// PowerKind names one, for someone who is choosing what a card does.
func (l *Localizer) PowerKind(kind race.PowerKind) string {
	return [...]string{
		race.Releases: l.L("Come out"), race.MovesForward: l.L("Move forward"), race.MovesBack: l.L("Move backward"),
		race.SplitsForward: l.L("Split, both forward"), race.SplitsBoth: l.L("Split, one each way"), race.SplitsBack: l.L("Split, both backward"),
		race.Swaps: l.L("Swap places"), race.Jumps: l.L("Jump and capture"),
	}[kind]
}

// counts lists a choice of them. A long run is given by its ends.
func (l *Localizer) counts(c race.Counts) string {
	all := slices.Collect(c.All())
	if len(all) > 3 && c.Most()-all[0] == len(all)-1 {
		return fmt.Sprintf("%d–%d", all[0], c.Most())
	}
	return l.either(each(all, strconv.Itoa))
}

// either lists a choice, as in "1, 2 or 3".
func (l *Localizer) either(all []string) string {
	if last := len(all) - 1; last > 0 {
		return fmt.Sprintf(l.L("%s or %s"), strings.Join(all[:last], ", "), all[last])
	}
	return strings.Join(all, "")
}

func each[T any](all []T, word func(T) string) []string {
	words := make([]string, len(all))
	for i, one := range all {
		words[i] = word(one)
	}
	return words
}

func capitalised(text string) string {
	letters := []rune(text)
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}
