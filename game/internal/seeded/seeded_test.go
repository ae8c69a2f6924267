package seeded

import (
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"
)

func TestEveryRunDrawsTheSameCases(t *testing.T) {
	askedForRandom := os.Getenv("RAPID_SEED") == "0" || slices.Contains(os.Args, "-rapid.seed=0")
	if askedForRandom {
		t.Skip("a random seed was asked for")
	}
	var runs [2][]int
	for i := range runs {
		Check(t, func(t *rapid.T) { runs[i] = append(runs[i], rapid.Int().Draw(t, "n")) })
	}
	assert.NotEmpty(t, runs[0])
	assert.Equal(t, runs[0], runs[1])
}
