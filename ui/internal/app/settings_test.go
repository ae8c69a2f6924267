package app

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/store"
	"marbles/theme"
	"marbles/ui/internal/desktop"
)

func TestSettingsOfTheFirstVersionOpenWhole(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	s := store.Open(dir, desktop.Computer(), nil)
	s.Upgrade(t.Context(), func(int, int) {})
	who := func(name string) game.ID {
		require.True(t, s.People().Named(name).Present(), name)
		return s.People().Named(name).ID
	}
	assert.Equal(t, Settings{
		Look: theme.Look{Wood: "cherry", Felt: "wine", Marbles: "jade"}, Light: true, LargeText: true, Mute: true, Speed: Slow,
		Window: WindowSettings{Width: 1300, Height: 820, FullScreen: true},
		Solitaire: SolitaireSettings{
			Player: who("Player 2"), Setup: "board=french vacate=c1 goal=e7 chains=yes", Mode: solitaire.CountMoves,
			Contestants: []game.ID{who("Player 1"), who("Player 2")}, Verdicts: true, Taught: true,
		},
		Table: TableSettings{
			Setup:     "seats=2 first=dice",
			Players:   []game.Player{{Person: who("Red"), Name: "Red", Colour: "red", AutoDiscard: true}, {Name: "Sky", Colour: "sky", Computer: "expert"}},
			OpenHands: true, TurnBoard: true, Computers: Fast,
		},
	}, store.LoadSettings[Settings](s))
	require.NoError(t, s.Close())
}
