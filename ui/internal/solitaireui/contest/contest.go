// Package contest is the screens around the games of a contest or a race: its planning, the passing of turns and the standings.
package contest

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/words"
)

// Doors are the ways out of a contest's screens.
type Doors struct {
	Home func()
	// Play starts or continues the game of whoever's turn it is.
	Play   func(score.Contest)
	Review func(r game.Record, back func())
}

// Screens is the way into a contest.
type Screens struct {
	*app.Env
	Doors
}

// Title says which of the two a contest is.
func Title(c score.Contest) string {
	if c.IsRace() {
		return words.L("Race")
	}
	return words.L("Contest")
}

// Turn shows whose turn it is or, once all have played, the standings.
func (s Screens) Turn(c score.Contest) {
	s.Show(func() kit.Screen {
		ctx, leave := context.WithCancel(context.Background())
		page := s.passing
		if c.Over() {
			page = s.standings
		}
		screen := page(ctx, c)
		screen.Leave = leave
		return screen
	})
}

func (s Screens) passing(ctx context.Context, c score.Contest) kit.Screen {
	player, round := c.Turn()
	ready := kit.NewPrimary(words.L("I am ready"), func() { s.Play(c) })
	body := kit.Spaced(float32(14-len(c.Players)), kit.Centred(words.Window().Round(round, c.Rounds), kit.Style{Ink: kit.Faint, Lines: 1}),
		kit.Centred(fmt.Sprintf(words.L("Pass to %s"), player.Name), kit.Style{Size: 30, Bold: true, Lines: 1}))
	if toBeat := words.Window().ToBeat(c); toBeat != "" {
		body.Add(kit.Centred(toBeat, kit.Style{Size: 17, Bold: true, Ink: kit.Accent, Lines: 1}))
	}
	body.Add(kit.Centre(260, ready))
	if round > 1 {
		body.Add(standingsTable(c, nil))
	} else {
		body.Add(s.runningScores(ctx, c))
	}
	page := kit.Page(s.Env, Title(c), s.Home, s.withPortrait(c, body))
	page.Focus = ready
	return page
}

// runningScores is those of the pairs in a contest. If there is no room for them all, they are left to each player's records.
func (s Screens) runningScores(ctx context.Context, c score.Contest) fyne.CanvasObject {
	const most = 6
	room := kit.Column()
	app.Go(ctx, s.Env, func(context.Context) score.Pairs {
		people := s.Store.People()
		return score.PairsOf(s.Store.Contests(), people).Among(c.Players, people)
	}, func(pairs score.Pairs) {
		if len(pairs) == 0 || len(pairs) > most {
			return
		}
		var scores []fyne.CanvasObject
		for _, p := range pairs {
			scores = append(scores, kit.Centred(words.Window().Pair(p), kit.Style{Size: 16, Bold: true, Lines: 1}))
		}
		kit.Replace(room, kit.Well(8, kit.Spaced(2, kit.Centred(words.L("Running score"), kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 1}), kit.Grid(min(3, len(scores)), scores...))))
		s.Screen().Content.Refresh()
	})
	return room
}

// withPortrait sets a contest's puzzle beside its news, unless a button for each round needs the room. A race keeps its puzzles hidden.
func (s Screens) withPortrait(c score.Contest, news fyne.CanvasObject) fyne.CanvasObject {
	setup, err := solitaire.ParseSetup(c.Setup)
	switch {
	case c.Over() && (c.Rounds > 3 || len(c.Players) > 4):
		return kit.Centre(940, news)
	case err != nil || c.IsRace():
		return kit.Centre(740, news)
	}
	return kit.Row(kit.Grow(scene.Portrait(s.Env, setup.Puzzle)), kit.Wide(740, kit.Centre(740, news)))
}
