package race

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game"
	"marbles/game/internal/seeded"
)

func TestAPositionIsReadInAnyOrderAndCase(t *testing.T) {
	p, err := ParsePosition("\tNine=PLAIN own=pass hand=a,7,jk  TURN=2 marbles=e5,20,s,8,S/44,s,s,s,s discards=0,300 ")
	require.NoError(t, err)
	assert.Equal(t, "marbles=S,S,8,20,E5/S,S,S,S,44 turn=2 hand=A,7,JK discards=0,255 nine=plain", p.String())
}

func TestABadPositionNamesItsFault(t *testing.T) {
	const two, four = "marbles=S,S,S,S,8/S,S,S,S,S turn=1 hand=A ", "marbles=S,S,S,S,8" + idle + idle + idle + " turn=1 hand=A "
	for line, want := range map[string]string{
		"turn=1 hand=A":                                   "no marbles",
		"marbles=S,S,S,S,8/S,S,S,S,S hand=A":              "no turn",
		"marbles=S,S,S,S,8/S,S,S,S,S turn=1 hand=":        "hand has no value",
		"marbles=S,S,S,S,8 turn=1 hand=A":                 "2 to 8 players, not 1",
		"marbles=S,S,S,8/S,S,S,S,S turn=1 hand=A":         "seat 1 needs 5 marbles, not 4",
		"marbles=S,S,S,S,8/S,S,S,S,8 turn=1 hand=A":       "share hole 8",
		"marbles=S,S,S,E1,E1/S,S,S,S,S turn=1 hand=A":     "share hole E1",
		"marbles=S,S,S,S,72/S,S,S,S,S turn=1 hand=A":      "runs from 0 to 71",
		"marbles=S,S,S,S,144/S,S,S,S,S turn=1 hand=A":     `no hole "144"`,
		"marbles=S,S,S,S,E6/S,S,S,S,S turn=1 hand=A":      `no hole "E6"`,
		"marbles=S,S,S,S,-1/S,S,S,S,S turn=1 hand=A":      `no hole "-1"`,
		"marbles=S,S,S,S,8/S,S,S,S,S turn=3 hand=A":       "seat from 1 to 2",
		"marbles=S,S,S,S,8/S,S,S,S,S turn=1 hand=1":       `no card "1"`,
		"marbles=S,S,S,S,8/S,S,S,S,S turn=1 hand=A,":      `no card ""`,
		strings.TrimSpace(two) + ",2,3,4,5,6,7":           "at most 6 cards, not 7",
		two + "turn=1":                                    "given twice",
		two + "colour=red":                                `unknown field "colour"`,
		two + "nine=ten":                                  "split or plain or back",
		two + "card.4=14":                                 `card.4: "14" is not a power`,
		two + "card.4=0":                                  "not a power",
		two + "card.4=split1":                             "not a power",
		two + "card.4=4,":                                 `"" is not a power`,
		two + "card.4=":                                   "card.4 has no value",
		two + "card.1=1":                                  `unknown field "card.1"`,
		two + "card.j=1 card.J=2":                         "given twice",
		two + "mercy=10":                                  "mercy must be",
		two + "decks=9":                                   "decks must be",
		two + "in=4":                                      "in must be",
		two + "deal=6":                                    "would choose from 7 cards",
		two + "deal=3 draw=after":                         "would choose from 3 cards",
		two + "discards=1":                                "each of the 2 seats",
		two + "discards=1,-1":                             "each of the 2 seats",
		two + "discards=":                                 "discards has no value",
		two + "teams=AB":                                  "4 or more players",
		four + "teams=":                                   "teams has no value",
		four + "teams=AAAA":                               "two or more teams",
		four + "teams=ABA":                                "one letter for each",
		four + "teams=A1AB":                               "one letter for each",
		four + "teams=" + strings.Repeat("AB", 1_000_000): `not "ABABABABABAB"`,
	} {
		_, err := ParsePosition(line)
		require.ErrorContains(t, err, want, "%.80s", line)
	}
}

func TestSomePositionsCanBeAskedAboutButNotPlayed(t *testing.T) {
	for line, want := range map[string]error{
		"marbles=S,S,S,S,S/E1,E2,E3,E4,E5 turn=1 hand=A":            ErrAlreadyWon,
		"marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=JK,JK,JK,JK,JK":    ErrTooManyAlike,
		"marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=JK,JK,JK,JK":       nil,
		"marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=A,A,A,A,A,A":       nil,
		"marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=A,A,A,A,A decks=1": ErrTooManyAlike,
		"marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=JK deckjokers=0":   ErrTooManyAlike,
		"marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=A card.A=1":        NothingReleases,
	} {
		p, err := ParsePosition(line)
		require.NoError(t, err)
		_, err = p.Setup()
		assert.Equal(t, want, err, line)
	}
}

func TestPositionsAreToldFromOtherText(t *testing.T) {
	assert.True(t, IsPosition("TURN=1 Marbles=S,S/S,S"))
	assert.False(t, IsPosition("board=english marbles=d2,d3 goal=d4"))
	assert.False(t, IsPosition("d2-d4 f3-d3"))
}

func TestAnyPositionReadsBackTheSame(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		p := drawPosition(t)
		back, err := ParsePosition(p.String())
		require.NoError(t, err)
		require.Equal(t, p, back)
	})
}

func TestAnySetupReadsBackTheSame(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		s := Setup{Seats: rapid.IntRange(MinSeats, MaxSeats).Draw(t, "seats"), Rules: drawRules(t)}
		s.Teams, s.First = drawTeams(t, s.Seats), rapid.SampledFrom([]First{ByHighCard, ByDice, BySeat}).Draw(t, "first")
		if s.First == BySeat {
			s.FirstSeat = Seat(rapid.IntRange(0, s.Seats-1).Draw(t, "seat"))
		}
		back, err := ParseSetup(s.String())
		require.NoError(t, err)
		require.Equal(t, s, back)
	})
}

func TestABadRecordNamesItsFault(t *testing.T) {
	for want, spoil := range map[string]func(*game.Record){
		"not a game of Pegs & Marbles": func(r *game.Record) { r.Kind = "solitaire" },
		`no mode "timed"`:              func(r *game.Record) { r.Mode = "timed" },
		"seats must be a number":       func(r *game.Record) { r.Setup = "seats=9" },
		"seat from 1 to 2":             func(r *game.Record) { r.Setup = "seats=2 first=3" },
		"names 1 players":              func(r *game.Record) { r.Players = r.Players[:1] },
		`"1z-4" is not a move`:         func(r *game.Record) { r.Turns = []string{"1z-4"} },
		`"7X" is not a card`:           func(r *game.Record) { r.Turns = []string{"7X"} },
		`turn 2 ("finish"): the game`:  func(r *game.Record) { r.Turns = []string{"finish", "finish"} },
	} {
		record := NewRecord(Setup{Seats: 2}, 1, nil, time.Time{})
		spoil(&record)
		_, err := Replay(record)
		require.ErrorContains(t, err, want)
	}
}

func FuzzPosition(f *testing.F) {
	for _, c := range positionCases(f)[:40] {
		f.Add(c.Position)
	}
	f.Fuzz(func(t *testing.T, line string) {
		p, err := ParsePosition(line)
		if err != nil {
			require.Less(t, len(err.Error()), 400)
			return
		}
		back, err := ParsePosition(p.String())
		require.NoError(t, err)
		require.Equal(t, p, back)
		v := p.View()
		require.NotEmpty(t, v.AppendChoices(nil, v.Hand))
	})
}

func FuzzRecord(f *testing.F) {
	f.Add("seats=4 first=dice teams=ABAB nine=back", 4, "mercy,finish")
	f.Add("marbles=S,S,S,20,30/S,S,S,S,23 turn=1 hand=7,JK,JK", 2, "7C 1a-23 1b-34")
	f.Add("marbles=S,S,S,S,2/S,S,S,S,23 turn=1 hand=JK,JK", 2, "JK#2 discard")
	f.Add("marbles=S,S,S,S,2/S,S,S,S,23 turn=1 hand=2 two=swap mercy=yes", 2, "mercy-off,2D 1a=23")
	f.Fuzz(func(t *testing.T, setup string, players int, turns string) {
		record := game.Record{Kind: Kind, Mode: game.Classic, Setup: setup, Players: make([]game.Player, uint(players)%10), Turns: strings.Split(turns, ",")}
		s, err := Replay(record)
		if err != nil {
			require.Less(t, len(err.Error()), 800)
			return
		}
		record.Turns = nil
		for _, turn := range s.Turns() {
			record.Turns = append(record.Turns, turn.String())
		}
		again, err := Replay(record)
		require.NoError(t, err)
		require.Equal(t, s.State(), again.State())
	})
}
