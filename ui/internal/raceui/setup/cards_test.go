package setup

import (
	"regexp"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

var familyClicks = []string{
	"Ace", "Move forward 11", "Done", "4", "Move forward 4", "Move backward 4", "Done", "Jack", "Swap places", "Move forward 10", "Done",
}

const familyRules = "card.A=out,1,11 card.4=-4 card.J=swap"

// setupOf waits for a game that is dealt only after its trial.
func setupOf(b *uitest.Bench, dealt *game.Record) string {
	b.Until("the game is dealt", func() bool { return dealt.Setup != "" })
	return dealt.Setup
}

func TestCardsAreChangedByClicksAndDealt(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	dealt := open(b)
	b.Press("Change rules")
	press(b, familyClicks...)
	for _, caption := range []string{"Out, 1, 11", "Back 4", "Swap"} {
		b.See(caption)
	}
	press(b, "King", "Jump and capture", "As in the original rules", "Done")
	press(b, "Jack", "Swap places")
	b.See("the card stays as it was")
	press(b, "Done", "Done", "Deal")
	assert.Equal(t, "seats=4 first=card "+familyRules, setupOf(b, dealt))
}

func TestTheSheetOfACardFitsTheLeastWindow(t *testing.T) {
	for _, language := range words.Languages() {
		b := uitest.Least(t, language, app.Settings{})
		open(b)
		press(b, words.L("Change rules"), "9", words.L("Move forward")+" 9", words.L("Split, one each way")+" 9", words.L("Jump and capture"))
		b.Wait(hesitation)
		b.Fits(string(language))
		press(b, words.L("Done"), words.L("Share or print")+"…")
		b.Fits(string(language))
	}
}

func TestRulesThatMakeNoGameAreRefusedBeforeTheDeal(t *testing.T) {
	const why = "No game can be played: no card brings a marble out."
	b := uitest.New(t, app.Settings{})
	dealt := open(b)
	press(b, "Change rules", "Ace", "Come out")
	b.See(why)
	press(b, "Done", "Done")
	b.See(why)
	for _, door := range []string{"Lesson", "Deal"} {
		b.Press(door)
		b.See("These rules make no game")
		b.Press("Close")
	}
	assert.Empty(t, dealt.Setup)
	press(b, "Change rules", "The moves", "Mercy", "2", "Done", "Done", "Deal")
	assert.Equal(t, "seats=4 first=card card.A=1 mercy=2", setupOf(b, dealt))
}

func TestALongGameIsOfferedShorter(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	dealt := open(b)
	press(b, "8", "Change rules")
	b.Wait(hesitation)
	b.See("Start with ")
	offer := regexp.MustCompile(`Start with (\d) marbles? in: some (\d+) minutes`).FindStringSubmatch(b.Words())
	require.NotNil(t, offer)
	b.Press("A shorter game")
	b.See("or some " + offer[2] + " minutes.")
	press(b, "Done", "Deal")
	assert.Equal(t, "seats=8 first=card in="+offer[1], dealt.Setup)
}

func TestNamedRulesAreCopiedAndPastedOnAnotherComputer(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	b.Store.SaveRules("Gran's", familyRules)
	open(b)
	press(b, "Change rules", "Gran's", "Share or print…", "Copy")
	b.See("The rules are on the clipboard.")
	line := fyne.CurrentApp().Clipboard().Content()
	assert.Equal(t, `Marbles rules "Gran's": [`+familyRules+"]", line)

	b = uitest.New(t, app.Settings{})
	b.Store.SaveRules("Gran's", "mercy=yes")
	dealt := open(b)
	press(b, "Change rules", "Share or print…")
	for text, why := range map[string]string{"hello": "holds no line of rules", line[:len(line)-9]: "cut short"} {
		fyne.CurrentApp().Clipboard().SetContent(text)
		b.Press("Paste")
		b.See(why)
	}
	fyne.CurrentApp().Clipboard().SetContent(line)
	press(b, "Paste", "Replace", "Done", "Deal")
	assert.Equal(t, "seats=4 first=card "+familyRules, setupOf(b, dealt))
	kept, removed := b.Store.SavedRules()
	assert.Equal(t, []store.Rules{{ID: kept[0].ID, Name: "Gran's", Line: familyRules}}, kept)
	assert.Equal(t, race.Rules{Mercy: 3}, rulesOf(removed[0]))
}

func TestEveryReasonForRefusingRulesFitsBothPages(t *testing.T) {
	var jumps string
	for _, rank := range race.AllRanks()[1:] {
		jumps += " card." + rank.String() + "=jump"
	}
	for _, language := range words.Languages() {
		for line, why := range map[string]error{
			"card.A=1": race.NothingReleases, "card.A=out,11 card.8=8": race.NothingFillsLastHole,
			"card.A=out,11 card.7=7 nine=plain": race.NothingMovesOne, "decks=1 draw=after deal=6": race.TooFewCards, jumps: bot.ErrEndless,
		} {
			b := uitest.Least(t, language, app.Settings{})
			b.Store.SaveRules("Odd", line)
			dealt := open(b)
			press(b, "8", words.L("Change rules"), "Odd")
			b.Wait(hesitation)
			b.See(words.Window().Problem(why))
			b.Fits(line)
			press(b, words.L("Done"), words.L("Deal"))
			b.See(words.Window().Problem(why))
			b.Fits(line)
			assert.Empty(t, dealt.Setup)
		}
	}
}

func TestAClickOnAPresetLosesNoChangedCard(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	dealt := open(b)
	b.Press("Change rules")
	press(b, familyClicks...)
	press(b, "Quick", "Pegs and Jokers", "House rules", "Done", "Deal")
	assert.Equal(t, "seats=4 first=card "+familyRules, setupOf(b, dealt))
}

func TestTheArrowKeysMoveAmongTheCardsAndTheirPowers(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	open(b)
	b.Press("Change rules")
	b.Focus(b.Button("Ace"))
	b.Type(fyne.KeyLeft, fyne.KeyDown, fyne.KeySpace)
	b.See("What the card does: Joker")
	b.Focus(b.Button("Move forward 1"))
	b.Type(fyne.KeyRight, fyne.KeyRight, fyne.KeyDown, fyne.KeyDown, fyne.KeySpace)
	b.See("Split 3, or capture")
}
