package words

import (
	"fmt"

	"marbles/game/race"
	"marbles/game/race/bot"
)

// Caption says in a few letters what a card does.
func (l *Localizer) Caption(p race.Power) string {
	switch {
	case p.Count == 0:
		return l.L("Capture")
	case p.Count < 0:
		return fmt.Sprintf(l.L("Back %d"), -p.Count)
	case p.Releases:
		return fmt.Sprintf(l.L("Out, or %d"), p.Count)
	case p.Swaps:
		return fmt.Sprintf(l.L("%d, or swap"), p.Count)
	case p.Split == race.MaySplitBack:
		return fmt.Sprintf(l.L("%d, or split ±"), p.Count)
	case p.Split == race.MaySplit:
		return fmt.Sprintf(l.L("%d, or split"), p.Count)
	case p.Split == race.MustSplit:
		return fmt.Sprintf(l.L("Split %d"), p.Count)
	case p.Split == race.MustSplitBack:
		return fmt.Sprintf(l.L("Split ±%d"), p.Count)
	}
	return fmt.Sprintf(l.L("Forward %d"), p.Count)
}

// CardRule says in a sentence what a rank does under some rules.
func (l *Localizer) CardRule(rules race.Rules, rank race.Rank) string {
	switch p := rules.Power(rank); {
	case p.Count == 0 && rules.JokerFromStart && rules.PartnerToGate:
		return l.L("Jump a marble from the track or from start onto any other colour on the track.")
	case p.Count == 0 && rules.PartnerToGate:
		return l.L("Jump a marble from the track onto any other colour on the track.")
	case p.Count == 0 && rules.JokerFromStart:
		return l.L("Jump a marble from the track or from start onto an opponent on the track.")
	case p.Count == 0:
		return l.L("Jump a marble from the track onto an opponent on the track.")
	case p.Count < 0:
		return fmt.Sprintf(l.L("Move a marble %d backward."), -p.Count)
	case p.Releases:
		return fmt.Sprintf(l.L("Bring a marble out of start, or move one %d forward."), p.Count)
	case p.Swaps:
		return fmt.Sprintf(l.L("Move a marble %d forward, or swap it with another colour on the track."), p.Count)
	case p.Split == race.MaySplitBack:
		return fmt.Sprintf(l.L("Move a marble %d forward, or share the count: one forward and one backward."), p.Count)
	case p.Split == race.MaySplit:
		return fmt.Sprintf(l.L("Move a marble %d forward, or share the count between two marbles."), p.Count)
	case p.Split == race.MustSplit:
		return fmt.Sprintf(l.L("Share %d between two marbles, both forward."), p.Count)
	case p.Split == race.MustSplitBack:
		return fmt.Sprintf(l.L("Share %d between two marbles, one forward and one backward."), p.Count)
	default:
		return fmt.Sprintf(l.L("Move a marble %d forward."), p.Count)
	}
}

// aCard names a card as the object of a sentence.
func (l *Localizer) aCard(rank race.Rank) string {
	switch rank {
	case race.Ace:
		return l.L("an ace")
	case 8:
		return l.L("an 8")
	case race.Jack:
		return l.L("a jack")
	case race.Queen:
		return l.L("a queen")
	case race.King:
		return l.L("a king")
	case race.Joker:
		return l.L("a joker")
	}
	return fmt.Sprintf(l.L("a %d"), rank)
}

// Rank names one.
func (l *Localizer) Rank(r race.Rank) string {
	switch r {
	case race.Ace:
		return l.L("Ace")
	case race.Jack:
		return l.L("Jack")
	case race.Queen:
		return l.L("Queen")
	case race.King:
		return l.L("King")
	case race.Joker:
		return l.L("Joker")
	}
	return r.String()
}

// Colour names a seat's marbles, given as in game.Player.
func (l *Localizer) Colour(colour string) string {
	switch colour {
	case "blue":
		return l.L("Blue")
	case "yellow":
		return l.L("Yellow")
	case "green":
		return l.L("Green")
	case "white":
		return l.L("White")
	case "black":
		return l.L("Black")
	case "purple":
		return l.L("Purple")
	case "sky":
		return l.L("Sky")
	}
	return l.L("Red")
}

// Level names who plays a seat: a computer of some level, or with none a person.
func (l *Localizer) Level(level bot.Level) string {
	switch level {
	case "":
		return l.L("Human")
	case bot.Easy:
		return l.L("Easy")
	case bot.Expert:
		return l.L("Expert")
	}
	return l.L("Normal")
}

// Suggestion says why a play is made, beginning with what it gives up if that would surprise a player.
func (l *Localizer) Suggestion(s bot.Suggestion, names []string) string {
	why := l.Reason(s.Reason, names[s.Victim])
	switch s.Forgoes {
	case bot.LeavesEnding:
		return l.L("Leaving the ending zone has a reason.") + " " + why
	case bot.SkipsShortcut:
		return l.L("The 8 shortcut can wait.") + " " + why
	}
	return why
}

// Reason says why a play is suggested. victim is the player whom it captures, if any.
func (l *Localizer) Reason(r bot.Reason, victim string) string {
	switch r {
	case bot.Wins:
		return l.L("This wins the game.")
	case bot.NothingPlays:
		return l.L("Nothing can be played, and you will miss this card least.")
	case bot.Waits:
		return l.L("Discard: no play that you have is worth making now.")
	case bot.OnlyPlay:
		return l.L("This is the only play.")
	case bot.Captures:
		return fmt.Sprintf(l.L("This sends %s back to start."), victim)
	case bot.Shortcut:
		return l.L("Going backward past the gate saves a lap.")
	case bot.Releases:
		return l.L("This brings a marble out.")
	case bot.Enters:
		return l.L("This takes a marble into the ending zone.")
	case bot.Packs:
		return l.L("This makes room in the ending zone.")
	case bot.LinesUp:
		return l.L("A card that you keep can then take a marble in.")
	case bot.Escapes:
		return l.L("This takes a marble out of danger.")
	case bot.SetsUpWin:
		return l.L("Another card in the hand can then win the game.")
	case bot.LeastHarm:
		return l.L("This gives up ground, but leaves the best chances.")
	}
	return l.L("This gains ground and keeps the more useful cards.")
}

// NeedToComeOut tells a player with nothing on the track which cards would change that.
func (l *Localizer) NeedToComeOut(rules race.Rules) string {
	if rules.Power(race.King).Releases {
		return l.L("You need an ace or a face card to bring a marble out.")
	}
	return l.L("You need an ace to bring a marble out.")
}
