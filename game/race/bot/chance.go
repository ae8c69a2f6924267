package bot

import (
	"slices"

	"marbles/game/race"
	"marbles/game/race/internal/eval"
)

// Chance is a chance of winning if experts play on, or a change in one.
type Chance int

const (
	// Certain is the Chance of a game that is won.
	Certain Chance = eval.Certain
	// Point is a hundredth of that.
	Point = Certain / 100
)

// Points is the chance in percentage points.
func (c Chance) Points() float64 { return 100 * float64(c) / float64(Certain) }

// Chance is that of the side to play after a play, as far as its seat can tell.
func (p *Player) Chance(v *race.View, play *race.Play) Chance {
	// A position line may be of a game that is already lost.
	if first := v.Standings()[0]; first.DistanceLeft == 0 && !slices.Contains(first.Seats, v.Turn) {
		return 0
	}
	return p.chance(v, play)
}

func (p *Player) chance(v *race.View, play *race.Play) Chance {
	return Chance(p.judgeOf(v).Seat.Correct(&v.Table, p.judge.Outlook(play).Chance))
}

// Chances gives each seat its side's Chance between turns, with every hand known.
func (p *Player) Chances(t race.Table, hands *[race.MaxSeats]race.Hand) (chances [race.MaxSeats]Chance) {
	for seat, chance := range eval.JudgeOf(t.Teams).Chances(&p.judge, t, hands) {
		chances[seat] = Chance(chance)
	}
	return chances
}

// judgeOf also readies p.judge for the view.
func (p *Player) judgeOf(v *race.View) *eval.Judge {
	j := eval.JudgeOf(v.Teams)
	p.judge.Net = j.Net
	p.judge.Begin(v)
	return j
}
