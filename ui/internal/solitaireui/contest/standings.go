package contest

import (
	"context"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

func (s Screens) standings(ctx context.Context, c score.Contest) kit.Screen {
	var winners []string
	for _, standing := range c.Standings() {
		if standing.Place == 1 {
			winners = append(winners, standing.Name)
		}
	}
	headline := fmt.Sprintf(words.L("%s wins the contest"), winners[0])
	if len(winners) > 1 {
		headline = words.L("A tie for first place")
	} else if c.IsRace() {
		headline = fmt.Sprintf(words.L("%s wins the race"), winners[0])
	}
	s.Sound(sound.Win)
	again := kit.NewPrimary(words.L("Play again"), func() { s.again(c) })
	page := kit.Page(s.Env, words.L("Standings"), s.Home, s.withPortrait(c, kit.Spaced(14,
		kit.NewText(headline, kit.Style{Size: 26, Bold: true, Ink: kit.Accent, Lines: 1, Align: fyne.TextAlignCenter}),
		standingsTable(c, func(r game.Record) { s.Review(r, func() { s.Turn(c) }) }), s.runningScores(ctx, c))), again)
	page.Focus = again
	return page
}

// standingsTable ranks the players. Given review, it has a button for each of their games.
func standingsTable(c score.Contest, review func(game.Record)) fyne.CanvasObject {
	row := func(style kit.Style, place, name string, figures []string, games fyne.CanvasObject) fyne.CanvasObject {
		style.Lines = 1
		cells := kit.Row(kit.Wide(26, kit.NewText(place, style)), kit.Grow(kit.NewText(name, style)))
		style.Align = fyne.TextAlignTrailing
		for _, f := range figures {
			cells.Add(kit.Wide(76, kit.NewText(f, style)))
		}
		if review != nil {
			cells.Add(kit.Wide(8, container.NewStack()))
			cells.Add(kit.Wide(max(110, 38*float32(min(c.Rounds, 8))), games))
		}
		return cells
	}
	faint := kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 1}
	heads, figuresOf := columns(c)
	table := kit.Spaced(3, row(faint, "", words.L("Name"), heads, kit.NewText(words.L("Review"), faint)), kit.Rule())
	for _, s := range c.Standings() {
		place := strconv.Itoa(s.Place)
		name := s.Name
		if extra := c.ExtraOf(s.Seat); extra > 0 {
			name = words.List(words.Short(c.Names(), 12)[s.Seat], "+"+words.Window().Marbles(extra))
		}
		games := kit.Even()
		for round, a := range s.Attempts {
			label := strconv.Itoa(round + 1)
			if c.Rounds == 1 {
				label = words.L("Review")
			}
			b := kit.NewButton(label, func() { review(a.Record) })
			b.SetChosen(a.Best && c.IsRace())
			games.Add(kit.Grow(b))
		}
		table.Add(row(kit.Style{Size: 15, Bold: place == "1"}, place, name, figuresOf(s), games))
	}
	table.Add(kit.Note(rankedBy(c)))
	return kit.Pad(3, table)
}

// columns heads the standings' figures, and gives a player's.
func columns(c score.Contest) (heads []string, figures func(score.Standing) []string) {
	w, n := words.Window(), strconv.Itoa
	setup, _ := solitaire.ParseSetup(c.Setup) // it has been played
	perfect, marbles, time := w.Result(solitaire.Perfect), words.L("Marbles"), words.L("Time")
	switch {
	case !c.IsRace():
		return []string{perfect, w.ResultOf(setup.Puzzle, solitaire.Solved), marbles, words.L("Moves"), time},
			func(s score.Standing) []string {
				return []string{n(s.Perfect), n(s.Solved), n(s.Left), n(s.Moves), w.Tenths(s.Time)}
			}
	case c.Mode == solitaire.CountMoves:
		return []string{words.L("Rounds"), perfect, words.L("Over par"), time},
			func(s score.Standing) []string {
				return []string{n(s.Rounds), n(s.Perfect), n(s.Moves), w.Tenths(s.Time)}
			}
	}
	return []string{words.L("Rounds"), perfect, time}, func(s score.Standing) []string { return []string{n(s.Rounds), n(s.Perfect), w.Tenths(s.Time)} }
}

// rankedBy says which rounds the standings count, and what decides them.
func rankedBy(c score.Contest) string {
	order := words.L("Ranked by perfect finishes, then finishes with one marble, then marbles left, then time.")
	switch counted := c.Mode == solitaire.CountMoves; {
	case c.IsRace() && counted:
		order = words.L("Ranked by rounds won. A round goes to the better finish, then to fewer moves over par, then to the quicker time.")
	case c.IsRace():
		order = words.L("Ranked by rounds won. A round goes to the better finish, and then to the quicker time.")
	case counted:
		order = words.L("Ranked by perfect finishes, then finishes with one marble, then marbles left, then moves, then time.")
	}
	if _, round := c.Turn(); !c.Over() {
		return fmt.Sprintf(words.L("After round %d, the last that everyone has played."), round-1) + " " + order
	}
	if c.IsRace() {
		order += " " + words.L("The rounds won are framed.")
	}
	return order
}
