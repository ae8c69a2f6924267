package store

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"maps"
	"strings"
	"time"

	"marbles/game"
)

// shelf is a folder of games or contests, each in a file named for its ID.
type shelf struct {
	folder, extension string
	decode            func([]byte) (Saved, error)
}

var (
	unfinished = shelf{"games", Extension, gamesThatAre(false)}
	finished   = shelf{"finished", Extension, gamesThatAre(true)}
	contests   = shelf{"contests", ".json", decodeContest}
)

func gamesThatAre(over bool) func([]byte) (Saved, error) {
	return func(data []byte) (Saved, error) {
		s, err := decodeGame(data)
		if err == nil && s.over != over {
			return Saved{}, &DamageError{Err: errors.New("the game is in the wrong folder")}
		}
		return s, err
	}
}

// name never lets an ID become a path: one that game.NewID could not have made is hashed.
func (sh shelf) name(id game.ID) string {
	if !plain(id) {
		id = digest(string(id))
	}
	return sh.folder + "/" + string(id) + sh.extension
}

func plain(id game.ID) bool {
	return len(id) == 16 && strings.Trim(string(id), "0123456789abcdef") == ""
}

func digest(parts ...string) game.ID {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return game.ID(hex.EncodeToString(sum[:8]))
}

func (v *visit) ids(sh shelf) []game.ID {
	var ids []game.ID
	for _, name := range v.list(sh.folder) {
		if id, ok := strings.CutSuffix(name, sh.extension); ok && plain(game.ID(id)) {
			ids = append(ids, game.ID(id))
		}
	}
	return ids
}

func (v *visit) take(sh shelf, id game.ID) (Saved, error) {
	s, err := load(v, sh.name(id), sh.decode)
	if err == nil && sh.name(s.id()) != sh.name(id) {
		s = s.as(id) // the file was copied in by hand
	}
	return s, err
}

// lines is what this copy of the program knows of the games it has in play.
type lines struct {
	// moved says where a game is kept whose own ID holds another line of play.
	moved map[game.ID]game.ID
	// ours says, by file, how much of a line a take-back may replace.
	ours map[string]claim
}

type claim struct {
	// at is when the file was saved, as we first listed or last wrote it. Any other time is another copy's.
	at time.Time
	// theirs is how much of the line another copy has played too, and must stay.
	theirs int
}

// claimOn is our claim to what a file now holds.
func (l lines) claimOn(held Saved) claim {
	if c, ok := l.ours[held.name()]; ok && c.at.Equal(held.At) {
		return c
	}
	return claim{held.At, len(held.line())}
}

func (l lines) clone() lines { return lines{maps.Clone(l.moved), maps.Clone(l.ours)} }

// shared counts how far two lines agree.
func shared(a, b []string) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// place is where a game may be kept without costing any other line of play.
type place struct {
	id game.ID
	// held is what is there now, unless the place is empty.
	held  Saved
	empty bool
	// covered says that what is there already includes the game, and should stay.
	covered bool
}

// holder is what is kept under an ID. A finished game outranks an autosave that a crash left behind.
func (v *visit) holder(s Saved, id game.ID) (Saved, error) {
	if s.Contest != nil {
		return v.take(contests, id)
	}
	held, err := v.take(finished, id)
	if errors.Is(err, fs.ErrNotExist) {
		return v.take(unfinished, id)
	}
	return held, err
}

// placeFor tries the game's own place, and then others that follow from its line, so that the same
// line always comes to the same place and is never kept, or counted, twice.
func (v *visit) placeFor(s Saved) (place, error) {
	line := s.line()
	for id := v.closest(s, line); ; id = digest(string(id), string(digest(line...))) {
		held, err := v.holder(s, id)
		switch {
		case errors.Is(err, Newer):
			continue
		case errors.Is(err, fs.ErrNotExist):
			return place{id: id, empty: true}, nil
		case err != nil:
			return place{}, err
		}
		heldLine := held.line()
		n := shared(line, heldLine)
		takenBack := s.practice() && n >= max(1, v.lines.claimOn(held).theirs)
		switch {
		case !held.over && (n == len(heldLine) || takenBack):
			return place{id: id, held: held}, nil
		case n == len(line) && (s.over || !s.practice()):
			return place{id: id, held: held, covered: true}, nil
		}
	}
}

// closest chooses between a game's ID and the one it was moved to, since the player may have gone
// back to the line that it parted from.
func (v *visit) closest(s Saved, line []string) game.ID {
	moved, ok := v.lines.moved[s.id()]
	if !ok {
		return s.id()
	}
	agreement := func(id game.ID) int {
		held, _ := v.holder(s, id)
		return shared(line, held.line())
	}
	if held, _ := v.holder(s, s.id()); !held.over && agreement(s.id()) > agreement(moved) {
		return s.id()
	}
	return moved
}
