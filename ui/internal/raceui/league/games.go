package league

import (
	"fmt"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/score"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

const (
	gameHeight = 52
	// actionWidth is that of the button at the end of a row.
	actionWidth = 140
)

func (p *page) games() fyne.CanvasObject {
	foot := kit.Row(kit.Grow(footnote(words.L("Choose a game for its review."))))
	if n := len(p.league.Removed); n > 0 {
		foot.Objects = append(foot.Objects, kit.NewButton(fmt.Sprintf(words.L("Removed results: %d"), n), func() { p.turnTo(removed) }))
	}
	return p.listGames(p.league.Games, words.L("Remove"), p.remove, foot)
}

func (p *page) removed() fyne.CanvasObject {
	return kit.Column(kit.Heading(words.L("Removed results")), kit.Grow(p.listGames(p.league.Removed, words.L("Put back"),
		func(g *score.Game) { p.setRemoved(g.ID, false) }, footnote(words.L("These count for nobody until they are put back.")))))
}

func (p *page) listGames(list []*score.Game, action string, act func(*score.Game), foot fyne.CanvasObject) fyne.CanvasObject {
	return p.paged(len(list), gameHeight, func(i int) fyne.CanvasObject {
		g := list[i]
		outcome, others := describe(g)
		winners, _ := split(g)
		trailing := func(text string, ink kit.Ink) fyne.CanvasObject {
			return kit.NewText(text, kit.Style{Size: 12.5, Ink: ink, Lines: 1, Align: fyne.TextAlignTrailing})
		}
		date := when(g)
		if g.Helped {
			date = words.List(words.L("With help"), date)
		}
		face := kit.Row(kit.Wide(58, marbles(p.env, winners)), kit.Grow(titled(outcome, others)),
			kit.Wide(220, kit.Spaced(0, kit.Spring(), trailing(date, kit.Plain), trailing(remarks(g), kit.Faint), kit.Spring())), space(2))
		return kit.Row(kit.Grow(kit.NewFaced(face, outcome, func() { p.doors.Review(*g.Result, p.show) })),
			kit.Wide(actionWidth, kit.Centre(actionWidth, kit.NewButton(action, func() { act(g) }))))
	}, foot)
}

// remarks gives a game's length, and what it counts for.
func remarks(g *score.Game) string {
	turns := fmt.Sprintf(words.N("%d turns", g.Moves), g.Moves)
	switch {
	case g.Mode == game.Practice:
		return words.List(words.L("Practice"), turns)
	case !g.Counts():
		return words.List(words.L("Not counted"), turns)
	case g.Series.BestOf > 0:
		return words.List(bestOf(g.Series), turns)
	}
	return turns
}

func (p *page) remove(g *score.Game) {
	outcome, _ := describe(g)
	p.env.Ask(words.L("Remove this result?"), words.List(when(g), outcome)+"\n\n"+
		words.L("It will count for nobody, in the standings or in a series. The game is kept, and can be put back."),
		words.L("Remove"), func() { p.setRemoved(g.ID, true) })
}

func (p *page) setRemoved(id game.ID, removed bool) {
	p.env.Store.SetRemoved(id, removed)
	p.read()
}
