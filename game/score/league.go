package score

import (
	"slices"

	"marbles/game"
	"marbles/game/race"
)

// League is the league as it stands.
type League struct {
	// Games and Removed list the latest first.
	Games, Removed []*Game
	// Players and Partnerships list the most wins first, and then the fewest games.
	Players, Partnerships []*Entry
	// Series lists the one last played first.
	Series []*Series
}

// Side is a team, or a lone player.
type Side []Seat

// Won reports whether the side came first, alone or not.
func (s Side) Won() bool { return s[0].Won }

// Game is a finished game of Pegs & Marbles.
type Game struct {
	*Result
	// Sides goes round the table.
	Sides []Side
	// Firsts counts the sides in first place.
	Firsts int
}

// Counts reports whether the game is one for the standings.
func (g *Game) Counts() bool { return !g.Imported && g.Mode != game.Practice && g.Firsts > 0 }

// DeadHeat reports whether every side came first, so that none has won.
func (g *Game) DeadHeat() bool { return g.Firsts == len(g.Sides) }

// League adds up the games of Pegs & Marbles.
func (b Book) League() League {
	var (
		l                     League
		players, partnerships leagueTable
	)
	for i := range b.Results {
		switch r := &b.Results[i]; {
		case r.Kind != race.Kind:
		case b.Removed[r.ID]:
			l.Removed = append(l.Removed, gameOf(r))
		default:
			l.Games = append(l.Games, gameOf(r))
		}
	}
	for _, g := range l.Games {
		if g.Counts() {
			players.add(g, func(s Side) [][]Seat { return slices.Collect(slices.Chunk([]Seat(s), 1)) })
			partnerships.add(g, partnership)
		}
	}
	l.Players, l.Partnerships, l.Series = players.ranked(), partnerships.ranked(), seriesOf(l.Games, b.Removed)
	slices.Reverse(l.Games)
	slices.Reverse(l.Removed)
	return l
}

// gameOf sorts a result's seats into sides.
func gameOf(r *Result) *Game {
	g := &Game{Result: r}
	for _, seat := range r.Seats {
		if i := slices.IndexFunc(g.Sides, func(s Side) bool { return s[0].Side == seat.Side }); i >= 0 {
			g.Sides[i] = append(g.Sides[i], seat)
			continue
		}
		if g.Sides = append(g.Sides, Side{seat}); seat.Won {
			g.Firsts++
		}
	}
	return g
}
