// Package score is the people who play, and all that is worked out from their games: records, streaks,
// contests and the league. It never touches the disk.
package score

import (
	"fmt"
	"slices"
	"time"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/solitaire"
)

// Result is what the score book keeps of one game.
type Result struct {
	// ID is the EndingOf the game.
	ID   game.ID   `json:"id"`
	Kind game.Kind `json:"game"`
	// Finished is in the time zone that it was played in.
	Finished  time.Time `json:"finished"`
	Mode      game.Mode `json:"mode"`
	Helped    bool      `json:"helped,omitempty"`
	Undos     int       `json:"undos,omitempty"`
	Imported  bool      `json:"imported,omitempty"`
	ElapsedMS int64     `json:"elapsed_ms"`
	// Moves counts solitaire's moves, or the turns of Pegs & Marbles.
	Moves int `json:"moves"`

	// These are for Pegs & Marbles.
	Seats  []Seat      `json:"seats,omitempty"`
	Series game.Series `json:"series,omitzero"`
	// Deal is the DealOf the game. Earlier results have none.
	Deal game.ID `json:"deal,omitempty"`

	// The rest is for solitaire.
	Person game.ID `json:"person,omitempty"`
	Challenge
	// Name is the puzzle's, such as "ladder-3".
	Name    string           `json:"name,omitempty"`
	Outcome solitaire.Result `json:"outcome,omitempty"`
	// Left counts the marbles still on the board.
	Left int `json:"left,omitempty"`
}

// Challenge is a puzzle under a rule set: what records are kept for.
type Challenge struct {
	// Puzzle is the solitaire.Puzzle's Key.
	Puzzle string `json:"puzzle,omitempty"`
	Chains bool   `json:"chains,omitempty"`
}

// ChallengeOf names the records that a set-up plays for.
func ChallengeOf(s solitaire.Setup) Challenge { return Challenge{s.Key(), s.Chains} }

// Setup is what a game of solitaire was played on. It has no board if that cannot be read.
func (r Result) Setup() solitaire.Setup {
	setup, err := solitaire.ParseSetup(r.Puzzle)
	if err == nil {
		setup.Name, setup.Chains = r.Name, r.Chains
	}
	return setup
}

// EndingOf names a game as it ended. One that went two ways has two, and each begins with the game's ID.
func EndingOf(r game.Record) game.ID { return r.ID + "/" + game.Digest(r.Line()...) }

// DealOf is the same for games with one set-up and the same cards.
func DealOf(r game.Record) game.ID { return game.Digest(r.Line()[0]) }

// UnknownEnding is the ID of a result whose game is lost.
func UnknownEnding(id game.ID) game.ID { return id + "/" }

// Of replays a record of either game through its rules, and says how it stands and whether it is over.
// The record does not know when it was Finished.
func Of(r game.Record) (result Result, over bool, err error) {
	result = Result{Kind: r.Kind, Mode: r.Mode, Helped: r.Helped, Undos: r.Undos, Imported: r.Imported, ElapsedMS: r.ElapsedMS}
	switch r.Kind {
	case solitaire.Kind:
		over, err = result.ofSolitaire(r)
	case race.Kind:
		over, err = result.ofRace(r)
	default:
		err = fmt.Errorf("there is no game %.24q", r.Kind)
	}
	return result.CreditedAs(r), over, err
}

// CreditedAs is the result under the ID, the series and the players that its game has now. It replays nothing.
func (r Result) CreditedAs(record game.Record) Result {
	r.ID, r.Seats = EndingOf(record), slices.Clone(r.Seats)
	if r.Kind == race.Kind {
		r.Series = record.Series
	} else if len(record.Players) > 0 {
		r.Person = record.Players[0].Person
	}
	for seat := range r.Seats {
		s, who := &r.Seats[seat], holder(record, race.Seat(seat))
		s.Person, s.Name, s.Computer, s.Colour = who.Person, who.Name, who.Computer, record.Players[seat].Colour
	}
	return r
}

func (r *Result) ofSolitaire(record game.Record) (bool, error) {
	session, err := solitaire.Replay(record)
	if err != nil {
		return false, err
	}
	end := session.Committed()
	r.Challenge, r.Name = ChallengeOf(end.Setup()), end.Setup().Name
	r.Outcome, r.Left, r.Moves = end.Result(), end.Position().Count(), end.Moves()
	return end.Over(), nil
}

func (r *Result) ofRace(record game.Record) (bool, error) {
	session, err := race.Replay(record)
	if err != nil {
		return false, err
	}
	end := session.Committed()
	r.Moves, r.Seats, r.Deal = end.Table().Played, seatsOf(end.Table()), DealOf(record)
	return end.Over(), nil
}

// Elapsed is the time played.
func (r Result) Elapsed() time.Duration { return time.Duration(r.ElapsedMS) * time.Millisecond }

// Fair reports whether the game may set records: it was not practice, imported, helped or taken back.
func (r Result) Fair() bool {
	return r.Mode != game.Practice && !r.Imported && !r.Helped && r.Undos == 0
}

// tenths is the time as the clock shows it. Times that look the same are the same.
func (r Result) tenths() int64 { return r.ElapsedMS / 100 }
