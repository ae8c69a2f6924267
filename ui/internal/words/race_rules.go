package words

import (
	"fmt"
	"strconv"

	"marbles/game/race"
)

// HouseRule names a house rule, and says in a line what it does under some rules or, if it is off, would do.
func (l *Localizer) HouseRule(o race.Option, r race.Rules) (name, line string) {
	switch o.Name {
	case "own":
		return l.L("No overtaking"), l.L("A marble may not pass another of its own colour.")
	case "gate":
		return l.L("Overshoot"), l.L("A marble that cannot turn in goes on past its gate, for another lap.")
	case "retreat":
		return l.L("No retreat"), l.L("A marble in the ending zone cannot go backward.")
	case "joker":
		return l.L("Jump from start"), l.L("A card that jumps may also take a marble straight out of start.")
	case "jokers":
		return l.L("Jumps must be played"), l.L("A card that can jump cannot be kept back for later.")
	case "partner":
		return l.L("Partner's lift"), l.L("Landing on a partner sends that marble to its gate, not to start.")
	case "help":
		return l.L("Helping partners"), l.help(r.Help)
	case "mercy":
		return l.L("Mercy"), l.Mercy((&race.Table{Rules: r}).MercyAfter())
	case "headstart":
		return l.L("Head start"), l.L("Everyone begins with one marble on the come-out hole.")
	case "in":
		return l.L("Marbles already in"), when(r.In > 0, l.alreadyIn(int(r.In)), l.L("For a shorter game, some marbles begin in the ending zone."))
	case "draw":
		return l.L("Draw after playing"), l.L("You play from the cards in hand, and draw when the turn is over.")
	case "deal":
		return l.L("Cards dealt"), l.drawing(r)
	case "decks":
		return l.L("Decks"), when(o.Get(r) == o.Usual, l.L("Two, three or four, by the number of players."),
			fmt.Sprintf(l.N("The game takes %d decks.", r.Decks(race.MinSeats)), r.Decks(race.MinSeats)))
	case "deckjokers":
		return l.L("Jokers"), l.jokers(r.Copies(race.Joker))
	}
	return "", ""
}

// HouseValue labels one of a house rule's values.
func (l *Localizer) HouseValue(o race.Option, value string) string {
	if _, err := strconv.Atoi(value); err == nil {
		return value
	}
	switch {
	case o.Name == race.MercyOption.Name && value != o.Usual:
		return strconv.Itoa(int(o.Choose(race.Rules{}, value).Mercy))
	case value == "always":
		return l.L("Any time")
	case value == "finished":
		return l.L("Once in")
	case value == "left":
		return l.L("To the left")
	case value == "auto":
		return l.L("Auto")
	}
	return when(value == o.Usual, l.L("Off"), l.L("On"))
}

// Mercy tells the mercy rule that takes so many discards.
func (l *Localizer) Mercy(discards int) string {
	return fmt.Sprintf(l.N("With no marble on the track after %d discards running, any card brings one out.", discards), discards)
}

func (l *Localizer) help(h race.Help) string {
	return [...]string{
		race.HelpAlways:   l.L("You may move partners' marbles at any time, and must once your five are in."),
		race.HelpFinished: l.L("Once your own five are in, you play your cards for your partners."),
		race.HelpLeft:     l.L("Once your five are in, you play for the next unfinished partner to your left."),
	}[h]
}

func (l *Localizer) alreadyIn(marbles int) string {
	return fmt.Sprintf(l.N("Everyone begins with %d marbles in the deepest holes of the ending zone.", marbles), marbles)
}

func (l *Localizer) drawing(r race.Rules) string {
	return fmt.Sprintf(when(r.DrawAfter, l.L("You hold %d cards, play one, and then draw."), l.L("You hold %d cards, draw one more, and play one.")), r.Dealt())
}

func (l *Localizer) jokers(n int) string {
	return when(n == 0, l.L("The jokers are left out."), fmt.Sprintf(l.N("Each deck has %d jokers.", n), n))
}

// Changes names the house rules that differ from the standard game, the cards first.
func (l *Localizer) Changes(r race.Rules) (all []string) {
	for _, rank := range race.AllRanks() {
		if r.Changed(rank) {
			all = append(all, rank.String()+": "+l.Caption(r.Powers(rank)))
		}
	}
	for _, o := range race.Options() {
		if name, _ := l.HouseRule(o, r); o.Get(r) != o.Usual {
			all = append(all, when(len(o.Values) == 2, name, name+": "+l.HouseValue(o, o.Get(r))))
		}
	}
	return all
}

// Preset names a set of house rules and says in a line what it is like.
func (l *Localizer) Preset(p race.Preset) (name, line string) {
	switch p.Name {
	case "Quick":
		return l.L("Quick"), l.L("Face cards bring marbles out too, and everyone starts with one out.")
	case "Pegs and Jokers":
		return p.Name, l.L("The sister game: face cards and jokers bring marbles out too, but you may not pass your own.")
	}
	return l.L("Original rules"), l.L("The standard game: only an ace brings a marble out.")
}
