package scene

import (
	"slices"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/lineup"
	"marbles/theme"
	"marbles/ui/internal/board"
	"marbles/ui/internal/words"
)

// NameLetters is the most of a name where it must share a line.
const NameLetters = 12

// Players is who sits in each seat.
type Players []game.Player

// Coloured gives every player a colour of their own and a level that exists.
func (ps Players) Coloured() Players {
	ps, free := slices.Clone(ps), theme.Colours()
	for i, p := range ps {
		if at := slices.Index(free, theme.Colour(p.Colour)); at >= 0 {
			free = slices.Delete(free, at, at+1)
		} else {
			ps[i].Colour = ""
		}
		if level, err := bot.ParseLevel(p.Computer); err == nil {
			ps[i].Computer = string(level)
		} else if p.Computer != "" {
			ps[i].Computer = string(bot.Normal)
		}
	}
	for i := range ps {
		if ps[i].Colour == "" && len(free) > 0 {
			ps[i].Colour, free = string(free[0]), free[1:]
		}
	}
	return ps
}

// Named is coloured, and names those who have no name: a computer as a character, and anyone else by their colour.
func (ps Players) Named() Players {
	ps = lineup.Cast(ps.Coloured())
	for i, p := range ps {
		if p.Name == "" {
			ps[i].Name = words.Window().Colour(p.Colour)
		}
	}
	return ps
}

// AtLevel is a seat's player at some level, or as a person. A character has only its own, and so makes way.
func (ps Players) AtLevel(s race.Seat, level bot.Level) game.Player {
	ps = slices.Clone(ps)
	if c, is := bot.CharacterOf(ps[s]); is && c.Level != level {
		ps[s].Name = ""
	}
	ps[s].Computer = string(level)
	return ps.Named()[s]
}

// Colour is a seat's.
func (ps Players) Colour(s race.Seat) theme.Colour { return theme.Colour(ps[s].Colour) }

// Colours lists each seat's.
func (ps Players) Colours() []theme.Colour {
	colours := make([]theme.Colour, len(ps))
	for s := range race.Seat(len(ps)) {
		colours[s] = ps.Colour(s)
	}
	return colours
}

// Names lists each seat's.
func (ps Players) Names() []string {
	names := make([]string, len(ps))
	for s, p := range ps {
		names[s] = p.Name
	}
	return names
}

// Human reports whether a person plays a seat.
func (ps Players) Human(s race.Seat) bool { return ps[s].Computer == "" }

// Humans lists the seats that people play.
func (ps Players) Humans() []race.Seat {
	var seats []race.Seat
	for s := range race.Seat(len(ps)) {
		if ps.Human(s) {
			seats = append(seats, s)
		}
	}
	return seats
}

// First is the seat that the board faces at first.
func (ps Players) First() race.Seat { return append(ps.Humans(), 0)[0] }

// team is a seat's colour and its partners', the first seat's first. It is empty for someone who has none.
func (ps Players) team(teams race.Teams, of race.Seat) (team [race.MaxSeats]theme.Colour) {
	partners := teams.Partners(of, len(ps))
	for i, s := range slices.Sorted(slices.Values(append(partners, of))) {
		if len(partners) > 0 {
			team[i] = ps.Colour(s)
		}
	}
	return team
}

// Trails gives some their marbles' colours. A flight through the air is thin.
func (ps Players) Trails(trails []race.Trail) (drawn []board.Trail) {
	for _, t := range trails {
		colour := ps.Colour(race.Owner(t.Marble)).Glass().Body
		drawn = append(drawn, board.Trail{Path: t.Path, Colour: colour, Fresh: t.Fresh, Thin: t.Flies})
	}
	return drawn
}

// Title is the game's name in every language.
const Title = "Pegs & Marbles"
