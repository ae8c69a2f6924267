package race

// Refusal is why the rules turn down a card, a marble or a step.
type Refusal uint8

const allowed Refusal = 0

// Why a marble cannot make a move.
const (
	NoSuchMarble Refusal = iota + 1
	NotYours
	OwnFiveFirst
	NextPartnerFirst
	AlreadyMoved
	NeedsRelease
	OnlyReleases
	ComeOutTaken
	OwnColour
	OwnInTheWay
	Overshoots
	BlockedInEnding
	NoRetreat
	BackwardNeedsTrack
	JumpNeedsTrack
	JumpNeedsTarget
	NothingToSwap
	PartnerOnGate
	PartnerGateBlocked
	NoSecondPart
	NoCardMoves
	NoCardReaches
	OutOfReach
)

// Why a card cannot be played. If one reason above stops every marble, that is given instead.
const (
	NothingOut Refusal = iota + OutOfReach + 1
	NeedsTwoMarbles
	NoOpponentOnTrack
	NoMarbleFits
)

// Why a step does not fit the turn.
const (
	NotYourTurn Refusal = iota + NoMarbleFits + 1
	NoSuchCard
	PickACard
	CardPicked
	MustPlay
	PlayOrDiscard
	SplitUnfinished
	CardSpent
	TurnBegun
	MercyIsOn
	MercyIsOff
	MercyIsNeeded
)

var refusalText = [...]string{
	allowed:            "refused",
	NoSuchMarble:       "there is no such marble",
	NotYours:           "that marble is an opponent's",
	OwnFiveFirst:       "you may move a partner's marbles only once your own five are in",
	NextPartnerFirst:   "you may move only the marbles of the next partner clockwise who has not finished",
	OnlyReleases:       "this card only releases a marble from start",
	NothingToSwap:      "a swap needs two marbles of different colours on the track",
	AlreadyMoved:       "the rest of a split goes to a different marble",
	NeedsRelease:       "this card cannot release a marble from start",
	ComeOutTaken:       "a marble of the same colour is on the come-out hole",
	OwnColour:          "a marble cannot land on its own colour",
	OwnInTheWay:        "a marble cannot pass its own colour",
	Overshoots:         "that would go past the last hole of the ending zone",
	BlockedInEnding:    "a marble in the ending zone is in the way",
	NoRetreat:          "a marble in the ending zone cannot go backward",
	BackwardNeedsTrack: "the marble that goes backward must be on the track",
	JumpNeedsTrack:     "a jump needs a marble that is on the track",
	JumpNeedsTarget:    "a jump must land on an opponent's marble on the track",
	PartnerOnGate:      "a partner's marble is already on its gate there",
	PartnerGateBlocked: "the partner's marble could not land on its gate",
	NoSecondPart:       "no other marble could move the rest of the split",
	NoCardMoves:        "no card in the hand can move that marble",
	NoCardReaches:      "no card in the hand takes that marble there",
	OutOfReach:         "this card does not take that marble there",
	NothingOut:         "there is no marble out for this card to move",
	NeedsTwoMarbles:    "this card must be split between two marbles",
	NoOpponentOnTrack:  "no opponent's marble is on the track",
	NoMarbleFits:       "no marble can move that many holes",
	NotYourTurn:        "it is not your turn",
	NoSuchCard:         "that card is not in the hand",
	PickACard:          "pick a card first",
	CardPicked:         "a card has already been picked",
	MustPlay:           "you cannot discard while you have a card that must be played",
	PlayOrDiscard:      "the card has not been played or discarded yet",
	SplitUnfinished:    "the rest of the split must be played",
	CardSpent:          "the card has been used; end the turn or undo",
	TurnBegun:          "finish or undo the play first",
	MercyIsOn:          "mercy is already on",
	MercyIsOff:         "mercy is already off",
	MercyIsNeeded:      "without mercy, no card would release a marble",
}

func (r Refusal) Error() string { return refusalText[r] }

func (r Refusal) err() error {
	if r == allowed {
		return nil
	}
	return r
}
