package table

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// Widths of the controls on the sheet of options.
const (
	levelWidth  = 340
	wishesWidth = 280
)

func (t *table) showOptions() {
	s, h := t.settings(), t.game.Host
	speeds := []app.Speed{app.Slow, app.Normal, app.Fast, app.Off}
	option := func(name, about string, on bool, set func(bool)) fyne.CanvasObject {
		return scene.Explained(name, about, 116, kit.NewSwitch(on, set).Row())
	}
	switches := []fyne.CanvasObject{
		option(words.L("Open hands"), words.L("No curtain between turns: everyone may see every hand."), s.OpenHands, func(on bool) {
			t.env.Remember(func(s *app.Settings) { s.Table.OpenHands = on })
			if t.phase != tossing && t.phase != over {
				h.OpenHands(on)
			}
		}),
		option(words.L("Turn the board"), words.L("The side of the person to play comes to the bottom."), s.TurnBoard, t.setTurnBoard),
	}
	body := kit.Column(scene.Explained(words.L("Computers' pace"), words.L("How long each computer's turn stays on show."), levelWidth,
		kit.NewChoice(speeds, s.Computers, kit.Labelled(paceName), t.setPace).Row()))
	sheet := kit.Sheet{Title: words.L("Table options"), Width: 960, Body: body}
	if t.doors.UsePhones != nil {
		sheet.Buttons = append(sheet.Buttons, kit.NewButton(words.L("Use phones"), t.doors.UsePhones))
	}
	if t.phase == over {
		body.Add(inPairs(switches...))
		t.env.OpenSheet(sheet)
		return
	}
	heading := func(text string) *kit.Text {
		return kit.NewText(text, kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 1, Align: fyne.TextAlignCenter})
	}
	mercy, about := words.Window().HouseRule(race.MercyOption, race.Rules{Mercy: int8(t.status.MercyAfter())})
	// Where no card releases, the game cannot do without it.
	if t.status.Rules.Deck().Has(race.Releases) {
		switches = append(switches, option(mercy, about, t.status.Rules.Mercy != 0, func(on bool) { t.refuse(h.SetMercy(on)) }))
	}
	switches = append(switches, option(words.L("Suggest"), words.L("Anyone may ask what the expert would play."), t.status.Hints, h.AllowHints))
	if len(t.players().Humans()) == 1 {
		switches = append(switches, option(words.L("Warn me"), words.L("Ask before a costly play. It counts as help."), t.status.Warns, h.Warn))
	}
	body.Objects = append(body.Objects, inPairs(switches...),
		kit.Rule(), kit.Row(kit.Grow(kit.Heading(words.L("Players"))),
			kit.Wide(wishesWidth, kit.Even(heading(words.L("Discard for me")), heading(words.L("End turns for me"))))))
	for seat := range race.Seat(len(t.players())) {
		body.Add(t.seatOptions(seat))
	}
	scroller := kit.NewScroller(body)
	sheet.Buttons = append(sheet.Buttons, kit.NewButton(words.L("Finish now"), t.askFinish))
	sheet.Body, sheet.Focus, sheet.Height = scroller, scroller, float32(260+56*((len(switches)+1)/2)+41*len(t.players()))*theme.Current().TextScale()
	t.env.OpenSheet(sheet)
}

func (t *table) setPace(speed app.Speed) {
	if speed != t.settings().Computers {
		t.env.Remember(func(s *app.Settings) { s.Table.Computers = speed })
		t.note(words.PaceChanged, "")
		t.pace(0)
	}
}

func (t *table) setTurnBoard(on bool) {
	if on == t.settings().TurnBoard {
		return
	}
	t.env.Remember(func(s *app.Settings) { s.Table.TurnBoard = on })
	if !on {
		t.note(words.TurningSwitched, host.Off)
		t.scene.Face(t.players().First())
		return
	}
	if t.note(words.TurningSwitched, host.On); t.phase == playing {
		t.turnBoard(0)
	}
}

// note logs a change of options, if it is made during play.
func (t *table) note(kind game.NoteKind, now string) {
	if t.phase != tossing && t.phase != over {
		t.game.Host.Note(kind, now)
	}
}

func paceName(s app.Speed) string {
	switch s {
	case app.Slow:
		return words.L("Slow")
	case app.Fast:
		return words.L("Fast")
	case app.Off:
		return words.L("At once")
	}
	return words.L("Normal")
}

func (t *table) askFinish() {
	t.env.Ask(words.L("Finish now?"), words.L("The game ends as it stands. Whoever has the least distance left wins."), words.L("Finish now"),
		func() { t.refuse(t.game.Host.Finish()) })
}

// inPairs sets options two to a row, far enough apart that each switch is seen to belong to the name on its left.
func inPairs(options ...fyne.CanvasObject) *fyne.Container {
	rows := kit.Column()
	for pair := range slices.Chunk(options, 2) {
		pair = append(pair, container.NewStack()) // beside an odd one out
		rows.Add(kit.Row(kit.Grow(pair[0]), kit.Wide(20, container.NewStack()), kit.Grow(pair[1])))
	}
	return rows
}
