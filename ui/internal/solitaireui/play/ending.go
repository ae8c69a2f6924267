package play

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/coach"
	"marbles/ui/internal/solitaireui/daily"
	"marbles/ui/internal/solitaireui/puzzles"
	"marbles/ui/internal/solitaireui/result"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/words"
)

// finish turns the panel into the ending.
func (p *play) finish() {
	state, r, ended := p.Game.State(), p.Game.Record(), p.Game
	actions := p.waysOn(state)
	column := kit.Column(kit.Spring(), result.Card(p.Ctx, p.Env, state, r, p.contest == nil, p.againstFewest(state)...), kit.Spring())
	column.Add(actions[0])
	// In pairs, since the card needs the room.
	for pair := range slices.Chunk(actions[1:], 2) {
		row := kit.Even()
		for _, b := range pair {
			row.Add(kit.Grow(b))
		}
		column.Add(row)
	}
	kit.Replace(p.panel.ending, column)
	p.Focus(actions[0])
	p.After(p.Ctx, p.Pace(scene.LastRoll), func() {
		if p.Game != ended || !p.Game.State().Over() {
			return
		}
		if r.Mode == solitaire.CountMoves && !p.setup.Chains && p.contest == nil && !p.Covered() {
			// Without chains every win is as long as any other, so the route is what there is to look at.
			p.Review(p.Game.Record(), true)
		}
		p.Celebrate(state)
		result.WithPar(p.Ctx, p.Env, state, func(over int) {
			if over == 0 {
				p.coach.After(p.Pace(encore), func() { p.Celebrate(state) })
			}
		})
	})
}

// encore is the time until par is celebrated a second time.
const encore = 2200 * time.Millisecond

// againstFewest is the coach's note on a lost game. In a contest it would help those who have yet to play.
func (p *play) againstFewest(state solitaire.State) []fyne.CanvasObject {
	if state.Result() != solitaire.Lost || p.contest != nil {
		return nil
	}
	note := kit.NewText(words.L("The coach is thinking…"), kit.Style{Size: 13, Ink: kit.Faint, Align: fyne.TextAlignCenter})
	p.coach.ReviewPosition(func(f coach.Findings) {
		jump := 0
		if m, ok := f.Losing(); ok {
			jump = m.Index + 1
		}
		switch {
		case p.setup.Figure.Count() == 0:
			note.Say(words.Window().AgainstFewest(state.Position().Count(), jump, f.Outlooks[jump]), kit.Plain)
		case jump > 0:
			note.Say(words.Window().LostWith(jump), kit.Plain)
		default:
			note.Say(words.Window().NoMistake(f.Outlooks), kit.Plain)
		}
	})
	return []fyne.CanvasObject{note}
}

// waysOn lists the ending's buttons, the likeliest first.
func (p *play) waysOn(state solitaire.State) []*kit.Button {
	if p.contest != nil {
		return []*kit.Button{kit.NewPrimary(words.L("Continue"), func() { p.Contest(*p.contest) })}
	}
	type way struct {
		label string
		take  func()
	}
	played, perfect := p.setup.Puzzle, state.Result() == solitaire.Perfect
	start := func(next solitaire.Puzzle) { p.Start(solitaire.Setup{Puzzle: next, Chains: p.setup.Chains}, p.mode) }
	var onward []way
	if next, ok := puzzles.Next(played); ok && perfect {
		onward = append(onward, way{words.L("Next puzzle"), func() { start(next) }})
	}
	if day, ok := puzzle.DayOf(played.Name); ok {
		onward = append(onward, way{words.L("Copy result"), func() { daily.CopyResult(p.Env, p.Game.Players()[0].Person, day) }})
	}
	if puzzles.HasLikes(played) {
		onward = append(onward, way{words.L("Another like this"), func() { puzzles.Another(p.Env, played, start) }})
	}
	ways := []way{{words.L("Play again"), p.restart}, {words.L("Review"), func() { p.Review(p.Game.Record(), false) }}}
	origin := p.Origin(played)
	switch {
	case p.Game.Mode() == game.Practice && !perfect:
		ways = append(ways, way{words.L("Undo"), p.undo}, way{words.L("Back to winnable"), p.backToWinnable})
	case perfect && len(onward) > 0 && !origin.Chooser:
		ways = slices.Concat(onward[:1], ways, onward[1:], []way{{origin.Label, origin.Open}})
	default:
		ways = slices.Concat(ways, onward, []way{{origin.Label, origin.Open}})
	}
	// The card has room for three rows.
	if !origin.Chooser && len(ways) < 5 && (perfect || p.Game.Mode() != game.Practice) {
		ways = append(ways, way{words.L("Challenge…"), func() { p.Challenge(p.setup) }})
	}
	buttons := []*kit.Button{kit.NewPrimary(ways[0].label, ways[0].take)}
	for _, w := range ways[1:] {
		buttons = append(buttons, kit.NewButton(w.label, w.take))
	}
	return buttons
}
