package play

import (
	"slices"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/words"
)

func (p *play) undo() {
	switch {
	case p.Game.State().Lifted() != solitaire.NoHole || len(p.Game.Staged()) > 0:
		p.send(game.Undo{})
	case len(p.Game.Turns()) == 0:
		p.Warn(words.Window().Refusal(game.NothingToTakeBack))
	default:
		p.roaming(func() { p.send(game.TakeBack{}) })
	}
}

func (p *play) redo() { p.send(game.Redo{}) }

// goTo takes back, or makes again, until n jumps of the line stand.
func (p *play) goTo(n int) {
	p.roaming(func() {
		p.send(game.Seek{To: game.Place{Line: p.Game.Place().Line, Steps: n}})
		if !p.Game.State().Over() {
			p.Focus(p.Board)
		}
	})
}

// line is the jumps made and then, where they can be made again, those taken back.
func (p *play) line() []solitaire.Jump {
	if !p.Game.Roams() {
		return p.Game.State().Jumps()
	}
	return p.Game.Lines()[p.Game.Place().Line].Jumps()
}

// roaming moves the cursor, which only a puzzle or Practice allows.
func (p *play) roaming(do func()) {
	if p.Game.Roams() {
		do()
	} else {
		p.inPractice(do)
	}
}

const practiceOffer = "practice"

// inPractice does something that only Practice allows. A puzzle simply becomes that, unless a rating is at stake, and
// any other Classic game is offered the change once.
func (p *play) inPractice(do func()) {
	carryOn := func() {
		p.send(game.Practise{})
		do()
	}
	switch mode := p.Game.Mode(); {
	case mode == game.Practice:
		do()
	case mode != game.Classic || p.Game.State().Over():
		p.Warn(words.Window().Refusal(game.NoTakeBacks))
	case p.atStake():
		p.Ask(words.L("Count this puzzle as missed?"), words.L("With the coach's help, a rated puzzle counts as missed."), words.L("Ask the coach"), carryOn)
	case puzzle.IsPuzzle(p.setup.Puzzle):
		carryOn()
	case slices.Contains(p.Game.Record().Declined, practiceOffer):
		p.Warn(words.Window().Refusal(game.NoTakeBacks))
	default:
		p.Game.Send(game.Decline{Offer: practiceOffer})
		p.Frame.Offer(words.L("Carry on as Practice?"),
			words.L("In Practice you can take moves back and ask the coach, but this game will set no record."),
			words.L("Carry on as Practice"), carryOn)
	}
}

// tryAgain goes on from an ended game's first n jumps: in the same game if that can be taken back, and else in Practice.
func (p *play) tryAgain(n int) {
	if p.Game.Roams() {
		p.goTo(n)
	} else {
		p.replace(game.Practice, p.Game.State().Jumps()[:n]...)
	}
}
