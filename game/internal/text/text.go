// Package text turns a file's bytes, or a stream of them, into text.
package text

import (
	"bytes"
	"errors"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding refuses what Decode cannot make sense of. NUL characters give away UTF-32, unmarked UTF-16 and pictures.
var ErrEncoding = errors.New("it is not UTF-8 text; if it is text, save it as UTF-8")

const lineEnders = "\n\r\u0085\u2028\u2029"

// CR CR LF is what a CRLF file becomes when it is converted twice.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// Decode reads UTF-8, or the UTF-16 that a byte-order mark announces. Its result has no mark, \n for every
// line end, and U+FFFD for each byte that is not valid.
func Decode(data []byte) string {
	data, _, _ = transform.Bytes(decoder(), data) // it replaces what it cannot read
	return lineEnds.Replace(strings.TrimLeft(string(bytes.Runes(data)), "\ufeff"))
}

// decoder leaves UTF-8 as it is, so its output is to be read as runes.
func decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }
