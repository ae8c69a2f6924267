package race

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"marbles/game"
)

// Kind marks a game.Record of Pegs & Marbles.
const Kind game.Kind = "pegs-and-marbles"

// Setup is everything that is fixed before a game.
type Setup struct {
	Seats int
	Teams Teams
	Rules Rules
	First First
	// FirstSeat counts only when First is BySeat.
	FirstSeat Seat
	// Position, if there is one, is where the game begins. Position.Setup fills in the rest from it.
	Position *Position
}

// Check says what, if anything, is wrong with the set-up.
func (s Setup) Check() error {
	board, err := NewBoard(s.Seats)
	if err != nil {
		return err
	}
	if _, err := ParseTeams(s.Teams.String(), s.Seats); err != nil {
		return err
	}
	if s.First == BySeat && (s.FirstSeat < 0 || int(s.FirstSeat) >= s.Seats) {
		return fmt.Errorf("there is no seat %d to go first", s.FirstSeat+1)
	}
	if err := s.Rules.check(board); err != nil || s.Position == nil {
		return err
	}
	return s.Position.check()
}

// Table sets out the marbles of a set-up whose number of seats has a board.
func (s Setup) Table() Table {
	board, _ := NewBoard(s.Seats)
	t := Table{Board: board, Teams: s.Teams, Rules: s.Rules, Marbles: allInStart()}
	for seat := range Seat(s.Seats) {
		if s.Rules.HeadStart {
			t.Marbles.put(seat.Marble(0), Place(board.ComeOut(seat)))
		}
		for i := range int(s.Rules.In) {
			t.Marbles.put(seat.Marble(MarblesEach-1-i), E5-Place(i))
		}
	}
	return t
}

// String is the set-up as a game.Record stores it: a position line, or the seats, who goes first,
// the teams and the house rules.
func (s Setup) String() string {
	if s.Position != nil {
		return s.Position.String()
	}
	first := [...]string{ByHighCard: "card", ByDice: "dice", BySeat: strconv.Itoa(int(s.FirstSeat) + 1)}[s.First]
	return fmt.Sprintf("seats=%d first=%s", s.Seats, first) + field("teams=", s.Teams.String()) + field("", s.Rules.String())
}

// ParseSetup reads what Setup.String writes.
func ParseSetup(line string) (Setup, error) {
	if IsPosition(line) {
		p, err := ParsePosition(line)
		if err != nil {
			return Setup{}, err
		}
		return p.Setup()
	}
	f, err := parseFields(line, "seats", "first", "teams")
	if err != nil {
		return Setup{}, err
	}
	var s Setup
	if s.Seats, err = strconv.Atoi(f["seats"]); err != nil || s.Check() != nil {
		return Setup{}, fmt.Errorf("seats must be a number from %d to %d, not %.12q", MinSeats, MaxSeats, f["seats"])
	}
	switch first := strings.ToLower(f["first"]); first {
	case "card", "":
	case "dice":
		s.First = ByDice
	default:
		s.First = BySeat
		if s.FirstSeat, err = parseSeat("first, unless it is card or dice,", first, s.Seats); err != nil {
			return Setup{}, err
		}
	}
	if s.Teams, err = ParseTeams(f["teams"], s.Seats); err != nil {
		return Setup{}, err
	}
	if s.Rules, err = rulesFrom(f); err != nil {
		return Setup{}, err
	}
	return s, nil
}

// Session is a game of Pegs & Marbles in the shared engine.
type Session = game.Session[State, Step]

// Controller is the writer of a Session.
type Controller = game.Controller[State, Step]

// NewRecord is the record of a game that is about to begin. Seats beyond players get a person with
// a numbered name.
func NewRecord(s Setup, seed uint64, players []game.Player, started time.Time) game.Record {
	players = slices.Clone(players)
	for len(players) < s.Seats {
		players = append(players, game.Player{Name: fmt.Sprintf("Player %d", len(players)+1)})
	}
	return game.Record{
		ID: game.NewID(), Kind: Kind, Setup: s.String(), Seed: seed, Mode: game.Classic,
		Players: players, Started: started, Turns: []string{},
	}
}

// Replay plays a record through the rules.
func Replay(r game.Record) (*Session, error) {
	if r.Kind != Kind {
		return nil, fmt.Errorf("%.24q is not a game of Pegs & Marbles", r.Kind)
	}
	if r.Mode != game.Classic && r.Mode != game.Practice {
		return nil, fmt.Errorf("there is no mode %.24q", r.Mode)
	}
	setup, err := ParseSetup(r.Setup)
	if err != nil {
		return nil, fmt.Errorf("set-up: %w", err)
	}
	if len(r.Players) != setup.Seats {
		return nil, fmt.Errorf("the game has %d seats but names %d players", setup.Seats, len(r.Players))
	}
	start, err := NewState(setup, r.Seed)
	if err != nil {
		return nil, fmt.Errorf("set-up: %w", err)
	}
	return game.Replay(start, r.Turns, parseStep)
}
