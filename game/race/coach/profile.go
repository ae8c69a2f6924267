package coach

import (
	"context"
	"fmt"
	"slices"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/score"
)

// edition is part of the ID of every score.Showing that is kept. Raise it when the judging changes.
const edition = 1

// mostCharted is how many of a player's latest games are judged.
const mostCharted = 40

// Archive has the finished games, and keeps what has been worked out from them. A store.Store is one.
type Archive interface {
	Finished(ending game.ID) (game.Record, error)
	Showings() map[game.ID]score.Showing
	SaveShowing(game.ID, score.Showing)
}

// Profile is what the games of a player or a partnership add up to.
type Profile struct {
	Captures int
	// GivenAway has the points that a decision cost on average in each of the latest games without help, the
	// oldest first. Mean is over all those decisions.
	GivenAway []float64
	Mean      float64
	// Partial says that there are more games to go through, for which ProfileOf must be called again.
	Partial bool
}

// ProfileOf adds up an entry's games. Each call goes through some more of those that the archive has no figures for.
func ProfileOf(ctx context.Context, archive Archive, e *score.Entry) (p Profile) {
	// Judging a seat takes as long as counting the captures of so many.
	const judging = 50
	known, work, charted, decisions := archive.Showings(), 3*judging, 0, 0
	for _, g := range slices.Backward(e.Played) {
		var sum score.Showing
		judged := !g.Helped && charted < mostCharted
		if judged {
			charted++
		}
		for _, seat := range e.SeatsIn(g) {
			id := game.ID(fmt.Sprint(g.ID, "/", seat, "/", edition))
			s, found := known[id]
			if !found || judged && !s.Judged {
				if work <= 0 {
					p.Partial = true
				} else if r, h, kept := replayed(archive, g.ID); kept {
					if s, work = showingOf(ctx, r, h, seat, judged), work-1; judged {
						work -= judging
					}
					if ctx.Err() != nil {
						return p
					}
					archive.SaveShowing(id, s)
				}
			}
			p.Captures, sum.Decisions, sum.Cost = p.Captures+s.Captures, sum.Decisions+s.Decisions, sum.Cost+s.Cost
		}
		if judged && sum.Decisions > 0 {
			p.GivenAway = append(p.GivenAway, sum.Cost/float64(sum.Decisions))
			p.Mean, decisions = p.Mean+sum.Cost, decisions+sum.Decisions
		}
	}
	slices.Reverse(p.GivenAway)
	p.Mean /= float64(max(1, decisions))
	return p
}

// replayed finds no game for some results of earlier releases.
func replayed(archive Archive, ending game.ID) (game.Record, race.History, bool) {
	r, err := archive.Finished(ending)
	if err != nil {
		return r, nil, false
	}
	h, err := race.Replay(r)
	return r, h, err == nil
}

// showingOf finds no decisions in a seat that changed hands, since they are not one player's.
func showingOf(ctx context.Context, r game.Record, h race.History, seat race.Seat, judged bool) score.Showing {
	var s score.Showing
	changed := func(n game.Note) bool { return n.Seat == int(seat) && n.Reseats() }
	if judged && !slices.ContainsFunc(r.Notes, changed) {
		s = Decisions(ctx, h, seat)
	}
	s.Judged, s.Captures = judged, race.Tallies(h)[seat].Captures
	return s
}

// Decisions counts a seat's, and adds up what they gave away. Once ctx is done, the answer is worthless.
func Decisions(ctx context.Context, h race.History, seat race.Seat) (s score.Showing) {
	verdicts := make([]bot.Verdict, len(h.Turns()))
	shareOut(ctx, 0, len(verdicts), func(p *bot.Player, n int) {
		if h.After(n).Table().Turn == seat {
			verdicts[n] = judge(ctx, p, h, n)
		}
	})
	var cost bot.Chance
	for _, v := range verdicts {
		if cost += max(0, v.Cost); v.Decided {
			s.Decisions++
		}
	}
	s.Cost = cost.Points()
	return s
}
