package phone

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/ui/internal/phone/phonetest"
	"marbles/ui/internal/words"
)

// moves lists the texts of each move's button.
func moves(v phonetest.View) (all []string) {
	for _, action := range v.Actions() {
		if strings.HasPrefix(action, "move-") {
			all = append(all, strings.Join(v.Button(action), " / "))
		}
	}
	return all
}

func TestTheRulesAreThoseInForceAndSayHowToWin(t *testing.T) {
	at := seated(t, "seats=4 first=1 teams=ABAB partner=gate mercy=yes two=swap", "Ann", "Ben", "Cy", "Di")
	v := at.join(0).Load()
	for _, section := range words.In(words.English).Rules(at.status().Table) {
		for _, text := range section.Paragraphs {
			assert.True(t, v.Says(text), text)
		}
		for _, rule := range section.Cards {
			assert.True(t, v.Says(rule.Text), rule.Text)
		}
	}
	assert.True(t, v.Says("Be the first team"))
	assert.False(t, v.Says("Land on another colour"))
}

func TestAMoveSaysWhereItEnds(t *testing.T) {
	at := seated(t, "marbles=S,S,S,S,8/S,S,S,S,50 turn=1 hand=8,2 two=swap", "Ann", "Bo")
	ann := at.join(0)
	ann.Tap("card-0")
	assert.Equal(t, []string{"Back 8 / Saves a lap / Ends 3 before the gate"}, moves(ann.Load()))
	ann.Tap("card-1")
	assert.Contains(t, moves(ann.Load()), "Swap with Bo / Ends 25 before the gate")
	assert.Empty(t, at.status().Staged, "a picked card moves nothing on the big screen")
}

func TestOnlyHarmIsRed(t *testing.T) {
	const line = "marbles=S,S,S,10,30/S,S,S,S,35/S,S,S,S,15/S,S,S,S,S turn=1 hand=5 teams=ABAB"
	ann := seated(t, line+" partner=gate", "Ann", "Ben", "Cy", "Di").join(0)
	ann.Tap("card-0")
	assert.Contains(t, ann.Load().Button("move-1a-15"), "Lifts Cy to the gate")
	assert.Contains(t, ann.Load().Button("move-1b-35"), "Captures Ben")
	assert.Empty(t, ann.Load().Harms())

	ann = seated(t, line, "Ann", "Ben", "Cy", "Di").join(0)
	ann.Tap("card-0")
	assert.Equal(t, []string{"Sends partner Cy back"}, ann.Load().Harms())
	ann.Tap("move-1a-15")
	assert.Equal(t, []string{"Careful! Sends partner Cy back. End the turn, or undo."}, ann.Load().Harms())
}

func TestMercyIsNotToldAsTheCardsOwnMove(t *testing.T) {
	ann := seated(t, nothingOut+" mercy=yes discards=3,0", "Ann", "Ben").join(0)
	ann.Tap("card-4")
	assert.Equal(t, "Your turn. By the mercy rule, this card brings a marble out.", ann.Load().Spoken())
	assert.Contains(t, moves(ann.Load())[0], "Come out")
}

func TestADimmedCardSaysWhy(t *testing.T) {
	const why = "There is no marble out for this card to move."
	ann := seated(t, "marbles=S,S,S,S,S/S,S,S,S,S turn=1 hand=A,5", "Ann", "Ben").join(0)
	assert.Contains(t, ann.Load(), `data-tell="`+why+`" aria-disabled="true"`)

	ann = seated(t, nothingOut, "Ann", "Ben").join(0)
	ann.Tap("card-3")
	assert.Contains(t, ann.Load().Spoken(), why)
	assert.Equal(t, []string{"Discard the 6"}, ann.Load().Button("end"))
}

func TestButtonsOfNoUseAreNotShown(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	ann, ben := at.join(0), at.join(1)
	under := func(p *phonetest.Phone) []string {
		_, row, _ := strings.Cut(string(p.Load()), `id="buttons"`)
		require.Len(t, phonetest.View(row).Actions(), strings.Count(row, "<button"))
		return phonetest.View(row).Actions()
	}
	assert.Empty(t, under(ben))
	assert.Equal(t, []string{"suggest"}, under(ann))
	ann.Tap("card-3", "move-1b-30")
	assert.Equal(t, []string{"suggest", "undo", "end"}, under(ann))
}

func TestWhatBefellYourMarblesIsSaidFirstUntilYouHavePlayed(t *testing.T) {
	at := seated(t, "marbles=S,S,S,S,10/S,S,S,S,40/S,S,S,20,30 turn=1 hand=10", "Ann", "Ben", "Cy")
	ann, ben, cy := at.join(0), at.join(1), at.join(2)
	playAny := func(p *phonetest.Phone) {
		if p.Load().Offers("suggest") {
			p.Tap("suggest")
		}
		p.Until(func(v phonetest.View) bool { return v == p.Load() && v.Offers("end") })
		p.Tap("end")
	}
	ann.Tap("card-0", "move-1a-20", "end")
	assert.Regexp(t, `^Ann sent you back\. .*Ben is playing`, cy.Load().Spoken())
	assert.Empty(t, ben.Load().Harms())
	playAny(ben)
	v := cy.Load()
	assert.Regexp(t, `^Ann sent you back\. .*Your turn`, v.Spoken())
	assert.Equal(t, []string{"Ann sent you back."}, v.Harms())
	assert.Contains(t, v, `class="ink-colour0"`, "Ann's trail")
	assert.Contains(t, v, `class="ink-colour2"`, "that of the marble that was sent back")
	playAny(cy)
	assert.Empty(t, cy.Load().Harms())
}

func TestUnevenTeamsAreShownTheFigureThatRanksThem(t *testing.T) {
	const line = "marbles=60,E2,E3,E4,E5/0,E2,E3,E4,E5/20,E2,E3,E4,E5/5,E2,E3,E4,E5 turn=1 hand=3 teams=AAAB"
	at := seated(t, line, "Ann", "Ben", "Cy", "Di")
	ann := at.join(0)
	at.do(func() { assert.NoError(t, at.host.Finish()) })
	var shown []float64
	for _, m := range regexp.MustCompile(`Distance left: ([\d.]+)`).FindAllStringSubmatch(string(ann.Load()), -1) {
		var figure float64
		_, err := fmt.Sscan(m[1], &figure)
		require.NoError(t, err)
		shown = append(shown, figure)
	}
	require.Len(t, shown, 2)
	assert.IsIncreasing(t, shown)
}

func TestASeriesHasItsScoreInViewAndItsWinnerIsHailed(t *testing.T) {
	at := seated(t, "marbles=3,E2,E3,E4,E5/S,S,S,S,S turn=1 hand=A", "Ann", "Ben")
	ann := at.join(0)
	token := cookieOf(t, ann).Value
	with := func(goesOn bool, wins ...int) phonetest.View {
		now := read(at, func() snapshot { return at.snapshot(token) })
		now.Series = score.SeriesScore{Series: game.Series{BestOf: 3}, Wins: wins, GoesOn: goesOn}
		return phonetest.View(render("view", compose(now, words.In(words.English))))
	}
	assert.True(t, with(true, 0, 1).Says("Best of 3 · Ben\u00a01 · Ann\u00a00"))
	ann.Tap("card-0", "move-1a-E1", "end")
	assert.Equal(t, []string{"Next game"}, with(true, 1, 1).Button("rematch"))
	assert.False(t, with(true, 1, 1).Says("the series"))
	assert.Regexp(t, `^Ann wins the series!`, with(false, 2, 1).Spoken())
	assert.True(t, with(false, 2, 1).Says("Ann\u00a02 · Ben\u00a01"))
}

func TestPartnersAreNamedAndShownByTheirMarbles(t *testing.T) {
	at := gathering(t, "seats=4 first=1 teams=ABAB", "Ann", "Ben", "Cy", "Di")
	ann := at.visitor()
	assert.Equal(t, []string{"Ben", "With Di"}, ann.Load().Button("sit-1"))
	ann.Tap("sit-0")
	header, _, _ := strings.Cut(string(ann.Load()), "<h1>")
	assert.Contains(t, header, "With Cy")
	assert.Contains(t, header, "#marble-colour2")
	assert.Equal(t, 2, strings.Count(string(ann.Load()), " ours"), "the plates of Ann and Cy")
}

const crowded = "marbles=S,12,40,138,E5/S,S,30,45,E5/S,37,60,E4,E5/S,10,62,70,E5/S,S,80,100,E5/S,S,16,95,110/" +
	"S,S,120,125,E5/S,S,130,141,E5 turn=1 hand=2,7,8,9,K,JK teams=ABABABAB release=faces partner=gate two=swap"

func TestAtACrowdedTableEveryWayIsOfferedAndNamesAreToldApart(t *testing.T) {
	names := []string{"Anna", "Tante Margarethe", "Oma", "Tante Marianne", "Jonas", "Tante Marlene", "Paul", "Lotte"}
	at := seated(t, crowded, names...)
	anna := at.join(0)
	anna.Header.Set("Accept-Language", "de")
	for _, card := range []string{"card-5", "card-3", "card-0"} {
		anna.Tap(card, "lift-2")
		ways := read(at, func() race.Ways { return at.host.Look(0).Ways })
		ways = slices.DeleteFunc(ways, func(way race.Choice) bool { return way.Marble != 2 })
		assert.Len(t, slices.Compact(slices.Sorted(slices.Values(moves(anna.Load())))), len(ways))
	}
	for _, name := range []string{"Margarethe", "Marianne", "Marlene"} {
		assert.True(t, anna.Load().Says("Tausch mit "+name), name)
		assert.Contains(t, anna.Load(), `y="3.7">`+name[:4], "on a plate")
	}
}
