package ui

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
)

// monkey does random things that a player could do, and prefers those that move a game on.
type monkey struct {
	visit
	*rand.Rand
}

func oneOf[T any](m monkey, items []T) T { return items[m.IntN(len(items))] }

// offLimits are the buttons and menu items that lead out of the program's own folders and windows.
var offLimits = []string{"Quit", "Browse…", "Full screen"}

// pressable is a button or a card.
type pressable interface {
	fyne.CanvasObject
	fyne.Tappable
	Label() string
}

func (m monkey) press() {
	buttons := slices.DeleteFunc(uitest.Find[pressable](m.Bench), func(b pressable) bool {
		// Leaving a screen is made rarer, so that games get somewhere.
		return slices.Contains(offLimits, b.Label()) || slices.Contains([]string{"Back", "Restart", "New game"}, b.Label()) && m.IntN(6) > 0
	})
	if len(buttons) > 0 {
		oneOf(m, buttons).Tapped(&fyne.PointEvent{})
	}
}

func (m monkey) touch(on *board.Board) {
	size, offer, spots := on.Size(), on.Offered(), on.Layout().Spots
	anywhere := func() fyne.Position { return fyne.NewPos(m.Float32()*size.Width, m.Float32()*size.Height) }
	from, to := anywhere(), anywhere()
	switch {
	case spots == nil || m.IntN(5) == 0:
	case len(offer.Targets) > 0:
		to = on.Where(spots[oneOf(m, offer.Targets).Spot])
		if from = to; offer.Holding {
			from = on.Where(spots[offer.Lifted])
		}
	case len(offer.Movable) > 0:
		from = on.Where(spots[oneOf(m, offer.Movable)])
		to = from
	}
	if m.IntN(2) == 0 {
		from = to
	}
	uitest.Gesture(on, from, to)
}

func (m monkey) act() {
	boards := uitest.Find[*board.Board](m.Bench)
	switch n := m.IntN(100); {
	case n < 1:
		if i := oneOf(m, oneOf(m, m.Window.MainMenu().Items).Items); i.Action != nil && !slices.Contains(offLimits, i.Label) {
			i.Action()
		}
	case n < 3:
		m.Window.Resize(kit.LeastSize.AddWidthHeight(m.Float32()*500, m.Float32()*300))
	case n < 4:
		m.Away()
	case n < 12:
		m.Wait(time.Duration(m.IntN(3000)) * time.Millisecond)
	case n < 40:
		m.Type(oneOf(m, []fyne.KeyName{
			fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeySpace, fyne.KeySpace, fyne.KeyReturn, fyne.KeyReturn, fyne.KeyEscape,
			fyne.KeyBackspace, fyne.KeyHome, fyne.KeyEnd, "1", "2", "3", "4", "5", "6", "D", "E", "F", "H", "N", "P", "R", "S", "U", "Y",
		}))
	case n < 85 && len(boards) > 0:
		m.touch(boards[0])
	default:
		m.press()
	}
	m.Wait(20 * time.Millisecond)
}

func TestThousandsOfRandomClicksDragsKeysAndResizesBreakNothing(t *testing.T) {
	// Clean-ups run in reverse, so this one comes after the screens have been left.
	before := goleak.IgnoreCurrent()
	t.Cleanup(func() {
		// A picture that was begun is painted to its end, which takes a while on a slow machine.
		for range 60 {
			if goleak.Find(before) == nil {
				return
			}
		}
		goleak.VerifyNone(t, before)
	})
	for seed, start := range []func(visit){
		func(visit) {},
		func(v visit) { v.shell.solitaire.Classic() },
		func(v visit) {
			v.shell.solitaire.Choose()
			v.Press("Triangle")
			v.Press("Practice")
			v.Press("On")
			v.Press("Start")
		},
		func(v visit) {
			v.shell.solitaire.Choose()
			v.Press("Plus")
			v.Press("Contest…")
			v.Press("Start the contest")
		},
		func(v visit) { v.pressAll("Puzzles", "Rated puzzles") },
		func(v visit) { v.pressAll("Challenges", "Rush", "Start") },
		func(v visit) { v.pressAll("Challenges", "Race", "Start the race", "I am ready") },
		func(v visit) {
			v.paste("board=english vacate=d4 goal=d4\nd2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5")
			v.Press("Why?")
		},
		func(v visit) { v.menu("New Pegs & Marbles") },
		func(v visit) {
			v.paste("marbles=S,8,20,70,E5/S,S,23,26,30/S,S,S,44,50/S,3,9,62,E1 turn=1 hand=A,7,8,9,K,JK teams=ABAB")
			v.Board()
		},
		func(v visit) {
			v.paste("marbles=1,E2,E3,E4,E5/S,S,S,2,44 turn=1 hand=2,7,9 nine=back release=faces")
			v.Board()
		},
		func(v visit) { v.pressAll("Pegs & Marbles", "Quick") },
	} {
		t.Run("", func(t *testing.T) {
			m := monkey{arrive(t, "en", app.Settings{}), rand.New(rand.NewPCG(uint64(seed), 1))}
			start(m.visit)
			for range 500 {
				m.act()
			}
			// Whatever was going on, the way out works and every stored game can be played on.
			m.shell.front()
			recent, _ := m.Store.Recent(1000)
			for _, saved := range append(recent, m.Store.Continue()...) {
				if saved.Contest == nil {
					_, err := store.Encode(saved.Record)
					require.NoError(t, err)
				}
				m.shell.carryOn(saved)
				assert.NotContains(t, m.Words(), "cannot be opened")
			}
		})
	}
}
