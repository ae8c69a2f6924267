package table

import (
	"marbles/game/race"
	"marbles/ui/internal/words"
)

// exercise is one turn of the lesson: a position, what to do in it, and what that showed.
type exercise struct {
	position, title, task, moral string
	// moves is how many marbles the right play moves.
	moves int
}

func exercises(race.Rules) []exercise {
	return []exercise{
		{
			"marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=3,K,A,6,10,Q", words.L("Coming out"),
			words.L("You are Red, and race five marbles from your cross to your ending zone. Only an ace brings one out. Click the ace."),
			words.L("It stands on your come-out hole. Nothing is final until you press End turn."), 1,
		},
		{
			"marbles=S,S,S,S,8/S,S,S,S,S turn=1 hand=9,8,JK", words.L("The shortcut"),
			words.L("The race runs clockwise, all the way round to your square gate. But an 8 moves backward. Play it."),
			words.L("Three holes short of the gate, and a whole lap saved. End the turn."), 1,
		},
		{
			"marbles=S,S,S,S,0/S,S,S,S,S turn=1 hand=10,K,6,9", words.L("An exact count"),
			words.L("A marble turns in at its gate, and cannot go past the last hole of the ending zone. Find the card that fits."),
			words.L("Safe: nothing can capture it there. End the turn."), 1,
		},
		{
			"marbles=S,S,12,26,E3/S,S,S,15,50 turn=1 hand=7,9", words.L("A split"),
			words.L("A 7 may be shared between two marbles, and a 9 must be. Pick one, drag a marble to a numbered hole, then move another the rest."),
			words.L("Either part of a split can capture, by landing on another colour. End the turn."), 2,
		},
		{
			"marbles=S,S,S,19,E5/S,S,S,36,66 turn=1 hand=JK", words.L("The joker"),
			words.L("A joker jumps one of your marbles onto an opponent anywhere on the track. Pick it, and choose your victim."),
			words.L("That marble must start all over again. End the turn."), 1,
		},
		{
			"marbles=S,S,S,S,S/S,S,S,S,20/S,S,S,36,E5/S,S,S,S,S teams=ABAB turn=1 hand=5,K", words.L("Partners"),
			words.L("In teams, partners win together, and you may move their marbles too. You have none out, so drag Yellow's into its ending zone."),
			words.L("Moving the marble picked the card for you, as it does in any turn. End the turn."), 1,
		},
	}
}

// right reports whether a whole play is what the exercise is about.
func (e exercise) right(moved []race.Part) bool { return len(moved) == e.moves }

// farewell tells what the exercises have left out.
func farewell(race.Rules) string {
	return words.L("Other cards move forward by their number, and face cards 10. When you cannot play, you discard. The first with all five marbles in wins.")
}
