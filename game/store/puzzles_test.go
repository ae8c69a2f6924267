package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/solitaire/puzzle"
)

// edited is a puzzle after a change in the workshop.
func edited(p Puzzle, to puzzle.Layout) Puzzle {
	p.Layout, p.Earlier = to, append(p.Earlier[:len(p.Earlier):len(p.Earlier)], p.Layout)
	return p
}

func TestAPuzzleIsKeptWithItsUndoAndItsRatingGoesWithItsLayout(t *testing.T) {
	p, own := start(t, t.TempDir()), Puzzle{ID: game.NewID(), Layout: heart, Rating: Rating{Odds: 1<<63 + 1, Par: 2}}
	p.SaveLayout(own)
	p.SaveRating(own)
	p = p.restart()
	require.Len(t, p.puzzles(), 1)
	assert.Equal(t, own.Rating, p.puzzles()[0].Rating)

	p.SaveLayout(edited(p.puzzles()[0], cross))
	now := p.restart().puzzles()[0]
	assert.Equal(t, cross, now.Layout)
	assert.Equal(t, []puzzle.Layout{heart}, now.Earlier)
	assert.Zero(t, now.Rating)
}

func TestARemovedPuzzleCanBePutBackAndARefusedOneIsNamed(t *testing.T) {
	p, own := start(t, t.TempDir()), Puzzle{ID: game.NewID(), Layout: heart}
	bad := Puzzle{ID: game.NewID(), Title: "Nest", Layout: puzzle.Layout{Board: "english", Marbles: "d9"}}
	p.SaveLayout(own)
	p.SaveLayout(bad)
	p.SaveTitle(bad)
	p.SetRemoved(own.ID, true)
	p = p.restart()
	kept, removed := p.Puzzles()
	assert.Empty(t, kept)
	assert.Len(t, removed, 1)
	p.SetRemoved(own.ID, false)
	assert.Equal(t, removed, p.puzzles())
	require.Equal(t, []NoticeKind{Refused}, p.kinds())
	assert.Equal(t, "Nest", p.notices()[0].Name)
}
