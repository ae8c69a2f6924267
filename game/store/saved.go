package store

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"marbles/game"
	"marbles/game/score"
)

// Saved is a stored game or contest.
type Saved struct {
	// Record is the game, unless there is a Contest.
	Record  game.Record
	Contest *score.Contest
	// At is when it was last saved.
	At time.Time
	// Newest marks the one of each game, and the one contest, to offer as Continue. The rest are recent.
	Newest bool

	result score.Result
	over   bool
}

const contestFormat = "marbles-contest"

type contestFile struct {
	header
	Saved time.Time `json:"saved"`
	score.Contest
}

func decodeContest(data []byte) (Saved, error) {
	file, err := unmarshal[contestFile](data, contestFormat)
	if err != nil {
		return Saved{}, err
	}
	return checkedContest(file.Contest, file.Saved)
}

// checkedContest holds a contest to the limits and the rules.
func checkedContest(c score.Contest, at time.Time) (s Saved, err error) {
	c.Names, c.Games = slices.Clone(c.Names), slices.Clone(c.Games)
	for i, name := range c.Names {
		if c.Names[i], err = CleanName(name); err != nil {
			return Saved{}, err
		}
	}
	for i, r := range c.Games {
		if c.Games[i], err = withinLimits(r); err != nil {
			return Saved{}, err
		}
	}
	if err := c.Check(); err != nil {
		return Saved{}, &DamageError{Err: err}
	}
	return Saved{Contest: &c, At: at, over: c.Over()}, nil
}

func (s Saved) checked() (Saved, error) {
	if s.Contest != nil {
		return checkedContest(*s.Contest, s.At)
	}
	return checked(s.Record, s.At)
}

func (s Saved) encode() ([]byte, error) {
	if s.Contest != nil {
		return marshal(contestFile{header{contestFormat, version}, s.At, *s.Contest})
	}
	data, err := marshal(gameFile{header{gameFormat, version}, s.At, s.Record})
	if len(data) > MaxFileSize {
		return nil, TooLarge
	}
	return data, err
}

func (s Saved) id() game.ID {
	if s.Contest != nil {
		return s.Contest.ID
	}
	return s.Record.ID
}

// name is the file that it belongs in.
func (s Saved) name() string {
	switch {
	case s.Contest != nil:
		return contests.name(s.id())
	case s.over:
		return finished.name(s.id())
	}
	return unfinished.name(s.id())
}

func (s Saved) as(id game.ID) Saved {
	if s.Contest == nil {
		s.Record.ID, s.result.ID = id, id
		return s
	}
	c := *s.Contest
	c.ID, s.Contest = id, &c
	return s
}

// kind tells apart the things that each have their own Continue.
func (s Saved) kind() game.Kind { return cmp.Or(s.Record.Kind, contestFormat) }

func (s Saved) practice() bool { return s.Record.Mode == game.Practice }

// line is the set-up and then everything that was played, so that play only ever adds to its end.
func (s Saved) line() []string {
	c := s.Contest
	if c == nil {
		r := s.Record
		return append([]string{fmt.Sprint(r.Kind, " ", r.Seed, " ", r.Setup)}, r.Turns...)
	}
	line := []string{fmt.Sprint(c.Mode, " ", c.Rounds, " ", c.Setup)}
	for _, r := range c.Games {
		if line = append(line, r.Turns...); slices.Contains(c.GaveUp, r.ID) {
			line = append(line, "gave up")
		}
	}
	return line
}

// refundingNothing keeps the time and help that held, the same game, has used. A copy of the program
// that stood idle would otherwise save over them.
func (s Saved) refundingNothing(held Saved) Saved {
	if !slices.Equal(s.line(), held.line()) {
		return s
	}
	merged := func(r, held game.Record) game.Record {
		r.ElapsedMS, r.Helped = max(r.ElapsedMS, held.ElapsedMS), r.Helped || held.Helped
		return r
	}
	if s.Contest == nil {
		s.Record = merged(s.Record, held.Record)
		return s
	}
	c := *s.Contest
	c.Games, s.Contest = slices.Clone(c.Games), &c
	for i := range min(len(c.Games), len(held.Contest.Games)) {
		c.Games[i] = merged(c.Games[i], held.Contest.Games[i])
	}
	return s
}

func cloned(r game.Record) game.Record {
	r.Players, r.Declined, r.Turns = slices.Clone(r.Players), slices.Clone(r.Declined), slices.Clone(r.Turns)
	return r
}
