package league

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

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

func (p *page) entrant(e *score.Entry) fyne.CanvasObject {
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
		return kit.NewFaced(columns(figure(strconv.Itoa(e.Place), place), p.entrant(e),
			figure(strconv.Itoa(e.Wins), kit.Style{Size: 19, Bold: true}), figure(strconv.Itoa(e.Games), kit.Style{Size: 15}),
			kit.Row(kit.Grow(bar(p.env, e.Wins, 0, e.Games)), kit.Wide(50, figure(percent, kit.Style{Size: 13.5}))), scene.Stars(p.env, e.Form),
		), together(e.Members, 44), func() { p.compare(e) })
	}, footnote(words.L("Ranked by wins, then by fewer games. Choose a row for its head to head.")))))
}

// compare turns to an entry's head to head.
func (p *page) compare(e *score.Entry) {
	p.rival, p.firsts[headToHead] = e.Members, slices.Index(p.entrants(), e)
	p.turnTo(headToHead)
}

// entrants lists the players, and then the partnerships.
func (p *page) entrants() []*score.Entry {
	return slices.Concat(p.league.Players, p.league.Partnerships)
}

func (p *page) headToHead() fyne.CanvasObject {
	entries := p.entrants()
	if len(entries) == 0 {
		return p.players()
	}
	chosen := max(0, slices.IndexFunc(entries, func(e *score.Entry) bool { return e.Is(p.rival...) }))
	detail, buttons := container.NewStack(p.rivalries(entries[chosen])), map[int]*kit.Button{}
	list := p.paged(len(entries), entryHeight, func(i int) fyne.CanvasObject {
		e := entries[i]
		who := sideIn(e.Members, kit.Style{Size: 15, Bold: true})
		if len(e.Members) == 1 {
			who = titled(nameOf(e.Members[0]), levels(e.Members))
		}
		face := kit.Row(kit.Wide(44, marbles(p.env, e.Members)), kit.Grow(who))
		buttons[i] = kit.NewFaced(face, together(e.Members, 44), func() {
			if was := buttons[chosen]; was != nil {
				was.SetChosen(false)
			}
			chosen, p.rival = i, e.Members
			buttons[i].SetChosen(true)
			kit.Replace(detail, p.rivalries(e))
		})
		buttons[i].SetChosen(i == chosen)
		return buttons[i]
	}, space(0))
	return kit.Row(kit.Wide(310, list), space(2), kit.Grow(detail))
}

func (p *page) rivalries(e *score.Entry) fyne.CanvasObject {
	all := e.Rivalries()
	head := kit.Heading(fmt.Sprintf(words.L("%s against…"), together(e.Members, 44)))
	if len(all) == 0 {
		return kit.Column(head, kit.Note(words.L("No opponent is in the standings.")))
	}
	return kit.Column(head, kit.Grow(newPager(len(all), entryHeight+4, new(int), func(i int) fyne.CanvasObject {
		r := all[i]
		count := func(n, other int) fyne.CanvasObject {
			style := kit.Style{Size: 19, Bold: true, Ink: kit.Faint}
			if n > other {
				style.Ink = kit.Plain
			}
			return kit.Wide(38, figure(strconv.Itoa(n), style))
		}
		details := words.List(levels(r.Rival.Members), fmt.Sprintf(words.N("%d games", r.Games), r.Games))
		return kit.Well(6, kit.Beside(count(r.Wins, r.Losses), kit.Wide(80, bar(p.env, r.Wins, r.Losses, r.Games)), count(r.Losses, r.Wins),
			kit.Wide(50, marbles(p.env, r.Rival.Members)), space(6), kit.Grow(titled(together(r.Rival.Members, 44), details))))
	}, footnote(words.L("Wins on the left, the rival's on the right."))).content))
}
