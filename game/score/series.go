package score

import (
	"slices"

	"marbles/game"
)

// longestSeries is the most that is offered. A file that claims more is no series.
const longestSeries = 7

// Series is a run of games at one table. Its points go to the sides of the table, whoever has sat there.
type Series struct {
	game.Series
	// Games lists the latest first, and is never empty.
	Games []*Game
	// Wins has a count for each side.
	Wins []int
	// GivenUp says that the players have closed it undecided.
	GivenUp bool
}

// InSeries reports whether a game is played for a series.
func InSeries(r game.Record) bool { return valid(r.Series) && !r.Imported }

func valid(s game.Series) bool { return s.ID != "" && s.BestOf > 1 && s.BestOf <= longestSeries }

// Needed is the wins that take a series, however many sides there are.
func Needed(s game.Series) int { return s.BestOf/2 + 1 }

// Sides are as they last played.
func (s *Series) Sides() []Side { return s.Games[0].Sides }

// Winner is the side that has taken the series, if one has.
func (s *Series) Winner() (Side, bool) {
	if i := slices.Index(s.Wins, Needed(s.Series)); i >= 0 {
		return s.Sides()[i], true
	}
	return nil, false
}

// Open reports whether there is a game to come.
func (s *Series) Open() bool {
	_, decided := s.Winner()
	return !decided && !s.GivenUp
}

// Ranking lists the indices of the sides, the most wins first.
func Ranking(wins []int) []int {
	order := make([]int, len(wins))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return wins[b] - wins[a] })
	return order
}

// Find is the series with an ID, or nil if none of its games is in the league.
func (l League) Find(id game.ID) *Series {
	if i := slices.IndexFunc(l.Series, func(s *Series) bool { return s.ID == id }); i >= 0 {
		return l.Series[i]
	}
	return nil
}

// seriesOf takes the games oldest first. A tie is a point for nobody, and so is a game after the decision.
func seriesOf(games []*Game, givenUp map[game.ID]bool) (all []*Series) {
	byID := map[game.ID]*Series{}
	for _, g := range slices.Backward(games) {
		if !valid(g.Series) || g.Imported {
			continue
		}
		s := byID[g.Series.ID]
		if s == nil {
			s = &Series{Series: g.Series, Wins: make([]int, len(g.Sides)), GivenUp: givenUp[g.Series.ID]}
			byID[s.ID], all = s, append(all, s)
		}
		s.Games = append(s.Games, g)
	}
	for _, s := range all {
		for _, g := range slices.Backward(s.Games) {
			if _, decided := s.Winner(); !decided && g.Counts() && g.Firsts == 1 && len(g.Sides) == len(s.Wins) {
				s.Wins[slices.IndexFunc(g.Sides, Side.Won)]++
			}
		}
	}
	return all
}

// SeriesScore is how a series stands, for the table at which it is played. The zero value is no series.
type SeriesScore struct {
	game.Series
	// Wins has a count for each side of the table. It is nil until the league has been read.
	Wins []int
	// GoesOn says that there is a game to come.
	GoesOn bool
}

// ScoreOf is that of a game's series, at a table of so many sides.
func (l League) ScoreOf(r game.Record, sides int) SeriesScore {
	now := SeriesScore{r.Series, make([]int, sides), l.GoesOn(r)}
	if s := l.Find(r.Series.ID); s != nil {
		copy(now.Wins, s.Wins)
	}
	return now
}

// Winner is the side that has taken the series, if one has.
func (s SeriesScore) Winner() (side int, taken bool) {
	side = slices.Index(s.Wins, Needed(s.Series))
	return side, side >= 0
}

// GoesOn reports whether a game's series has a game to come.
func (l League) GoesOn(r game.Record) bool {
	s := l.Find(r.Series.ID)
	return InSeries(r) && (s == nil || s.Open())
}
