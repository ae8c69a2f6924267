package store

import (
	"path/filepath"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

func FuzzSavedGame(f *testing.F) {
	paths, err := filepath.Glob("testdata/v?/*" + Extension)
	require.NoError(f, err)
	require.NotEmpty(f, paths)
	for _, path := range paths {
		f.Add(contents(f, path))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Decode(data)
		if err != nil {
			require.Less(t, utf8.RuneCountInString(err.Error()), 1000)
			return
		}
		require.True(t, IsSavedGame(data))
		first := encoded(r)
		r, err = Decode(first)
		require.NoError(t, err)
		require.Equal(t, string(first), string(encoded(r)))
	})
}

// FuzzEarlierFile puts anything in the place of one file of an earlier folder.
func FuzzEarlierFile(f *testing.F) {
	const sample = "testdata/folders/conflicted/"
	names := []string{
		"records.json", "settings.json", "recent.json", "contests/e5ed34a56012edfc.json", "puzzles/32296da92f003ad0.json",
		"side-lines/04a6e0b9522ad9ff.json", "finished/5de0badd0d1ca8e0.marbles", "league/79bcedc5a1bea21a.series",
	}
	for i, name := range names {
		f.Add(uint8(i), contents(f, sample+name))
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		dir := t.TempDir()
		for _, name := range names {
			plant(t, filepath.Join(dir, name), contents(t, sample+name))
		}
		plant(t, filepath.Join(dir, names[int(which)%len(names)]), data)
		p := start(t, dir).upgraded()
		require.False(t, p.NeedsUpgrade())
		shownOfPeople(p, p.Book())
		p.Book().League()
		require.Equal(t, p.household(), p.restart().household())
		require.NotContains(t, p.kinds(), Faulted)
	})
}
