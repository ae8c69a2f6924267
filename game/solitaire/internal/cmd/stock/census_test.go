package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/solitaire"
	"marbles/game/solitaire/internal/bitboard"
	"marbles/game/solitaire/internal/deal"
)

func TestACensusIsExactUntilItIsCutAndThenWithinItsSlack(t *testing.T) {
	game := solitaire.Classics()[0]
	l := bitboard.New(game.Board)
	c, gauge := newCensus(l, game.Goal), deal.NewGauge(l)
	for range 13 {
		c.cut()
		c.grow()
		for i := 0; i < len(c.level); i += len(c.level)/20 + 1 {
			e := c.level[i]
			p, ok := gauge.Exactly(e.At, game.Goal, longWork)
			require.True(t, ok)
			require.LessOrEqual(t, p.Odds, deal.Odds(e.Share)+1)
			require.GreaterOrEqual(t, p.Odds+1, deal.Odds(e.Share+c.slack))
			require.GreaterOrEqual(t, p.Odds, deal.Odds(c.best))
		}
	}
	assert.False(t, c.complete())
}
