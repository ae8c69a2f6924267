package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"marbles/game"
	"marbles/game/race"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// offer tells the board which marbles can move and where, and what to mark.
func (t *table) offer(leads []race.Lead) board.Offer {
	offer := board.Offer{Marks: t.recentMarks()}
	if len(leads) == 0 {
		return offer
	}
	distinct := oneOfEachStart(leads, t.status.Board)
	offer.Input, offer.Movable = board.Cycle, origins(distinct)
	if t.lifted != board.Nowhere {
		offer.Holding, offer.Lifted, offer.Targets = true, t.lifted, t.targets(t.choices(leads))
		return offer
	}
	for _, spot := range offer.Movable {
		offer.Marks = append(offer.Marks, board.Mark{Spot: spot, Sign: board.Ready})
	}
	// Every hole that a whole hand can reach would crowd the board, as would the first parts of a 7.
	if _, picked := t.view.Picked(); picked {
		offer.Targets = t.targets(wholeOrElseAll(distinct))
	}
	return offer
}

// choices is what the lifted marble can do.
func (t *table) choices(leads []race.Lead) []race.Lead {
	if t.asked != nil {
		return t.asked
	}
	return from(leads, t.lifted)
}

// origins lists the spots that moves start from, in the order of the track.
func origins(leads []race.Lead) []game.Spot {
	spots := make([]game.Spot, len(leads))
	for i, l := range leads {
		spots[i] = l.From
	}
	slices.Sort(spots)
	return slices.Compact(spots)
}

// byHole groups moves by where they end, the nearest first.
func byHole(leads []race.Lead) [][]race.Lead {
	var groups [][]race.Lead
	for _, l := range leads {
		if !slices.ContainsFunc(groups, func(g []race.Lead) bool { return g[0].To == l.To }) {
			groups = append(groups, onto(leads, l.To))
		}
	}
	slices.SortStableFunc(groups, func(a, b []race.Lead) int { return a[0].Count - b[0].Count })
	return groups
}

// targets marks where moves end, each hole once.
func (t *table) targets(leads []race.Lead) []board.Mark {
	var marks []board.Mark
	for _, ways := range byHole(leads) {
		mark := board.Mark{Spot: ways[0].To, Sign: board.Target, Label: t.label(ways)}
		if bumps := ways[0].Bumps; slices.ContainsFunc(bumps, harmsPartner) {
			mark.Sign = board.Warning
		} else if slices.ContainsFunc(bumps, captures) || ways[0].Kind == race.Swap {
			mark.Sign = board.Capture
		}
		marks = append(marks, mark)
	}
	return marks
}

// label names the cards that reach a hole or, once one is picked, the count.
func (t *table) label(ways []race.Lead) string {
	if _, picked := t.view.Picked(); !picked {
		var ranks []string
		for _, l := range ways {
			ranks = append(ranks, t.rank(l).String())
		}
		switch all := strings.Join(slices.Compact(ranks), "/"); {
		case t.status.Board.Seats() >= manySeats:
			return ranks[0] // more would run into the next hole, and the middle shows them all
		case len(all) <= 3:
			return all
		}
		return ranks[0] + "+"
	}
	if ways[0].Count == 0 || slices.ContainsFunc(ways, func(l race.Lead) bool { return l.Count != ways[0].Count && l.Count != 0 }) {
		return ""
	}
	return strconv.Itoa(ways[0].Count)
}

func captures(b race.Bump) bool { return !b.ToGate }

func harmsPartner(b race.Bump) bool { return b.Partner && !b.ToGate }

// threat names whom the lifted marble could land on, or whom the finished play has landed on.
// A partner comes before anyone else.
func (t *table) threat() (line, bool) {
	var bumps []race.Bump
	if t.view.Whole() {
		for _, p := range t.view.Moved {
			bumps = append(bumps, p.Bumps...)
		}
	} else if t.lifted != board.Nowhere {
		for _, l := range t.choices(t.leads()) {
			bumps = append(bumps, l.Bumps...)
		}
	}
	if len(bumps) == 0 {
		return line{}, false
	}
	b, ink := bumps[0], kit.Ivory
	if i := slices.IndexFunc(bumps, harmsPartner); i >= 0 {
		b, ink = bumps[i], kit.Gilt
	}
	ps := t.players()
	switch name := ps[race.Owner(b.Marble)].Name; {
	case t.view.Whole():
		return line{words.Window().Threat(b, name), ink}, true
	case harmsPartner(b):
		return line{fmt.Sprintf(words.L("Careful: the triangle marks %s, of your own team."), name), ink}, true
	}
	var victims []race.Seat
	for _, b := range bumps {
		victims = append(victims, race.Owner(b.Marble))
	}
	slices.Sort(victims)
	return line{fmt.Sprintf(words.L("This marble can land on %s."), ps.Together(slices.Compact(victims))), ink}, true
}
