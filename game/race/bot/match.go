package bot

import (
	"context"
	"fmt"
	"math"
	"slices"

	"marbles/game/race"
)

// MaxTurns is where a match stops a game, and ranks it by distance left. Real games are far shorter.
const MaxTurns = 50_000

// Match is a run of games between computer players. The first player moves round by one each game.
type Match struct {
	// Levels has one for each seat.
	Levels []Level
	Teams  race.Teams
	Rules  race.Rules
	Games  int
	Seed   uint64
}

// Share is how one team, or one lone player, did in a match.
type Share struct {
	Seats       []race.Seat
	Wins, Games int
}

// Fraction is the part of the games that it won.
func (s Share) Fraction() float64 { return float64(s.Wins) / float64(s.Games) }

// Interval is Wilson's 95% interval for the chance of winning.
func (s Share) Interval() (low, high float64) {
	const z = 1.959964
	n, p := float64(s.Games), s.Fraction()
	centre, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return max(0, (centre-spread)/(1+z*z/n)), min(1, (centre+spread)/(1+z*z/n))
}

// Results is what came of a match.
type Results struct {
	Shares                            []Share
	Turns, Discards                   int64
	MedianTurns, MostTurns, Abandoned int
}

// Play plays the match on the calling goroutine, if it passes its Trial. It calls progress, unless that is nil, with the
// number of games played so far.
func (m Match) Play(ctx context.Context, progress func(games int)) (Results, error) {
	if err := Trial(ctx, m.setup()); err != nil {
		return Results{}, err
	}
	return m.run(ctx, new(Player), MaxTurns, func(games int) bool {
		if progress != nil {
			progress(games)
		}
		return true
	})
}

func (m Match) setup() race.Setup {
	return race.Setup{Seats: len(m.Levels), Teams: m.Teams, Rules: m.Rules, First: race.BySeat}
}

// run stops a game at the longest number of turns, and asks after each game whether to go on.
func (m Match) run(ctx context.Context, player *Player, longest int, goOn func(games int) bool) (Results, error) {
	setup := m.setup()
	if m.Games < 1 {
		return Results{}, fmt.Errorf("a match needs at least one game, not %d", m.Games)
	}
	var (
		r       Results
		lengths []int
	)
	for _, seats := range m.Teams.Groups(setup.Seats) {
		r.Shares = append(r.Shares, Share{Seats: seats})
	}
	choose := func(v *race.View) *race.Play {
		if v.Played == longest || v.Turn == 0 && ctx.Err() != nil {
			return nil
		}
		play := player.Pick(m.Levels[v.Turn], v)
		if play.IsDiscard() {
			r.Discards++
		}
		return play
	}
	for n := range m.Games {
		setup.FirstSeat, player.Seed = race.Seat(n%setup.Seats), mix(mix(m.Seed)+uint64(n))
		start, err := race.NewState(setup, player.Seed)
		if err != nil {
			return Results{}, err
		}
		end := start.PlayOut(choose).Table()
		if err := ctx.Err(); err != nil {
			return Results{}, err
		}
		r.count(end)
		lengths = append(lengths, end.Played)
		if !goOn(n + 1) {
			break
		}
	}
	slices.Sort(lengths)
	r.MedianTurns, r.MostTurns = lengths[len(lengths)/2], lengths[len(lengths)-1]
	return r, nil
}

func (r *Results) count(end race.Table) {
	r.Turns += int64(end.Played)
	winner := end.Turn
	if end.Result != race.Won {
		r.Abandoned++
		winner = end.Standings()[0].Seats[0]
	}
	for i, share := range r.Shares {
		r.Shares[i].Games++
		if slices.Contains(share.Seats, winner) {
			r.Shares[i].Wins++
		}
	}
}
