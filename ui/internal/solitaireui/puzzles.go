package solitaireui

import (
	"time"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/solitaireui/challenge"
	"marbles/ui/internal/solitaireui/daily"
	"marbles/ui/internal/solitaireui/play"
	"marbles/ui/internal/solitaireui/puzzles"
	"marbles/ui/internal/words"
)

// Puzzles shows the collections, with the way to the daily puzzle and the workshop.
func (s Screens) Puzzles() { s.shelves().Shelf() }

func (s Screens) shelves() puzzles.Screens {
	s = s.fromFront()
	return puzzles.Screens{Env: s.Env, Doors: puzzles.Doors{
		Home: s.Home, Rules: s.Rules, Calendar: func() { s.calendar(s.Now()) }, MyPuzzles: s.MyPuzzles, Edit: s.Edit, Doors: s.thereAndBack(),
	}}
}

func (s Screens) calendar(day time.Time) {
	daily.Show(s.Env, day, daily.Doors{Back: s.Puzzles, Rules: s.Rules, Doors: s.thereAndBack()})
}

// thereAndBack starts puzzles so that Back leads to where they were picked.
func (s Screens) thereAndBack() challenge.Doors {
	from := func(setup solitaire.Setup) challenge.Doors {
		return s.comingBackTo(s.origin(setup.Puzzle).Open).challenges()
	}
	return challenge.Doors{
		Start:   func(setup solitaire.Setup, mode game.Mode) { from(setup).Start(setup, mode) },
		Contest: func(setup solitaire.Setup, mode game.Mode) { from(setup).Contest(setup, mode) },
	}
}

// origin is where a puzzle was picked.
func (s Screens) origin(p solitaire.Puzzle) play.Origin {
	if c, _, ok := puzzles.Find(p); ok {
		return play.Origin{Label: words.L("Puzzles"), Open: func() { s.shelves().Collection(c, p.Name) }}
	}
	switch day, isDaily := puzzle.DayOf(p.Name); {
	case isDaily:
		return play.Origin{Label: words.L("Calendar"), Open: func() { s.calendar(day) }}
	case puzzles.IsFresh(p):
		return play.Origin{Label: words.L("Puzzles"), Open: s.Puzzles}
	case s.front != nil || puzzle.Title(p.Name) != "":
		return play.Origin{Label: words.L("My puzzles"), Open: s.MyPuzzles}
	}
	return play.Origin{Label: words.L("New game"), Open: s.Choose, Chooser: true}
}
