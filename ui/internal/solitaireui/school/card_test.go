package school

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/solitaire"
	"marbles/game/solitaire/course"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

func TestTheCardIsOnePageWithEveryJumpAndRhymeInEveryLanguage(t *testing.T) {
	defer words.Use(words.English)
	for _, language := range []words.Language{"en", "de", "es", "fr"} {
		words.Use(language)
		pdf, err := planCard().PDF()
		require.NoError(t, err)

		texts := uitest.Printed(t, pdf)
		var want, jumps []string
		for _, j := range centreGame() {
			want = append(want, solitaire.English().JumpName(j))
		}
		for _, text := range texts {
			if len(text) == 5 && text[2] == '-' {
				jumps = append(jumps, text)
			}
		}
		assert.Equal(t, want, jumps, language)
		for _, caption := range TextOf(course.Chapters()[3][1]).Captions {
			for part := range strings.SplitSeq(caption, ":") {
				assert.Contains(t, texts, strings.TrimSpace(part))
			}
		}
	}
}
