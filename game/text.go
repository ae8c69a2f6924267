package game

import (
	"io"
	"iter"

	"marbles/game/internal/text"
)

// ErrEncoding refuses input that is not text, or is in an encoding that is not read.
var ErrEncoding = text.ErrEncoding

// Lines reads a stream's lines that are not blank, in UTF-8 or marked UTF-16 and with any line ends. It keeps
// the first most characters of each, and never waits for input beyond the end of a line.
// ErrEncoding stands for one line; any other error comes last.
func Lines(r io.Reader, most int) iter.Seq2[string, error] { return text.Lines(r, most) }
