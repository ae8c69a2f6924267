package review

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/coach"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/replay"
	"marbles/ui/internal/words"
)

const (
	// costliest is how many plays are listed.
	costliest = 3
	// roomySeats is the most whose marbles leave room for more than a name beside them.
	roomySeats = 4
	// stride is the turns by which the chart grows.
	stride = 48
	// The page's parts below the chart keep their heights, so that nothing moves under the pointer.
	detailHeight, rowHeight = 126, 31
)

// coaching is the tab that parts one seat's luck from its plays.
type coaching struct {
	*review
	ending  game.ID
	content *fyne.Container

	chart                       *replay.Chart
	whose, totals, rest, change *kit.Text
	// detail holds the account, or else a play beside a better one.
	detail, account, list *fyne.Container
	// buttons holds the listed plays', by their turns.
	buttons map[int]*kit.Button
}

func newCoaching(ctx context.Context, v *review, ending game.ID) *coaching {
	c := &coaching{review: v, ending: ending, chart: replay.NewChart(v.env, v.controls.Seek), list: kit.Spaced(3)}
	c.whose, c.totals = kit.NewText("", kit.Style{Size: 13.5, Bold: true, Lines: 1}), kit.NewText("", kit.Style{Size: 16, Bold: true, Ink: kit.Accent, Lines: 2})
	c.rest, c.change = kit.NewText("", kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 3}), kit.NewText("", kit.Style{Size: 13, Lines: 1})
	c.account = kit.Spaced(0, c.totals, c.rest, kit.Spring(), c.change)
	c.detail = container.NewStack(c.account)
	var seats []race.Seat
	for seat := range race.Seat(len(v.players)) {
		seats = append(seats, seat)
	}
	chooser := kit.NewChoice(seats, v.seat, func(s race.Seat) *kit.Button {
		return kit.NewFaced(kit.Tall(18, scene.NewMarble(v.env, v.players.Colour(s))), v.players[s].Name, nil)
	}, func(s race.Seat) {
		v.seat = s
		c.draw()
		v.controls.Seek(v.at)
	})
	caption := words.L("Each side's chance of winning. A point is 1%.")
	if coach.Rough(v.history.After(0).Table()) || coach.Rough(v.history.After(len(v.history.Turns())).Table()) {
		caption = words.L("Chances of winning: at this table, a rough guide")
	}
	c.content = kit.Spaced(4, kit.NewText(caption, kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 1}), kit.Grow(c.chart),
		kit.Tall(32, kit.Row(kit.Grow(c.whose), kit.Wide(float32(min(40*len(seats), 256)), chooser.Row()))),
		kit.Tall(detailHeight, c.detail), kit.Tall(costliest*(rowHeight+3)-3, c.list))
	c.draw()
	c.analyse(ctx)
	return c
}

func (c *coaching) done() bool { return len(c.analysis.Turns) == len(c.history.Turns()) }

// analyse goes on through the game, a stride at a time.
func (c *coaching) analyse(ctx context.Context) {
	if c.done() {
		return
	}
	before, history := c.analysis, c.history
	app.Go(ctx, c.env, func(ctx context.Context) coach.Analysis {
		// A very long game takes longer strides, so that its chart is not painted for ever.
		return before.UpTo(ctx, history, len(before.Turns)+max(stride, len(history.Turns())/20))
	}, func(a coach.Analysis) {
		c.analysis = a
		c.draw()
		c.follow()
		c.analyse(ctx)
	})
}

// draw shows what is known of the seat.
func (c *coaching) draw() {
	name := words.Short(c.players.Names(), scene.NameLetters)[c.seat]
	if len(c.players) <= roomySeats {
		name = fmt.Sprintf(words.L("In %s's seat"), name)
	}
	c.whose.Set(name)
	if !c.done() {
		c.chart.Set(c.graph(nil))
		c.rest.Set(words.L("Going through the game…"))
		return
	}
	turns := c.analysis.Costliest(c.seat, costliest)
	c.chart.Set(c.graph(turns))
	totals, rest := words.Window().Totals(c.analysis.Account(c.seat, 0, len(c.analysis.Turns)))
	c.totals.Set(totals)
	c.rest.Set(rest)
	rows := []fyne.CanvasObject{kit.Note(words.L("No play cost as much as a point."))}
	if c.buttons = map[int]*kit.Button{}; len(turns) > 0 {
		rows = nil
	}
	for i, n := range turns {
		rows = append(rows, kit.Tall(rowHeight, c.row(i+1, n)))
	}
	kit.Replace(c.list, rows...)
}

// row is the button of a costly turn. A second press goes back to the account.
func (c *coaching) row(number, turn int) *kit.Button {
	verdict := words.Window().Gravity(c.analysis.Turns[turn].Verdict)
	when := fmt.Sprintf(words.L("Turn %d"), c.history.After(turn+1).Table().Played)
	flag := kit.NewPicture(c.env, fmt.Sprint("flag ", number), func(p *theme.Painting, _ theme.Look) { replay.PaintFlag(p, number, p.Size().Mul(0.5)) })
	face := kit.Row(kit.Wide(22, flag), kit.Grow(kit.NewText(verdict, kit.Style{Size: 13, Lines: 1})),
		kit.Wide(90, kit.NewText(when, kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 1, Align: fyne.TextAlignTrailing})), kit.Wide(1, container.NewStack()))
	c.buttons[turn] = kit.NewFaced(face, words.List(when, verdict), func() {
		if c.compared && c.at == turn {
			c.controls.Seek(turn)
		} else {
			c.compare(turn)
		}
	})
	return c.buttons[turn]
}

// follow shows the account as of the turn on show.
func (c *coaching) follow() {
	c.chart.Point(c.at, len(c.history.Turns()))
	change := ""
	if c.at > 0 && c.at <= len(c.analysis.Turns) {
		change = words.Window().Change(c.analysis.Account(c.seat, c.at-1, c.at))
	}
	c.change.Set(change)
	for _, button := range c.buttons {
		button.SetChosen(false)
	}
	if c.detail.Objects[0] != c.account {
		kit.Replace(c.detail, c.account)
	}
}
