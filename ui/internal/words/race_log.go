package words

import (
	"fmt"
	"strings"

	"marbles/game/race"
)

// Turn tells what everyone saw of a turn of Pegs & Marbles. names has one for each seat.
func (l *Localizer) Turn(s race.Summary, board race.Board, names []string) string {
	var told []string
	switch name, card := names[s.Seat], l.aCard(s.Card.Rank()); s.Action {
	case race.SwitchedOnMercy:
		return l.L("The table switched on the mercy rule.")
	case race.SwitchedOffMercy:
		return l.L("The table switched off the mercy rule.")
	case race.FinishedNow:
		return l.L("The table finished the game early.")
	case race.DiscardedCard:
		told = append(told, fmt.Sprintf(l.L("%s discarded %s."), name, card))
	default:
		moves := make([]string, len(s.Parts))
		for i, p := range s.Parts {
			if moves[i] = l.partMoved(p, board); p.Kind == race.Swap {
				moves[i] = fmt.Sprintf(l.L("a swap with %s"), names[race.Owner(p.With)])
			}
			if owner := race.Owner(p.Marble); owner != s.Seat {
				moves[i] = fmt.Sprintf(l.L("%s for %s"), moves[i], names[owner])
			}
		}
		told = append(told, fmt.Sprintf(l.L("%s played %s: %s."), name, card, strings.Join(moves, ", ")))
	}
	for _, p := range s.Parts {
		for _, b := range p.Bumps {
			told = append(told, l.bumped(b, names[race.Owner(b.Marble)]))
		}
	}
	if s.Reshuffled {
		told = append(told, l.L("The discards were shuffled into a new pile."))
	}
	return strings.Join(told, " ")
}

func (l *Localizer) partMoved(p race.Part, board race.Board) string {
	switch {
	case p.Kind == race.Jump:
		return l.L("a jump")
	case p.Count == 0:
		return l.L("a marble out")
	case p.Count < 0:
		return fmt.Sprintf(l.L("back %d"), -p.Count)
	case board.Hole(p.From).Zone == race.Track && board.Hole(p.To).Zone == race.Ending:
		return l.L("into the ending zone")
	}
	return fmt.Sprintf(l.L("forward %d"), p.Count)
}

func (l *Localizer) bumped(b race.Bump, name string) string {
	if b.ToGate {
		return fmt.Sprintf(l.L("%s was sent on to the gate."), name)
	}
	return fmt.Sprintf(l.L("%s was sent back to start."), name)
}

// Fates tells a player what the others have done to their marbles, and whether any of it was harm.
func (l *Localizer) Fates(fates []race.Fate) (text string, harm bool) {
	var told, helpers []string
	for _, f := range fates {
		switch {
		case f.Kind == race.SentBack && f.Marbles > 1:
			told = append(told, fmt.Sprintf(l.L("%s sent %d of your marbles back."), f.By, f.Marbles))
		case f.Kind == race.SentBack:
			told = append(told, fmt.Sprintf(l.L("%s sent you back."), f.By))
		case f.Kind == race.Swapped:
			told = append(told, fmt.Sprintf(l.L("%s swapped places with you."), f.By))
		case f.Kind == race.Lifted:
			told = append(told, fmt.Sprintf(l.L("%s lifted you to your gate."), f.By))
		default:
			helpers = append(helpers, f.By)
		}
	}
	if len(helpers) == 1 {
		told = append(told, fmt.Sprintf(l.L("%s moved for you."), helpers[0]))
	} else if len(helpers) > 1 {
		told = append(told, l.L("Your partners moved for you."))
	}
	return strings.Join(told, " "), len(fates) > 0 && fates[0].Kind == race.SentBack
}

// Opening says how a game began: with a deal, or from a position.
func (l *Localizer) Opening(first string, fromPosition bool) string {
	if fromPosition {
		return fmt.Sprintf(l.L("The game is taken up with %s to play."), first)
	}
	return fmt.Sprintf(l.L("%s goes first."), first)
}
