package store

import (
	"bytes"
	"encoding/json"
	"strings"
)

// Settings belong to this computer. Each field, or field of a group, is a fact of its own, so that two
// copies of the program never undo each other's changes.

type object map[string]json.RawMessage

// LoadSettings reads the settings into T, a struct whose zero value is the defaults, and does not block.
// A field that holds the wrong sort of value is left at its default.
func LoadSettings[T any](s *Store) (settings T) {
	for path, f := range s.heldFacts(settingKind) {
		value := json.RawMessage(f.Value)
		group, field, nested := strings.Cut(path, "/")
		if nested {
			value, _ = json.Marshal(object{field: value})
		}
		value, _ = json.Marshal(object{group: value})
		_ = json.Unmarshal(value, &settings)
	}
	return settings
}

// SaveSettings writes the fields that differ. T must leave none out of its JSON.
func SaveSettings[T any](s *Store, before, after T) {
	was := settingFields(before)
	for path, value := range settingFields(after) {
		if !bytes.Equal(value, was[path]) {
			change(s, settingKind, path, value)
		}
	}
}

func settingFields(settings any) object {
	fields := object{}
	for group, value := range valueOf[object](newFact(settingKind, "", 0, settings)) {
		var nested object
		if json.Unmarshal(value, &nested) != nil || nested == nil {
			fields[group] = value
		}
		for field, value := range nested {
			fields[group+"/"+field] = value
		}
	}
	return fields
}
