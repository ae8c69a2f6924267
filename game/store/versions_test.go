package store

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/solitaire"
)

func TestTheVocabularyHasEveryWordOfTheRules(t *testing.T) {
	var words []term
	for _, o := range race.Options() {
		for _, value := range o.Values {
			words = append(words, term{race.Kind, o.Name + "=" + value})
		}
	}
	for _, level := range bot.Levels() {
		words = append(words, term{race.Kind, "level:" + string(level)})
	}
	for _, mode := range solitaire.Modes() {
		words = append(words, term{solitaire.Kind, "mode:" + string(mode)})
	}
	for _, board := range solitaire.Boards() {
		words = append(words, term{solitaire.Kind, "board=" + board.Name()})
	}
	for _, w := range words {
		assert.Positive(t, versionOf(w.kind, w.word), "%v needs a line in the vocabulary", w)
	}
}

func TestAGameIsWrittenWithTheLowestVersionThatItNeeds(t *testing.T) {
	const position = "marbles=S,S,S,S,9/S,S,S,S,S turn=1 hand=2,JK discards=1,0"
	for _, c := range []struct {
		setup, turn string
		want        int
	}{
		{"seats=4 first=2 teams=ABAB nine=back joker=start MERCY=Yes", "JK#2 1a-E5", 1},
		{position, "mercy", 1},
		{position, "10H discard", 1},
		{"seats=2 first=dice", "finish", 1},
		{"seats=2 first=card nine=either", "", 2},
		{"seats=2 first=card two=move", "", 2},
		{"seats=2 first=card jokers=play", "", 2},
		{position + " Two=Swap", "", 2},
		{"seats=2 first=card", "mercy-off", 2},
	} {
		r := cards(2, 1, 0)
		r.Setup, r.Turns = c.setup, []string{c.turn}
		assert.Equal(t, header{gameFormat, c.want}, headerFor(gameFormat, r), c)
	}
	r := solo(solitaire.Timed, lost...)
	r.Setup = "board=3x3:PPHPPPPPP vacate=c1 goal=any chains=yes name=either"
	assert.Equal(t, 1, headerFor(gameFormat, r).Version)
}

func TestAGameGoesUpAVersionWithTheTurnThatNeedsIt(t *testing.T) {
	p, r := start(t, t.TempDir()), cards(2, 1, 4)
	for i, turn := range []string{"mercy", "mercy-off"} {
		r.Turns = append(r.Turns, turn)
		p.save(r)
		assert.Equal(t, i+1, glance(string(p.bytes(unfinished.name(r.ID)))).Version)
		assert.Equal(t, p.bytes(unfinished.name(r.ID)), p.bytes(backup(unfinished.name(r.ID))))
	}
	p.finish(with(r, append(r.Turns, "finish")...))
	assert.Equal(t, 1, glance(string(p.bytes(bookFile))).Version)
}

func TestWhatVersionOneCouldHoldIsStillWrittenAsVersionOne(t *testing.T) {
	p := start(t, t.TempDir())
	evening(p)
	p.flush()
	for _, name := range append(p.files("finished"), bookFile, settingsFile, p.files("games")[0], p.files("contests")[0]) {
		assert.Equal(t, 1, glance(string(p.bytes(name))).Version, name)
	}
	for _, format := range []string{bookFormat, settingsFormat} {
		_, err := unmarshal[header]([]byte(`{"format": "`+format+`", "version": 2}`), format)
		require.ErrorIs(t, err, Newer, "%s has no version 2 yet", format)
	}
}

func TestAGameWithAnUnknownWordIsLeftAsNewer(t *testing.T) {
	table, alone := cards(2, 1, 4), solo(game.Classic, lost[:2]...)
	contest := newContest(1)
	for _, c := range []struct {
		s        Saved
		old, new string
	}{
		{Saved{Record: table}, "first=card", "first=card clock=60"},
		{Saved{Record: table}, "first=card", "first=card nine=double"},
		{Saved{Record: table}, "first=card", "first=youngest"},
		{Saved{Record: table}, "seats=2", "seats=10"},
		{Saved{Record: table}, `"easy"`, `"master"`},
		{Saved{Record: table}, `"classic"`, `"blitz"`},
		{Saved{Record: table}, `"pegs-and-marbles"`, `"halma"`},
		{Saved{Record: table}, `"8C discard"`, `"resign"`},
		{Saved{Record: alone}, "board=english", "board=star"},
		{Saved{Record: alone}, "goal=d4", "goal=d4 diagonals=yes"},
		{Saved{Contest: &contest}, "goal=d4", "goal=d4 diagonals=yes"},
		{Saved{Contest: &contest}, `"timed"`, `"relay"`},
	} {
		p := start(t, t.TempDir())
		known, err := c.s.encode()
		require.NoError(t, err)
		require.Contains(t, string(known), c.old)
		foreign := strings.Replace(string(known), c.old, c.new, 1)
		p.plant(c.s.name(), []byte(foreign))
		p.plant(backup(c.s.name()), known)
		assert.Empty(t, p.Recent(), c.new)
		p.Save(table)
		p.Save(alone)
		p.SaveContest(contest)
		p.flush()

		assert.Len(t, p.Recent(), 3)
		assert.Equal(t, []Notice{{Kind: LeftNewer, Path: p.path(c.s.name()), Err: Newer}}, p.notices(), c.new)
		assert.Equal(t, foreign, string(p.bytes(c.s.name())))
		assert.Empty(t, p.files(damagedFolder))
	}
}

func TestAnIllegalMoveIsStillDamage(t *testing.T) {
	p, r := start(t, t.TempDir()), solo(game.Classic, lost[:2]...)
	p.save(r)
	name := unfinished.name(r.ID)
	p.plant(name, []byte(strings.Replace(string(p.bytes(name)), lost[1], "d5-d7", 1)))
	p = p.restart()
	assert.Equal(t, [][]string{lost[:2]}, p.inPlay())
	assert.Equal(t, []NoticeKind{Restored}, p.kinds())
}

func TestAnUnknownLevelThatWasImportedStillOpens(t *testing.T) {
	p, r := start(t, t.TempDir()), cards(2, 1, 4)
	r.Players[1].Computer, r.Imported = "master", true
	p.plant(unfinished.name(r.ID), encoded(r))
	assert.Equal(t, r, p.Unfinished()[0].Record)
	p.save(r)
	assert.Equal(t, "normal", p.Unfinished()[0].Record.Players[1].Computer)
}
