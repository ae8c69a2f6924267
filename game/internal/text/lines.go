package text

import (
	"bufio"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/transform"
)

// Lines reads a stream's lines that are not blank, in the encodings and with the line ends that Decode reads.
// It keeps the first most characters of each, and never waits for input beyond the end of a line.
// ErrEncoding stands for one line; any other error comes last.
func Lines(r io.Reader, most int) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		var line []rune
		flush := func() bool {
			if slices.Contains(line, 0) {
				return yield("", ErrEncoding)
			}
			return len(line) == 0 || yield(string(line), nil)
		}
		in := bufio.NewReader(transform.NewReader(r, eager{decoder()}))
		for {
			switch c, _, err := in.ReadRune(); {
			case errors.Is(err, io.EOF):
				flush()
				return
			case err != nil:
				yield("", err)
				return
			case strings.ContainsRune(lineEnders, c):
				if !flush() {
					return
				}
				line = line[:0]
			case unicode.Is(unicode.Cf, c), c == '\x1a':
				// Marks that nobody can see: byte order, zero width, DOS's end of file.
			case len(line) == 0 && (unicode.IsSpace(c) || c == 0):
				// A NUL here is the rest of a wide line end, and must not make a line of its own.
			case len(line) < most:
				line = append(line, c)
			}
		}
	}
}

// eager keeps the decoder from waiting for a mark's third byte when the first two are a whole line.
type eager struct{ transform.Transformer }

func (e eager) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	isLine := len(src) == 2 && (src[1] == '\n' || src[1] == '\r')
	return e.Transformer.Transform(dst, src, atEOF || isLine)
}
