package race

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game/internal/seeded"
)

func rulesOf(t *testing.T, line string) Rules {
	r, err := ParseRules(line)
	require.NoError(t, err)
	return r
}

func TestRulesAreWrittenInTheirShortestTerms(t *testing.T) {
	for line, want := range map[string]string{
		"card.7=split7,7 mercy=no decks=auto deal=5 deckjokers=2 in=0": "",
		"card.j=10,OUT card.q=out,10 CARD.K=out,10,10":                 "release=faces",
		"card.9=both9,9 mercy=3":                                       "nine=either mercy=yes",
		"release=faces faces=rising card.K=13":                         "release=faces faces=rising card.K=13",
		"release=faces card.J=swap card.Q=10 card.K=10":                "card.J=swap",
		"card.4=-4 card.A=11,1,out draw=after deal=6 mercy=4":          "card.A=out,1,11 card.4=-4 mercy=4 draw=after deal=6",
	} {
		assert.Equal(t, want, rulesOf(t, line).String())
		assert.Equal(t, rulesOf(t, want), rulesOf(t, line))
	}
	assert.Equal(t, "release=faces headstart=yes", Presets()[1].Rules.String())
	assert.Equal(t, "release=faces nine=plain own=block gate=overshoot retreat=no joker=start partner=gate help=finished", Presets()[2].Rules.String())
}

func TestEachOptionTakesItsValues(t *testing.T) {
	for _, o := range Options() {
		assert.Equal(t, o.Usual, o.Get(Rules{}))
		for _, value := range o.Values {
			r, err := o.Set(Presets()[2].Rules, value)
			require.NoError(t, err)
			assert.Equal(t, value, o.Get(r))
		}
	}
}

func TestChoosingTheDrawKeepsTheHandWithinBounds(t *testing.T) {
	draw, deal := options[10], options[11]
	assert.Equal(t, rulesOf(t, "draw=after deal=4"), draw.Choose(rulesOf(t, "deal=3"), "after"))
	assert.Equal(t, Rules{}, draw.Choose(rulesOf(t, "draw=after deal=6"), "before"))
	assert.Equal(t, []string{"3", "4", "5"}, deal.Choices(Rules{}))
	assert.Equal(t, []string{"4", "5", "6"}, deal.Choices(Rules{DrawAfter: true}))
}

// everyCard gives all the ranks the same powers.
func everyCard(powers string) (line string) {
	for _, rank := range AllRanks() {
		line += " " + cardField(rank) + "=" + powers
	}
	return line
}

func TestRulesThatMakeNoGameAreRefusedWithTheReason(t *testing.T) {
	const noOnes = "seats=4 card.A=out,11 "
	for line, want := range map[string]error{
		"seats=4 card.A=1":                           NothingReleases,
		"seats=4 card.A=1 headstart=yes joker=start": NothingReleases,
		"seats=4 card.A=1 card.JK=out deckjokers=0":  NothingReleases,
		"seats=4 card.A=1 card.JK=out deckjokers=1":  nil,
		"seats=4 card.A=1 mercy=2":                   nil,
		noOnes:                                       nil,
		noOnes + "card.8=8":                          NothingFillsLastHole,
		noOnes + "card.8=8 gate=overshoot":           nil,
		noOnes + "card.7=7 nine=plain":               NothingMovesOne,
		"seats=4" + everyCard("out,-1,split7"):       NothingFillsLastHole,
		"seats=4" + everyCard("out,2,-4,split7"):     NothingFillsLastHole,
		"seats=4" + everyCard("out,2,-3,split7"):     nil,
		"seats=8 decks=1":                            nil,
		"seats=8 decks=1 draw=after deal=6":          TooFewCards,
	} {
		setup, err := ParseSetup(line)
		require.NoError(t, err)
		_, err = NewState(setup, 1)
		assert.Equal(t, want, err, line)
	}
}

func TestSharedRulesArriveWholeOrNotAtAll(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		rules, name := drawRules(t), rapid.SampledFrom([]string{"", "Gran's", `The "real" rules: a=b`, "おばあちゃん"}).Draw(t, "name")
		line := Share(name, rules)
		quoted := "Try these!\r\n> " + strings.ReplaceAll(line, " ", "\r\n> ") + "\r\nLove, Gran"
		curled := strings.Replace(strings.Replace(line, ` "`, "\u00a0“", 1), `": [`, "”: [", 1)
		for _, text := range []string{line, quoted, curled, Share("Old", Rules{}) + "\n" + line} {
			gotName, got, err := ReadShared(text)
			require.NoError(t, err, text)
			require.Equal(t, []any{name, rules}, []any{gotName, got}, text)
		}
		_, _, err := ReadShared(line[:rapid.IntRange(0, len(line)-1).Draw(t, "cut")])
		require.Error(t, err)
	})
	_, _, err := ReadShared("Marbles rules: [eleven=wild]")
	require.ErrorContains(t, err, `unknown field "eleven"`)
}
