package school

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"marbles/game/solitaire/course"
)

func TestEveryStepHasItsWordsAndACaptionForEachPartOrNone(t *testing.T) {
	for _, c := range course.Chapters() {
		assert.Len(t, chapterOf(c[0]).steps, len(c))
		for _, s := range c {
			text, parts := TextOf(s), len(s.Plan().Jumps())
			if s.WholeGame() {
				parts = len(s.Plan().Steps)
			}
			assert.NotContains(t, []string{text.Label, text.Text, text.Praise}, "", s.ID)
			assert.Contains(t, []int{0, parts}, len(text.Captions), s.ID)
			assert.True(t, s.Aid > course.Guided || len(text.Captions) > 0, "%s has nothing to say", s.ID)
		}
	}
}
