package importer

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/solitaire"
	"marbles/game/solitaire/notation"
	"marbles/game/store"
)

const (
	position = "marbles=S,S,8,20,E5/S,S,S,S,44 turn=1 hand=A,7,9,10,K,JK nine=plain"
	cross    = "7x7:OOPPPOOOOPPPOOPPPPPPPPPPHPPPPPPPPPPOOPPPOOOOPPPOO"
)

func savedGame(t testing.TB) (game.Record, string) {
	list, err := notation.Read([]byte("d2-d4"), notation.Given{})
	require.NoError(t, err)
	record := solitaire.NewRecord(list.Setup, solitaire.Timed, time.Unix(1e9, 0).UTC(), list.Jumps...)
	data, err := store.Encode(record)
	require.NoError(t, err)
	return record, string(data)
}

func TestEachSourceIsToldApartInUTF8AndUTF16(t *testing.T) {
	_, saved := savedGame(t)
	const centre, anywhere = "board=english vacate=d4 goal=d4", "board=english vacate=d4 goal=any"
	for _, c := range []struct {
		text   string
		source Source
		setup  string
		turns  int
	}{
		{saved, SavedGame, centre, 1},
		{"My game\n1. d2-d4\n2. f3-d3\n", MoveList, centre, 2},
		{"Marble solitaire: board=english marbles=d2,d3 goal=d4\nd2-d4", MoveList, "board=english marbles=d2,d3 goal=d4", 1},
		{cross, PegsID, anywhere, 0},
		{"From Ann\n" + strings.ToLower(cross[:25]+"\n"+cross[25:]) + "\n", PegsID, anywhere, 0},
		{cross + "\nd2-d4", MoveList, anywhere, 1},
		{"4x1:PPHH", PegsID, "board=4x1:HHHH marbles=a1,b1 goal=any", 0},
		{"Try https://example.org/pegs.html#" + cross, PegsID, anywhere, 0},
		{"Stuck!\n.\n. .\no o .\n. . . .\no . . . .\n", Diagram, "board=triangle marbles=a3,b3,a5 goal=any", 0},
		{position, PositionLine, position, 0},
		{"Tuesday\n=======\n" + strings.Replace(position, " ", "\n", 2) + "\n\n# the end", PositionLine, position, 0},
	} {
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(c.text, "\n", "\r\n"))
		require.NoError(t, err)
		for _, data := range []string{c.text, "\ufeff" + c.text, wide} {
			o, err := Bytes([]byte(data))
			require.NoError(t, err, c.text)
			assert.Equal(t, c.source, o.Source, c.text)
			assert.Equal(t, c.setup, o.Record.Setup)
			assert.Len(t, o.Record.Turns, c.turns, c.text)
			assert.True(t, o.Record.Imported, c.text)
		}
	}
}

func TestASavedGameBecomesAGameOfItsOwn(t *testing.T) {
	record, saved := savedGame(t)
	o, err := Bytes([]byte(saved))
	require.NoError(t, err)
	assert.NotEqual(t, record.ID, o.Record.ID)
	assert.Equal(t, solitaire.Timed, o.Record.Mode)
}

func TestAPositionSeatsUnnamedPeopleAndDealsAfresh(t *testing.T) {
	first, err := Bytes([]byte(position))
	require.NoError(t, err)
	second, err := Bytes([]byte(position))
	require.NoError(t, err)
	assert.Equal(t, []game.Player{{}, {}}, first.Record.Players)
	assert.NotEqual(t, first.Record.Seed, second.Record.Seed)
}

func TestAnIllegalJumpComesWithTheLegalPartBeforeIt(t *testing.T) {
	o, err := Bytes([]byte("d2-d4\nf3-d3\nf3-d3\ne1-e3"))
	var bad *notation.JumpError
	require.ErrorAs(t, err, &bad)
	require.ErrorIs(t, err, solitaire.NoMarble)
	assert.Equal(t, 3, bad.Line)
	assert.Equal(t, MoveList, o.Source)
	assert.Equal(t, []string{"d2-d4", "f3-d3"}, o.Record.Turns)
	assert.True(t, o.Record.Imported)
}

func TestANearlyRightFileGetsItsOwnParsersMessage(t *testing.T) {
	_, saved := savedGame(t)
	for _, c := range []struct {
		text    string
		source  Source
		message string
	}{
		{saved[:len(saved)-9], SavedGame, "ends too soon"},
		{strings.Replace(saved, "d2-d4", "d1-d4", 1), SavedGame, "two holes away"},
		{cross[:40], PegsID, "needs 49 letters, and this has 36"},
		{"3x1:PXH", PegsID, `not "X"`},
		{"16x1:PPHHHHHHHHHHHHHH", PegsID, "the limit is 15 by 15"},
		{"3x1:HHH", PegsID, "no marbles"},
		{strings.Replace(position, " turn=1", "", 1), PositionLine, "no turn"},
		{position + " tens=wild", PositionLine, `unknown field "tens"`},
		{position + "\n" + position, PositionLine, "several positions"},
		{"marbles=E1,E2,E3,E4,E5/S,S,S,S,S turn=2 hand=A", PositionLine, "already won"},
		{"board=english vacate=d4 name=" + strings.Repeat("x", store.MaxLine), Puzzle, store.ErrLineTooLong.Error()},
		{"board=star\nd2-d4", MoveList, `no board "star"`},
	} {
		o, err := Bytes([]byte(c.text))
		require.ErrorContains(t, err, c.message)
		assert.Equal(t, Opened{Source: c.source}, o, c.text)
	}
}

func TestOtherThingsAreRefused(t *testing.T) {
	for text, want := range map[string]error{
		"":                                      Empty,
		"\ufeff \r\n":                           Empty,
		"Milk, eggs and flour":                  Unrecognised,
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rd2-d4 ": game.ErrEncoding,
		"{\x00\"\x00f\x00":                      game.ErrEncoding,
		strings.Repeat("d2-d4 ", 200_000):       store.ErrTooLarge,
	} {
		o, err := Bytes([]byte(text))
		require.ErrorIs(t, err, want)
		assert.Zero(t, o)
	}
}

func TestFilesOpenByPath(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "my game.txt")
	_, err := File(path)
	require.ErrorIs(t, err, fs.ErrNotExist)
	_, err = File(dir)
	require.ErrorIs(t, err, store.ErrIsFolder)
	require.NoError(t, os.WriteFile(path, []byte("5-17"), 0o600))
	o, err := File(path)
	require.NoError(t, err)
	assert.Equal(t, []string{"d2-d4"}, o.Record.Turns)
}

func FuzzWhateverOpensCanBeReplayedAndSaved(f *testing.F) {
	_, saved := savedGame(f)
	for _, seed := range []string{saved, position, cross, "d2-d4, f3-d3, d1", "board=triangle vacate=a1 chains=yes name=x\n4,1,6,4"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		o, err := Bytes(data)
		if bad := (*notation.JumpError)(nil); err != nil && !errors.As(err, &bad) {
			require.Zero(t, o.Record)
			require.Less(t, len(err.Error()), 600)
			return
		}
		require.True(t, o.Record.Imported)
		if o.Record.Kind == race.Kind {
			_, err = race.Replay(o.Record)
		} else {
			_, err = solitaire.Replay(o.Record)
		}
		require.NoError(t, err)
		_, err = store.Encode(o.Record)
		require.NoError(t, err)
	})
}
