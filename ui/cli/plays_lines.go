package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// maxPositionLine is some ten times the longest position.
const maxPositionLine = 4096

// lineReader reads the lines of a stream that are not blank, in any Unicode encoding and with any line
// ends. It never waits for input beyond the end of a line.
type lineReader struct {
	in   *bufio.Reader
	line []rune
	// tooLong says that the line was cut off at maxPositionLine.
	tooLong bool
	ended   bool
	err     error
}

func newLineReader(r io.Reader) *lineReader {
	in := bufio.NewReader(r)
	// Peek holds no error back, but a terminal gives its end of input only once.
	head, err := in.Peek(2)
	if len(head) == 0 && errors.Is(err, io.EOF) {
		return &lineReader{ended: true}
	}
	return &lineReader{in: bufio.NewReader(decoded(in, string(head)))}
}

// decoded tells the encoding from a byte-order mark, or from the zero bytes of an ASCII first letter.
func decoded(in *bufio.Reader, head string) io.Reader {
	switch {
	case len(head) < 2:
		return in
	case head == "\x00\x00":
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM).NewDecoder().Reader(in)
	case head == "\xfe\xff" || head[0] == 0:
		return utf.UTF16(utf.BigEndian, utf.IgnoreBOM).NewDecoder().Reader(in)
	case head != "\xff\xfe" && head[1] != 0:
		return in
	}
	if four, _ := in.Peek(4); strings.HasSuffix(string(four), "\x00\x00") {
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM).NewDecoder().Reader(in)
	}
	return utf.UTF16(utf.LittleEndian, utf.IgnoreBOM).NewDecoder().Reader(in)
}

func (l *lineReader) text() string { return string(l.line) }

func (l *lineReader) next() bool {
	l.line, l.tooLong = l.line[:0], false
	for !l.ended {
		r, _, err := l.in.ReadRune()
		switch {
		case errors.Is(err, io.EOF):
			l.ended = true
		case err != nil:
			l.ended, l.err = true, fmt.Errorf("reading standard input: %w", err)
			return false
		case strings.ContainsRune("\n\r\u0085\u2028\u2029", r):
			if len(l.line) > 0 {
				return true
			}
		case unicode.Is(unicode.Cf, r), r == '\x1a', len(l.line) == 0 && unicode.IsSpace(r):
			// Marks that nobody can see: byte order, zero width, DOS's end of file.
		case len(l.line) == maxPositionLine:
			l.tooLong = true
		default:
			l.line = append(l.line, r)
		}
	}
	return len(l.line) > 0
}
