package words

import (
	"fmt"

	"marbles/game/race"
	"marbles/game/race/bot"
)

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

// anyOf is aCard for a choice of ranks. Of many it gives only the indices.
func (l *Localizer) anyOf(ranks []race.Rank) string {
	name := l.aCard
	if len(ranks) > 4 {
		name = race.Rank.String
	}
	return l.either(each(ranks, name))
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

// NeedToComeOut tells a player with nothing on the track which cards would change that.
func (l *Localizer) NeedToComeOut(rules race.Rules) string {
	ranks := rules.Ranks(func(p race.Powers) bool { return p.Has(race.Releases) })
	if len(ranks) == 0 {
		return l.Mercy(int(rules.Mercy))
	}
	return fmt.Sprintf(l.L("You need %s to bring a marble out."), l.anyOf(ranks))
}
