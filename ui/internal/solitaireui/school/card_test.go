package school

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"marbles/game/solitaire"
	"marbles/game/solitaire/course"
	"marbles/ui/internal/words"
)

// printed lists the texts on a PDF's first page, in the order they were set.
func printed(t *testing.T, pdf []byte) (texts []string) {
	_, stream, _ := bytes.Cut(pdf, []byte("stream\n"))
	r, err := zlib.NewReader(bytes.NewReader(stream))
	require.NoError(t, err)
	page, err := io.ReadAll(r)
	require.NoError(t, err)
	for _, m := range regexp.MustCompile(`(?s)Td \((.*?)\) Tj`).FindAllSubmatch(page, -1) {
		text, err := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().Bytes(m[1])
		require.NoError(t, err)
		texts = append(texts, string(text))
	}
	return texts
}

func TestTheCardIsOnePageWithEveryJumpAndRhymeInEveryLanguage(t *testing.T) {
	defer words.Use(words.English)
	for _, language := range []words.Language{"en", "de", "es", "fr"} {
		words.Use(language)
		pdf, err := planCard().PDF()
		require.NoError(t, err)
		assert.Equal(t, 1, bytes.Count(pdf, []byte("/Type /Page\n")))

		texts := printed(t, pdf)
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
