package words

import (
	"fmt"
	"strings"

	"marbles/game/race"
	"marbles/game/race/host"
)

// Move names a move in a few words. names has one for each seat, here and below.
func (l *Localizer) Move(c race.Choice, names []string) string {
	switch {
	case c.Kind == race.Swap && race.Owner(c.With) == c.Seat:
		return l.L("Swap with your marble")
	case c.Kind == race.Jump && race.Owner(c.Bumps[0].Marble) == c.Seat:
		return l.L("Jump on your marble")
	case c.Kind == race.Swap:
		return fmt.Sprintf(l.L("Swap with %s"), names[race.Owner(c.With)])
	case c.Kind == race.Jump:
		return fmt.Sprintf(l.L("Jump on %s"), names[race.Owner(c.Bumps[0].Marble)])
	case c.Count == 0:
		return l.L("Come out")
	case c.Count < 0:
		return fmt.Sprintf(l.L("Back %d"), -c.Count)
	}
	return fmt.Sprintf(l.L("Forward %d"), c.Count)
}

// Count is a move's distance as a disc shows it. A move that counts no holes has none.
func Count(c race.Choice) string {
	if c.Count == 0 {
		return ""
	}
	return strings.Replace(fmt.Sprint(c.Count), "-", "−", 1)
}

// Where says where a marble lies.
func (l *Localizer) Where(w race.Whereabouts) string {
	switch {
	case w.Place == race.InStart:
		return l.L("In start")
	case w.Place.InEnding():
		return fmt.Sprintf(l.L("Ending zone %d"), int(w.Place-race.E1)+1)
	case w.ToGate == 0:
		return l.L("On the gate")
	}
	return fmt.Sprintf(l.L("%d before the gate"), w.ToGate)
}

// Ends says where a move leaves its marble.
func (l *Localizer) Ends(c race.Choice) string {
	switch w := c.Ends; {
	case w.Place == race.InStart:
		return l.L("Ends in start")
	case w.Place.InEnding():
		return fmt.Sprintf(l.L("Ends in hole %d of 5"), int(w.Place-race.E1)+1)
	case w.ToGate == 0:
		return l.L("Ends on the gate")
	default:
		return fmt.Sprintf(l.L("Ends %d before the gate"), w.ToGate)
	}
}

// Consequence says in a few words what a move does.
func (l *Localizer) Consequence(c race.Consequence, names []string) string {
	either := func(own, partners string) string {
		if c.Own {
			return own
		}
		return fmt.Sprintf(partners, names[race.Owner(c.Marble)])
	}
	switch c.Outcome {
	case race.SendsPartnerBack:
		return either(l.L("Sends your own marble back"), l.L("Sends partner %s back"))
	case race.LosesLap:
		return l.L("Loses a lap")
	case race.LosesGround:
		holes := fmt.Sprintf(l.N("%d holes", c.Holes), c.Holes)
		if c.Own {
			return fmt.Sprintf(l.L("Costs you %s"), holes)
		}
		return fmt.Sprintf(l.L("Costs %s %s"), names[race.Owner(c.Marble)], holes)
	case race.LeavesEnding:
		return l.L("Leaves the ending zone")
	case race.Captures:
		return fmt.Sprintf(l.L("Captures %s"), names[race.Owner(c.Marble)])
	case race.LiftsPartner:
		return either(l.L("Lifts you to your gate"), l.L("Lifts %s to the gate"))
	case race.GoesIn:
		return l.L("Goes in")
	}
	return l.L("Saves a lap")
}

// Consequences words all of a move's, any harm first.
func (l *Localizer) Consequences(c race.Choice, names []string) (all []string) {
	for _, k := range c.Consequences {
		all = append(all, l.Consequence(k, names))
	}
	return all
}

// Choice tells a move in a line: what it is, what comes of it and where it ends.
func (l *Localizer) Choice(c race.Choice, names []string) string {
	return List(l.Move(c, names), List(l.Consequences(c, names)...), l.Ends(c))
}

// Way tells a move from another that goes to the same hole: by its card, and what it leaves of a split.
func (l *Localizer) Way(c race.Choice, names []string) string {
	way := l.Rank(c.Card.Rank()) + ": " + l.Move(c, names)
	switch {
	case c.Whole:
		return way
	case len(c.Rests) > 1:
		return fmt.Sprintf(l.L("%s, then split"), way)
	case c.Rests[0] > 0:
		return fmt.Sprintf(l.L("%s, then %d more"), way, c.Rests[0])
	}
	return fmt.Sprintf(l.L("%s, then %d back"), way, -c.Rests[0])
}

// Advice says what a turn needs next, or what ending it will do, and whether that is harm to the player's
// own side. It is empty while any card or marble may begin, which each screen says in its own way.
func (l *Localizer) Advice(v host.View, s host.Status) (text string, harm bool) {
	card, _ := v.Picked()
	switch names := s.Names(); {
	case len(v.Made) > 0:
		var done []string
		for _, c := range v.Made {
			for _, k := range c.Consequences {
				if v.Suggestion == nil || k.Harms() {
					done = append(done, l.Consequence(k, names)+".")
				}
			}
		}
		if harm = v.Made.Harms(); harm {
			done = append([]string{l.L("Careful!")}, done...)
		}
		return strings.Join(append(done, l.afterMove(v, names)), " "), harm
	case v.Suggestion != nil:
		return l.Suggestion(*v.Suggestion, names), false
	case v.Next == race.MoveMarble:
		return l.Card(card, s.Rules), false
	case v.Next != race.EndDiscard:
		return "", false
	case v.NoPlay && s.Stranded(v.Seat):
		return l.NeedToComeOut(s.Rules) + " " + l.L("Discard the marked card, or pick another."), false
	case v.NoPlay:
		return l.L("Nothing to play.") + " " + l.L("Discard the marked card, or pick another."), false
	}
	return l.L("Discard the marked card, or pick another."), false
}

func (l *Localizer) afterMove(v host.View, names []string) string {
	switch {
	case v.Suggestion != nil:
		return l.Suggestion(*v.Suggestion, names)
	case v.Next == race.MoveRest:
		return fmt.Sprintf(l.L("Now move another marble %s."), l.rests(v.Made[0].Rests))
	case v.Next == race.MoveRestOrEnd:
		return fmt.Sprintf(l.L("End the turn, or move another marble %s."), l.rests(v.Made[0].Rests))
	}
	return l.L("End the turn, or undo.")
}

// rests words the signed counts that are left of a split.
func (l *Localizer) rests(counts []int) string {
	var forward, back race.Counts
	for _, n := range counts {
		if n > 0 {
			forward |= 1 << n
		} else {
			back |= 1 << -n
		}
	}
	var ways []string
	if forward != 0 {
		ways = append(ways, fmt.Sprintf(l.L("%s forward"), l.counts(forward)))
	}
	if back != 0 {
		ways = append(ways, fmt.Sprintf(l.L("%s backward"), l.counts(back)))
	}
	return l.either(ways)
}

// EndTurn labels the main button with what it will do.
func (l *Localizer) EndTurn(c race.Choices) string {
	if c.Next != race.EndDiscard {
		return l.L("End turn")
	}
	switch card, _ := c.Picked(); card.Card.Rank() {
	case race.Ace:
		return l.L("Discard the ace")
	case race.Jack:
		return l.L("Discard the jack")
	case race.Queen:
		return l.L("Discard the queen")
	case race.King:
		return l.L("Discard the king")
	case race.Joker:
		return l.L("Discard the joker")
	default:
		return fmt.Sprintf(l.L("Discard the %d"), card.Card.Rank())
	}
}

// Card says what a card of the hand does just now, or why it cannot be played.
func (l *Localizer) Card(c race.CardChoice, rules race.Rules) string {
	switch {
	case c.Why != nil:
		return l.Refusal(c.Why)
	case c.Ways.Mercy():
		return l.L("By the mercy rule, this card brings a marble out.")
	}
	return l.CardRule(rules, rules.Powers(c.Card.Rank()))
}

// CardCaption is Card in a few letters, though not for a refusal.
func (l *Localizer) CardCaption(c race.CardChoice, rules race.Rules) string {
	if c.Ways.Mercy() {
		return l.L("Out (mercy)")
	}
	return l.Caption(rules.Powers(c.Card.Rank()))
}

// Question words one, with the labels of its answers. yes is empty for those who have no more to say.
func (l *Localizer) Question(q host.Question, table race.Table, names []string) (text, yes, no string) {
	switch name := names[q.Seat]; {
	case q.Topic == host.Costly:
		return fmt.Sprintf(l.L("Another play is better by about %s. Play this one anyway?"), l.Points(q.Cost)), l.L("Play it"), l.L("Think again")
	case q.Awaited != nil:
		return fmt.Sprintf(l.L("%s asks to take a turn back. Waiting for %s."), name, l.Seats(q.Awaited, names)), "", l.L("Cancel")
	case q.Alone:
		return l.L("Go back to your last turn? The game then counts as helped."), l.L("Take back"), l.L("No")
	case q.Topic == host.TakingBack && table.Rules.DrawAfter:
		return fmt.Sprintf(l.L("%s asks to take a turn back."), name), l.L("Agreed"), l.L("No")
	case q.Topic == host.TakingBack:
		return fmt.Sprintf(l.L("%s asks to take a turn back, though a new card has been seen."), name), l.L("Agreed"), l.L("No")
	case q.Topic == host.Mercy:
		return fmt.Sprintf(l.N("%s is stuck in start. Show mercy, so that any card comes out after %d discards?", table.MercyAfter()), name, table.MercyAfter()),
			l.L("Yes, please"), l.L("No, thanks")
	}
	return l.L("Shall the table discard for you whenever you have no play at all? It keeps your best cards."), l.L("Yes, please"), l.L("No, thanks")
}
