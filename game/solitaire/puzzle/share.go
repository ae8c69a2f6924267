package puzzle

import (
	"encoding/base32"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"marbles/game/solitaire"
)

const (
	// titleMark begins the Name of a puzzle that a player has given a title.
	titleMark = "own-"
	// mostTitle is in characters.
	mostTitle = 40
	// codeMark and codeVersion begin a shared puzzle's code. The version is a digit.
	codeMark, codeVersion = "MRBL", '1'
	// A code's bytes begin with their number and end with a checksum.
	lengthSize, sumSize = 2, 4
)

// code has only capitals and digits, which no chat program takes for formatting.
var code = base32.StdEncoding.WithPadding(base32.NoPadding)

// Titled puts a player's title, in any script, into a puzzle's Name. An empty title leaves no name.
func Titled(p solitaire.Puzzle, title string) (solitaire.Puzzle, error) {
	if !fitTitle(title) {
		return p, fmt.Errorf("a title is one line of at most %d characters", mostTitle)
	}
	if p.Name = ""; title != "" {
		p.Name = titleMark + url.QueryEscape(title)
	}
	return p, nil
}

func fitTitle(title string) bool {
	return utf8.ValidString(title) && utf8.RuneCountInString(title) <= mostTitle &&
		!strings.ContainsFunc(title, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) })
}

// Title is the player's title in a puzzle's Name, or empty.
func Title(name string) string {
	escaped, ok := strings.CutPrefix(name, titleMark)
	if title, err := url.QueryUnescape(escaped); ok && err == nil && fitTitle(title) {
		return title
	}
	return ""
}

// ShareProblem is why no puzzle could be read from a text.
type ShareProblem uint8

// The problems.
const (
	NotShared ShareProblem = iota + 1
	Garbled
	NewerShare
)

func (p ShareProblem) Error() string {
	return [...]string{
		0:          "unreadable",
		NotShared:  "there is no shared puzzle in it",
		Garbled:    "the puzzle's code was cut short or changed: copy the whole line again",
		NewerShare: "the puzzle was shared from a newer version of Marbles",
	}[p]
}

// Share is a puzzle and its Title as one line. The words are for people: the code holds everything.
func Share(p solitaire.Puzzle) string {
	title := Title(p.Name)
	if title != "" {
		title = ` "` + title + `"`
	}
	return fmt.Sprintf("Marbles puzzle%s: %s", title, Code(p))
}

// Code is the end of that line, without the words.
func Code(p solitaire.Puzzle) string {
	data := append(make([]byte, lengthSize), p.Board.Name()+"\n"+Title(p.Name)+"\n"...)
	holes, finish := make([]byte, (p.Board.Holes()+3)/4), p.Finish()
	for i, set := range []solitaire.Position{p.Start, finish} {
		for h := range set.Holes() {
			holes[h/4] |= 1 << (2*int(h%4) + i)
		}
	}
	data = append(data, holes...)
	binary.BigEndian.PutUint16(data, uint16(len(data)+sumSize))
	data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	return fmt.Sprintf("%s%c%s", codeMark, codeVersion, code.EncodeToString(data))
}

// ReadShared finds the last whole line from Share in a text, however it was wrapped or quoted. Its error is a ShareProblem.
func ReadShared(text string) (solitaire.Puzzle, error) {
	letters := strings.Map(func(r rune) rune {
		if r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return unicode.ToUpper(r)
		}
		return -1
	}, text)
	// Other words may run together into the mark, so only one that was written whole is complained of.
	problem, marked := NotShared, strings.Contains(text, codeMark)
	for at := strings.LastIndex(letters, codeMark); at >= 0; at = strings.LastIndex(letters[:at], codeMark) {
		switch rest := letters[at+len(codeMark):]; {
		case rest == "" || !unicode.IsDigit(rune(rest[0])):
		case rest[0] != codeVersion:
			problem = NewerShare
		default:
			if p, ok := readPuzzle(checked(rest[1:])); ok {
				return p, nil
			}
			problem = Garbled
		}
	}
	if !marked {
		problem = NotShared
	}
	return solitaire.Puzzle{}, problem
}

// checked gives the bytes between the length and the checksum of the code that letters begin with, or nil.
func checked(letters string) []byte {
	const longest = 1 << 10
	decode := func(size int) []byte {
		data, _ := code.DecodeString(letters[:min(len(letters), code.EncodedLen(size))]) // a bad letter leaves it short
		return data
	}
	head := decode(lengthSize)
	if len(head) < lengthSize {
		return nil
	}
	size := int(binary.BigEndian.Uint16(head))
	if size < lengthSize+sumSize || size > longest {
		return nil
	}
	data := decode(size)
	if len(data) != size || crc32.ChecksumIEEE(data[:size-sumSize]) != binary.BigEndian.Uint32(data[size-sumSize:]) {
		return nil
	}
	return data[lengthSize : size-sumSize]
}

func readPuzzle(data []byte) (solitaire.Puzzle, bool) {
	name, rest, _ := strings.Cut(string(data), "\n")
	title, holes, _ := strings.Cut(rest, "\n")
	b, err := solitaire.BoardNamed(name)
	if err != nil || len(holes) != (b.Holes()+3)/4 {
		return solitaire.Puzzle{}, false
	}
	set := func(i int) solitaire.Position {
		return solitaire.PositionOf(slices.DeleteFunc(slices.Collect(b.Full().Holes()), func(h solitaire.Hole) bool {
			return holes[h/4]>>(2*int(h%4)+i)&1 == 0
		})...)
	}
	p, err := Titled(solitaire.Puzzle{Board: b, Start: set(0)}.WithFinish(set(1)), title)
	return p, err == nil
}
