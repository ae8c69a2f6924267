package daily

import (
	"cmp"
	"context"
	"slices"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/coach"
	"marbles/game/score"
)

// Archive has a household's games. A store.Store is one.
type Archive interface {
	Book() score.Book
	Finished(ending game.ID) (game.Record, error)
	Dealt(seed uint64) []game.Record
}

// Standing is how a player stands with a day's deal.
type Standing struct {
	// Begun is their unfinished game, and Own the first that they finished.
	Begun *game.Record
	Own   *Attempt
	// Expert and GivenAway, the points that their plays cost, come only with Own.
	Expert    *Attempt
	GivenAway float64
	// Others lists the rest of the household's first games, and Rivalries the player's opponents in the league.
	Others    []*Attempt
	Rivalries []score.Rivalry
}

// Attempt is a finished game.
type Attempt struct {
	Record  game.Record
	History *race.Session
	Outcome Outcome
}

// Outcome is how the Seat did.
type Outcome struct {
	// Place counts from 1, and In the marbles in the ending zone.
	Place, In, DistanceLeft int
	// Turns counts the cards of all the seats.
	Turns int
	// Helped also marks a game in which any seat changed hands or levels.
	Early, Helped bool
}

// Compare is below 0 if o is the better: by its place, then by the distance left, and of two wins the sooner.
func (o Outcome) Compare(other Outcome) int {
	if o.DistanceLeft == 0 && other.DistanceLeft == 0 {
		return o.Turns - other.Turns
	}
	return cmp.Or(o.Place-other.Place, o.DistanceLeft-other.DistanceLeft)
}

// StandingOf is that of the player of the day's Deal. Once ctx is done, the answer is worthless.
func (d Day) StandingOf(ctx context.Context, archive Archive, deal game.Record) (s Standing) {
	book := archive.Book()
	// Those who have no name are all one, whatever their colour was called.
	personOf := func(r game.Record) game.ID { return book.People.Find(Starter(r).Person).ID }
	player, dealt, seen := personOf(deal), score.DealOf(deal), map[game.ID]bool{}
	for _, result := range book.Results {
		if result.Deal != dealt || result.Mode != game.Classic || result.Imported {
			continue
		}
		r, err := archive.Finished(result.ID)
		if err != nil || seen[personOf(r)] {
			continue
		}
		h, err := race.Replay(r)
		if err != nil {
			continue
		}
		who := personOf(r)
		if seen[who] = true; who == player {
			s.Own = attemptOf(r, h)
		} else if Starter(r).Name != "" {
			s.Others = append(s.Others, attemptOf(r, h))
		}
	}
	if s.Own != nil {
		s.Expert, s.GivenAway = d.expert(ctx, deal), coach.Decisions(ctx, s.Own.History, Seat).Cost
		return s
	}
	for _, r := range slices.Backward(archive.Dealt(d.Seed())) {
		if _, ofDay := DayOf(r); ofDay && personOf(r) == player {
			s.Begun = &r
		}
	}
	for _, e := range book.League().Players {
		if e.Is(score.SeatOf(deal.Players[Seat])) {
			s.Rivalries = e.Rivalries()
		}
	}
	return s
}

// Starter is the person who sat down to a deal, whoever has taken over since.
func Starter(r game.Record) game.Player {
	p := r.Players[Seat]
	if i := slices.IndexFunc(r.Notes, func(n game.Note) bool { return n.Kind == game.HandedOver && n.Seat == int(Seat) }); i >= 0 {
		p.Person, p.Name = r.Notes[i].From, r.Notes[i].Was
	}
	p.Computer = ""
	return p
}

func attemptOf(r game.Record, h *race.Session) *Attempt {
	end := h.State().Table()
	standings := end.Standings()
	own := standings[slices.IndexFunc(standings, func(s race.Standing) bool { return s.Seats[0] == Seat })]
	helped := r.Helped || slices.ContainsFunc(r.Notes, game.Note.Reseats)
	return &Attempt{r, h, Outcome{own.Place, end.Count(Seat, race.Ending), own.DistanceLeft, end.Played, end.Result == race.FinishedEarly, helped}}
}

// expert plays the deal with an expert in the Seat.
func (d Day) expert(ctx context.Context, deal game.Record) *Attempt {
	r := d.Deal(game.Player{Computer: string(bot.Expert), Colour: deal.Players[Seat].Colour}, deal.Started)
	r.Mode = game.Practice
	h, err := race.Replay(r)
	for err == nil && !h.State().Over() {
		if err = bot.TakeTurn(ctx, bot.Level(r.Players[h.State().Table().Turn].Computer), h, r.Seed); err == nil {
			r.Turns = append(r.Turns, h.Turns()[len(r.Turns)].String())
		}
	}
	return attemptOf(r, h)
}
