package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/game/race/internal/eval"
)

func TestACorrectionMovesTheOutlookOfItsSampleThatWay(t *testing.T) {
	p, err := race.ParsePosition("marbles=S,S,S,20,E5/S,S,S,S,30/S,S,S,S,50 turn=1 hand=3,K,8")
	require.NoError(t, err)
	v := p.View()
	for _, miss := range []estimate{{chance: 1}, {chance: -1}, {rounds: 20}, {rounds: -20}} {
		l := newLearner(options{Seed: 1})
		play := l.choose(&v)
		l.correct(&l.samples[0], 3, miss, 0.05)
		l.round()
		l.evaluator.Begin(&v)
		before, after := estimateOf(l.samples[0].outlook), estimateOf(l.evaluator.Outlook(play))
		assert.Positive(t, (after.chance-before.chance)*miss.chance+(after.rounds-before.rounds)*miss.rounds, miss)
	}
}

func TestTheSameSeedLearnsTheSameWeights(t *testing.T) {
	learn := func(seed uint64) *eval.Weights {
		out := filepath.Join(t.TempDir(), "weights.bin")
		require.NoError(t, options{Out: out, Games: 10, Seed: seed, Rate: 0.01}.tune())
		data, err := os.ReadFile(out)
		require.NoError(t, err)
		w, err := eval.ParseWeights(data)
		require.NoError(t, err)
		return w
	}
	first := learn(1)
	assert.Equal(t, first, learn(1))
	assert.NotEqual(t, first, learn(2))
	assert.NotEqual(t, first, &newLearner(options{Seed: 1}).weights)
}
