package words

import (
	"flag"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestShortNamesKeepWhatTellsThemApart(t *testing.T) {
	assert.Equal(t, []string{"Erna", "Elisab…", "Bo", "Wilhel…"}, Short([]string{"Tante Erna", "Tante Elisabeth", "Bo", "Wilhelmina"}, 7))
	assert.Equal(t, []string{"…ophine", "…topher"}, Short([]string{"Christophine", "Christopher"}, 7))
	assert.Equal(t, []string{"Hohenlohe", "Meier"}, Short([]string{"Maximilian von Hohenlohe", "Maximilian Meier"}, 10))
	require.NoError(t, flag.Set("rapid.seed", "1"))
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfNDistinct(rapid.StringMatching(`[abö]{1,9}( [ab]{1,9})?`), 2, 8, rapid.ID).Draw(t, "names")
		letters := rapid.IntRange(4, 12).Draw(t, "letters")
		short := Short(names, letters)
		for _, name := range short {
			require.LessOrEqual(t, utf8.RuneCountInString(name), letters)
		}
		require.Len(t, slices.Compact(slices.Sorted(slices.Values(short))), len(names), "%q", short)
	})
}
