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
	goal := when(table.Teams.Alone(), l.L("Be the first with all five of your marbles in your ending zone."),
		l.L("Be the first team with every marble of every partner in its ending zone. Your own five are not enough."))
	seats := table.Board.Seats()
	decks := fmt.Sprintf(l.N("With %d players, the game takes %d decks.", table.Decks()), seats, table.Decks())
	sections := l.sections(table.Rules, goal, decks, table.Rules.PartnerToGate && !table.Teams.Alone())
	if seats < race.MinSeatsForTeams {
		return sections
	}
	return append(sections, l.teams(table.Rules))
}

// RulesForAnyTable is Rules for any number of players, alone or in teams.
func (l *Localizer) RulesForAnyTable(r race.Rules) []Section {
	few, some, many := r.Decks(race.MinSeats), r.Decks(race.MinSeatsForTeams), r.Decks(race.MaxSeats)
	decks := when(few == many, fmt.Sprintf(l.N("The game takes %d decks.", few), few),
		fmt.Sprintf(l.L("Two or three players take %d decks, four to six take %d, and more take %d."), few, some, many))
	return append(l.sections(r, l.L("Be the first with all five of your marbles in your ending zone."), decks, r.PartnerToGate), l.teams(r))
}

func when(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// said is the texts that are not empty.
func said(texts ...string) []string {
	return slices.DeleteFunc(texts, func(s string) bool { return s == "" })
}

func paragraph(sentences ...string) string { return strings.Join(said(sentences...), " ") }

func (l *Localizer) sections(r race.Rules, goal, decks string, sparesPartners bool) []Section {
	deck := r.Deck()
	goesBack := deck.Has(race.MovesBack)
	return []Section{
		{Title: l.L("The goal"), Paragraphs: said(goal)},
		{Title: l.L("The race"), Paragraphs: said(
			l.L("Bring your five marbles out of their cross-shaped start, clockwise round the track, and into your ending zone. They enter the track at the pointed come-out hole and leave it at the square gate."),
			paragraph(when(r.HeadStart, l.L("Everyone begins with one marble on the come-out hole."), ""), when(r.In > 0, l.alreadyIn(int(r.In)), "")))},
		{Title: l.L("A turn"), Paragraphs: said(
			paragraph(decks, l.jokers(r.Copies(race.Joker)), l.drawing(r), l.L("If you have no play, you discard any one card instead.")),
			paragraph(l.L("If you can play, you must."),
				when(deck.Has(race.Jumps) && !r.MustJump, l.L("You never have to jump."), ""),
				when(deck.Has(race.Swaps), l.L("You never have to swap."), ""),
				when(goesBack && !r.NoRetreat, l.L("You never have to move a marble in the ending zone backward."), "")),
			when(r.Mercy > 0, l.Mercy(int(r.Mercy)), ""))},
		{Title: l.L("The cards"), Cards: l.cardRules(r)},
		{Title: l.L("On the track"), Paragraphs: said(
			when(r.OwnBlocks, l.L("A marble may pass other colours, but never passes or lands on its own."),
				l.L("A marble may pass any other, but never lands on its own colour.")),
			paragraph(when(sparesPartners, l.L("Land on an opponent, even by coming out, and that marble goes back to its start."),
				l.L("Land on another colour, even by coming out, and that marble goes back to its start.")),
				when(deck.Shared() != 0, l.L("Both parts of a split must be played, and either can capture."), ""),
				when(deck.Has(race.SplitsBack) || deck.Has(race.SplitsBoth), l.L("In a split, a marble goes backward only from the track."), "")),
			when(goesBack, l.L("Going backward, a marble passes its gate. So one that has just come out can save a whole lap."), ""))},
		{Title: l.L("The ending zone"), Paragraphs: said(
			l.L("A marble turns in at its own gate, and needs a count that fits: it cannot go past the last hole, or onto or over another marble. Nothing can capture it there."),
			when(r.Overshoot, l.L("A marble that cannot turn in goes on past its gate, for another lap."), l.L("A marble that cannot turn in waits for a better card.")),
			when(goesBack, when(r.NoRetreat, l.L("A marble in the ending zone cannot go backward."),
				l.L("A card that moves backward can take a marble out again, if no other is in its way.")), ""))},
	}
}

func (l *Localizer) teams(r race.Rules) Section {
	return Section{Title: l.L("Teams"), Paragraphs: said(
		paragraph(l.L("A team wins when all its marbles are in."), l.help(r.Help)),
		when(r.PartnerToGate,
			paragraph(l.L("Landing on a partner sends that marble to its gate, not to start."), when(r.Deck().Has(race.Jumps), l.L("A jump may do so too."), "")),
			l.L("Landing on a partner sends that marble back to start like any other.")))}
}

// cardRules has ranks that do the same share a line, and so all those that only move by their number.
func (l *Localizer) cardRules(r race.Rules) (all []CardsRule) {
	for _, rank := range r.InDeck() {
		text := l.CardRule(r, r.Powers(rank))
		if r.Powers(rank).ByNumber(rank) {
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
	return strings.Join(each(ranks, l.Rank), ", ")
}
