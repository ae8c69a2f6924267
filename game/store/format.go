package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"marbles/game/internal/text"
)

// header opens every file. Each format has versions of its own.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// unmarshal reads a file of one format, up to its newest version, however an editor last saved it.
func unmarshal[F any](data []byte, format string, newest int) (file F, err error) {
	source := unfenced(text.Decode(data))
	if strings.ContainsRune(source, 0) {
		return file, text.ErrEncoding
	}
	err = json.Unmarshal([]byte(source), &file)
	if _, broken := errors.AsType[*json.SyntaxError](err); err != nil && !broken {
		source = timeWithBareZone.ReplaceAllString(timeWithSpace.ReplaceAllString(source, "${1}T$2"), "$1:$2")
		source = bareSeed.ReplaceAllString(source, `$1"$2"$3`)
		err = json.Unmarshal([]byte(source), &file)
	}
	var h header
	_ = json.Unmarshal([]byte(source), &h) // by itself, since a newer version's other fields may not fit
	switch {
	case h.Format == format && h.Version > newest:
		return file, ErrNewer
	case err != nil:
		return file, locate(source, err)
	case h.Format != format:
		return file, ErrNotASavedGame
	case h.Version < 1:
		return file, &DamageError{Err: errors.New(`"version" is missing`)}
	}
	return file, nil
}

// unfenced drops the Markdown fence around a game that was pasted into a message. Lines keep their numbers.
func unfenced(source string) string {
	if strings.HasPrefix(strings.TrimSpace(source), "```") {
		return fence.ReplaceAllString(source, "")
	}
	return source
}

var (
	fence = regexp.MustCompile("(?m)^[ \t]*```\\w*[ \t]*$")
	// Other tools write times as 2025-12-31 18:30:00+0100.
	timeWithSpace    = regexp.MustCompile(`("\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)`)
	timeWithBareZone = regexp.MustCompile(`("\d{4}-\d\d-\d\dT[\d:.]+[+-]\d\d)(\d\d")`)
	// A seed is written as a string, but typed as a number.
	bareSeed = regexp.MustCompile(`((?i:"seed")\s*:\s*)(\d+)(\s*[,}])`)
)

// locate turns the JSON reader's complaint into a short one with a line number.
func locate(source string, err error) *DamageError {
	line := func(offset int64) int {
		return 1 + strings.Count(source[:min(max(int(offset)-1, 0), len(source))], "\n")
	}
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		if strings.HasPrefix(e.Error(), "unexpected end") {
			err = ErrCutShort
		}
		return &DamageError{line(e.Offset), err}
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := e.Field[strings.LastIndexByte(e.Field, '.')+1:]
		return &DamageError{line(e.Offset), fmt.Errorf("%.24q cannot be this %.24s", field, e.Value)}
	}
	if e, ok := errors.AsType[*time.ParseError](err); ok {
		return &DamageError{Err: fmt.Errorf("%.40q is not a time such as 2025-12-31T18:30:00Z", e.Value)}
	}
	return &DamageError{Err: fmt.Errorf("%.120s", strings.TrimPrefix(err.Error(), "json: "))}
}
