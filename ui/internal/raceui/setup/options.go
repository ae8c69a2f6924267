package setup

import (
	"fmt"

	"fyne.io/fyne/v2"

	"marbles/game/race"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// tableOptions chooses the first player, the number of games, and whether there are suggestions.
func (p *page) tableOptions() *fyne.Container {
	first := kit.NewChoice([]race.First{race.ByHighCard, race.ByDice, race.BySeat}, p.setup.First, func(f race.First) *kit.Button {
		if f == race.BySeat {
			p.firstSeat = kit.NewButton("", nil)
			return p.firstSeat
		}
		return kit.NewButton(map[race.First]string{race.ByHighCard: words.L("High card"), race.ByDice: words.L("Dice")}[f], nil)
	}, func(f race.First) {
		if p.setup.First = f; f == race.BySeat {
			p.chooseFirst()
		}
		p.drawFirst()
	})
	series := kit.NewText("", kit.Style{Bold: true, Lines: 1})
	setGames := func(n int) {
		if series.Set(words.L("Games")); n > 1 {
			series.Set(fmt.Sprintf(words.N("The first side to win %d games takes the series.", (n+1)/2), (n+1)/2))
		}
		p.bestOf = n
	}
	setGames(p.bestOf)
	games := kit.NewChoice([]int{1, 3, 5, 7}, p.bestOf, kit.Labelled(func(n int) string {
		if n == 1 {
			return words.L("One")
		}
		return fmt.Sprintf(words.L("Best of %d"), n)
	}), setGames)
	suggest := kit.NewSwitch(!p.noHints, func(on bool) { p.noHints = !on })
	return kit.Spaced(16,
		kit.Spaced(4, kit.NewText(words.L("First player"), kit.Style{Bold: true, Lines: 1}), first.Row()),
		kit.Spaced(4, series, games.Row()),
		scene.Explained(words.L("Suggest"), words.L("Anyone may ask what the expert would play."), 116, suggest.Row()),
	)
}

func (p *page) drawFirst() {
	if p.firstSeat.SetLabel(words.L("Choose…")); p.setup.First == race.BySeat {
		p.firstSeat.SetLabel(p.seated().Named()[p.setup.FirstSeat].Name)
	}
}

func (p *page) chooseFirst() {
	var buttons []fyne.CanvasObject
	for seat, player := range p.seated().Named() {
		b := kit.NewButton(player.Name, func() {
			p.setup.FirstSeat = race.Seat(seat)
			p.env.CloseSheet()
			p.drawFirst()
		})
		b.SetChosen(race.Seat(seat) == p.setup.FirstSeat)
		buttons = append(buttons, b)
	}
	p.env.OpenSheet(kit.Sheet{Title: words.L("Who goes first?"), Body: kit.Grid(2, buttons...), Focus: buttons[p.setup.FirstSeat].(*kit.Button)})
}
