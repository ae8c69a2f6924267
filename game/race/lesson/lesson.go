// Package lesson is the turns that teach Pegs & Marbles under any house rules, and what counts as right in each.
package lesson

import "marbles/game/race"

// Topic is what an exercise teaches.
type Topic uint8

// The topics.
const (
	ComingOut Topic = iota
	Shortcut
	ExactCount
	Split
	Joker
	// Helping is moving a partner's marble.
	Helping
	// Lifting is landing on a partner. It takes the place of Helping where that sends the partner to the gate.
	Lifting
)

// Exercise is one turn of the lesson, which the first seat plays.
type Exercise struct {
	Topic    Topic
	Position race.Position
}

// Exercises lists the lesson's turns under some rules.
func Exercises(rules race.Rules) []Exercise {
	partners := Helping
	if rules.PartnerToGate {
		partners = Lifting
	}
	var all []Exercise
	for _, topic := range []Topic{ComingOut, Shortcut, ExactCount, Split, Joker, partners} {
		position, err := race.ParsePosition(topic.line(rules) + " turn=1")
		if err != nil {
			panic(err) // a line below is damaged
		}
		position.Rules = rules
		all = append(all, Exercise{topic, position})
	}
	return all
}

// line is the marbles, teams and hand that show a topic under some rules.
func (t Topic) line(rules race.Rules) string {
	switch {
	case t == ComingOut && rules.HeadStart:
		// The first marble has moved on, or it would bar the come-out.
		return "marbles=S,S,S,S,14/S,S,S,S,44 hand=3,K,A,6,10,Q"
	case t == ComingOut:
		return "marbles=S,S,S,S,S/S,S,S,S,S hand=3,K,A,6,10,Q"
	case t == Shortcut:
		return "marbles=S,S,S,S,8/S,S,S,S,S hand=9,8,JK"
	case t == ExactCount:
		return "marbles=S,S,S,S,0/S,S,S,S,S hand=10,K,6,9"
	case t == Split && rules.Power(9).Split == race.NoSplit:
		return "marbles=S,S,12,26,E3/S,S,S,15,50 hand=7"
	case t == Split:
		return "marbles=S,S,12,26,E3/S,S,S,15,50 hand=7,9"
	case t == Joker:
		return "marbles=S,S,S,19,E5/S,S,S,36,66 hand=JK"
	case t == Lifting:
		return "marbles=S,S,S,S,45/S,S,S,S,20/S,S,S,50,E5/S,S,S,S,S teams=ABAB hand=3,5"
	case rules.HelpWhenFinished:
		return "marbles=E1,E2,E3,E4,E5/S,S,S,S,20/S,S,S,36,E5/S,S,S,S,S teams=ABAB hand=5,10"
	}
	return "marbles=S,S,S,S,S/S,S,S,S,20/S,S,S,36,E5/S,S,S,S,S teams=ABAB hand=5,10"
}

// Right reports whether a whole play is what the exercise is about. A discard moves nothing, and never is.
func (e Exercise) Right(moved []race.Part) bool {
	if e.Topic == Split {
		return len(moved) == 2
	}
	if len(moved) != 1 {
		return false
	}
	switch part := moved[0]; e.Topic {
	case ComingOut:
		return part.Kind == race.Release
	case Shortcut:
		return part.Kind == race.Backward
	case Joker:
		return part.Kind == race.JokerJump
	case Lifting:
		return len(part.Bumps) > 0 && part.Bumps[0].ToGate
	default:
		return e.Position.Board.Hole(part.To).Zone == race.Ending
	}
}
