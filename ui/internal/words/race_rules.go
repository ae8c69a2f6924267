package words

import "marbles/game/race"

// HouseRule names a house rule and says in a line what it changes.
func (l *Localizer) HouseRule(o race.Option) (name, line string) {
	switch o.Name {
	case "release":
		return l.L("Faces release"), l.L("Jacks, queens and kings bring a marble out, as aces do.")
	case "faces":
		return l.L("Rising faces"), l.L("Jack, queen and king move 11, 12 and 13 instead of 10.")
	case "nine":
		return l.L("The 9"), l.L("Split between two marbles, a plain 9, one forward and one back, or either of those last two.")
	case "two":
		return l.L("Twos swap"), l.L("A 2 may instead swap your marble with another colour's on the track.")
	case "jokers":
		return l.L("Jokers must play"), l.L("A joker cannot be kept back: it must be played like any other card.")
	case "own":
		return l.L("No overtaking"), l.L("A marble may not pass another of its own colour.")
	case "gate":
		return l.L("Overshoot"), l.L("A marble that cannot turn in goes on past its gate, for another lap.")
	case "retreat":
		return l.L("No retreat"), l.L("An 8 cannot take a marble out of the ending zone.")
	case "joker":
		return l.L("Joker from start"), l.L("A joker may also jump a marble straight out of start.")
	case "partner":
		return l.L("Partner's lift"), l.L("Landing on a partner sends that marble to its gate, not to start.")
	case "help":
		return l.L("Own five first"), l.L("You may move a partner's marbles only once your own five are in.")
	case "mercy":
		return l.L("Mercy"), l.L("After three discards running with none on the track, any card brings a marble out.")
	case "headstart":
		return l.L("Head start"), l.L("Everyone begins with one marble on the come-out hole.")
	}
	return "", ""
}

// HouseValue labels one of a house rule's values.
func (l *Localizer) HouseValue(o race.Option, value string) string {
	switch value {
	case "split":
		return l.L("Split")
	case "plain":
		return l.L("Plain")
	case "back":
		return l.L("Both ways")
	case "either":
		return l.L("Either")
	case o.Values[0]:
		return l.L("Off")
	}
	return l.L("On")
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
