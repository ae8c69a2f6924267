package words

import (
	"fmt"
	"slices"

	"marbles/game/race"
	"marbles/game/race/lesson"
)

// Exercise names a turn of the lesson, says what to do in it, and what that showed.
func (l *Localizer) Exercise(e lesson.Exercise) (title, task, moral string) {
	rules, card := e.Position.Rules, l.anyOf(e.Cards)
	switch e.Topic {
	case lesson.ComingOut:
		return l.L("Coming out"), l.comingOutTask(e),
			l.L("It stands on your come-out hole. Nothing is final until you press End turn.")
	case lesson.Shortcut:
		return l.L("The shortcut"),
			fmt.Sprintf(l.L("The race runs clockwise, all the way round to your square gate. But some cards move backward. Play %s that way."), card),
			l.L("That has saved a whole lap. End the turn.")
	case lesson.ExactCount:
		task = l.L("A marble turns in at its gate, and cannot go past the last hole of the ending zone. Find the card that fits.")
		if rules.Overshoot {
			task = l.L("A marble turns in at its gate. Too high a card takes it past, for another lap. Find the card that fits.")
		}
		return l.L("An exact count"), task, l.L("Safe: nothing can capture it there. End the turn.")
	case lesson.Split:
		return l.L("A split"), fmt.Sprintf(l.L("Some cards are shared between two marbles. Pick %s, move one marble part of the count, and another the rest."), card),
			l.L("Either part of a split can capture, by landing on another colour. End the turn.")
	case lesson.Jump:
		task, moral = l.jumpExercise(rules, card)
		return l.L("The jump"), task, moral
	case lesson.Lifting:
		task, moral = l.liftingExercise(rules)
	case lesson.Helping:
		task, moral = l.helpingExercise(rules)
	}
	return l.L("Partners"), task, moral
}

func (l *Localizer) comingOutTask(e lesson.Exercise) string {
	rules := e.Position.Rules
	how := l.L("Click one.")
	if e.Position.Count(0, race.Track) > 0 {
		how = l.L("One is out already. Pick such a card, and drag another onto the pointed hole.")
	}
	return paragraph(l.L("You are Red, and race five marbles from your cross to your ending zone."), l.NeedToComeOut(rules), how)
}

func (l *Localizer) jumpExercise(rules race.Rules, card string) (task, moral string) {
	task = when(rules.JumpFromStart, l.L("Pick %s to jump a marble, even from your cross, onto an opponent on the track. Then choose your victim."),
		l.L("Pick %s to jump one of your marbles onto an opponent anywhere on the track. Then choose your victim."))
	return fmt.Sprintf(task, card), when(rules.MustJump, l.L("That marble must start all over again. A jump cannot be kept for later. End the turn."),
		l.L("That marble must start all over again. End the turn."))
}

func (l *Localizer) liftingExercise(rules race.Rules) (task, moral string) {
	task = l.L("In teams, partners win together. Landing on a partner lifts that marble to its gate. Drag yours onto Yellow's.")
	if rules.Help != race.HelpAlways {
		return task, l.L("Nearly a lap saved. Once your own five are in, you move your partner's marbles. End the turn.")
	}
	return task, l.L("Nearly a lap saved. You may also move your partner's marbles at any time. End the turn.")
}

func (l *Localizer) helpingExercise(rules race.Rules) (task, moral string) {
	task = l.L("In teams, partners win together, and you may move their marbles too. You have none out, so drag Yellow's into its ending zone.")
	if rules.Help != race.HelpAlways {
		task = l.L("In teams, partners win together. Once your own five are in, you move theirs. Drag Yellow's into its ending zone.")
	}
	return task, l.L("Moving the marble picked the card for you, as it does in any turn. End the turn.")
}

// Farewell tells what the lesson's exercises have left out.
func (l *Localizer) Farewell(rules race.Rules) string {
	byNumber := slices.ContainsFunc(race.AllRanks(), func(r race.Rank) bool { return rules.Powers(r).ByNumber(r) })
	return paragraph(
		when(byNumber, l.L("Plain cards move forward by their number."), ""), l.L("Each card in your hand says what it does."),
		when(rules.Deck().Has(race.Swaps), l.L("Some swap your marble with another colour's."), ""),
		when(rules.OwnBlocks, l.L("Never pass your own colour."), ""), l.L("When you cannot play, you discard."),
		when(rules.Mercy > 0, l.Mercy(int(rules.Mercy)), ""), l.L("The first with all five marbles in wins."))
}
