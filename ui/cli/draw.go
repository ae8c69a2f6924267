package cli

import (
	"fmt"
	"strings"

	"marbles/game/solitaire"
)

// drawBoard draws a position in text, with o for a marble and a dot for an empty hole. Every line,
// the last included, ends in a newline.
func drawBoard(b *solitaire.Board, p solitaire.Position) string {
	cols, rows := b.Size()
	letters := "   "
	var lines []string
	for row := range rows {
		line := fmt.Sprintf("%2d ", row+1)
		if b.Grid() == solitaire.Triangular {
			line += strings.Repeat(" ", rows-1-row)
		}
		for col := range cols {
			switch h, ok := b.At(solitaire.Cell{Col: col, Row: row}); {
			case !ok:
				line += "  "
			case p.Has(h):
				line += " o"
			default:
				line += " ."
			}
		}
		lines = append(lines, strings.TrimRight(line, " ")+"\n")
	}
	for col := range cols {
		letters += " " + string(rune('a'+col))
	}
	if b.Grid() == solitaire.Triangular {
		// A triangle's columns slant, so each letter stands where its column would go on.
		return strings.Join(lines, "") + letters[1:] + "\n"
	}
	return letters + "\n" + strings.Join(lines, "")
}
