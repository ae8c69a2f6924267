package words

import (
	"fmt"
	"slices"
	"strings"

	"marbles/game/race"
)

// Section is a part of the rules.
type Section struct {
	Title      string
	Paragraphs []string
	Cards      []CardsRule
}

// CardsRule is what some ranks do.
type CardsRule struct {
	Ranks []race.Rank
	Text  string
}

// Rules tells the game as it is played at a table: with its seats, teams and house rules.
func (l *Localizer) Rules(table race.Table) []Section {
	r, board := table.Rules, table.Board
	when := func(condition bool, yes, no string) string {
		if condition {
			return yes
		}
		return no
	}
	said := func(texts ...string) []string {
		return slices.DeleteFunc(texts, func(s string) bool { return s == "" })
	}
	sections := []Section{
		{Title: l.L("The goal"), Paragraphs: said(when(table.Teams.Alone(),
			l.L("Be the first with all five of your marbles in your ending zone."),
			l.L("Be the first team with every marble of every partner in its ending zone. Your own five are not enough.")))},
		{Title: l.L("The race"), Paragraphs: said(
			l.L("Bring your five marbles out of their cross-shaped start, clockwise round the track, and into your ending zone. They enter the track at the pointed come-out hole and leave it at the square gate."),
			when(r.HeadStart, l.L("Everyone begins with one marble on the come-out hole."), ""))},
		{Title: l.L("A turn"), Paragraphs: said(
			fmt.Sprintf(l.L("With %d players, %d decks are shuffled together. You hold five cards, draw a sixth, and play one. If you have no play, you discard any one card instead."), board.Seats(), board.Decks()),
			strings.Join(said(l.L("If you can play, you must."),
				when(r.JokersPlay, "", l.L("A joker may be kept back.")),
				when(r.NoRetreat, "", l.L("You never have to leave the ending zone with an 8.")),
				when(r.TwoSwaps, l.L("You never have to swap."), "")), " "),
			when(r.Mercy, l.L("After three discards running with none on the track, any card brings a marble out."), ""))},
		{Title: l.L("The cards"), Cards: l.cardRules(r)},
		{Title: l.L("On the track"), Paragraphs: said(
			when(r.OwnBlocks, l.L("A marble may pass other colours, but never passes or lands on its own."),
				l.L("A marble may pass any other, but never lands on its own colour.")),
			when(r.PartnerToGate && !table.Teams.Alone(),
				l.L("Land on an opponent, even by coming out, and that marble goes back to its start. Both parts of a split must be played, and either can capture."),
				l.L("Land on another colour, even by coming out, and that marble goes back to its start. Both parts of a split must be played, and either can capture.")),
			l.L("Going backward, a marble passes its gate. So an 8 played from the come-out hole leaves it three holes short of the gate, and saves a whole lap."))},
		{Title: l.L("The ending zone"), Paragraphs: said(
			l.L("A marble turns in at its own gate, and needs a count that fits: it cannot go past the last hole, or onto or over another marble. Nothing can capture it there."),
			when(r.Overshoot, l.L("A marble that cannot turn in goes on past its gate, for another lap."), l.L("A marble that cannot turn in waits for a better card.")),
			when(r.NoRetreat, l.L("An 8 cannot take a marble out of the ending zone."), l.L("An 8 can take a marble out again, if no other is in its way.")))},
	}
	if board.Seats() < race.MinSeatsForTeams {
		return sections
	}
	return append(sections, Section{Title: l.L("Teams"), Paragraphs: said(
		when(r.HelpWhenFinished, l.L("A team wins when all its marbles are in. Once your own five are in, you play your cards for your partners."),
			l.L("A team wins when all its marbles are in. You may move your partners' marbles at any time, but need not until your own five are in.")),
		when(r.PartnerToGate, l.L("Landing on a partner sends that marble to its gate, not to start. A joker may do so too."),
			l.L("Landing on a partner sends that marble back to start like any other.")))})
}

// cardRules has ranks that do the same share a line, and so all those that only move by their number.
func (l *Localizer) cardRules(r race.Rules) (all []CardsRule) {
	for rank := race.Ace; rank <= race.Joker; rank++ {
		text := l.CardRule(r, rank)
		if rank <= 10 && r.Power(rank) == (race.Power{Count: int(rank)}) {
			text = l.L("Move a marble forward by the card's number.")
		}
		if i := slices.IndexFunc(all, func(c CardsRule) bool { return c.Text == text }); i >= 0 {
			all[i].Ranks = append(all[i].Ranks, rank)
		} else {
			all = append(all, CardsRule{[]race.Rank{rank}, text})
		}
	}
	return all
}

// Ranks lists some.
func (l *Localizer) Ranks(ranks []race.Rank) string {
	names := make([]string, len(ranks))
	for i, r := range ranks {
		names[i] = l.Rank(r)
	}
	return strings.Join(names, ", ")
}
