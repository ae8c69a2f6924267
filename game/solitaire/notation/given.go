package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"marbles/game/solitaire"
	"marbles/game/solitaire/notation/internal/diagram"
	"marbles/game/solitaire/notation/internal/form"
)

// Given is what the reader already knows of a list's game. Whatever is left out is inferred.
type Given struct {
	Board *solitaire.Board
	// Vacancy names the hole that is empty at the start, such as "d4".
	Vacancy string
	start   *solitaire.Puzzle
}

// ParseGiven reads a board's name and a hole's, either of which may be empty. A Pegs game ID with
// marbles gives the start as well as the board.
func ParseGiven(board, vacancy string) (g Given, err error) {
	if g.Vacancy = strings.TrimSpace(vacancy); g.Vacancy != "" {
		if _, err := solitaire.ParseCell(g.Vacancy); err != nil {
			return Given{}, fmt.Errorf("vacancy: %w", err)
		}
	}
	if p, err := solitaire.ParsePegsID(board); err == nil && p.Start.Count() > 0 && g.Vacancy == "" {
		g.start = &p
	}
	if board != "" {
		g.Board, err = solitaire.BoardNamed(strings.TrimSpace(board))
	}
	return g, err
}

// Check reports an error if a game's own set-up is not the one given.
func (g Given) Check(p solitaire.Puzzle) error {
	if g.Board != nil && g.Board.Name() != p.Board.Name() {
		return fmt.Errorf("this game is on the board %.24q, not %.24q", p.Board.Name(), g.Board.Name())
	}
	if g.start != nil && g.start.Start != p.Start {
		return errors.New("this game does not start as that Pegs game ID does")
	}
	if g.Vacancy == "" {
		return nil
	}
	h, err := p.Board.ParseHole(g.Vacancy)
	if err == nil && h != p.Vacancy() {
		err = fmt.Errorf("this game does not start with only %s empty", p.Board.HoleName(h))
	}
	return err
}

// A start is a set-up to try, with the diagrams that the game must agree with. One that is not whole
// takes its vacancy from the first jump.
type start struct {
	form.Header
	diagram.Sense
}

// starts lists the set-ups to try for the jumps of a text.
func (g Given) starts(p *page) ([]start, error) {
	headers, err := g.headers(p)
	if err != nil {
		return nil, err
	}
	var starts []start
	for _, h := range headers {
		if len(p.senses) == 0 {
			starts = append(starts, start{Header: h})
		}
		for _, sense := range p.senses {
			if s, err := g.drawnStart(p, sense); err == nil && !p.header.Whole {
				starts = append(starts, s)
			}
			sense.FarFetched = sense.FarFetched && !h.Whole // a start that is given tells the marble
			starts = append(starts, start{h, sense})
		}
	}
	return starts, nil
}

// drawnStart starts from the first of some diagrams, unless the text gives its start in so many words.
func (g Given) drawnStart(p *page, sense diagram.Sense) (start, error) {
	if p.header.Whole {
		return start{p.header, sense}, nil
	}
	if len(sense.Pictures) == 0 || sense.Pictures[0].Marbles.Count() == 0 {
		return start{}, &HeaderError{Line: p.drawn.Diagrams[0].Line, Err: errors.New("this diagram has no marbles")}
	}
	first := sense.Pictures[0]
	if first.Damaged {
		return start{}, &HeaderError{Line: first.Line, Err: WrongRow}
	}
	shown := puzzleFrom(first.Board, first.Marbles)
	if err := (Given{Board: p.header.Board}).Check(shown); err != nil {
		return start{}, &HeaderError{Line: first.Line, Err: err}
	}
	return start{form.Header{Setup: solitaire.Setup{Puzzle: p.header.Aim(shown)}, Whole: true}, sense}, g.Check(shown)
}

// puzzleFrom aims at the usual goal from one vacancy, and at any hole from several.
func puzzleFrom(b *solitaire.Board, marbles solitaire.Position) solitaire.Puzzle {
	p := solitaire.Puzzle{Board: b, Start: marbles, Goal: solitaire.NoHole}
	if h := p.Vacancy(); h != solitaire.NoHole {
		return b.UsualGame(h)
	}
	return p
}

func (g Given) headers(p *page) ([]form.Header, error) {
	if p.header.Whole {
		return []form.Header{p.header}, g.Check(p.header.Puzzle)
	}
	if g.start != nil {
		return []form.Header{{Setup: solitaire.Setup{Puzzle: *g.start}, Whole: true}}, nil
	}
	var headers []form.Header
	var failure error
	for _, b := range g.boards(p) {
		h := form.Header{Whole: g.Vacancy != ""}
		h.Board = b
		if h.Whole {
			vacancy, err := b.ParseHole(g.Vacancy)
			if err != nil {
				failure = fmt.Errorf("vacancy: %w", err)
				continue
			}
			h.Puzzle = p.header.Aim(b.UsualGame(vacancy))
		}
		headers = append(headers, h)
	}
	if len(headers) == 0 {
		return nil, failure
	}
	return headers, nil
}

func (g Given) boards(p *page) []*solitaire.Board {
	switch {
	case g.Board != nil:
		return []*solitaire.Board{g.Board}
	case p.header.Board != nil:
		return []*solitaire.Board{p.header.Board}
	case len(p.drawn.Diagrams) > 0:
		return []*solitaire.Board{p.drawn.Diagrams[0].Board}
	}
	// Any but a traditional board must be named, in the title at least.
	return slices.DeleteFunc(solitaire.Boards(), func(b *solitaire.Board) bool {
		return !slices.Contains(solitaire.Boards()[:solitaire.Traditional], b) && !p.names(b)
	})
}
