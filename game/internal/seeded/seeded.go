// Package seeded runs property tests on the same cases every time. To try others, give go test
// -rapid.seed=N, or 0 for a random seed; RAPID_SEED does the same for many packages at once.
package seeded

import (
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"
)

// The command line is parsed after this, and so has the last word.
func init() {
	if _, given := os.LookupEnv("RAPID_SEED"); !given {
		if err := flag.Set("rapid.seed", "1912"); err != nil {
			panic(err)
		}
	}
}

// Check is rapid.Check with a fixed seed.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, property)
}
