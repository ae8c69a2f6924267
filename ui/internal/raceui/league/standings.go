package league

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"marbles/game/score"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

const entryHeight = 50

func (p *page) players() fyne.CanvasObject {
	return p.standings(p.league.Players, words.L("No game has counted yet. Play one to its end, and the standings begin."))
}

func (p *page) partnerships() fyne.CanvasObject {
	return p.standings(p.league.Partnerships, words.L("Play in teams, with four or more at the table, and each partnership is ranked here."))
}

func figure(text string, style kit.Style) *kit.Text {
	style.Lines, style.Align = 1, fyne.TextAlignCenter
	return kit.NewText(text, style)
}

// columns sets the cells of a row of the standings, or their headings.
func columns(place, who, wins, games, share, form fyne.CanvasObject) *fyne.Container {
	return kit.Row(kit.Wide(36, place), kit.Grow(who), kit.Wide(54, wins), kit.Wide(54, games), kit.Wide(144, share), space(6),
		kit.Wide(scene.StarWidth*score.FormLength, form))
}

func (p *page) portrait(e *score.Entry) fyne.CanvasObject {
	return kit.Row(kit.Wide(float32(min(58, 14+22*len(e.Members))), marbles(p.env, e.Members)), kit.Grow(titled(together(e.Members, 44), levels(e.Members))))
}

func (p *page) standings(entries []*score.Entry, ifNone string) fyne.CanvasObject {
	if len(entries) == 0 {
		return p.invitation(ifNone)
	}
	heading := func(text string) fyne.CanvasObject { return figure(text, kit.Style{Size: 12, Ink: kit.Faint}) }
	head := columns(space(0), space(0), heading(words.L("Wins")), heading(words.L("Games")), heading(words.L("Share won")), heading(words.L("Last five")))
	return kit.Spaced(4, kit.Beside(space(6), kit.Grow(head), space(6)), kit.Grow(p.paged(len(entries), entryHeight, func(i int) fyne.CanvasObject {
		e, place := entries[i], kit.Style{Size: 22, Serif: true, Ink: kit.Faint}
		if e.Place == 1 && e.Wins > 0 {
			place.Ink = kit.Accent
		}
		percent := fmt.Sprintf(words.L("%d%%"), (200*e.Wins+e.Games)/(2*e.Games))
		return kit.NewFaced(columns(figure(strconv.Itoa(e.Place), place), p.portrait(e),
			figure(strconv.Itoa(e.Wins), kit.Style{Size: 19, Bold: true}), figure(strconv.Itoa(e.Games), kit.Style{Size: 15}),
			kit.Row(kit.Grow(bar(p.env, e.Wins, 0, e.Games)), kit.Wide(50, figure(percent, kit.Style{Size: 13.5}))), scene.Stars(p.env, e.Form),
		), together(e.Members, 44), func() { p.entrant = e.Members; p.turnTo(profile) })
	}, footnote(words.L("Ranked by wins, then by fewer games. Choose a row for its own page.")))))
}
