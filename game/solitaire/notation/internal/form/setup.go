package form

import (
	"cmp"
	"regexp"
	"strings"

	"marbles/game/solitaire"
)

var (
	setupField  = regexp.MustCompile(`(?i)\b(board|vacate|marbles|goal|figure|chains|name)=\S*`)
	startField  = regexp.MustCompile(`(?i)\b(vacate|marbles)=`)
	boardField  = regexp.MustCompile(`(?i)\bboard=((?:tri)?\d+x\d+[a-z]*:\w+|\w+)`)
	finishField = regexp.MustCompile(`(?i)\b(goal|figure)=([\w,]*\w)?`)
)

// Header is what a text says of its own set-up. Its board is nil if it says nothing.
type Header struct {
	solitaire.Setup
	// Whole is false if it gives no start.
	Whole bool
	// Aimed marks one that gives a finish but no start, as Marbles does above a diagram.
	Aimed bool
}

// Aim gives a puzzle the header's finish, if it has one.
func (h Header) Aim(p solitaire.Puzzle) solitaire.Puzzle {
	if h.Aimed && h.Board == p.Board {
		return p.WithFinish(h.Finish())
	}
	return p
}

// setupLine reads the line that Marbles writes above a list or a diagram.
func setupLine(f *File) *Damage {
	for i, line := range f.Lines {
		if strings.Contains(line, "=") && strings.Contains(strings.ToLower(line), "board=") && boardField.MatchString(line) {
			f.Lines[i], f.Asides[i+1] = "", setupField.ReplaceAllString(line, "")
			if damage := f.setUpFrom(i, line); damage != nil {
				return damage
			}
		}
	}
	return nil
}

// setUpFrom takes the header from some fields.
func (f *File) setUpFrom(index int, text string) *Damage {
	h, err := parseHeader(text)
	if err != nil {
		return &Damage{index + 1, err}
	}
	return f.setUp(index, h)
}

func (f *File) setUp(index int, h Header) *Damage {
	if f.Header.Board != nil {
		return damaged(max(index, f.headerAt), "a second game begins here: a move list holds one")
	}
	f.Header, f.headerAt = h, index
	return nil
}

func parseHeader(text string) (h Header, err error) {
	finish := finishField.FindString(text)
	if board := boardField.FindString(text); !startField.MatchString(text) {
		h.Aimed = finish != ""
		h.Setup, err = solitaire.ParseSetup(board + " marbles= " + cmp.Or(finish, "goal=any"))
		return h, err
	}
	// A spreadsheet adds quotes and empty cells.
	fields := strings.TrimRight(text[setupField.FindStringIndex(text)[0]:], "\",; \t")
	if finish == "" {
		fields += " goal=any"
	}
	h.Setup, err = solitaire.ParseSetup(fields)
	if h.Whole = true; err == nil && finish == "" && h.Vacancy() != solitaire.NoHole {
		h.Goal = h.Board.UsualGame(h.Vacancy()).Goal
	}
	return h, err
}
