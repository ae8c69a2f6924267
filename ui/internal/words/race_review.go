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
type wholePoints struct{ from, to, own, bettered, partners, rivals, cards int }

func inWholePoints(a coach.Account) wholePoints {
	p := wholePoints{rounded(a.From), rounded(a.To), rounded(a.Own), rounded(a.Bettered), rounded(a.Partners), rounded(a.Rivals), 0}
	p.cards = p.to - p.from - p.own - p.bettered - p.partners - p.rivals
	return p
}

// Totals tells a player what the cards and their own plays did to their chance, and then the rest of the account.
func (l *Localizer) Totals(a coach.Account) (sentence, rest string) {
	p := inWholePoints(a)
	if sentence = l.N("The cards gave you %d points, and your plays cost %d.", p.cards); p.cards < 0 {
		sentence = l.N("The cards cost you %d points, and your plays %d.", -p.cards)
	}
	rest = List(term(l.L("Opponents' plays %s"), p.rivals), term(l.L("Partners' plays %s"), p.partners), term(l.L("Plays that beat the expert's %s"), p.bettered))
	return fmt.Sprintf(sentence, max(p.cards, -p.cards), -p.own), strings.TrimSpace(fmt.Sprintf(l.L("Your chance went from %d%% to %d%%."), p.from, p.to) + "\n" + rest)
}

// term is a part of an account, or empty if it is 0.
func term(format string, points int) string {
	if points == 0 {
		return ""
	}
	return fmt.Sprintf(format, strings.Replace(fmt.Sprintf("%+d", points), "-", "−", 1))
}

// Change puts what one turn did to a chance down to the cards, and to the play that was made.
func (l *Localizer) Change(a coach.Account) string {
	p := inWholePoints(a)
	return List(fmt.Sprintf(l.L("This turn: %d%% to %d%%"), p.from, p.to), term(l.L("The cards %s"), p.cards), term(l.L("The play %s"), p.to-p.from-p.cards))
}

// Gravity says how grave a play was.
func (l *Localizer) Gravity(v bot.Verdict) string {
	if v.Mistake {
		return List(l.L("A mistake"), l.Points(v.Cost))
	}
	if v.Cost >= bot.Telling {
		return List(l.L("Hard to say"), fmt.Sprintf(l.L("perhaps %s"), l.Points(v.Cost)))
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
		for _, k := range c.Consequences {
			if c.Kind != race.Jump && (k.Outcome == race.Captures || k.Outcome == race.SendsPartnerBack) {
				moves[i] = List(l.Move(c, names), l.Consequence(k, names)) // there is no room for both
			}
		}
	}
	return strings.Join(moves, ", ")
}
