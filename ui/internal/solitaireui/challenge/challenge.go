// Package challenge is the choice of how a puzzle is played: in which mode, or as a contest.
package challenge

import (
	"cmp"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/words"
)

// Doors are the ways into a puzzle.
type Doors struct {
	Start, Contest func(solitaire.Setup, game.Mode)
}

// Terms is the choice of a mode and of chained jumps.
type Terms struct {
	Column fyne.CanvasObject
	mode   game.Mode
	chains bool
}

// NewTerms begins with a mode chosen.
func NewTerms(mode game.Mode, chains bool) *Terms {
	t, about := &Terms{}, kit.NewText("", kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 2})
	var chained *kit.Choice[bool]
	set := func(mode game.Mode, chains bool) {
		t.mode, t.chains = mode, chains
		chained.Set(chains)
		about.Set(words.Window().ModeRules(mode, chains))
	}
	chained = kit.NewSwitch(chains, func(on bool) { set(t.mode, on) })
	modes := kit.NewChoice(solitaire.Modes(), mode, kit.Labelled(words.Window().Mode), func(m game.Mode) { set(m, m == solitaire.CountMoves) })
	set(mode, chains)
	t.Column = kit.Column(modes.Row(), about, kit.Field(words.L("Chained jumps count as one move"), 150, chained.Row()))
	return t
}

// For is a puzzle on these terms.
func (t *Terms) For(p solitaire.Puzzle) (solitaire.Setup, game.Mode) {
	return solitaire.Setup{Puzzle: p, Chains: t.chains}, t.mode
}

// Offer asks, on a sheet, how one puzzle is to be played.
func Offer(env *app.Env, setup solitaire.Setup, doors Doors) {
	terms := NewTerms(game.Classic, setup.Chains)
	env.OpenSheet(kit.Sheet{
		Title: words.Window().Puzzle(setup.Puzzle), Close: words.L("Cancel"), Width: 700,
		Body: kit.Row(kit.Wide(170, scene.Sketch(env, setup.Puzzle)), kit.Grow(kit.Column(kit.Body(words.Window().Challenge(solitaire.Setup{Puzzle: setup.Puzzle})), terms.Column))),
		Buttons: []*kit.Button{
			kit.NewButton(words.L("Contest…"), func() { doors.Contest(terms.For(setup.Puzzle)) }),
			kit.NewPrimary(words.L("Start"), func() { doors.Start(terms.For(setup.Puzzle)) }),
		},
	})
}

// contest is the Bar's last choice, beside the modes.
const contest game.Mode = "contest"

// Bar chooses how the next puzzle that is clicked on a page will be played.
type Bar struct {
	doors Doors
	modes map[string]game.Mode
	page  string
}

// NewBar begins as the bar of the page with that name was left, or else with Classic.
func NewBar(env *app.Env, page string, doors Doors) *Bar {
	if env.Drafts.Modes == nil {
		env.Drafts.Modes = map[string]game.Mode{}
	}
	return &Bar{doors, env.Drafts.Modes, page}
}

func (b *Bar) mode() game.Mode { return cmp.Or(b.modes[b.page], game.Classic) }

// Row is the bar's buttons.
func (b *Bar) Row() fyne.CanvasObject {
	return kit.Wide(560, kit.NewChoice(append(solitaire.Modes(), contest), b.mode(), kit.Labelled(func(m game.Mode) string {
		if m == contest {
			return words.L("Contest")
		}
		return words.Window().Mode(m)
	}), func(m game.Mode) { b.modes[b.page] = m }).Row())
}

// Play starts a puzzle as chosen. Moves are counted with chains.
func (b *Bar) Play(setup solitaire.Setup) {
	if b.mode() == contest {
		b.doors.Contest(setup, solitaire.Timed)
		return
	}
	setup.Chains = setup.Chains || b.mode() == solitaire.CountMoves
	b.doors.Start(setup, b.mode())
}
