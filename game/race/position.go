package race

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"marbles/game/internal/fields"
)

// Position is a table and the hand of the seat to play, as one line of text can give them.
type Position struct {
	Table
	Hand Hand
}

// View is the position as the seat to play sees it.
func (p Position) View() View { return View{Table: p.Table, Seat: p.Turn, Hand: p.Hand} }

// String is the position's line. Suits are left out.
func (p Position) String() string {
	var ranks, runs []string
	for _, c := range p.Hand.Cards() {
		ranks = append(ranks, c.Rank().String())
	}
	if p.Discards != [MaxSeats]uint8{} {
		for _, n := range p.Discards[:p.Board.Seats()] {
			runs = append(runs, strconv.Itoa(int(n)))
		}
	}
	line := fmt.Sprintf("marbles=%s turn=%d hand=%s", p.Board.Format(p.Marbles), p.Turn+1, strings.Join(ranks, ","))
	return line + field("teams=", p.Teams.String()) + field("discards=", strings.Join(runs, ",")) + field("", p.Rules.String())
}

// field is an optional part of a line.
func field(name, value string) string {
	if value == "" {
		return ""
	}
	return " " + name + value
}

// parseFields splits a line that may hold house rules and the fields named.
func parseFields(line string, names ...string) (map[string]string, error) {
	names = append(names, ruleFields...)
	f, err := fields.Parse(line, names...)
	for _, name := range names {
		if value, given := f[name]; given && value == "" {
			return nil, fmt.Errorf("%s has no value after its =", name)
		}
	}
	return f, err
}

// IsPosition reports whether text is meant as a position line, well formed or not.
func IsPosition(text string) bool {
	for word := range strings.FieldsSeq(text) {
		name, value, ok := strings.Cut(strings.ToLower(word), "=")
		if ok && (name == "hand" || name == "marbles" && strings.Contains(value, "/")) {
			return true
		}
	}
	return false
}

// ParsePosition reads a position line. Whether the decks could deal its hand, and whether its game is
// already won, matter only to Position.Setup.
func ParsePosition(line string) (Position, error) {
	f, err := parseFields(line, "marbles", "turn", "hand", "teams", "discards")
	if err != nil {
		return Position{}, err
	}
	for _, name := range []string{"marbles", "turn", "hand"} {
		if f[name] == "" {
			return Position{}, fmt.Errorf("the position has no %s", name)
		}
	}
	var p Position
	if p.Board, p.Marbles, err = parseLayout(f["marbles"]); err != nil {
		return Position{}, fmt.Errorf("marbles: %w", err)
	}
	var errs [5]error
	p.Turn, errs[0] = parseSeat("turn", f["turn"], p.Board.Seats())
	p.Hand, errs[1] = ParseHand(f["hand"])
	p.Teams, errs[2] = ParseTeams(f["teams"], p.Board.Seats())
	p.Discards, errs[3] = parseDiscards(f["discards"], p.Board.Seats())
	p.Rules, errs[4] = rulesFrom(f)
	for _, err := range errs {
		if err != nil {
			return Position{}, err
		}
	}
	return p, nil
}

func parseSeat(name, text string, seats int) (Seat, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > seats {
		return 0, fmt.Errorf("%s must be a seat from 1 to %d, not %.12q", name, seats, text)
	}
	return Seat(n - 1), nil
}

// ParseHand reads ranks, with commas between. It gives the cards of a rank the suits in turn, so that the decks can supply them.
func ParseHand(text string) (Hand, error) {
	if n := strings.Count(text, ",") + 1; n > MostCards {
		return Hand{}, fmt.Errorf("a hand holds at most %d cards, not %d", MostCards, n)
	}
	var (
		hand Hand
		held [Joker + 1]Rank
	)
	for slot, word := range strings.Split(text, ",") {
		rank, err := parseRank(word)
		if err != nil {
			return Hand{}, fmt.Errorf("hand: %w", err)
		}
		hand[slot] = newCard(rank, Suit((rank+held[rank])%4))
		held[rank]++
	}
	return hand, nil
}

func parseDiscards(text string, seats int) (runs [MaxSeats]uint8, _ error) {
	if text == "" {
		return runs, nil
	}
	bad := fmt.Errorf("discards needs a count for each of the %d seats, not %.24q", seats, text)
	if strings.Count(text, ",")+1 != seats {
		return runs, bad
	}
	for s, word := range strings.Split(text, ",") {
		n, err := strconv.ParseUint(word, 10, 32)
		if err != nil {
			return runs, bad
		}
		runs[s] = uint8(min(n, math.MaxUint8))
	}
	return runs, nil
}

// Why a position cannot begin a game.
var (
	ErrAlreadyWon   = errors.New("the game in that position is already won")
	ErrTooManyAlike = errors.New("that hand holds more of one card than the table's decks do")
)

// Setup is the set-up of a game that begins at the position, with the other hands dealt at random.
func (p Position) Setup() (Setup, error) {
	s := Setup{Seats: p.Board.Seats(), Teams: p.Teams, Rules: p.Rules, First: BySeat, FirstSeat: p.Turn, Position: &p}
	if err := s.Check(); err != nil {
		return Setup{}, err
	}
	return s, nil
}

func (p Position) check() error {
	for s := range Seat(p.Board.Seats()) {
		if p.teamIsIn(s) {
			return ErrAlreadyWon
		}
	}
	if len(p.cardsOutside([]Hand{p.Hand}))+p.Hand.Len() != p.Decks()*p.Rules.deckSize() {
		return ErrTooManyAlike
	}
	return nil
}
