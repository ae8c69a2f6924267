package text

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"pgregory.net/rapid"

	"marbles/game/internal/seeded"
)

func TestEveryEncodingAndLineEndReadsTheSame(t *testing.T) {
	encodings := map[string]encoding.Encoding{
		"UTF-8": encoding.Nop, "UTF-16LE": utf16LE, "UTF-16BE": utf16BE, "UTF-32LE": utf32LE, "UTF-32BE": utf32BE,
	}
	for _, want := range []string{"x", "5-17", "d2→d4\n\nf3–d3\n", "一人で遊ぶペグ・ソリテール 🎲\nd2-d4\n"} {
		for name, e := range encodings {
			for _, mark := range []string{"", "\ufeff"} {
				for _, end := range []string{"\n", "\r\n", "\r", "\r\r\n", "\u2028"} {
					data, err := e.NewEncoder().Bytes([]byte(mark + strings.ReplaceAll(want, "\n", end)))
					require.NoError(t, err)
					assert.Equal(t, want, Decode(data), "%s, mark %q, line end %q", name, mark, end)
				}
			}
		}
	}
}

func TestOtherBytesAreWindows1252(t *testing.T) {
	assert.Equal(t, "Zoë: d2–d4", Decode([]byte("Zo\xeb: d2\x96d4")))
	assert.Equal(t, "Zoë: d2→d4", Decode([]byte("Zo\xeb: d2→d4")))
}

func TestAStrayZeroByteDoesNotMakeUTF16(t *testing.T) {
	assert.Equal(t, "d2-d4, f3-d3, e1-e3\x00", Decode([]byte("d2-d4, f3-d3, e1-e3\x00")))
}

func TestAnyBytesBecomeValidText(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		got := Decode(rapid.SliceOf(rapid.Byte()).Draw(t, "data"))
		assert.True(t, utf8.ValidString(got))
		assert.NotContains(t, got, "\r")
	})
}
