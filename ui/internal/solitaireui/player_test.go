package solitaireui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/movelist"
	"marbles/ui/internal/uitest"
)

const (
	crossSolution = "d3-f3 d5-d3 c3-e3 f3-d3 d2-d4"
	crossPattern  = "board=english marbles=d2,c3,d3,e3,d4,d5 goal=d4 name=pattern-cross"
	centre        = "board=english vacate=d4 goal=d4"
)

// player is someone at the solitaire screens.
type player struct {
	uitest.Solitaire
	t       *testing.T
	screens Screens
}

func sit(t *testing.T) player {
	b := uitest.New(t, app.Settings{}).As("Ann")
	home := func() { b.Show(func() kit.Screen { return kit.Screen{Content: kit.Body("Front page")} }) }
	return player{uitest.Solitaire{Bench: b}, t, Screens{Env: b.Env, Home: home}}
}

// playing sits down to a game.
func playing(t *testing.T, line string, mode game.Mode) player {
	s := sit(t)
	setup, err := solitaire.ParseSetup(line)
	require.NoError(t, err)
	s.screens.start(setup, mode)
	return s
}

func (s player) turns() []string { return s.Exports.Record().Turns }

// clickMove clicks the jump of the move list that led to a place.
func (s player) clickMove(line, jumps int) {
	s.LayOut()
	list := uitest.Find[*movelist.List](s.Bench)[0]
	at, listed := list.Where(game.Place{Line: line, Steps: jumps})
	require.True(s.t, listed)
	list.Tapped(&fyne.PointEvent{Position: at})
}

func (s player) moveList() []string {
	s.LayOut()
	return uitest.Find[*movelist.List](s.Bench)[0].Rows()
}

// marked lists the holes that have a sign.
func (s player) marked(sign board.Sign) (spots []game.Spot) {
	for _, m := range s.Board().Offered().Marks {
		if m.Sign == sign {
			spots = append(spots, m.Spot)
		}
	}
	return spots
}

func (s player) holes(names string) (spots []game.Spot) {
	for name := range strings.FieldsSeq(names) {
		spots = append(spots, s.Hole(name))
	}
	return spots
}

// enter types a name into the open sheet's first field, and presses Enter.
func (s player) enter(name string) {
	field := uitest.Find[*kit.Entry](s.Bench)[0]
	field.SetText(name)
	field.OnSubmitted(name)
}
