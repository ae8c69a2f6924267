package store

import (
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"marbles/game"
	"marbles/game/internal/text"
	"marbles/game/race"
	"marbles/game/score"
)

// Extension ends the name of a saved game.
const Extension = ".marbles"

const gameFormat, gameVersion = "marbles-game", 2

type gameFile struct {
	header
	// Saved is not written by Save as.
	Saved time.Time `json:"saved,omitzero"`
	game.Record
}

// Encode writes a saved game. It refuses one that Decode would refuse.
func Encode(r game.Record) ([]byte, error) {
	r, _, _, err := checked(r)
	if err != nil {
		return nil, err
	}
	data, err := encode(r, time.Time{})
	if len(data) > MaxFileSize {
		return nil, TooLarge
	}
	return data, err
}

// encode leaves the people's IDs out, since they mean nothing in another household.
func encode(r game.Record, saved time.Time) ([]byte, error) {
	return marshal(gameFile{header{gameFormat, gameVersion}, saved, r.EachPlayer(forgetPerson)})
}

func forgetPerson(_ int, person *game.ID, _ *string) { *person = "" }

// Decode reads a saved game and replays it through the rules. Its error is a Refusal, a *DamageError,
// ErrNewer, game.ErrEncoding or score.ErrNameTooLong.
func Decode(data []byte) (game.Record, error) {
	file, err := readGame(data)
	if err != nil {
		return game.Record{}, err
	}
	r, _, _, err := checked(file.Record)
	return r, err
}

// Import is Decode for a game that a player opens. It becomes a game of its own, which sets no records.
func Import(data []byte) (game.Record, error) {
	r, err := Decode(data)
	if err != nil {
		return game.Record{}, err
	}
	r.ID, r.Imported = game.NewID(), true
	return r, nil
}

// IsSavedGame reports whether data is meant as a saved game, whole or not, rather than as a move
// list or a position.
func IsSavedGame(data []byte) bool {
	source := text.Decode(data[:min(len(data), MaxFileSize)])
	return strings.HasPrefix(strings.TrimSpace(source), "{") && strings.Contains(source, `"format"`) ||
		strings.Contains(source, gameFormat)
}

func readGame(data []byte) (gameFile, error) {
	if len(data) > MaxFileSize {
		return gameFile{}, TooLarge
	}
	file, err := unmarshal[gameFile](data, gameFormat, gameVersion)
	switch {
	case errors.Is(err, text.ErrEncoding):
	case err != nil && !IsSavedGame(data):
		err = NotASavedGame
	case err == nil && file.Turns == nil:
		err = &DamageError{Err: errors.New(`"turns" is missing`)}
	}
	file.Kind, file.Mode = keyword(file.Kind), keyword(file.Mode)
	return file, err
}

func keyword[W ~string](typed W) W { return W(strings.ToLower(strings.TrimSpace(string(typed)))) }

// checked holds a file's game to the limits and the rules, and cleans its names.
func checked(r game.Record) (_ game.Record, result score.Result, over bool, err error) {
	steps, longest := 0, max(len(r.Setup), len(r.ID))
	for _, turn := range r.Turns {
		longest = max(longest, len(turn))
		for range strings.FieldsSeq(turn) {
			steps++
		}
	}
	garbled := func(name string) bool { return strings.ContainsRune(name, utf8.RuneError) }
	switch {
	case max(steps, len(r.Turns)) > MaxSteps:
		err = TooManySteps
	case longest > MaxLine:
		err = LineTooLong
	case len(r.Players) > race.MaxSeats:
		err = &DamageError{Err: errors.New("there are more players than seats")}
	case r.ElapsedMS < 0 || r.ElapsedMS > maxElapsedMS:
		err = &DamageError{Err: errors.New(`"elapsed_ms" is not a time that a game could take`)}
	case slices.ContainsFunc(r.Players, func(p game.Player) bool { return garbled(p.Name) }),
		slices.ContainsFunc(r.Notes, func(n game.Note) bool { return garbled(n.Was + n.Now) }):
		err = text.ErrEncoding
	}
	r = r.EachPlayer(forgetPerson)
	for i, p := range r.Players {
		name, refusal := score.CleanName(p.Name)
		if r.Players[i].Name = name; err == nil && errors.Is(refusal, score.ErrNameTooLong) {
			err = refusal
		}
	}
	if err == nil {
		if result, over, err = score.Of(r); err != nil {
			err = &DamageError{Err: err}
		}
	}
	return r, result, over, err
}
