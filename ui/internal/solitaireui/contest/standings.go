package contest

import (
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

func (s Screens) standings(c score.Contest) kit.Screen {
	var winners []string
	for _, standing := range c.Standings() {
		if standing.Place == 1 {
			winners = append(winners, standing.Name)
		}
	}
	headline := fmt.Sprintf(words.L("%s wins the contest"), winners[0])
	if len(winners) > 1 {
		headline = words.L("A tie for first place")
	}
	s.Sound(sound.Win)
	again := kit.NewPrimary(words.L("Play again"), func() {
		if setup, err := solitaire.ParseSetup(c.Setup); err == nil {
			s.Plan(setup, c.Mode)
		}
	})
	page := kit.Page(s.Env, words.L("Standings"), s.Home, s.withPortrait(c, kit.Spaced(14,
		kit.NewText(headline, kit.Style{Size: 26, Bold: true, Ink: kit.Accent, Lines: 1, Align: fyne.TextAlignCenter}),
		standingsTable(c, func(r game.Record) { s.Review(r, func() { s.Turn(c) }) }))), again)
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
			cells.Add(kit.Wide(70, kit.NewText(f, style)))
		}
		if review != nil {
			cells.Add(kit.Wide(8, container.NewStack()))
			cells.Add(kit.Wide(max(110, 38*float32(min(c.Rounds, 8))), games))
		}
		return cells
	}
	faint := kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 1}
	table := kit.Spaced(3, row(faint, "", words.L("Name"),
		[]string{words.Window().Result(solitaire.Perfect), words.Window().Result(solitaire.Solved), words.L("Marbles"), words.L("Moves"), words.L("Time")},
		kit.NewText(words.L("Review"), faint)), kit.Rule())
	for _, s := range c.Standings() {
		place := strconv.Itoa(s.Place)
		figures := []string{strconv.Itoa(s.Perfect), strconv.Itoa(s.Solved), strconv.Itoa(s.Left), strconv.Itoa(s.Moves), words.Window().Tenths(s.Time)}
		games := kit.Even()
		for round, a := range s.Attempts {
			label := strconv.Itoa(round + 1)
			if c.Rounds == 1 {
				label = words.L("Review")
			}
			games.Add(kit.Grow(kit.NewButton(label, func() { review(a.Record) })))
		}
		table.Add(row(kit.Style{Size: 15, Bold: place == "1"}, place, s.Name, figures, games))
	}
	table.Add(kit.Note(rankedBy(c)))
	return kit.Pad(3, table)
}

// rankedBy says which rounds the standings count, and what decides them.
func rankedBy(c score.Contest) string {
	order := words.L("Ranked by perfect finishes, then games solved, then marbles left, then time.")
	if c.Mode == solitaire.CountMoves {
		order = words.L("Ranked by perfect finishes, then games solved, then marbles left, then moves, then time.")
	}
	if _, round := c.Turn(); !c.Over() {
		return fmt.Sprintf(words.L("After round %d, the last that everyone has played."), round-1) + " " + order
	}
	return order
}

// thisRound tells the games of a round that does not count yet.
func thisRound(c score.Contest, round int) string {
	var games []string
	setup, _ := solitaire.ParseSetup(c.Setup) // it has been played
	for _, s := range c.Standings() {
		if len(s.Attempts) < round {
			continue
		}
		a := s.Attempts[round-1]
		mark := words.Window().Tenths(a.Elapsed())
		if c.Mode == solitaire.CountMoves {
			mark = words.Window().Moves(a.Moves)
		}
		games = append(games, fmt.Sprintf("%s (%s, %s)", s.Name, words.Window().Outcome(setup.Puzzle, a.Outcome, a.Left), mark))
	}
	if games == nil {
		return ""
	}
	return fmt.Sprintf(words.L("This round so far: %s"), words.List(games...))
}
