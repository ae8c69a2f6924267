package text

import (
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"marbles/game/internal/seeded"
)

func TestUTF8AndMarkedUTF16ReadTheSameWithAnyLineEnd(t *testing.T) {
	for _, want := range []string{"x", "5-17", "d2→d4\n\nf3–d3\n", "一人で遊ぶペグ・ソリテール 🎲\nd2-d4\n"} {
		for _, e := range []encoding.Encoding{
			unicode.UTF8, unicode.UTF8BOM,
			unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		} {
			for _, end := range []string{"\n", "\r\n", "\r", "\r\r\n", "\u2028"} {
				data, err := e.NewEncoder().String(strings.ReplaceAll(want, "\n", end))
				require.NoError(t, err)
				assert.Equal(t, want, Decode([]byte(data)), "%v, line end %q", e, end)

				var lines []string
				for line, err := range Lines(iotest.OneByteReader(strings.NewReader(data)), 100) {
					require.NoError(t, err)
					lines = append(lines, line)
				}
				assert.Equal(t, strings.FieldsFunc(want, func(r rune) bool { return r == '\n' }), lines)
			}
		}
	}
}

func TestEachInvalidByteIsReplaced(t *testing.T) {
	for _, mark := range []string{"", "\ufeff"} {
		assert.Equal(t, "Zo\ufffd: d2\ufffd\ufffdd4→d6", Decode([]byte(mark+"Zo\xeb: d2\x96\x96d4→d6")))
	}
}

func TestAnyBytesBecomeValidText(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		got := Decode(rapid.SliceOf(rapid.Byte()).Draw(t, "data"))
		assert.True(t, utf8.ValidString(got))
		assert.NotContains(t, got, "\r")
	})
}
