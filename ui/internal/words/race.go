package words

import (
	"errors"

	"marbles/game/race"
	"marbles/game/race/host"
)

// raceRefusal words a refusal by the rules of Pegs & Marbles.
func (l *Localizer) raceRefusal(err error) (string, bool) {
	if why, ok := errors.AsType[host.Refusal](err); ok {
		return l.hostRefusal(why), true
	}
	var why race.Refusal
	if !errors.As(err, &why) {
		return "", false
	}
	for _, word := range []func(race.Refusal) string{l.marbleRefusal, l.cardRefusal, l.stepRefusal} {
		if text := word(why); text != "" {
			return text, true
		}
	}
	return "", false
}

func (l *Localizer) marbleRefusal(why race.Refusal) string {
	switch why {
	case race.NoSuchMarble:
		return l.L("There is no marble in that hole.")
	case race.NotYours:
		return l.L("That marble is an opponent's.")
	case race.OwnFiveFirst:
		return l.L("You may move a partner's marbles only once your own five are in.")
	case race.NextPartnerFirst:
		return l.L("You may help only the next partner clockwise who has not finished.")
	case race.OnlyReleases:
		return l.L("This card only brings a marble out of start.")
	case race.NothingToSwap:
		return l.L("A swap needs two marbles of different colours on the track.")
	case race.AlreadyMoved:
		return l.L("The rest of a split goes to a different marble.")
	case race.NeedsRelease:
		return l.L("This card cannot bring a marble out of start.")
	case race.ComeOutTaken:
		return l.L("A marble of the same colour is on the come-out hole.")
	case race.OwnColour:
		return l.L("A marble cannot land on its own colour.")
	case race.OwnInTheWay:
		return l.L("At this table a marble cannot pass its own colour.")
	case race.Overshoots:
		return l.L("That would go past the last hole of the ending zone.")
	case race.BlockedInEnding:
		return l.L("A marble in the ending zone is in the way.")
	case race.NoRetreat:
		return l.L("At this table a marble in the ending zone cannot go backward.")
	case race.BackwardNeedsTrack:
		return l.L("The marble that goes backward must be on the track.")
	case race.JumpNeedsTrack:
		return l.L("A jump needs a marble that is on the track.")
	case race.JumpNeedsTarget:
		return l.L("A jump must land on another player's marble on the track.")
	case race.PartnerOnGate:
		return l.L("That partner's marble is already on its gate.")
	case race.PartnerGateBlocked:
		return l.L("The partner's marble could not land on its gate.")
	case race.NoSecondPart:
		return l.L("No other marble could move the rest of the split.")
	case race.NoCardMoves:
		return l.L("None of your cards can move that marble.")
	case race.NoCardReaches:
		return l.L("None of your cards takes that marble there.")
	case race.OutOfReach:
		return l.L("This card does not take that marble there.")
	}
	return ""
}

func (l *Localizer) cardRefusal(why race.Refusal) string {
	switch why {
	case race.NothingOut:
		return l.L("There is no marble out for this card to move.")
	case race.NeedsTwoMarbles:
		return l.L("This card must be split between two marbles.")
	case race.NoOpponentOnTrack:
		return l.L("There is no opponent on the track to land on.")
	case race.NoMarbleFits:
		return l.L("No marble can move that many holes.")
	}
	return ""
}

func (l *Localizer) stepRefusal(why race.Refusal) string {
	switch why {
	case race.NotYourTurn:
		return l.L("It is not your turn.")
	case race.NoSuchCard:
		return l.L("That card is not in your hand.")
	case race.PickACard:
		return l.L("Pick a card first.")
	case race.CardPicked:
		return l.L("You have already picked a card.")
	case race.MustPlay:
		return l.L("You cannot discard while you have a card that must be played.")
	case race.PlayOrDiscard:
		return l.L("Move a marble with the card first.")
	case race.SplitUnfinished:
		return l.L("Play the rest of the split first.")
	case race.CardSpent:
		return l.L("The card has been used. End the turn, or undo.")
	case race.TurnBegun:
		return l.L("Finish or undo the play first.")
	case race.MercyIsOff:
		return l.L("The mercy rule is already off.")
	case race.MercyIsNeeded:
		return l.L("Without mercy, no card would bring a marble out.")
	case race.MercyIsOn:
		return l.L("The mercy rule is already on.")
	}
	return ""
}
