package words

import (
	"fmt"
	"math"
	"strings"

	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/coach"
)

func rounded(c bot.Chance) int { return int(math.Round(c.Points())) }

func signed(n int) string {
	if n == 0 {
		return "0"
	}
	return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1)
}

// Points words a change of the chance to win.
func (l *Localizer) Points(c bot.Chance) string {
	return fmt.Sprintf(l.N("%d points", rounded(c)), rounded(c))
}

// Hundredths writes a number that is not below 0 to two places.
func (l *Localizer) Hundredths(x float64) string {
	n := int(math.Round(100 * x))
	return fmt.Sprintf(l.L("%s.%d"), fmt.Sprint(n/100), n/10%10) + fmt.Sprint(n%10)
}

// wholePoints is a coach.Account in figures that still add up.
type wholePoints struct{ from, to, own, partners, rivals, cards int }

func inWholePoints(a coach.Account) wholePoints {
	p := wholePoints{rounded(a.From), rounded(a.To), rounded(a.Own), rounded(a.Partners), rounded(a.Rivals), 0}
	p.cards = p.to - p.from - p.own - p.partners - p.rivals
	return p
}

// Totals tells a player what the cards and their own plays did to their chance, and then the rest of the account.
func (l *Localizer) Totals(a coach.Account, inTeams bool) (sentence, rest string) {
	p := inWholePoints(a)
	switch {
	case p.cards < 0 && p.own > 0:
		sentence = l.N("The cards cost you %d points, and your plays won back %d.", -p.cards)
	case p.cards < 0:
		sentence = l.N("The cards cost you %d points, and your plays %d.", -p.cards)
	case p.own > 0:
		sentence = l.N("The cards gave you %d points, and your plays %d.", p.cards)
	default:
		sentence = l.N("The cards gave you %d points, and your plays cost %d.", p.cards)
	}
	rest = List(fmt.Sprintf(l.L("Your chance went from %d%% to %d%%"), p.from, p.to), fmt.Sprintf(l.L("Opponents' plays %s"), signed(p.rivals)))
	if inTeams {
		rest = List(rest, fmt.Sprintf(l.L("Partners' plays %s"), signed(p.partners)))
	}
	return fmt.Sprintf(sentence, max(p.cards, -p.cards), max(p.own, -p.own)), rest
}

// Change puts what one turn did to a chance down to the cards, and to the play of whoever made it.
func (l *Localizer) Change(a coach.Account, player string) string {
	p := inWholePoints(a)
	return List(fmt.Sprintf(l.L("This turn: %d%% to %d%%"), p.from, p.to), fmt.Sprintf(l.L("Cards %s"), signed(p.cards)),
		fmt.Sprintf(l.L("%s's play %s"), player, signed(p.to-p.from-p.cards)))
}

// Gravity says how grave a play was.
func (l *Localizer) Gravity(v bot.Verdict) string {
	if v.Mistake {
		return List(l.L("A mistake"), l.Points(v.Cost))
	}
	return List(l.L("A close call"), l.Points(v.Cost))
}

// Play tells the moves of a whole play, of which a discard has none.
func (l *Localizer) Play(made race.Ways, names []string) string {
	if len(made) == 0 {
		return l.L("Discard")
	}
	moves := make([]string, len(made))
	for i, c := range made {
		if moves[i] = l.Move(c, names); race.Owner(c.Marble) != c.Seat {
			moves[i] = fmt.Sprintf(l.L("%s for %s"), moves[i], names[race.Owner(c.Marble)])
		}
	}
	return strings.Join(moves, "\n")
}
