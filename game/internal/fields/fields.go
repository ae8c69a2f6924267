// Package fields reads the NAME=VALUE lines that describe set-ups and positions.
package fields

import (
	"fmt"
	"slices"
	"strings"
)

// Parse splits a line into its fields. Names are read in any letter case; one that is not among
// known, or that comes twice, is an error.
func Parse(line string, known ...string) (map[string]string, error) {
	values := map[string]string{}
	for word := range strings.FieldsSeq(line) {
		name, value, ok := strings.Cut(word, "=")
		name = strings.ToLower(name)
		if !ok {
			return nil, fmt.Errorf("%.24q is not of the form name=value", word)
		}
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("unknown field %.24q", name)
		}
		if _, twice := values[name]; twice {
			return nil, fmt.Errorf("field %q is given twice", name)
		}
		values[name] = value
	}
	return values, nil
}
