package store

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"marbles/game"
	"marbles/game/internal/seeded"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/game/solitaire"
)

func TestAnyGameReadsBackTheSame(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		r := solo(solitaire.Timed, perfect[:rapid.IntRange(0, 31).Draw(t, "jumps")]...)
		if rapid.Bool().Draw(t, "cards") {
			r = cards(rapid.IntRange(2, 8).Draw(t, "seats"), rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, 60).Draw(t, "turns"))
		}
		r.Players[0].Name, _ = score.CleanName(rapid.StringN(0, score.MaxName, -1).Draw(t, "name"))
		r.Helped, r.Declined = rapid.Bool().Draw(t, "helped"), []string{rapid.String().Draw(t, "offer") + "\u0085\u2028"}
		data := encoded(r)
		require.True(t, IsSavedGame(data))
		back, err := Decode(data)
		require.NoError(t, err)
		require.Equal(t, r, back)
	})
}

func TestASavedGameSurvivesAnEditor(t *testing.T) {
	r := cards(3, 1<<63+1, 20)
	r.Players[0].Name = `Zoë "美" <b>/*_\`
	clean := string(encoded(r))
	assert.Contains(t, clean, `Zoë \"美\" <b>/*_\\`, "names stay readable")
	wide := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		require.NoError(t, err)
		return text
	}
	var oneLine bytes.Buffer
	require.NoError(t, json.Compact(&oneLine, []byte(clean)))
	for name, text := range map[string]string{
		"byte-order mark":  "\ufeff" + clean,
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"blank lines":      "\n\n" + clean + "\n \n",
		"UTF-16LE":         wide(unicode.LittleEndian),
		"UTF-16BE":         wide(unicode.BigEndian),
		"one line":         oneLine.String(),
		"a Markdown fence": "```json\n" + clean + "```\n",
		"a retyped mode":   strings.Replace(clean, "classic", " Classic", 1),
		"a retyped time":   strings.Replace(clean, "T18:30", " 18:30", 1),
		"a bare seed":      strings.Replace(clean, `"9223372036854775809"`, "9223372036854775809", 1),
		"an added field":   strings.Replace(clean, "{", `{"note": [1, {}],`, 1),
		"a padded name":    strings.Replace(clean, "Zoë", ` Zoe\u0308`, 1),
	} {
		assert.True(t, IsSavedGame([]byte(text)), name)
		back, err := Decode([]byte(text))
		require.NoError(t, err, name)
		assert.Equal(t, r, back, name)
	}
}

func TestATimeZoneNeedsNoColon(t *testing.T) {
	r, err := Decode(bytes.Replace(encoded(solo(game.Classic)), []byte("T18:30:00Z"), []byte(" 19:30:00+0100"), 1))
	require.NoError(t, err)
	assert.True(t, r.Started.Equal(started))
}

func TestASaveCutShortIsRefusedAtEveryLength(t *testing.T) {
	for _, r := range []game.Record{solo(game.Classic, perfect[:20]...), cards(4, 7, 30)} {
		data := bytes.TrimSpace(encoded(r))
		for n := range data {
			_, err := Decode(data[:n])
			if n < len("{\n  \"format\"") {
				require.ErrorIs(t, err, ErrNotASavedGame, n)
			} else {
				require.ErrorIs(t, err, ErrCutShort, n)
			}
		}
	}
}

func TestOtherFilesAreNotSavedGames(t *testing.T) {
	for _, text := range []string{"", "d2-d4, b3-d3", "{5,17},{8,10}", "7x7:OOPPP", "marbles=S,S turn=1", `{"a":1}`, "\x89PNG", "null", "[]"} {
		assert.False(t, IsSavedGame([]byte(text)), text)
		_, err := Decode([]byte(text))
		require.ErrorIs(t, err, ErrNotASavedGame, text)
	}
	_, err := Decode([]byte(`{"format": "marbles-settings", "version": 1}`))
	require.ErrorIs(t, err, ErrNotASavedGame)
}

func TestABadFileIsRefusedWithItsCause(t *testing.T) {
	clean := string(encoded(solo(game.Classic, lost[:3]...)))
	for _, c := range []struct{ old, new, want string }{
		{`"version": 2`, `"version": 99`, "a newer version of Marbles wrote it"},
		{`"version": 2`, `"version": 99, "started": "in a new way", "turns": {}`, "a newer version of Marbles wrote it"},
		{`"version": 2,`, ``, `"version" is missing`},
		{`"turns"`, `"moves"`, `"turns" is missing`},
		{`"classic",`, `"classic"`, `line 9: invalid character '"' after object key:value pair`},
		{`3000`, `"soon"`, `line 15: "elapsed_ms" cannot be this string`},
		{`3000`, `-1`, `"elapsed_ms" is not a time that a game could take`},
		{`2025-12-31T18:30:00Z`, `Tuesday`, `"Tuesday" is not a time such as 2025-12-31T18:30:00Z`},
		{`"solitaire"`, `"chess"`, `there is no game "chess"`},
		{`"classic"`, `"blitz"`, `there is no mode "blitz"`},
		{`vacate=d4`, `vacate=a1`, `set-up: this board has no hole a1`},
		{`b4-d4`, `b4-b6`, `turn 3 ("b4-b6"): the board has no such hole`},
		{`Ann`, strings.Repeat("n", score.MaxName+1), "a name is longer than the limit of 40 characters"},
		{`b4-d4`, strings.Repeat("x", MaxLine+1), "a line is longer than the limit of 8192 characters"},
		{`"b4-d4"`, strings.Repeat(`"a b",`, MaxSteps/2) + `""`, "the game has more than the limit of 50000 steps"},
		{`{`, "{" + strings.Repeat(" ", MaxFileSize), "it is larger than the limit of 1 MB"},
	} {
		require.Contains(t, clean, c.old)
		_, err := Decode([]byte(strings.Replace(clean, c.old, c.new, 1)))
		require.EqualError(t, err, c.want)
	}
}

func TestAnIllegalTurnCanBeNamed(t *testing.T) {
	_, err := Encode(solo(game.Classic, "d2-d4", "d2-d4"))
	var turn *game.TurnError
	require.ErrorAs(t, err, &turn)
	assert.Equal(t, 2, turn.Turn)
	assert.ErrorIs(t, err, solitaire.NoMarble)
}

func TestAnImportedGameIsANewGameThatSetsNoRecords(t *testing.T) {
	r := solo(solitaire.Timed, perfect[:5]...)
	opened, err := Import(encoded(r))
	require.NoError(t, err)
	assert.NotEqual(t, r.ID, opened.ID)
	r.ID, r.Imported = opened.ID, true
	assert.Equal(t, r, opened)
}

func TestAGameThatIsNotUTF8IsRefusedAndNeverGuessedAt(t *testing.T) {
	r := solo(game.Classic, lost[:2]...)
	r.Players[0].Name = "Zoë"
	unmarked, err := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().Bytes(encoded(r))
	require.NoError(t, err)
	for _, data := range [][]byte{unmarked, bytes.Replace(encoded(r), []byte("ë"), []byte("\xeb"), 1)} {
		_, err := Decode(data)
		require.ErrorContains(t, err, "save it as UTF-8")
	}
}

func TestASavedGameNamesNobodysID(t *testing.T) {
	r := cards(2, 1, 4)
	r.Players[0].Person = "0123456789abcdef"
	r.Notes = []game.Note{{After: 2, Kind: game.HandedOver, Was: "Cy", Now: "Ann", From: "fedcba9876543210", To: "0123456789abcdef"}}
	assert.NotRegexp(t, "0123456789abcdef|fedcba9876543210", string(encoded(r)))
	assert.Equal(t, game.ID("0123456789abcdef"), r.Players[0].Person, "the caller's own is left alone")
}

func TestAGameUnderTheLongestRulesIsSavedAndOpened(t *testing.T) {
	var (
		all   race.Powers
		rules race.Rules
	)
	for kind := range race.PowerKinds {
		all[kind] = kind.Counts()
	}
	for _, rank := range race.AllRanks() {
		rules = rules.WithCard(rank, all)
	}
	r := race.NewRecord(race.Setup{Seats: race.MaxSeats, Rules: rules}, 1, nil, time.Now())
	data, err := Encode(r)
	require.NoError(t, err)
	opened, err := Decode(data)
	require.NoError(t, err)
	assert.Equal(t, r.Setup, opened.Setup)
}
