package store

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire/course"
	"marbles/game/solitaire/puzzle"
	"marbles/game/store/internal/facts"
)

type earlierSettings struct {
	header
	Settings object `json:"settings"`
}

func decodeSettings(data []byte) (object, error) {
	file, err := unmarshal[earlierSettings](data, "marbles-settings", 1)
	if err != nil {
		return nil, err
	}
	return settingFields(file.Settings), nil
}

// field is the zero value if it holds the wrong sort of thing, as it was for the releases.
func field[T any](value json.RawMessage) T { return valueOf[T](facts.Fact{Value: value}) }

// aboutPeople reports whether a setting named people, or was the household's rather than the computer's.
func aboutPeople(path string) bool {
	return slices.Contains([]string{"solitaire/player", "solitaire/contestants", "table/players", "table/saved_rules"}, path) ||
		strings.HasPrefix(path, "course") || strings.HasPrefix(path, "people")
}

// adoptEarlierSettings lets the window open in its size and language before the upgrade.
func (s *Store) adoptEarlierSettings() {
	if s.dir == "" {
		return
	}
	data, _ := ReadFile(s.path("settings.json")) // the upgrade tells of any trouble
	fields, _ := decodeSettings(data)
	s.mu.Lock()
	defer s.mu.Unlock()
	for path, value := range fields {
		if !aboutPeople(path) {
			s.hold(newFact(settingKind, path, 0, value))
		}
	}
}

func (u *upgrade) readSettings() {
	stamp := booked // the file itself has the last word, and then its conflicted copies
	u.each(named("settings"), func(_ earlierFile, data []byte, spare bool) error {
		fields, err := decodeSettings(data)
		if err != nil || spare {
			return err
		}
		if stamp == booked {
			u.addSettings(fields)
		}
		for _, path := range slices.Sorted(maps.Keys(fields)) {
			switch group, key, _ := strings.Cut(path, "/"); {
			case group == "course":
				u.addProgress(key, fields[path])
			case group == "people" && u.keyed(key) != "":
				u.add(newFact(wishesKind, u.keyed(key), stamp, field[Wishes](fields[path])))
			}
		}
		for name, line := range field[map[string]string](fields["table/saved_rules"]) {
			r := Rules{Name: score.FitName(name), Line: line}
			u.add(newFact(rulesKind, r.id(), stamp, r))
		}
		stamp = guessed
		return nil
	})
}

func (u *upgrade) addSettings(fields object) {
	person := func(name string) game.ID { return u.names.seated(name, "", u.names.known).Person }
	set := func(path string, value any) { u.add(newFact(settingKind, path, guessed, value)) }
	for _, path := range slices.Sorted(maps.Keys(fields)) {
		switch value := fields[path]; {
		case path == "solitaire/player":
			set(path, person(field[string](value)))
		case path == "solitaire/contestants":
			var people []game.ID
			for _, name := range field[[]string](value) {
				if p := u.names.known(name); p.Person != "" {
					people = append(people, p.Person)
				}
			}
			set(path, people)
		case path == "table/players":
			players := field[[]game.Player](value)
			for i, p := range players {
				if p.Computer == "" && score.FitName(p.Name) != "" {
					// The first release kept wishes only with the last table.
					players[i].Person = person(p.Name)
					u.add(newFact(wishesKind, players[i].Person, 0, Wishes{p.Colour, p.AutoDiscard}))
				}
			}
			set(path, players)
		case !aboutPeople(path):
			set(path, value)
		}
	}
}

// keyed is the person whose name, in lower case, a setting was kept under.
func (u *upgrade) keyed(key string) game.ID {
	for _, p := range u.names.present {
		if strings.ToLower(p.Name) == key {
			return p.Person
		}
	}
	return u.names.known(key).Person
}

func (u *upgrade) addProgress(key string, value json.RawMessage) {
	progress := field[struct {
		Finished []string `json:"finished"`
		Attempt
	}](value)
	person := u.keyed(key)
	if person == "" && len(progress.Finished) > 0 {
		person = u.names.add(key).Person
	}
	if person == "" {
		return
	}
	for i, step := range progress.Finished {
		u.add(newFact(stepKind, string(person)+"/"+strings.ReplaceAll(step, "/", ""), int64(i), true))
	}
	if next := course.Next(progress.Finished); next < len(course.Steps()) {
		progress.Step = course.Steps()[next].ID
		u.add(newFact(attemptKind, person, int64(next), progress.Attempt)) // the furthest stands
	}
}

// readOrder takes over which games were played last, on this computer before any other.
func (u *upgrade) readOrder() {
	u.each(func(f earlierFile) bool { return f.name == "recent.json" }, func(_ earlierFile, data []byte, spare bool) error {
		file, err := unmarshal[struct {
			header
			Games []struct{ ID, On game.ID }
		}](data, "marbles-recent", 1)
		for i, play := range file.Games {
			stamp := int64(len(file.Games) - i)
			if play.On == u.store.computer {
				stamp += int64(len(file.Games))
			}
			if err == nil && !spare {
				u.add(newFact(playedKind, play.ID, stamp, ""))
			}
		}
		return err
	})
}

type earlierPuzzle struct {
	header
	Title string `json:"title"`
	puzzle.Layout
	Earlier []puzzle.Layout `json:"earlier"`
	Rating
	Changed time.Time `json:"changed"`
}

// readPuzzles takes a conflicted copy for one more puzzle, as the release did.
func (u *upgrade) readPuzzles() {
	u.each(in("puzzles"), func(f earlierFile, data []byte, _ bool) error {
		p, err := unmarshal[earlierPuzzle](data, "marbles-puzzle", 1)
		if err != nil {
			return err
		}
		if _, err := p.Layout.Puzzle(); err != nil {
			return &DamageError{Err: err}
		}
		id, stamp := plainID(game.ID(f.stem())), cmp.Or(p.Changed, time.Unix(0, 0)).UnixMicro()
		u.add(newFact(layoutKind, id+"/"+layoutID(p.Layout), stamp, edit{Layout: p.Layout, Earlier: p.Earlier}),
			newFact(titleKind, id, stamp, score.FitName(p.Title)))
		if p.Odds != 0 {
			u.add(newFact(ratingKind, layoutID(p.Layout), guessed, p.Rating))
		}
		return nil
	})
}
