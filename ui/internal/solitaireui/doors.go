package solitaireui

import (
	"fmt"
	"slices"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/course"
	"marbles/game/solitaire/puzzle"
	"marbles/ui/internal/solitaireui/puzzles"
	"marbles/ui/internal/solitaireui/rush"
	"marbles/ui/internal/solitaireui/shelf"
	"marbles/ui/internal/words"
)

// shelf shows a page of cards. What they open comes back to it.
func (s Screens) shelf(title func() string, back func(), rows func(from Screens, p score.Progress) [][]shelf.Card) {
	from := s.comingBackTo(func() { s.shelf(title, back, rows) })
	shelf.Show(s.Env, shelf.Page{Title: title, Back: back, Rules: s.Rules, Rows: func(p score.Progress) [][]shelf.Card { return rows(from, p) }})
}

// emblem is a picture for a card that has no puzzle of its own.
func emblem(collection puzzle.CollectionID, index int) solitaire.Puzzle {
	all := puzzle.Collections()
	return all[slices.IndexFunc(all, func(c puzzle.Collection) bool { return c.ID == collection })].Puzzles[index].Puzzle
}

// Learn shows the lesson, the course and the drills.
func (s Screens) Learn() {
	s.shelf(func() string { return words.L("Learn") }, s.Home, func(s Screens, p score.Progress) [][]shelf.Card {
		done, steps := course.Count(p.Steps), len(course.Steps())
		return [][]shelf.Card{{
			{Picture: solitaire.Patterns()[0], Name: words.L("Lesson"), About: words.L("How a marble jumps, in two minutes."), Open: s.Lesson},
			{
				Picture: solitaire.Classics()[0], Name: words.L("Learn to solve"), About: words.L("A course in three shapes that clear the whole board."),
				Standing: fmt.Sprintf(words.L("%d of %d steps"), done, steps), Done: done, All: steps, Open: s.Course,
			},
		}, s.collectionCards(p, true)}
	})
}

// collectionCards is those of the drills, or all the others.
func (s Screens) collectionCards(p score.Progress, drills bool) (cards []shelf.Card) {
	cleared := p.Book.Cleared(p.Person)
	for _, c := range puzzle.Collections() {
		if c.ID.Drills() == drills {
			card := shelf.Card{Done: score.Solved(c, cleared), All: len(c.Puzzles), Open: func() { s.collection(c, "") }}
			card.Name, card.About = words.Window().Collection(c.ID)
			card.Picture, card.Standing = c.Puzzles[card.All/2].Puzzle, words.Window().Solved(card.Done, card.All)
			cards = append(cards, card)
		}
	}
	return cards
}

// Puzzles shows the daily puzzle, the rated ones, the collections and the workshop.
func (s Screens) Puzzles() {
	s.shelf(func() string { return words.L("Puzzles") }, s.Home, func(s Screens, p score.Progress) [][]shelf.Card {
		w, today := words.Window(), puzzle.Daily(p.Now)
		top := []shelf.Card{{
			Picture: today.Puzzle, Badge: p.Book.Cleared(p.Person)[today.Name], Name: words.L("Daily puzzle"),
			About:    words.L("A new one each day, and a calendar of those before."),
			Standing: w.Streak(p.Book.Diary(p.Person).Streak(p.Now)), Open: func() { s.calendar(s.Now()) },
		}, {
			Picture: emblem(puzzle.BlockDrills, 4), Name: words.L("Rated puzzles"), About: words.L("Puzzle after puzzle at your level, and a rating that follows you."),
			Standing: w.Career(p.Book.Career(p.Person)), Open: s.Rated,
		}}
		if due := p.Rescues(); len(due) > 0 {
			top = append(top, shelf.Card{
				Picture: due[0].Setup().Puzzle, Name: words.L("From your games"), About: words.L("Go back to where a game was lost, and find the jump that saves it."),
				Standing: fmt.Sprintf(words.N("%d games", len(due)), len(due)), Open: s.rescue,
			})
		}
		collections := shelf.Card{
			Picture: emblem(puzzle.FigureCollection, 40), Name: words.L("Collections"),
			About: words.L("The ladder, figures, letters and more, or a fresh puzzle to order."), Open: s.collections,
		}
		for _, c := range s.collectionCards(p, false) {
			collections.Done, collections.All = collections.Done+c.Done, collections.All+c.All
		}
		collections.Standing = w.Solved(collections.Done, collections.All)
		return [][]shelf.Card{top, {collections, {
			Picture: solitaire.Patterns()[4], Name: words.L("Workshop"), About: words.L("Make puzzles of your own, and share them."), Open: s.workshop().Mine,
		}}}
	})
}

func (s Screens) collections() {
	s.shelf(func() string { return words.L("Collections") }, s.Home, func(s Screens, p score.Progress) [][]shelf.Card {
		return slices.Collect(slices.Chunk(append(s.collectionCards(p, false), shelf.Card{
			Picture: emblem(puzzle.EllDrills, 3), Name: words.L("Fresh puzzle"), About: words.L("On any board, as large and as hard as you ask."),
			Open: func() { puzzles.Wish(s.Env, s.solve) },
		}), 3))
	})
}

// Challenges shows the ways to play against the clock, against par and against each other.
func (s Screens) Challenges() {
	s.shelf(func() string { return words.L("Challenges") }, s.Home, func(s Screens, p score.Progress) [][]shelf.Card {
		w, centre := words.Window(), solitaire.Classics()[0]
		timed := shelf.Card{Picture: centre, Name: w.Mode(solitaire.Timed), About: words.L("Clear any board against the clock.")}
		if best := p.Book.Records(p.Person, score.Challenge{Puzzle: centre.Key()}).BestPerfect; best != nil {
			timed.Standing = words.List(w.Board(centre.Board), fmt.Sprintf(words.L("Best %s"), w.Tenths(best.Elapsed())))
		}
		counted := shelf.Card{Picture: emblem(puzzle.SweepCollection, 20), Name: w.Mode(solitaire.CountMoves), About: words.L("Chain your jumps, and come as close to par as you can.")}
		if best := p.Book.Records(p.Person, score.Challenge{Puzzle: centre.Key(), Chains: true}).FewestMoves; best != nil {
			counted.Standing = words.List(w.Board(centre.Board), fmt.Sprintf(words.L("Best %s"), w.Moves(best.Moves)))
		}
		timed.Open, counted.Open = func() { s.choose(solitaire.Timed) }, func() { s.choose(solitaire.CountMoves) }
		race := shelf.Card{Picture: solitaire.Patterns()[3], Name: words.L("Race"), About: words.L("Two to eight players take turns, each on a fresh puzzle."), Open: s.contests().PlanRace}
		if pairs := score.PairsOf(s.Store.Contests(), p.Book.People).Of(game.Player{Person: p.Person}); len(pairs) > 0 {
			race.Standing = w.Pair(pairs[0])
		}
		return [][]shelf.Card{{timed, counted}, {{
			Picture: solitaire.Patterns()[1], Name: words.L("Rush"), About: words.L("Three minutes, growing puzzles, three misses."),
			Standing: w.BestRush(p.Book.BestRush(p.Person)), Open: s.rush,
		}, race}}
	})
}

func (s Screens) rush() { rush.Show(s.Env, rush.Doors{Back: s.Home, Rules: s.Rules}) }
