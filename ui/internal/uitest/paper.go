package uitest

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

var unescaped = strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")

// Printed lists the texts on a PDF's one page, in the order they were set.
func Printed(t testing.TB, pdf []byte) (texts []string) {
	require.Equal(t, 1, bytes.Count(pdf, []byte("/Type /Page\n")))
	_, stream, _ := bytes.Cut(pdf, []byte("stream\n"))
	r, err := zlib.NewReader(bytes.NewReader(stream))
	require.NoError(t, err)
	page, err := io.ReadAll(r)
	require.NoError(t, err)
	for _, m := range regexp.MustCompile(`(?s)Td \(((?:\\.|[^\\])*?)\) Tj`).FindAllSubmatch(page, -1) {
		text, err := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().String(unescaped.Replace(string(m[1])))
		require.NoError(t, err)
		texts = append(texts, text)
	}
	return texts
}
