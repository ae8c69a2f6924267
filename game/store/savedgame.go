package store

import (
	"bytes"
	"encoding/json"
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
	// Saved is only in the files of an earlier release's folder.
	Saved time.Time `json:"saved,omitzero"`
	game.Record
}

// Encode writes a saved game, without the people's IDs, which mean nothing in another household.
// It refuses one that Decode would refuse.
func Encode(r game.Record) ([]byte, error) {
	r, _, _, err := validated(r)
	if err != nil {
		return nil, err
	}
	var b bytes.Buffer
	e := json.NewEncoder(&b)
	e.SetEscapeHTML(false)
	e.SetIndent("", "  ")
	if err = e.Encode(gameFile{header: header{gameFormat, gameVersion}, Record: r}); b.Len() > MaxFileSize {
		return nil, ErrTooLarge
	}
	// Left bare, this character would be read back as a line end.
	return bytes.ReplaceAll(b.Bytes(), []byte("\u0085"), []byte(`\u0085`)), err
}

// Decode reads a saved game and replays it through the rules.
func Decode(data []byte) (game.Record, error) {
	file, _, _, err := decode(data)
	if err != nil {
		return game.Record{}, err
	}
	return file.Record, nil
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

func decode(data []byte) (file gameFile, result score.Result, over bool, err error) {
	if len(data) > MaxFileSize {
		return file, result, false, ErrTooLarge
	}
	switch file, err = unmarshal[gameFile](data, gameFormat, gameVersion); {
	case err != nil && !errors.Is(err, text.ErrEncoding) && !IsSavedGame(data):
		err = ErrNotASavedGame
	case err == nil && file.Turns == nil:
		err = &DamageError{Err: errors.New(`"turns" is missing`)}
	case err == nil:
		file.Kind, file.Mode = keyword(file.Kind), keyword(file.Mode)
		file.Record, result, over, err = validated(file.Record)
	}
	return file, result, over, err
}

func keyword[W ~string](typed W) W { return W(strings.ToLower(strings.TrimSpace(string(typed)))) }

// validated holds a file's game to the limits and the rules, and cleans its names.
func validated(r game.Record) (_ game.Record, result score.Result, over bool, err error) {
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
		err = ErrTooManySteps
	case longest > MaxLine:
		err = ErrLineTooLong
	case len(r.Players) > race.MaxSeats:
		err = &DamageError{Err: errors.New("there are more players than seats")}
	case r.ElapsedMS < 0 || r.ElapsedMS > maxElapsedMS:
		err = &DamageError{Err: errors.New(`"elapsed_ms" is not a time that a game could take`)}
	case slices.ContainsFunc(r.Players, func(p game.Player) bool { return garbled(p.Name) }),
		slices.ContainsFunc(r.Notes, func(n game.Note) bool { return garbled(n.Was + n.Now) }):
		err = text.ErrEncoding
	}
	r = r.EachPlayer(func(_ int, person *game.ID, _ *string) { *person = "" })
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
