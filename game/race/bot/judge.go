package bot

import (
	"context"
	"slices"

	"marbles/game/race"
	"marbles/game/race/internal/eval"
)

// Verdict is how a play compares with the expert's, by what its seat could see.
type Verdict struct {
	// Decided says that there was a choice. The discard that the table marks for a seat with no play is none.
	Decided bool
	// Cost is the Chance that it gave away. It is below 0 for a play that was better than the expert's.
	Cost Chance
	// Mistake says that the Cost is Telling, and beyond doubt.
	Mistake bool
	// Better is the steps of the expert's play, and Why what that gains. They are set if Cost is above 0.
	Better []race.Step
	Why    Why
}

// Judge weighs the legal steps of a whole turn, in the view with which that began. Once ctx is done, the answer is worthless.
func (p *Player) Judge(ctx context.Context, v race.View, steps []race.Step) Verdict {
	played := v.Play(steps)
	if v.NoPlay() && alike(&v, &played, p.leastMissed(&v)) {
		return Verdict{}
	}
	p.plays = v.AppendChoices(p.plays[:0], v.Hand)
	if !slices.ContainsFunc(p.plays, func(other race.Play) bool { return !alike(&v, &played, &other) }) {
		return Verdict{}
	}
	verdict, best := Verdict{Decided: true}, *p.pick(ctx, Expert, &v)
	if alike(&v, &played, &best) {
		return verdict
	}
	if verdict.Cost, verdict.Mistake = p.lead(ctx, &v, &best, &played); verdict.Cost > 0 {
		verdict.Better, verdict.Why = v.Steps(best), p.why(&v, &best, &played)
	}
	return verdict
}

// alike reports whether two plays use cards that do the same, to the same end.
func alike(v *race.View, a, b *race.Play) bool {
	return v.Rules.Powers(a.Rank) == v.Rules.Powers(b.Rank) && a.IsDiscard() == b.IsDiscard() && a.After.Alike(&b.After)
}

// Telling is the least lead that is more than a close call.
const Telling = 5 * Point / 2

// The budget of a comparison.
const (
	// slight is the lead below which the network's word is taken. It overstates a lead, so only some tenths of it are.
	slight, believed = 3 * Point / 4, 7
	// Both plays are played on for the whole rounds that fit in so many turns, under a batch of deals at a time.
	turns, batch, mostDeals = 12, 16, 96
	// mostWork ends that early where cards have many plays. Fewer than fewestDeals say nothing.
	mostWork, fewestDeals = 160_000, 6
)

// lead is by how much one play's Chance is above another's, and whether that is clearly more than a close call.
// The network alone is wrong about one such lead in five, so both plays are tried out, against the same imagined cards.
func (p *Player) lead(ctx context.Context, v *race.View, a, b *race.Play) (lead Chance, isClear bool) {
	j, first := p.judgeOf(v), p.chance(v, a)-p.chance(v, b)
	searched := Chance(p.search.Weigh(j.Net, v, a) - p.search.Weigh(j.Net, v, b))
	estimate := (first + searched) * believed / 20
	if max(first, -first, searched, -searched) < slight {
		return estimate, false
	}
	// A play of a large team takes longer to weigh.
	work := mostWork * 2 / max(2, 1+len(v.Teams.Partners(v.Turn, v.Board.Seats())))
	var (
		trial               Player
		deals, sum, squares int64
	)
	// doubt is the square of the mean's standard error.
	doubt := func() int64 { return (squares/deals - (sum/deals)*(sum/deals)) / deals }
	// above reports whether the mean is above a level by so many of those errors.
	above := func(level Chance, errors int64) bool {
		gap := sum/deals - int64(level)
		return gap > 0 && gap*gap > errors*errors*doubt()
	}
	for deals < mostDeals && trial.work < work && ctx.Err() == nil {
		game := v.Imagine(uint64(deals))
		gap := int64(trial.tryOut(game, a) - trial.tryOut(game, b))
		deals, sum, squares = deals+1, sum+gap, squares+gap*gap
		// More deals are for a lead that may yet be clear, or not.
		if deals%batch == 0 && (!above(slight, 0) || deals > batch && above(Telling, 3)) {
			break
		}
	}
	if deals < fewestDeals {
		return estimate, false
	}
	// A mean is drawn toward 0 by its doubt, or the luck of these deals would add up to a player's discredit.
	if mean := sum / deals; mean*mean > doubt() {
		lead = Chance(mean - doubt()/mean)
	}
	// Where teams wait long for their marbles, a few rounds settle little, and whole games bear out only so much.
	if p.deck.Read(&v.Rules); !v.Teams.Alone() && !p.deck.Generous() {
		lead = lead * 4 / 5
	}
	return lead, lead >= Telling && above(slight, 2)
}

// tryOut is the Chance of the seat to play, some rounds after a play.
func (p *Player) tryOut(game race.State, play *race.Play) (chance Chance) {
	start := game.Table()
	end := game.PlayOut(func(v *race.View) *race.Play {
		if v.Played == start.Played {
			return play
		}
		next := p.skim(v)
		if seats := v.Board.Seats(); v.Played < start.Played+turns/seats*seats {
			return next
		}
		chance = p.chance(v, next)
		return nil
	}).Table()
	if end.Result == race.Won && end.Teams.Together(end.Turn, start.Turn) {
		return Certain
	}
	return chance
}

// skim is the expert's first look at a part of its plays, which is some ten times as quick as its whole choice.
func (p *Player) skim(v *race.View) *race.Play {
	const oneIn = 7
	p.plays = v.AppendChoices(p.plays[:0], v.Hand)
	p.work += len(p.plays)
	p.plays = p.search.Narrow(v, v.WithoutDullSplits(p.plays, oneIn))
	if p.work += effort(Expert, v, len(p.plays)); len(p.plays) == 1 {
		return &p.plays[0]
	}
	return p.search.Glance(eval.Tuned(v.Teams), v, p.plays)
}
