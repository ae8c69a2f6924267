package words

import (
	"errors"

	"fyne.io/fyne/v2/lang"

	"marbles/game/race"
)

// raceRefusal words a refusal by the rules of Pegs & Marbles.
func raceRefusal(err error) (string, bool) {
	var why race.Refusal
	if !errors.As(err, &why) {
		return "", false
	}
	for _, word := range []func(race.Refusal) string{marbleRefusal, cardRefusal, stepRefusal} {
		if text := word(why); text != "" {
			return text, true
		}
	}
	return "", false
}

func marbleRefusal(why race.Refusal) string {
	switch why {
	case race.NoSuchMarble:
		return lang.L("There is no marble in that hole.")
	case race.NotYours:
		return lang.L("That marble is an opponent's.")
	case race.OwnFiveFirst:
		return lang.L("You may move a partner's marbles only once your own five are in.")
	case race.AlreadyMoved:
		return lang.L("The rest of a split goes to a different marble.")
	case race.NeedsRelease:
		return lang.L("This card cannot bring a marble out of start.")
	case race.ComeOutTaken:
		return lang.L("A marble of the same colour is on the come-out hole.")
	case race.OwnColour:
		return lang.L("A marble cannot land on its own colour.")
	case race.OwnInTheWay:
		return lang.L("At this table a marble cannot pass its own colour.")
	case race.Overshoots:
		return lang.L("That would go past the last hole of the ending zone.")
	case race.BlockedInEnding:
		return lang.L("A marble in the ending zone is in the way.")
	case race.NoRetreat:
		return lang.L("At this table an 8 cannot take a marble out of the ending zone.")
	case race.BackwardNeedsTrack:
		return lang.L("The marble that goes backward must be on the track.")
	case race.JokerNeedsTrack:
		return lang.L("A joker needs a marble that is on the track.")
	case race.JokerNeedsTarget:
		return lang.L("A joker must land on another player's marble on the track.")
	case race.PartnerOnGate:
		return lang.L("That partner's marble is already on its gate.")
	case race.PartnerGateBlocked:
		return lang.L("The partner's marble could not land on its gate.")
	case race.NoSecondPart:
		return lang.L("No other marble could move the rest of the split.")
	case race.OutOfReach:
		return lang.L("This card does not take that marble there.")
	}
	return ""
}

func cardRefusal(why race.Refusal) string {
	switch why {
	case race.NothingOut:
		return lang.L("There is no marble out for this card to move.")
	case race.NeedsTwoMarbles:
		return lang.L("This card must be split between two marbles.")
	case race.NoOpponentOnTrack:
		return lang.L("There is no opponent on the track to land on.")
	case race.NoMarbleFits:
		return lang.L("No marble can move that many holes.")
	}
	return ""
}

func stepRefusal(why race.Refusal) string {
	switch why {
	case race.NotYourTurn:
		return lang.L("It is not your turn.")
	case race.NoSuchCard:
		return lang.L("That card is not in your hand.")
	case race.PickACard:
		return lang.L("Pick a card first.")
	case race.CardPicked:
		return lang.L("You have already picked a card.")
	case race.MustPlay:
		return lang.L("You cannot discard while you have a card that must be played.")
	case race.PlayOrDiscard:
		return lang.L("Move a marble with the card first.")
	case race.SplitUnfinished:
		return lang.L("Play the rest of the split first.")
	case race.CardSpent:
		return lang.L("The card has been used. End the turn, or undo.")
	case race.TurnBegun:
		return lang.L("Finish or undo the play first.")
	case race.MercyIsOn:
		return lang.L("The mercy rule is already on.")
	}
	return ""
}
