package setup

import (
	"context"
	"fmt"

	"marbles/game/race"
	"marbles/game/race/lineup"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// Ask asks under which of the presets the first game is played, and makes that the last table. The player may
// also switch whether the lesson comes first, which answered is told.
func Ask(env *app.Env, lessonFirst bool, answered func(lessonFirst bool)) {
	var answers []*answer
	row := kit.Row()
	for _, preset := range race.Presets() {
		l := Last(env)
		l.Setup.Rules = preset.Rules
		a := newAnswer(env, preset, l, func() {
			env.Remember(func(s *app.Settings) { s.Table.SetLineup(l) })
			env.CloseSheet()
			answered(lessonFirst)
		})
		answers = append(answers, a)
		row.Add(kit.Grow(a.button))
	}
	lesson := scene.Explained(words.L("Take the lesson first"),
		words.L("Six turns on the board show you all you need. They take about two minutes."),
		116, kit.NewSwitch(lessonFirst, func(on bool) { lessonFirst = on }).Row())
	why := kit.Body(words.L("With no card to play, you discard. How often depends on the rules, which “Set up” can change later."))
	open := env.OpenSheet(kit.Sheet{
		Title: words.L("Which rules would you like?"), Width: 980, Close: words.L("Cancel"), Focus: answers[0].button,
		Body: kit.Spaced(12, why, row, lesson),
	})
	for _, a := range answers {
		a.workOut(open, env)
	}
}

// answer is a preset as a large button.
type answer struct {
	table            lineup.Lineup
	button           *kit.Button
	discards, length *kit.Text
}

func newAnswer(env *app.Env, preset race.Preset, table lineup.Lineup, choose func()) *answer {
	a := &answer{
		table:    table,
		discards: kit.Centred("…", kit.Style{Size: 15, Bold: true, Ink: kit.Accent, Lines: 1}),
		length:   kit.Centred("", kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 1}),
	}
	name, about := words.Window().Preset(preset)
	picture := kit.NewPicture(env, fmt.Sprint("ways out ", preset.Rules), paintWaysOut(preset.Rules))
	a.button = kit.NewFaced(kit.Pad(6, kit.Spaced(6,
		kit.Tall(116, picture), kit.Centred(name, kit.Style{Size: 23, Serif: true, Lines: 1}), kit.Centred(about, kit.Style{Lines: 3}),
		kit.Spaced(0, a.discards, a.length))), name, choose)
	return a
}

// workOut plays out games at the answer's table, and says how they go.
func (a *answer) workOut(ctx context.Context, env *app.Env) {
	estimate(ctx, env, a.table, func(f outlook) {
		a.discards.Set(fmt.Sprintf(words.L("%d in 100 turns are discards"), f.DiscardPercent))
		a.length.Set(fmt.Sprintf(words.L("A game takes some %d minutes"), minutes(f.Forecast, a.table.Players)))
	})
}

// paintWaysOut fans out the cards that can take a marble out of start.
func paintWaysOut(rules race.Rules) func(*theme.Painting, theme.Look) {
	ranks := rules.Ranks(func(p race.Powers) bool { return p.Has(race.Releases) || p.Has(race.Jumps) && rules.JumpFromStart })
	return func(p *theme.Painting, look theme.Look) {
		middle := p.Size().Mul(0.5)
		p.Fill(theme.Box(middle, 2*middle.X, 2*middle.Y, 6), middle, max(middle.X, middle.Y), look.Felt.Colour())
		for i, rank := range ranks {
			lean := float64(i) - float64(len(ranks)-1)/2
			p.Card(theme.Card{Rank: int(rank), Suit: i % 4}, middle.Add(theme.Pt(lean*32, lean*lean*2-3)), 62, lean*0.1)
		}
	}
}
