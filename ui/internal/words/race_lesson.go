package words

import (
	"strings"

	"marbles/game/race"
	"marbles/game/race/lesson"
)

// Exercise names a turn of the lesson, says what to do in it, and what that showed.
func (l *Localizer) Exercise(e lesson.Exercise) (title, task, moral string) {
	rules := e.Position.Rules
	switch e.Topic {
	case lesson.ComingOut:
		return l.L("Coming out"), l.comingOutTask(rules),
			l.L("It stands on your come-out hole. Nothing is final until you press End turn.")
	case lesson.Shortcut:
		return l.L("The shortcut"),
			l.L("The race runs clockwise, all the way round to your square gate. But an 8 moves backward. Play it."),
			l.L("Three holes short of the gate, and a whole lap saved. End the turn.")
	case lesson.ExactCount:
		task = l.L("A marble turns in at its gate, and cannot go past the last hole of the ending zone. Find the card that fits.")
		if rules.Overshoot {
			task = l.L("A marble turns in at its gate. Too high a card takes it past, for another lap. Find the card that fits.")
		}
		return l.L("An exact count"), task, l.L("Safe: nothing can capture it there. End the turn.")
	case lesson.Split:
		return l.L("A split"), l.splitTask(rules),
			l.L("Either part of a split can capture, by landing on another colour. End the turn.")
	case lesson.Joker:
		task, moral = l.jokerExercise(rules)
		return l.L("The joker"), task, moral
	case lesson.Lifting:
		task, moral = l.liftingExercise(rules)
	case lesson.Helping:
		task, moral = l.helpingExercise(rules)
	}
	return l.L("Partners"), task, moral
}

func (l *Localizer) comingOutTask(rules race.Rules) string {
	how := l.L("Only an ace brings one out. Click the ace.")
	switch faces := rules.Power(race.King).Releases; {
	case rules.HeadStart && faces:
		how = l.L("One begins outside. Pick an ace or a face card, and drag another onto the pointed hole.")
	case rules.HeadStart:
		how = l.L("One begins outside. Pick the ace, and drag another onto the pointed hole.")
	case faces:
		how = l.L("An ace or a face card brings one out. Click one.")
	}
	return l.L("You are Red, and race five marbles from your cross to your ending zone.") + " " + how
}

func (l *Localizer) splitTask(rules race.Rules) string {
	cards := l.L("A 7 may be shared between two marbles.")
	switch rules.Power(9).Split {
	case race.MustSplit:
		cards = l.L("A 7 may be shared between two marbles, and a 9 must be.")
	case race.MustSplitBack:
		cards += " " + l.L("A 9 must be: one forward, one back.")
	case race.MaySplitBack:
		cards += " " + l.L("So may a 9: one forward, one back.")
	}
	return cards + " " + l.L("Pick the 7, move one marble part of the way, and another the rest.")
}

func (l *Localizer) jokerExercise(rules race.Rules) (task, moral string) {
	task = l.L("A joker jumps one of your marbles onto an opponent anywhere on the track. Pick it, and choose your victim.")
	if rules.JokerFromStart {
		task = l.L("A joker jumps a marble, even from your cross, onto an opponent on the track. Pick it, a marble and your victim.")
	}
	if rules.JokersPlay {
		return task, l.L("That marble must start all over again. A joker cannot be kept for later. End the turn.")
	}
	return task, l.L("That marble must start all over again. End the turn.")
}

func (l *Localizer) liftingExercise(rules race.Rules) (task, moral string) {
	task = l.L("In teams, partners win together. Landing on a partner lifts that marble to its gate. Drag yours onto Yellow's.")
	if rules.HelpWhenFinished {
		return task, l.L("Nearly a lap saved. Once your own five are in, you move your partner's marbles. End the turn.")
	}
	return task, l.L("Nearly a lap saved. You may also move your partner's marbles at any time. End the turn.")
}

func (l *Localizer) helpingExercise(rules race.Rules) (task, moral string) {
	task = l.L("In teams, partners win together, and you may move their marbles too. You have none out, so drag Yellow's into its ending zone.")
	if rules.HelpWhenFinished {
		task = l.L("In teams, partners win together. Once your own five are in, you move theirs. Drag Yellow's into its ending zone.")
	}
	return task, l.L("Moving the marble picked the card for you, as it does in any turn. End the turn.")
}

// Farewell tells what the lesson's exercises have left out.
func (l *Localizer) Farewell(rules race.Rules) string {
	told := []string{l.L("Other cards move forward by their number, and face cards 10.")}
	if rules.FacesRise {
		told[0] = l.L("Other cards move forward by their number, and face cards 11, 12 and 13.")
	}
	if rules.TwoSwaps {
		told = append(told, l.L("A 2 may swap places instead."))
	}
	if rules.OwnBlocks {
		told = append(told, l.L("Never pass your own colour."))
	}
	told = append(told, l.L("When you cannot play, you discard."))
	if rules.Mercy {
		told = append(told, l.L("After three discards running with none on the track, any card brings a marble out."))
	}
	return strings.Join(append(told, l.L("The first with all five marbles in wins.")), " ")
}
