package setup

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/lineup"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

// open shows the page, and returns where the game that it deals will be.
func open(b *uitest.Bench) *game.Record {
	dealt := &game.Record{}
	deal := func(r game.Record) { *dealt = r; dealt.Players = scene.Players(r.Players).Named() }
	Show(b.Env, Doors{Deal: deal, DealWithPhones: deal})
	return dealt
}

func press(b *uitest.Bench, labels ...string) {
	for _, label := range labels {
		b.Press(label)
	}
}

func name(b *uitest.Bench, names ...string) {
	for seat, name := range names {
		uitest.Find[*kit.Entry](b)[seat].SetText(name)
	}
}

func nth(b *uitest.Bench, label string, n int) *kit.Button {
	return slices.DeleteFunc(uitest.Find[*kit.Button](b), func(button *kit.Button) bool { return button.Label() != label })[n]
}

func names(r *game.Record) []string { return scene.Players(r.Players).Names() }

func TestTheSetUpIsDealtAndRemembered(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	dealt := open(b)
	press(b, "5", "Two teams", "Team 1", "Change rules", "Quick", "9", "Split, both forward 9", "Split, one each way 9", "Done", "Done", "Dice", "Red", "Blue")
	b.See("Your own mix of house rules.")
	nth(b, "Off", 1).Tapped(nil)
	name(b, "  Zoë  *O'Hara* ")
	b.Press("Deal")
	first := *dealt
	assert.Equal(t, "seats=5 first=dice teams=BBABA release=faces nine=back headstart=yes", first.Setup)
	assert.Equal(t, []game.Player{{Person: b.Who("Zoë *O'Hara*"), Name: "Zoë *O'Hara*", Colour: "blue"}, {Name: "Rusty", Colour: "red", Computer: "normal"}}, first.Players[:2])
	assert.True(t, first.NoHints)

	dealt = open(b)
	b.Press("Deal")
	first.ID, first.Seed = dealt.ID, dealt.Seed
	assert.Equal(t, first, *dealt)
}

func TestWishesBelongToThePersonWhateverTheSeatOrTheTablesSize(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	open(b)
	name(b, "Ann", "Ben", "Cy", "Di")
	nth(b, "Off", 3).Tapped(nil)
	press(b, "Green", "Purple", "Deal")

	dealt := open(b)
	press(b, "2", "Deal")
	assert.Equal(t, []string{"Ann", "Ben"}, names(dealt))

	dealt = open(b)
	press(b, "Human…", "Di", "Deal")
	assert.Equal(t, game.Player{Person: b.Who("Di"), Name: "Di", Colour: "purple", AutoDiscard: true}, dealt.Players[0])

	dealt = open(b)
	name(b, "Eve", "di")
	b.Press("Deal")
	assert.Equal(t, []bool{false, true}, []bool{dealt.Players[0].AutoDiscard, dealt.Players[1].AutoDiscard})
	assert.Equal(t, []string{"Ann", "Ben", "Cy", "Di", "Eve"}, b.Roster(), "solitaire has the same roster")
}

func TestARenamedPersonKeepsTheirSeatAndWishes(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	ann := game.Player{Person: b.Store.PersonNamed("Ann").ID, Name: "Ann", Colour: "sky", AutoDiscard: true, AutoEnd: true}
	b.Store.SetWishes(ann)
	b.Remember(func(s *app.Settings) { s.Table.Setup, s.Table.Players = "seats=2", []game.Player{ann} })
	dealt := open(b)
	press(b, "Human…", "Rename")
	name(b, "Anne")
	press(b, "Rename", "Close", "Deal")
	ann.Name = "Anne"
	assert.Equal(t, ann, dealt.Players[0])
	kept, _ := b.Store.Seat(ann.Person)
	assert.Equal(t, ann, kept)
}

func TestOneClickMakesTeamsAndSeatsCanBeReorderedAndTheFirstPlayerChosen(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	dealt := open(b)
	b.Press("6")
	name(b, "Ann", "Ben", "Cy", "Di", "Eve", "Flo")
	press(b, "Pairs", "Choose…", "Cy")
	nth(b, "Move up", 2).Tapped(nil)
	b.Press("Deal")
	assert.Equal(t, "seats=6 first=2 teams=ABCABC", dealt.Setup)
	assert.Equal(t, []string{"Ann", "Cy", "Ben", "Di", "Eve", "Flo"}, names(dealt))
	press(b, "Two teams", "Deal")
	assert.Equal(t, "seats=6 first=2 teams=ABABAB", dealt.Setup)
}

func TestDrawingPartnersCanGiveAnyoneAnyPartner(t *testing.T) {
	random, partners := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for range 30 {
		d := newDraft(lineup.Read("seats=4 first=1", uitest.Seat("Ann", "Ben", "Cy", "Di")))
		d.drawPartners(random.Shuffle)
		l, fault := d.finished()
		setup, ps := l.Setup, l.Players
		require.Empty(t, fault)
		require.Equal(t, "Ann", ps[setup.FirstSeat].Name)
		require.Equal(t, "ABAB", setup.Teams.String())
		partners[ps[(setup.FirstSeat+2)%4].Name] = true
	}
	assert.Equal(t, map[string]bool{"Ben": true, "Cy": true, "Di": true}, partners)
}

func TestTheSetUpSaysWhatStandsInTheWayOfDealing(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	open(b)
	for typed, fault := range map[string]string{"ben": "Two players are called Ben.", strings.Repeat("x", 41): "A name can have up to 40 letters."} {
		name(b, typed, "Ben")
		b.Press("Deal")
		b.See(fault)
	}
	name(b, "Ann")
	press(b, "Pairs", "Team 1", "Team 1", "Deal")
	b.See("There must be two or more teams.")
}

func TestOddSettingsAndPlayersFallBackSensibly(t *testing.T) {
	odd := scene.Players{{Colour: "mauve", Computer: "genius"}, {Name: "Ann", Colour: "red"}, {Colour: "red", Computer: "EASY"}}
	assert.Equal(t, scene.Players{
		{Name: "Rusty", Colour: "blue", Computer: "normal"}, {Name: "Ann", Colour: "red"}, {Name: "Pip", Colour: "yellow", Computer: "easy"},
	}, odd.Named())

	b := uitest.New(t, app.Settings{Table: app.TableSettings{Setup: "seats=99", Players: append(odd, make(scene.Players, 20)...)}})
	last := open(b)
	b.Press("Deal")
	assert.Len(t, last.Players, 4)
}

func TestThePageIsNotCrampedInTheLeastWindowWithLongNames(t *testing.T) {
	for seats := race.MinSeats; seats <= race.MaxSeats; seats++ {
		for _, language := range words.Languages() {
			if language == words.English || seats == 4 || seats == race.MaxSeats {
				setup := race.Setup{Seats: seats, Teams: race.DefaultTeams(seats), Rules: race.Presets()[2].Rules}
				b := uitest.Least(t, language, app.Settings{Table: app.TableSettings{Setup: setup.String(), Players: uitest.LongNames(seats)}})
				open(b)
				b.Fits(fmt.Sprint(seats, " seats in ", language))
			}
		}
	}
}

func TestASeriesIsBegunWithItsFirstGame(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	dealt := open(b)
	b.Press("Deal")
	assert.Zero(t, dealt.Series)
	press(b, "Best of 5", "Deal")
	b.See("The first side to win 3 games")
	assert.Equal(t, 5, dealt.Series.BestOf)
	assert.NotEmpty(t, dealt.Series.ID)
}

func TestAWishMadeAtTheTableOutlastsADraftThatWasLeftBeforeIt(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	players := append(b.Household("Ann"), game.Player{Colour: "blue"})
	b.Remember(func(s *app.Settings) { s.Table.Setup, s.Table.Players = "seats=2", players })
	open(b)
	b.Press("Dice")
	b.Leave()

	b.Store.SetWishes(game.Player{Person: b.Who("Ann"), Name: "Ann", Colour: "red", AutoEnd: true})
	b.Remember(func(s *app.Settings) { s.Table.Players = []game.Player{players[0], {Colour: "blue", AutoEnd: true}} })
	dealt := open(b)
	b.Press("Deal")
	assert.Equal(t, "seats=2 first=dice", dealt.Setup)
	assert.Equal(t, []bool{true, true}, []bool{dealt.Players[0].AutoEnd, dealt.Players[1].AutoEnd})

	name(b, "Ben", "Ann")
	b.Press("Deal")
	assert.Equal(t, []bool{false, true}, []bool{dealt.Players[0].AutoEnd, dealt.Players[1].AutoEnd})
}

func TestACharacterIsChosenForASeatAndLeavesAnyOther(t *testing.T) {
	b := uitest.New(t, app.Settings{})
	dealt := open(b)
	choose := func(seat int, character string) {
		slices.DeleteFunc(uitest.Find[*kit.Button](b), func(button *kit.Button) bool { return !strings.HasPrefix(button.Label(), "Computer") })[seat-1].Tapped(nil)
		b.Press(character)
	}
	choose(1, "Minerva")
	choose(3, "Minerva")
	name(b, "Rusty")
	b.Press("Deal")
	assert.Equal(t, []string{"Rusty", "Vesper", "Skipper", "Minerva"}, names(dealt))

	dealt = open(b)
	uitest.Find[*kit.Entry](b)[3].SetText("Di")
	b.Press("Deal")
	assert.Equal(t, b.Who("Di"), dealt.Players[3].Person, "typing over a character seats a person")
}
