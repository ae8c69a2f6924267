package uitest

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/ui/internal/app"
)

// Copy makes a copy of a data folder, for a test to change.
func Copy(t testing.TB, folder string) string {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(folder)))
	return dir
}

// As makes the person of a name, who is added if need be, the one who plays solitaire.
func (b *Bench) As(name string) *Bench {
	b.Remember(func(s *app.Settings) { s.Solitaire.Player = b.Store.PersonNamed(name).ID })
	return b
}

// Who is the ID of someone who must be in the household.
func (b *Bench) Who(name string) game.ID {
	b.t.Helper()
	p := b.Store.People().Named(name)
	require.True(b.t, p.Present(), "nobody is called %s", name)
	return p.ID
}

// Roster names everyone who has not been removed.
func (b *Bench) Roster() (names []string) {
	for _, p := range b.Store.People().Present() {
		names = append(names, p.Name)
	}
	return names
}

// Household is Seat with people of the household, who are added if need be.
func (b *Bench) Household(names ...string) []game.Player {
	players := Seat(names...)
	for i, p := range players {
		if p.Computer == "" {
			players[i] = b.Store.PersonNamed(p.Name).Player()
		}
	}
	return players
}
