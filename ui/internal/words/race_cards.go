package words

import (
	"fmt"

	"fyne.io/fyne/v2/lang"

	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/theme"
)

// Caption says in a few letters what a card does.
func Caption(p race.Power) string {
	switch {
	case p.Count == 0:
		return lang.L("Capture")
	case p.Count < 0:
		return fmt.Sprintf(lang.L("Back %d"), -p.Count)
	case p.Releases:
		return fmt.Sprintf(lang.L("Out, or %d"), p.Count)
	case p.Split == race.MaySplit:
		return fmt.Sprintf(lang.L("%d, or split"), p.Count)
	case p.Split == race.MustSplit:
		return fmt.Sprintf(lang.L("Split %d"), p.Count)
	case p.Split == race.MustSplitBack:
		return fmt.Sprintf(lang.L("Split ±%d"), p.Count)
	}
	return fmt.Sprintf(lang.L("Forward %d"), p.Count)
}

// CardRule says in a sentence what a rank does under some rules.
func CardRule(rules race.Rules, rank race.Rank) string {
	switch p := rules.Power(rank); {
	case p.Count == 0 && rules.JokerFromStart:
		return lang.L("Jump a marble from the track or from start onto an opponent on the track.")
	case p.Count == 0:
		return lang.L("Jump a marble from the track onto an opponent on the track.")
	case p.Count < 0:
		return fmt.Sprintf(lang.L("Move a marble %d backward."), -p.Count)
	case p.Releases:
		return fmt.Sprintf(lang.L("Bring a marble out of start, or move one %d forward."), p.Count)
	case p.Split == race.MaySplit:
		return fmt.Sprintf(lang.L("Move a marble %d forward, or share the count between two marbles."), p.Count)
	case p.Split == race.MustSplit:
		return fmt.Sprintf(lang.L("Share %d between two marbles, both forward."), p.Count)
	case p.Split == race.MustSplitBack:
		return fmt.Sprintf(lang.L("Share %d between two marbles, one forward and one backward."), p.Count)
	default:
		return fmt.Sprintf(lang.L("Move a marble %d forward."), p.Count)
	}
}

// aCard names a card as the object of a sentence.
func aCard(rank race.Rank) string {
	switch rank {
	case race.Ace:
		return lang.L("an ace")
	case 8:
		return lang.L("an 8")
	case race.Jack:
		return lang.L("a jack")
	case race.Queen:
		return lang.L("a queen")
	case race.King:
		return lang.L("a king")
	case race.Joker:
		return lang.L("a joker")
	}
	return fmt.Sprintf(lang.L("a %d"), rank)
}

// Colour names a seat's marbles.
func Colour(c theme.Colour) string {
	switch c {
	case "blue":
		return lang.L("Blue")
	case "yellow":
		return lang.L("Yellow")
	case "green":
		return lang.L("Green")
	case "white":
		return lang.L("White")
	case "black":
		return lang.L("Black")
	case "purple":
		return lang.L("Purple")
	case "sky":
		return lang.L("Sky")
	}
	return lang.L("Red")
}

// Level names who plays a seat: a computer of some level, or with none a person.
func Level(l bot.Level) string {
	switch l {
	case "":
		return lang.L("Human")
	case bot.Easy:
		return lang.L("Easy")
	case bot.Expert:
		return lang.L("Expert")
	}
	return lang.L("Normal")
}

// Reason says why a play is suggested. victim is the player whom it captures, if any.
func Reason(r bot.Reason, victim string) string {
	switch r {
	case bot.Wins:
		return lang.L("This wins the game.")
	case bot.NothingPlays:
		return lang.L("Nothing can be played, and you will miss this card least.")
	case bot.Waits:
		return lang.L("Discard: the cards that you could play are worth keeping.")
	case bot.OnlyPlay:
		return lang.L("This is the only play.")
	case bot.Captures:
		return fmt.Sprintf(lang.L("This sends %s back to start."), victim)
	case bot.Shortcut:
		return lang.L("Going backward past the gate saves a lap.")
	case bot.Releases:
		return lang.L("This brings a marble out.")
	case bot.Enters:
		return lang.L("This takes a marble into the ending zone.")
	case bot.Packs:
		return lang.L("This makes room in the ending zone.")
	case bot.LinesUp:
		return lang.L("A card that you keep can then take a marble in.")
	case bot.Escapes:
		return lang.L("This takes a marble out of danger.")
	case bot.LeastHarm:
		return lang.L("This gives up ground, but leaves the best chances.")
	}
	return lang.L("This gains ground and keeps the more useful cards.")
}

// NeedToComeOut tells a player with nothing on the track which cards would change that.
func NeedToComeOut(rules race.Rules) string {
	if rules.Power(race.King).Releases {
		return lang.L("You need an ace or a face card to bring a marble out.")
	}
	return lang.L("You need an ace to bring a marble out.")
}
