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
	"marbles/game/store/internal/facts"
)

// earlierSettings gives each field as the fact that it would be today.
func earlierSettings(data []byte) (all []facts.Fact, err error) {
	file, err := unmarshal[struct{ Settings object }](data, "marbles-settings", 1)
	if err != nil {
		return nil, err
	}
	fields := settingFields(file.Settings)
	for _, path := range slices.Sorted(maps.Keys(fields)) {
		all = append(all, newFact(settingKind, path, 0, fields[path]))
	}
	return all, nil
}

// adoptEarlierSettings lets the window open in its size and language. The upgrade puts the rest right.
func (s *Store) adoptEarlierSettings() {
	for _, name := range []string{"settings.json", earlierFolder + "/settings.json"} {
		if len(s.heldFacts(settingKind)) == 0 {
			data, _ := ReadFile(s.path(name))
			all, _ := earlierSettings(data)
			s.hold(all...)
		}
	}
}

// readSettings takes the household's part of them from conflicted copies too.
func (u *upgrade) readSettings(file *earlierFile, data []byte, spare bool) error {
	all, err := earlierSettings(data)
	if err != nil || spare {
		return err
	}
	stamp := int64(strayStamp)
	if file.stem == file.folder {
		stamp = shownStamp
	}
	for _, f := range all {
		var value any = json.RawMessage(f.Value)
		switch group, key, _ := strings.Cut(f.ID, "/"); {
		case group == "course":
			u.addProgress(key, f)
			continue
		case group == "people":
			u.add(newFact(wishesKind, u.ownerOf(key), stamp, valueOf[Wishes](f)))
			continue
		case key == "saved_rules":
			for name, line := range valueOf[map[string]string](f) {
				r := Rules{Name: score.FitName(name), Line: line}
				u.add(newFact(rulesKind, r.id(), stamp, r))
			}
			continue
		case stamp != shownStamp || u.store.heldFacts(settingKind)[f.ID].Stamp > 0: // it may be another computer's
			continue
		case key == "player":
			value = u.seated(valueOf[string](f), "").Person
		case key == "contestants":
			var people []game.ID
			for _, name := range valueOf[[]string](f) {
				people = append(people, u.known(name).Person)
			}
			value = people
		case key == "players":
			players := valueOf[[]game.Player](f)
			for i, p := range players {
				if p.Computer == "" {
					// The first release kept wishes only with the last table.
					players[i].Person = u.seated(p.Name, "").Person
					u.add(newFact(wishesKind, players[i].Person, 0, Wishes{Colour: p.Colour, AutoDiscard: p.AutoDiscard}))
				}
			}
			value = players
		}
		u.add(newFact(settingKind, f.ID, stamp, value))
	}
	return nil
}

// ownerOf is the person whose name, in lower case, a setting was kept under.
func (u *upgrade) ownerOf(key string) game.ID {
	for _, p := range u.listed {
		if strings.ToLower(p.Name) == key && u.listed[earlierID(key)].Person == "" {
			return p.Person
		}
	}
	return u.known(key).Person
}

func (u *upgrade) addProgress(key string, f facts.Fact) {
	progress := valueOf[struct {
		Finished []string
		Attempt
	}](f)
	person := u.ownerOf(key)
	if person == "" && len(progress.Finished) > 0 {
		person = u.list(key).Person
	}
	for i, step := range course.Steps() {
		if slices.Contains(progress.Finished, step.ID) {
			u.add(newFact(stepKind, string(person)+"/"+step.ID, int64(i), true))
		} else if progress.Step == "" && !step.Optional() {
			progress.Step = step.ID
			u.add(newFact(attemptKind, person, int64(i), progress.Attempt)) // the furthest stands
		}
	}
}

// readOrder takes over which games were played last, on this computer before any other.
func (u *upgrade) readOrder(_ *earlierFile, data []byte, _ bool) error {
	file, err := unmarshal[struct{ Games []struct{ ID, On game.ID } }](data, "marbles-recent", 1)
	for i, play := range file.Games {
		stamp := int64(1<<20 - i)
		if play.On == u.store.computer {
			stamp += 1 << 20
		}
		u.add(newFact(playedKind, play.ID, stamp, ""))
	}
	return err
}

// readPuzzle takes a conflicted copy for one more puzzle, as the release did.
func (u *upgrade) readPuzzle(f *earlierFile, data []byte, _ bool) error {
	p, err := unmarshal[struct {
		edit
		Rating
		Title   string
		Changed time.Time
	}](data, "marbles-puzzle", 1)
	if _, refusal := p.Puzzle(); err != nil || refusal != nil {
		return cmp.Or(err, refusal)
	}
	id, stamp := plainID(game.ID(f.stem)), max(0, p.Changed.UnixMicro())
	u.add(newFact(layoutKind, id+"/"+layoutID(p.Layout), stamp, p.edit), newFact(titleKind, id, stamp, score.FitName(p.Title)),
		newFact(ratingKind, layoutID(p.Layout), int64(min(p.Odds, strayStamp)), p.Rating))
	return nil
}
