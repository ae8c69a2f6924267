// Package lesson is the turns that teach Pegs & Marbles under any house rules, and what counts as right in each.
package lesson

import (
	"fmt"
	"slices"
	"strings"

	"marbles/game/race"
)

// Topic is what an exercise teaches.
type Topic uint8

// The topics.
const (
	ComingOut Topic = iota
	Shortcut
	ExactCount
	Split
	Jump
	// Helping is moving a partner's marble.
	Helping
	// Lifting is landing on a partner. It takes the place of Helping where that sends the partner to the gate.
	Lifting
)

// Exercise is one turn of the lesson, which the first seat plays.
type Exercise struct {
	Topic    Topic
	Position race.Position
	// Cards lists the ranks in the hand that have a Right play.
	Cards []race.Rank
}

// Exercises lists the lesson's turns under rules that make a game. It leaves out a topic that no card has to do with.
func Exercises(rules race.Rules) (all []Exercise) {
	partners := Helping
	if rules.PartnerToGate {
		partners = Lifting
	}
	for _, topic := range []Topic{ComingOut, Shortcut, ExactCount, Split, Jump, partners} {
		position, err := race.ParsePosition(topic.line(&rules) + " turn=1 hand=A")
		if err != nil {
			panic(err) // a line below is damaged
		}
		position.Rules = rules
		e := Exercise{Topic: topic, Position: position}
		if e.deal(); e.Cards != nil {
			all = append(all, e)
		}
	}
	return all
}

// The holes of the first seat, on a track of four sides.
const gate, comeOut, track = 3, 8, 72

// line is the marbles and teams that show a topic under some rules.
func (t Topic) line(rules *race.Rules) string {
	deck := rules.Deck()
	// A middling count leaves cards that are too high, and is the lowest in few decks.
	count := slices.MinFunc(slices.Collect(deck[race.MovesForward].All()), func(a, b int) int { return (a-6)*(a-6) - (b-6)*(b-6) })
	// From there, the count takes a marble three holes in, or as far as it goes.
	short := max(0, count-3)
	switch {
	case t == ComingOut && !deck.Has(race.Releases):
		return fmt.Sprintf("marbles=S,S,S,S,S/S,S,S,S,S discards=%d,0", rules.Mercy)
	case t == ComingOut && rules.HeadStart:
		// The first marble has moved on, or it would bar the come-out.
		return "marbles=S,S,S,S,14/S,S,S,S,44"
	case t == ComingOut:
		return "marbles=S,S,S,S,S/S,S,S,S,S"
	case t == Shortcut:
		return fmt.Sprintf("marbles=S,S,S,S,%d/S,S,S,S,S", min(comeOut, gate+max(1, deck[race.MovesBack].Most())))
	case t == ExactCount:
		return fmt.Sprintf("marbles=S,S,S,S,%d/S,S,S,S,S", (track+gate-short)%track)
	case t == Split:
		return "marbles=S,S,12,26,E3/S,S,S,15,50"
	case t == Jump:
		return "marbles=S,S,S,19,E5/S,S,S,36,66"
	case t == Lifting:
		return fmt.Sprintf("marbles=S,S,S,S,%d/S,S,S,S,20/S,S,S,56,E5/S,S,S,S,S teams=ABAB", 56-count)
	case rules.Help != race.HelpAlways:
		return fmt.Sprintf("marbles=E1,E2,E3,E4,E5/S,S,S,S,20/S,S,S,%d,E5/S,S,S,S,S teams=ABAB", track/2+gate-short)
	}
	return fmt.Sprintf("marbles=S,S,S,S,S/S,S,S,S,20/S,S,S,%d,E5/S,S,S,S,S teams=ABAB", track/2+gate-short)
}

// hands says, for each topic, how many cards do what is asked, and how many others lie beside them.
var hands = [...]struct{ right, others int }{
	ComingOut: {3, 3}, Shortcut: {1, 2}, ExactCount: {1, 3}, Split: {2, 0}, Jump: {1, 0}, Helping: {1, 1}, Lifting: {1, 1},
}

// deal finds the hand by trying each rank in the deck.
func (e *Exercise) deal() {
	var others []race.Rank
	most, rules := hands[e.Topic], &e.Position.Rules
	for _, rank := range rules.InDeck() {
		// The others are plain cards, which need no explaining, and no two alike.
		switch powers := rules.Powers(rank); {
		case e.hasRightPlay(rank):
			e.Cards = append(e.Cards, rank)
		case powers.Only(race.MovesForward) && !slices.ContainsFunc(others, func(r race.Rank) bool { return rules.Powers(r) == powers }):
			others = append(others, rank)
		}
	}
	// Of those that would do, the simplest teach best.
	slices.SortStableFunc(e.Cards, func(a, b race.Rank) int { return e.oddness(a) - e.oddness(b) })
	e.Cards, others = e.Cards[:min(len(e.Cards), most.right)], others[max(0, len(others)-most.others):]
	slices.Sort(e.Cards)
	others = others[:min(len(others), rules.HandSize()-len(e.Cards))]
	var names []string
	for _, rank := range slices.Concat(e.Cards, others) {
		names = append(names, rank.String())
	}
	e.Position.Hand, _ = race.ParseHand(strings.Join(names, ",")) // if there are none, the exercise is left out
}

// oddness counts a rank's powers. Where a count is to be found, one that goes further is better.
func (e *Exercise) oddness(rank race.Rank) int {
	powers := e.Position.Rules.Powers(rank)
	return race.MaxCount*len(powers.List()) - max(0, powers[race.MovesForward].Most())
}

func (e *Exercise) hasRightPlay(rank race.Rank) bool {
	e.Position.Hand = race.Hand{rank.Card()}
	return slices.ContainsFunc(e.Position.View().Choices(nil).Ways, func(c race.Choice) bool {
		return e.Topic == Split && c.Rests != nil || c.Whole && e.Right([]race.Part{c.Part})
	})
}

// Right reports whether a whole play is what the exercise is about. A discard moves nothing, and never is.
func (e Exercise) Right(moved []race.Part) bool {
	if e.Topic == Split {
		return len(moved) == 2
	}
	if len(moved) != 1 {
		return false
	}
	switch part, board := moved[0], e.Position.Board; e.Topic {
	case ComingOut:
		return part.Kind == race.Release || part.Kind == race.MercyRelease
	case Shortcut:
		return part.Kind == race.Backward && slices.Contains(part.Path, board.Gate(0))
	case Jump:
		return part.Kind == race.Jump
	case Lifting:
		return part.Kind == race.Forward && len(part.Bumps) > 0 && part.Bumps[0].ToGate
	default:
		return board.Hole(part.From).Zone == race.Track && board.Hole(part.To).Zone == race.Ending
	}
}
