package race

import (
	"fmt"
	"slices"
	"strings"
)

// Rank is what a card is worth. Ranks 2 to 10 are their own numbers.
type Rank uint8

// The ranks with names.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
	Joker Rank = 14
)

var rankNames = [...]string{"", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "JK"}

// AllRanks lists them, from the ace to the joker.
func AllRanks() []Rank { return []Rank{Ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, Jack, Queen, King, Joker} }

func (r Rank) String() string { return rankNames[r] }

func parseRank(text string) (Rank, error) {
	if i := slices.Index(rankNames[:], strings.ToUpper(text)); i > 0 {
		return Rank(i), nil
	}
	return 0, fmt.Errorf("there is no card %.12q; the cards are A, 2 to 10, J, Q, K and JK", text)
}

// Suit has no bearing on play.
type Suit uint8

// The suits.
const (
	Spades Suit = iota
	Hearts
	Diamonds
	Clubs
)

const suitLetters = "SHDC"

// Card is a playing card. Like cards of different decks are equal, and so are all jokers.
type Card uint8

// NoCard is the absence of a card.
const NoCard Card = 0

// Card is some card of the rank.
func (r Rank) Card() Card { return newCard(r, Spades) }

// newCard is the card of a rank and suit. A joker's suit is dropped.
func newCard(r Rank, s Suit) Card {
	if r == Joker {
		s = 0
	}
	return Card(r)<<2 | Card(s)
}

// Rank is the card's rank.
func (c Card) Rank() Rank { return Rank(c >> 2) }

// Suit is the card's suit, which means nothing for a joker.
func (c Card) Suit() Suit { return Suit(c & 3) }

// String is the rank and the suit's initial, as in 10H, or JK.
func (c Card) String() string {
	if c == NoCard || c.Rank() == Joker {
		return c.Rank().String()
	}
	return c.Rank().String() + string(suitLetters[c.Suit()])
}

// fullDeck ends with as many jokers as a deck can have.
var fullDeck = func() (cards [4 * Joker]Card) {
	for i := range cards {
		cards[i] = newCard(Rank(i/4)+Ace, Suit(i%4))
	}
	return cards
}()

func (r *Rules) deckSize() int { return 4*int(King) + r.Copies(Joker) }

// cardsOutside lists, in a fixed order, the cards of a table's decks that are in none of the hands.
func (t *Table) cardsOutside(hands []Hand) []Card {
	decks, deck := t.Decks(), fullDeck[:t.Rules.deckSize()]
	var held [(Joker + 1) << 2]uint8
	for _, h := range hands {
		for _, c := range h {
			held[c]++
		}
	}
	cards := make([]Card, 0, decks*len(deck))
	for range decks {
		for _, c := range deck {
			if held[c] > 0 {
				held[c]--
			} else {
				cards = append(cards, c)
			}
		}
	}
	return cards
}

// Hand holds cards in the order they were drawn, and then NoCard. A card's index is its slot.
type Hand [MostCards]Card

// Len is the number of cards.
func (h Hand) Len() int {
	n := MostCards
	for n > 0 && h[n-1] == NoCard {
		n--
	}
	return n
}

// Cards lists the cards by slot.
func (h Hand) Cards() []Card { return h[:h.Len()] }

// Slot is the first slot that holds a rank, or -1.
func (h Hand) Slot(r Rank) int {
	slot := -1
	for i := MostCards - 1; i >= 0; i-- {
		if h[i].Rank() == r {
			slot = i
		}
	}
	return slot
}

// ranks has a bit for each rank that is held.
func (h Hand) ranks() uint16 {
	var ranks uint16
	for _, c := range &h {
		ranks |= 1 << (c.Rank() % 16)
	}
	return ranks &^ 1
}

// Without is the hand after the card in a slot has left it.
func (h Hand) Without(slot int) Hand {
	var rest Hand
	for i := range MostCards - 1 {
		rest[i] = h[i+bit(i >= slot)]
	}
	return rest
}
