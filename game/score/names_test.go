package score_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/score"
)

func TestNamesAreCleanedOrRefused(t *testing.T) {
	kept := []string{
		"Ann", `../../x`, `C:\con`, `**"Bo"** [x](y) <b>`, "李小龍", "می\u200cخواهم", "👨\u200d👩\u200d👧", "क्षितिज", "%s {{.X}}",
		strings.Repeat("é", score.MaxName),
	}
	cleaned := map[string]string{"Mary \t\r\n Ann\u00a0": "Mary Ann", "Zoe\u0308": "Zoë", "\u202eAnn\x00\x1b": "Ann", "\ufeffB\xffo": "Bo"}
	for _, name := range kept {
		cleaned[name] = name
	}
	for typed, want := range cleaned {
		name, err := score.CleanName(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, want, name)
		assert.Equal(t, want, score.FitName(typed))
	}
	for _, typed := range []string{"", "\u00a0\n", "\u200b\u200d", "\u3164", "\u0301"} {
		_, err := score.CleanName(typed)
		require.ErrorIs(t, err, score.ErrNoName, "%q", typed)
		assert.Empty(t, score.FitName(typed))
	}
}

func TestALongNameIsRefusedOrElseCutShort(t *testing.T) {
	for typed, want := range map[string]string{
		strings.Repeat("e\u0301", score.MaxName+1):  strings.Repeat("é", score.MaxName),
		strings.Repeat("李", 1<<20):                  strings.Repeat("李", score.MaxName),
		strings.Repeat("x", score.MaxName-1) + " y": strings.Repeat("x", score.MaxName-1),
	} {
		_, err := score.CleanName(typed)
		require.ErrorIs(t, err, score.ErrNameTooLong, "%.20q", typed)
		assert.Equal(t, want, score.FitName(typed))
	}
}

func TestOneNameMayDifferInCaseSpacingAndEncodingAlone(t *testing.T) {
	for a, b := range map[string]string{"ΝΊΚΟΣ": "Νίκος", "Zoë": "ZOE\u0308", "Mary\u00a0Ann": " mary  ann", "Weiß": "WEISS", "Sila": "SILA"} {
		assert.True(t, score.SameName(a, b), "%s and %s", a, b)
	}
	for a, b := range map[string]string{"Sıla": "Sila", "Zoë": "Zoe", "Mary Ann": "MaryAnn", "Ann": ""} {
		assert.False(t, score.SameName(a, b), "%s and %s", a, b)
	}
}

func FuzzName(f *testing.F) {
	f.Add(" Zoe\u0308 \u202e*李*\n")
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := score.CleanName(typed)
		if err != nil {
			require.Contains(t, []error{score.ErrNoName, score.ErrNameTooLong}, err)
			return
		}
		require.True(t, utf8.ValidString(name))
		require.False(t, strings.ContainsFunc(name, unicode.IsControl))
		require.True(t, score.SameName(typed, name))
		again, err := score.CleanName(name)
		require.NoError(t, err)
		require.Equal(t, name, again)
	})
}
