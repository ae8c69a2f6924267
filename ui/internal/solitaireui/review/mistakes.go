package review

import (
	"fmt"
	"slices"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
	"marbles/ui/internal/words"
)

// answer is what Why has led to: first the best try after a mistake, and then the proof that it must fail.
type answer struct {
	// bestTry is the sentence that goes with the try, which begins after so many jumps of the game.
	bestTry string
	after   int
	// proof is where a reason shows, once one is found.
	proof *game.Place
}

func (a answer) trying() bool { return a.bestTry != "" }

func (r *review) played() []solitaire.Jump { return r.Game.Lines()[0].Jumps() }

// mistake is the one made in the position on show, if any. In a side line, the player is not to be warned off.
func (r *review) mistake() (solver.Mistake, bool) {
	for _, m := range r.findings[0].Mistakes() {
		if r.Game.Place() == (game.Place{Steps: m.Index}) && !r.answer.trying() && !r.coach.Proof {
			return m, true
		}
	}
	return solver.Mistake{}, false
}

// nextMistake goes to the position before the game's next mistake, and after the last to the first.
func (r *review) nextMistake() {
	all, at := r.findings[0].Mistakes(), r.Game.Place().Steps
	if len(all) == 0 {
		r.Warn(r.findings[0].Summary(r.setup.Board, r.played()))
		return
	}
	next := max(0, slices.IndexFunc(all, func(m solver.Mistake) bool { return m.Index > at }))
	r.view, r.coach.Proof = plainView, false
	r.seek(game.Place{Steps: all[next].Index})
}

// why plays the best try after a mistake: the one on show, or else the one that decided the game. Asked again, it gives the proof.
func (r *review) why() {
	f, played := r.findings[0], r.played()
	switch {
	case len(f.Drops) == 0:
		r.Warn(f.Summary(r.setup.Board, played))
		return
	case r.answer.trying():
		r.prove()
		return
	}
	m, shown := r.mistake()
	if !shown || !slices.Contains(f.Drops, m) {
		decisive := f.LastChance(r.setup.Puzzle, len(played))
		m = f.Drops[max(0, slices.IndexFunc(f.Drops, func(m solver.Mistake) bool { return m.Index >= decisive }))]
	}
	after := f.Outlooks[m.Index+1]
	r.view = plainView
	r.seek(game.Place{Steps: m.Index})
	if !r.turnOnto(slices.Concat(played[m.Index:m.Index+1], after.Jumps)) {
		return
	}
	asked := answer{bestTry: words.Window().BestTry(r.setup.Puzzle, r.setup.Board.JumpName(played[m.Index]), after), after: m.Index + 1}
	lines := []int{0, r.Game.Place().Line}
	r.coach.FirstReason(r.Ctx, [][]solitaire.Jump{played, r.line()}, asked.after, func(line, jumps int) {
		if r.answer == asked {
			r.answer.proof = &game.Place{Line: lines[line], Steps: jumps}
		}
	})
	r.answer = asked
	r.controls.Play()
}

// prove goes to where a reason shows, which is often some jumps after the mistake.
func (r *review) prove() {
	wrong, at := r.answer.after, r.answer.proof
	if at == nil {
		r.Warn(words.L("There is no simple reason."))
		return
	}
	r.seek(*at)
	r.coach.Proof = true
	r.arrive()
	if at.Steps > wrong {
		r.Say(fmt.Sprintf(words.L("It went wrong with jump %d, and this is where it shows."), wrong))
	}
}
