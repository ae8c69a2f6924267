// Package coach parts luck from skill in a finished game of Pegs & Marbles. It gives each side's chance of winning
// after every turn, and puts each change down to the cards or to a choice.
package coach

import (
	"context"
	"runtime"
	"slices"
	"sync/atomic"

	"marbles/game/internal/cores"
	"marbles/game/race"
	"marbles/game/race/bot"
)

// Chances gives each seat its side's.
type Chances [race.MaxSeats]bot.Chance

// Turn is what a turn did.
type Turn struct {
	Seat race.Seat
	// Verdict goes by what the seat could see, and After by every hand.
	bot.Verdict
	After Chances
}

// Analysis is of a game's first turns, and grows until it has them all.
type Analysis struct {
	teams race.Teams
	// Start is from before anyone has looked at a card.
	Start Chances
	Turns []Turn
}

// Begin is the Analysis of none of a game's turns.
func Begin(h race.History) Analysis {
	table := h.After(0).Table()
	return Analysis{teams: table.Teams, Start: new(bot.Player).Chances(table, new([race.MaxSeats]race.Hand))}
}

// UpTo goes on to so many turns, on every core. Once ctx is done, the answer is worthless.
func (a Analysis) UpTo(ctx context.Context, h race.History, turns int) Analysis {
	from := len(a.Turns)
	a.Turns = append(slices.Clip(a.Turns), make([]Turn, max(0, min(turns, len(h.Turns()))-from))...)
	shareOut(ctx, from, len(a.Turns), func(p *bot.Player, n int) {
		a.Turns[n] = Turn{h.After(n).Table().Turn, judge(ctx, p, h, n), chancesOf(p, h.After(n+1))}
	})
	for n := from; n < len(a.Turns); n++ {
		if !race.UsesCard(h, n) {
			a.Turns[n].After = a.After(n) // a change of rules shows with the next card
		}
	}
	return a
}

// shareOut works on each of some turns. Each core has a Player of its own.
func shareOut(ctx context.Context, from, to int, work func(p *bot.Player, turn int)) {
	var taken atomic.Int64
	next := func() int { return from + int(taken.Add(1)) - 1 }
	worker := func() {
		var p bot.Player
		for n := next(); n < to && ctx.Err() == nil; n = next() {
			work(&p, n)
		}
	}
	cores.Together(slices.Repeat([]func(){worker}, runtime.GOMAXPROCS(0))...)
}

func judge(ctx context.Context, p *bot.Player, h race.History, turn int) bot.Verdict {
	if !race.UsesCard(h, turn) {
		return bot.Verdict{}
	}
	before := h.After(turn)
	return p.Judge(ctx, before.View(before.Table().Turn), h.Turns()[turn].Steps)
}

// chancesOf leaves out the newest card of a full hand, which belongs to its seat's next turn.
func chancesOf(p *bot.Player, s race.State) (chances Chances) {
	var hands [race.MaxSeats]race.Hand
	table := s.Table()
	if table.Result == race.Won {
		for _, seat := range table.Winners() {
			chances[seat] = bot.Certain
		}
		return chances
	}
	for seat := range race.Seat(table.Board.Seats()) {
		hands[seat] = s.View(seat).Hand.Without(table.Rules.HandSize() - 1)
	}
	return p.Chances(table, &hands)
}

// After is the chances after so many of the turns.
func (a Analysis) After(turns int) Chances {
	if turns == 0 {
		return a.Start
	}
	return a.Turns[turns-1].After
}

// Account says what changed the chance of a seat's side. Its parts add up to the change.
type Account struct {
	From, To bot.Chance
	// Own is what the seat's worse choices than the expert's did, and Bettered what its better ones did.
	Own, Bettered bot.Chance
	// Partners and Rivals are for all the others' choices.
	Partners, Rivals bot.Chance
	// Cards is the rest.
	Cards bot.Chance
}

// Account is a seat's over the turns from one up to another.
func (a Analysis) Account(seat race.Seat, from, to int) Account {
	sum := Account{From: a.After(from)[seat], To: a.After(to)[seat]}
	for n := from; n < to; n++ {
		switch turn := &a.Turns[n]; {
		case turn.Seat == seat:
			sum.Own, sum.Bettered = sum.Own-max(0, turn.Cost), sum.Bettered-min(0, turn.Cost)
		case a.teams.Together(turn.Seat, seat):
			sum.Partners -= turn.Cost
		default:
			// What one side gives away, the others share in proportion to their chances.
			before := a.After(n)
			sum.Rivals += bot.Chance(int64(turn.Cost) * int64(before[seat]) / int64(max(1, bot.Certain-before[turn.Seat])))
		}
	}
	sum.Cards = sum.To - sum.From - sum.Own - sum.Bettered - sum.Partners - sum.Rivals
	return sum
}

// Costliest lists up to so many of a seat's turns, from 0: the mistakes and then the close calls, each by their cost.
// It leaves out those that cost less than would round to a point.
func (a Analysis) Costliest(seat race.Seat, most int) (turns []int) {
	for n, turn := range a.Turns {
		if turn.Seat == seat && turn.Cost >= bot.Point/2 {
			turns = append(turns, n)
		}
	}
	weight := func(n int) int {
		if a.Turns[n].Mistake {
			return int(a.Turns[n].Cost + bot.Certain)
		}
		return int(a.Turns[n].Cost)
	}
	slices.SortStableFunc(turns, func(x, y int) int { return weight(y) - weight(x) })
	return turns[:min(most, len(turns))]
}
