package race

import (
	"cmp"
	"slices"
)

// Help says when a player may move a teammate's marbles.
type Help int8

// The times for help.
const (
	HelpAlways Help = iota
	// HelpFinished waits until the player's own five are in.
	HelpFinished
	// HelpLeft does too, and is then only for the next teammate clockwise who has not finished.
	HelpLeft
)

// Rules is a table's house rules. The zero value is the standard game, and rules that play alike are equal.
type Rules struct {
	// cards has no powers for a rank that is as in the standard game.
	cards cardTable
	// OwnBlocks stops a marble from passing its own colour.
	OwnBlocks bool
	// Overshoot sends a marble that cannot turn in on past its gate.
	Overshoot bool
	// NoRetreat forbids a marble in the ending zone to go backward.
	NoRetreat bool
	// JumpFromStart lets a jump move a marble that is in start.
	JumpFromStart bool
	// MustJump makes a jump compulsory, like any other play.
	MustJump bool
	// PartnerToGate sends a teammate that is landed on to its gate, not to its start.
	PartnerToGate bool
	Help          Help
	// Mercy is the run of discards after which any card releases for a player with none on the track, or 0.
	Mercy int8
	// HeadStart begins each player with a marble on the come-out, and In with so many in the ending zone.
	HeadStart bool
	In        int8
	// DrawAfter has a player draw once the turn is over.
	DrawAfter bool
	// decks is 0 to go by the number of seats. The others are beyond the usual number.
	decks, moreDealt, moreJokers int8
}

const usualDeal, usualJokers, usualMercy = 5, 2, 3

// The bounds of the hand that a player chooses from.
const (
	FewestCards = 4
	MostCards   = 6
)

// cardTable has each rank's powers.
type cardTable [Joker + 1]Powers

var standardCards = shorthand{}.cards()

// Powers is what a rank does.
func (r *Rules) Powers(rank Rank) Powers { return *r.powers(rank) }

func (r *Rules) powers(rank Rank) *Powers {
	if r.Changed(rank) {
		return &r.cards[rank]
	}
	return &standardCards[rank]
}

// WithCard is the rules with a rank's powers replaced. With none, the rank is as in the standard game.
func (r Rules) WithCard(rank Rank, p Powers) Rules {
	if r.cards[rank] = p; p == standardCards[rank] {
		r.cards[rank] = Powers{}
	}
	return r
}

// Changed reports whether a rank differs from the standard game's.
func (r *Rules) Changed(rank Rank) bool { return r.cards[rank] != Powers{} }

// Copies counts the cards of a rank in one deck.
func (r *Rules) Copies(rank Rank) int {
	if rank == Joker {
		return usualJokers + int(r.moreJokers)
	}
	return len(suitLetters)
}

// InDeck lists the ranks of which the deck has any.
func (r *Rules) InDeck() []Rank {
	return slices.DeleteFunc(AllRanks(), func(rank Rank) bool { return r.Copies(rank) == 0 })
}

// Ranks lists those in the deck whose powers are of some sort.
func (r *Rules) Ranks(fits func(Powers) bool) []Rank {
	return slices.DeleteFunc(r.InDeck(), func(rank Rank) bool { return !fits(r.Powers(rank)) })
}

// Deck is all the powers that any card in the deck has.
func (r *Rules) Deck() (all Powers) {
	for _, rank := range r.InDeck() {
		for kind, counts := range r.Powers(rank) {
			all[kind] |= counts
		}
	}
	return all
}

// Decks is the number that some seats play with.
func (r *Rules) Decks(seats int) int { return cmp.Or(int(r.decks), (seats+5)/3) }

// Dealt is the number of cards that a player holds between turns.
func (r *Rules) Dealt() int { return usualDeal + int(r.moreDealt) }

// HandSize is the number of cards that a player chooses from.
func (r *Rules) HandSize() int { return r.Dealt() + bit(!r.DrawAfter) }

// Preset is a well-known set of house rules.
type Preset struct {
	Name  string
	Rules Rules
}

// Presets lists the presets, the standard game first.
func Presets() []Preset {
	preset := func(name, line string) Preset {
		rules, _ := ParseRules(line) // a test reads each of them
		return Preset{name, rules}
	}
	return []Preset{
		preset("Pegs & Marbles", ""),
		preset("Quick", "release=faces headstart=yes"),
		preset("Pegs and Jokers", "release=faces nine=plain own=block gate=overshoot retreat=no joker=start partner=gate help=finished"),
	}
}

var presets = Presets()

// PlaysAs is the index of the preset that some rules differ from only in the deal, which a position need not give, or -1.
func (r *Rules) PlaysAs() int {
	inPlay := func(r Rules) Rules {
		r.HeadStart, r.In, r.DrawAfter, r.decks, r.moreDealt = false, 0, false, 0, 0
		return r
	}
	return slices.IndexFunc(presets, func(p Preset) bool { return inPlay(p.Rules) == inPlay(*r) })
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
