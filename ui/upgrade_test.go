package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/theme"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

func TestAnUpgradeTakesUpTheEarlierSettings(t *testing.T) {
	v := startIn(t, uitest.Copy(t, "internal/app/testdata/v1"))
	assert.Equal(t, theme.Theme{Light: true, LargeText: true}, theme.Current())
	assert.Equal(t, v.Who("Player 2"), v.Settings().Solitaire.Player)
	assert.False(t, v.Store.NeedsUpgrade())
}

func TestTheNextGameFromRecentGamesIsDealtToTheNewName(t *testing.T) {
	v := arriveOver(t, "rename-recent")
	v.menu("Recent games")
	v.rows(1)[0].Tapped(nil)
	v.Press("Next game")
	v.See("Who goes first?")
	assert.Equal(t, game.Player{Person: v.Who("Bramwell"), Name: "Bramwell", Colour: "blue"}, v.Exports.Record().Players[1])
	assert.Equal(t, []string{"Odile", "Bramwell"}, v.Roster())
}

func TestAContestOffersItsLastPlayersUnderTheirNewNames(t *testing.T) {
	v := arriveOver(t, "late-arrival")
	v.shell.solitaire.Records()
	v.pressAll("Playing as Odile", "Rename")
	v.fillIn("Odette")
	v.Press("Rename")
	v.menu("New solitaire")
	v.Press("Contest…")
	assert.Equal(t, []string{"Odette", "Bram", ""}, v.typed()[:3])
	assert.NotContains(t, v.Words(), "Odile")
}

func TestTheNextGameOfASeriesIsItsUnfinishedOneHoweverOld(t *testing.T) {
	v := arriveOver(t, "series-archived")
	v.menu("League")
	v.pressAll("Series", "Next game")
	v.Board()
	assert.Equal(t, game.ID("79bcedc5a1bea21a"), v.Exports.Record().ID)
	assert.Len(t, v.Exports.Record().Turns, 3)
}

func TestNamesThatDifferByADotHaveARowEachInTheLeague(t *testing.T) {
	v := arriveOver(t, "dotless")
	v.menu("League")
	v.See("Sila\n1\n1\n100%")
	v.See("Sıla\n0\n1\n0%")
}

func TestAGameThatArrivedLateIsListedByWhenItWasPlayed(t *testing.T) {
	v := arriveOver(t, "late-arrival")
	v.menu("League")
	v.Press("Games")
	november := words.When(time.Date(2026, time.November, 1, 10, 0, 0, 0, time.UTC))
	v.See(november)
	assert.Greater(t, strings.Index(v.Words(), november), strings.LastIndex(v.Words(), "2026-12-"))
}

func TestADamagedPuzzleComesBackFromItsBackupWithANotice(t *testing.T) {
	v := arriveOver(t, "damaged-puzzle")
	v.See("32296da92f003ad0.json” was damaged, so its backup was read instead.")
	v.See("04a6e0b9522ad9ff.json” was damaged, so its backup was read instead.")
	v.shell.solitaire.Puzzles()
	v.pressAll("Workshop", "Heron's nest")
	damaged, err := os.ReadFile(filepath.Join(v.Store.Dir(), "earlier", "puzzles", "32296da92f003ad0.json"))
	require.NoError(t, err)
	assert.Contains(t, string(damaged), "d9,")
}
