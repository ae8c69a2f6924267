// Package rulesheet tells the rules of Pegs & Marbles as a table plays them.
package rulesheet

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// Standard shows the standard rules on a sheet.
func Standard(env *app.Env) {
	board, _ := race.NewBoard(race.MinSeatsForTeams) // there is one
	Show(env, race.Table{Board: board})
}

// Show tells the game as it is played at a table: with its seats, teams and house rules.
func Show(env *app.Env, table race.Table) {
	r, board := table.Rules, table.Board
	page := kit.Column()
	section := func(heading string, paragraphs ...string) {
		page.Objects = append(page.Objects, kit.Heading(heading))
		for _, text := range paragraphs {
			if text != "" {
				page.Objects = append(page.Objects, kit.Body(text))
			}
		}
	}
	section(words.L("The goal"), when(table.Teams.Alone(), words.L("Be the first with all five of your marbles in your ending zone."),
		words.L("Be the first team with every marble of every partner in its ending zone. Your own five are not enough.")))
	section(words.L("The race"),
		words.L("Bring your five marbles out of their cross-shaped start, clockwise round the track, and into your ending zone. They enter the track at the pointed come-out hole and leave it at the square gate."),
		when(r.HeadStart, words.L("Everyone begins with one marble on the come-out hole."), ""))
	section(words.L("A turn"),
		fmt.Sprintf(words.L("With %d players, %d decks are shuffled together. You hold five cards, draw a sixth, and play one. If you have no play, you discard any one card instead."), board.Seats(), board.Decks()),
		strings.Join(slices.DeleteFunc([]string{
			words.L("If you can play, you must."),
			when(r.JokersPlay, "", words.L("A joker may be kept back.")),
			when(r.NoRetreat, "", words.L("You never have to leave the ending zone with an 8.")),
			when(r.TwoSwaps, words.L("You never have to swap."), ""),
		}, func(sentence string) bool { return sentence == "" }), " "),
		when(r.Mercy, words.L("After three discards running with none on the track, any card brings a marble out."), ""))
	section(words.L("The cards"))
	page.Objects = append(page.Objects, cardRules(env, r))
	section(words.L("On the track"),
		when(r.OwnBlocks, words.L("A marble may pass other colours, but never passes or lands on its own."),
			words.L("A marble may pass any other, but never lands on its own colour.")),
		words.L("Land on another colour, even by coming out, and that marble goes back to its start. Both parts of a split must be played, and either can capture."),
		words.L("Going backward, a marble passes its gate. So an 8 played from the come-out hole leaves it three holes short of the gate, and saves a whole lap."))
	section(words.L("The ending zone"),
		words.L("A marble turns in at its own gate, and needs a count that fits: it cannot go past the last hole, or onto or over another marble. Nothing can capture it there."),
		when(r.Overshoot, words.L("A marble that cannot turn in goes on past its gate, for another lap."), words.L("A marble that cannot turn in waits for a better card.")),
		when(r.NoRetreat, words.L("An 8 cannot take a marble out of the ending zone."), words.L("An 8 can take a marble out again, if no other is in its way.")))
	if board.Seats() >= race.MinSeatsForTeams {
		section(words.L("Teams"),
			when(r.HelpWhenFinished, words.L("A team wins when all its marbles are in. Once your own five are in, you play your cards for your partners."),
				words.L("A team wins when all its marbles are in. You may move your partners' marbles at any time, but need not until your own five are in.")),
			when(r.PartnerToGate, words.L("Landing on a partner sends that marble to its gate, not to start. A joker may do so too."),
				words.L("Landing on a partner sends that marble back to start like any other.")))
	}
	scroller := kit.NewScroller(page)
	env.OpenSheet(kit.Sheet{Title: scene.Title, Body: scroller, Focus: scroller, Width: 760, Height: 720})
}

func when(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// cardRules shows each kind of card beside what it does.
func cardRules(env *app.Env, r race.Rules) *fyne.Container {
	var cells []fyne.CanvasObject
	add := func(text string, ranks ...race.Rank) {
		picture := kit.NewPicture(env, fmt.Sprint("rank ", ranks[0], len(ranks)), func(p *theme.Painting, _ theme.Look) {
			for i, rank := range ranks {
				lean := float64(i) - float64(len(ranks)-1)/2
				p.Card(theme.Card{Rank: int(rank), Suit: int(rank) % 4}, p.Size().Mul(0.5).Add(theme.Pt(lean*13, 0)), 46, lean*0.06)
			}
		})
		cells = append(cells, kit.Row(kit.Wide(84, kit.Tall(74, picture)), kit.Grow(kit.Centre(400, kit.Body(text)))))
	}
	add(words.Window().CardRule(r, race.Ace), race.Ace)
	if r.TwoSwaps {
		add(words.Window().CardRule(r, 2), 2)
		add(words.L("3 to 6, and 10: move a marble forward by the card's number."), 3, 6, 10)
	} else {
		add(words.L("2 to 6, and 10: move a marble forward by the card's number."), 2, 6, 10)
	}
	for _, rank := range []race.Rank{7, 8, 9, race.Joker} {
		add(words.Window().CardRule(r, rank), rank)
	}
	if !r.FacesRise {
		add(words.Window().CardRule(r, race.King), race.Jack, race.Queen, race.King)
		return kit.Grid(2, cells...)
	}
	for rank := race.Jack; rank <= race.King; rank++ {
		add(words.Window().CardRule(r, rank), rank)
	}
	return kit.Grid(2, cells...)
}
