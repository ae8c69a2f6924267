package words

import (
	"fyne.io/fyne/v2/lang"

	"marbles/game/race"
)

// HouseRule names a house rule and says in a line what it changes.
func HouseRule(o race.Option) (name, line string) {
	switch o.Name {
	case "release":
		return lang.L("Faces release"), lang.L("Jacks, queens and kings bring a marble out, as aces do.")
	case "faces":
		return lang.L("Rising faces"), lang.L("Jack, queen and king move 11, 12 and 13 instead of 10.")
	case "nine":
		return lang.L("The 9"), lang.L("Split between two marbles, a plain 9, or one forward and one back.")
	case "own":
		return lang.L("No overtaking"), lang.L("A marble may not pass another of its own colour.")
	case "gate":
		return lang.L("Overshoot"), lang.L("A marble that cannot turn in goes on past its gate, for another lap.")
	case "retreat":
		return lang.L("No retreat"), lang.L("An 8 cannot take a marble out of the ending zone.")
	case "joker":
		return lang.L("Joker from start"), lang.L("A joker may also jump a marble straight out of start.")
	case "partner":
		return lang.L("Partner's lift"), lang.L("Landing on a partner sends that marble to its gate, not to start.")
	case "help":
		return lang.L("Own five first"), lang.L("You may move a partner's marbles only once your own five are in.")
	case "mercy":
		return lang.L("Mercy"), lang.L("After three discards running with none on the track, any card brings a marble out.")
	case "headstart":
		return lang.L("Head start"), lang.L("Everyone begins with one marble on the come-out hole.")
	}
	return "", ""
}

// HouseValue labels one of a house rule's values.
func HouseValue(o race.Option, value string) string {
	switch value {
	case "split":
		return lang.L("Split")
	case "plain":
		return lang.L("Plain")
	case "back":
		return lang.L("Both ways")
	case o.Values[0]:
		return lang.L("Off")
	}
	return lang.L("On")
}

// Preset names a set of house rules and says in a line what it is like.
func Preset(p race.Preset) (name, line string) {
	switch p.Name {
	case "Quick":
		return lang.L("Quick"), lang.L("Face cards bring marbles out too, and everyone starts with one out.")
	case "Pegs and Jokers":
		return p.Name, lang.L("The sister game: faces release, no overtaking, and partners lift each other.")
	}
	return p.Name, lang.L("The standard game: only an ace brings a marble out.")
}
