package table

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/theme"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
)

// playOut has easy players play up to some turns of a game.
func playOut(t *testing.T, r game.Record, most int) (turns []string) {
	s, err := race.Replay(r)
	require.NoError(t, err)
	for len(turns) < most && !s.State().Over() {
		steps, err := bot.Choose(t.Context(), bot.Easy, s.State().View(s.State().Table().Turn), r.Seed)
		require.NoError(t, err)
		for _, step := range steps {
			_, err = s.Stage(step)
			require.NoError(t, err)
		}
		require.NoError(t, s.Commit())
		turns = append(turns, s.Turns()[len(turns)].String())
	}
	return turns
}

func TestHolesAreTwentyPixelsApartOnALaptopAndFifteenInTheLeastWindow(t *testing.T) {
	const menuBar = 34
	b := newBench(t, kit.Settings{})
	for size, least := range map[fyne.Size]float64{{Width: 1280, Height: 800 - menuBar}: 20, kit.LeastSize: 15} {
		b.Window.Resize(size)
		for seats := race.MinSeats; seats <= race.MaxSeats; seats++ {
			table := b.open(fmt.Sprintf("seats=%d first=1", seats), longNames(seats))
			spots, closest := table.scene.board.Layout().Spots, math.Inf(1)
			require.Len(t, spots, table.table().Board.Spots())
			for i, at := range spots {
				for _, other := range spots[:i] {
					closest = min(closest, at.Dist(other))
				}
			}
			assert.GreaterOrEqual(t, closest, least, "%d seats in %v", seats, size)
		}
	}
}

func TestNothingIsCrampedInTheLeastWindowWithLongNamesAndLargeText(t *testing.T) {
	for seats := race.MinSeats; seats <= race.MaxSeats; seats++ {
		t.Run(fmt.Sprint(seats, " seats"), func(t *testing.T) {
			setup := race.Setup{Seats: seats, Teams: race.DefaultTeams(seats), Rules: race.Presets()[2].Rules}
			b := newBench(t, kit.Settings{LargeText: true, Table: kit.TableSettings{Setup: setup.String(), Players: longNames(seats)}})
			b.Window.Resize(kit.LeastSize)
			fits := func(page string) { assert.Empty(t, b.Cramped(), page) }
			Start(b.Env, b.home)
			fits("the set-up")
			r := race.NewRecord(setup, 5, longNames(seats), b.Now())
			Open(b.Env, r, b.home)
			fits("the toss")
			r.Turns = playOut(t, r, 40)
			Open(b.Env, r, b.home)
			fits("the curtain")
			assertPlatesApart(t, b.table().scene)
			for turn := len(r.Turns) - seats + 2; turn <= len(r.Turns); turn++ {
				assert.Contains(t, b.Words(), b.table().entry(turn).text, "what has happened since the player's last turn")
			}
			b.lift()
			fits("a turn")
			for _, sheet := range []string{"Options", "Rules"} {
				b.Press(sheet)
				fits(sheet)
				b.Press("Close")
			}
			b.table().offerMercy(0)
			fits("the offer of mercy")
			b.table().restage(race.FinishNow())
			fits("the ending")
			b.Press("Review")
			b.See("All games")
			fits("the review")
		})
	}
}

func assertPlatesApart(t *testing.T, s *scene) {
	things := []fyne.CanvasObject{s.piles}
	for seat, p := range s.plates {
		for _, other := range things {
			assert.False(t, overlap(p.Position(), p.Size(), other.Position(), other.Size()), "the name of seat %d overlaps something", seat+1)
		}
		things = append(things, p)
	}
}

func TestTheSetUpIsDealtAndRemembered(t *testing.T) {
	b := newBench(t, kit.Settings{})
	Start(b.Env, b.home)
	b.See("About 330 turns")
	for _, label := range []string{"5", "In teams", "A", "Quick", "Both ways", "Dice", "Red", "Blue"} {
		b.Press(label)
	}
	b.See("Your own mix of house rules.")
	b.See("seconds a turn")
	uitest.Find[*kit.Entry](b.Bench)[0].SetText("  Zoë  *O'Hara* ")
	b.Press("Deal")
	r := b.table().game.Record()
	assert.Equal(t, "seats=5 first=dice teams=BBABA release=faces nine=back headstart=yes", r.Setup)
	assert.Equal(t, []game.Player{{Name: "Zoë *O'Hara*", Colour: "blue"}, {Name: "Red", Colour: "red", Computer: "normal"}}, r.Players[:2])

	Start(b.Env, b.home)
	b.Press("Deal")
	assert.Equal(t, r.Setup, b.table().game.Record().Setup)
	assert.Equal(t, r.Players, b.table().game.Record().Players)
}

func TestTheSetUpSaysWhatStandsInTheWayOfDealing(t *testing.T) {
	b := newBench(t, kit.Settings{})
	Start(b.Env, b.home)
	for name, fault := range map[string]string{"blue": "Two players are called Blue.", strings.Repeat("x", 41): "A name can have up to 40 letters."} {
		uitest.Find[*kit.Entry](b.Bench)[0].SetText(name)
		b.Press("Deal")
		b.See(fault)
	}
	uitest.Find[*kit.Entry](b.Bench)[0].SetText("Ann")
	for _, label := range []string{"In teams", "A", "A", "Deal"} {
		b.Press(label)
	}
	b.See("There must be two or more teams.")
}

func TestOddSettingsAndPlayersFallBackSensibly(t *testing.T) {
	odd := players{{Colour: "mauve", Computer: "genius"}, {Name: "Ann", Colour: "red"}, {Colour: "red", Computer: "EASY"}}
	assert.Equal(t, players{
		{Name: "Blue", Colour: "blue", Computer: "normal"}, {Name: "Ann", Colour: "red"}, {Name: "Yellow", Colour: "yellow", Computer: "easy"},
	}, odd.named())

	b := newBench(t, kit.Settings{Table: kit.TableSettings{Setup: "seats=99", Players: append(odd, make(players, 20)...)}})
	Start(b.Env, b.home)
	b.Press("Deal")
	assert.Len(t, b.table().players(), 4)
}

func TestTheLessonIsOfferedOnceTeachesFiveTurnsAndSavesNoGame(t *testing.T) {
	b := &bench{Bench: uitest.New(t, kit.Settings{LargeText: true}), t: t}
	b.Window.Resize(kit.LeastSize)
	Start(b.Env, b.home)
	b.Press("Take the lesson")
	step := func(title string, play func()) {
		b.pass(title, func() bool { return strings.Contains(b.Words(), title) })
		assert.Empty(t, b.Cramped(), title)
		play()
		b.Press("End turn")
		b.Wait(time.Second)
	}
	step("Coming out", func() { b.pick("A") })
	step("The shortcut", func() { b.pick("8") })
	step("An exact count", func() {
		b.pick("10")
		b.See("That would go past the last hole of the ending zone.")
		b.pick("6")
	})
	step("A split", func() {
		b.pick("7")
		b.Drag(12, 19)
		b.See("Press Undo and try again.")
	})
	step("A split", func() { b.pick("7"); b.Drag(12, 15); b.Drag(26, 30) })
	step("The joker", func() { b.pick("JK"); b.Drag(19, 66) })
	b.Press("Set up a game")
	b.Button("Deal")
	assert.False(t, b.Covered())
	assert.Empty(t, b.saved())
	assert.Empty(t, b.Store.Book().Results)
}

func TestTheLessonCanBeSkipped(t *testing.T) {
	b := newBench(t, kit.Settings{})
	Lesson(b.Env, b.home)
	b.Press("Skip the lesson")
	b.Button("Deal")
}

func TestAGameIsDescribedInALine(t *testing.T) {
	turns := []string{"4H discard", "5S discard"}
	assert.Equal(t, "Ann, Blue · 2 turns", Describe(game.Record{Players: seat("Ann", ""), Turns: turns}))
	assert.Equal(t, "A, B, C and 3 more · 2 turns", Describe(game.Record{Players: seat("A", "B", "C", "D", "E", "F"), Turns: turns}))
}

func TestTheCoverPaintsTheBoardAroundItsCards(t *testing.T) {
	p := theme.NewPainting(440, 300, 1)
	Cover(p, theme.Look{})
	assert.EqualValues(t, 255, p.Image.RGBAAt(220, 150).A, "a card")
	assert.EqualValues(t, 255, p.Image.RGBAAt(220, 270).A, "wood")
	assert.Zero(t, p.Image.RGBAAt(2, 2).A, "felt")
}
