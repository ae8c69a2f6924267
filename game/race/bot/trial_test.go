package bot

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
)

// allButTheAce gives every other rank the same powers.
func allButTheAce(t *testing.T, powers, more string) race.Rules {
	for _, rank := range race.AllRanks()[1:] {
		more += fmt.Sprintf(" card.%v=%s", rank, powers)
	}
	rules, err := race.ParseRules(more)
	require.NoError(t, err)
	return rules
}

func TestRulesWhoseGamesDoNotEndAreRefusedAndSlowOnesAreNot(t *testing.T) {
	for powers, want := range map[string]error{"-13": ErrEndless, "jump": ErrEndless, "swap": ErrEndless, "split13,jump": ErrEndless, "2": nil, "1,-13": nil} {
		m := Match{Levels: []Level{Easy, Normal, Easy, Normal}, Rules: allButTheAce(t, powers, "jokers=play"), Games: 1}
		r, err := m.Play(t.Context(), nil)
		assert.Equal(t, []any{want, 0}, []any{err, r.Abandoned}, powers)
	}
	// An average card goes far here, but a marble seldom gets in before it has to jump.
	setup, err := race.ParseSetup("seats=8 jokers=play faces=rising card.2=jump card.3=jump card.4=jump card.5=jump card.6=jump card.7=jump card.8=jump card.9=jump")
	require.NoError(t, err)
	assert.Equal(t, ErrEndless, Trial(t.Context(), setup))
}

func TestNormalPlayersWhoCouldShuffleToAndFroForEverGetOnWithTheGame(t *testing.T) {
	m := Match{Levels: []Level{Normal, Normal}, Rules: allButTheAce(t, "out,2,-3,split7", "card.A=out,2,-3,split7")}
	assert.Less(t, results(t, m, 2, Player{}).MostTurns, 2*2*longGame)
}

// It holds all the cards that move 1, and waits for one that releases.
func TestPlayersWhoHaveWaitedLongEnoughLetGoOfTheirCards(t *testing.T) {
	line := "marbles=S,S,S,S,S" + idle + " turn=1 hand=A,A,A,A,K,Q card.A=1 card.JK=out decks=1 discards="
	kept := map[string]bool{}
	for seed := range uint64(20) {
		assert.NotEqual(t, "A S,S,S,S,S"+idle, picked(t, Normal, line+"5,0", seed))
		kept[picked(t, Normal, line+fmt.Sprint(patience, ",0"), seed)] = true
	}
	assert.Contains(t, kept, "A S,S,S,S,S"+idle)
}
