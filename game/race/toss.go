package race

import (
	"slices"

	"marbles/game/internal/pcg"
)

// First is how the first player is chosen.
type First uint8

// The ways to choose.
const (
	// ByHighCard ranks an ace above a king, and a joker above that.
	ByHighCard First = iota
	// ByDice takes the highest total of two dice.
	ByDice
	// BySeat takes Setup.FirstSeat.
	BySeat
)

// Throw is one seat's try at going first: a Card or two Dice.
type Throw struct {
	Seat Seat
	Card Card
	Dice [2]int
	// Best marks the highest throw of its round. If there are several, those seats go again.
	Best bool
}

func (t Throw) score() int {
	switch rank := t.Card.Rank(); {
	case t.Card == NoCard:
		return t.Dice[0] + t.Dice[1]
	case rank == Ace:
		return int(Joker)
	case rank == Joker:
		return int(Joker) + 1
	default:
		return int(rank)
	}
}

// Toss chooses the first player of the game with this seed, and lists the rounds it took; there are
// none for a fixed seat. Cards drawn for it go back before the deal.
func (s Setup) Toss(seed uint64) (rounds [][]Throw, first Seat) {
	if s.First == BySeat || s.Seats < MinSeats {
		return nil, s.FirstSeat
	}
	random := pcg.New(seed, tossStream)
	round := make([]Throw, s.Seats)
	for i := range round {
		round[i].Seat = Seat(i)
	}
	for len(round) > 1 {
		s.throw(&random, round)
		best := slices.MaxFunc(round, func(a, b Throw) int { return a.score() - b.score() }).score()
		var again []Throw
		for i, t := range round {
			if t.score() == best {
				round[i].Best = true
				again = append(again, Throw{Seat: t.Seat})
			}
		}
		rounds, round = append(rounds, round), again
	}
	return rounds, round[0].Seat
}

func (s Setup) throw(random *pcg.Rand, round []Throw) {
	if s.First == ByDice {
		for i := range round {
			round[i].Dice = [2]int{1 + random.Below(6), 1 + random.Below(6)}
		}
		return
	}
	cards := slices.Clone(fullDeck[:s.Rules.deckSize()])
	pcg.Shuffle(random, cards)
	for i := range round {
		round[i].Card = cards[i]
	}
}
