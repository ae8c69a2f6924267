package store

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/game/solitaire"
)

// earlierResult is an entry of records.json, which alone knew who had since been credited, renamed or removed.
type earlierResult struct {
	score.Result
	// From is the ID that the game was played under, if another ending had taken it.
	From    game.ID  `json:"from"`
	Players []string `json:"players"`
	Winners []string `json:"winners"`
}

type earlierBook struct {
	header
	Players []string        `json:"players"`
	Results []earlierResult `json:"results"`
}

// readBooks reads the score book, and then its conflicted copies.
func (u *upgrade) readBooks() (books []earlierBook) {
	u.each(named("records"), func(_ earlierFile, data []byte, spare bool) error {
		book, err := unmarshal[earlierBook](data, "marbles-records", 1)
		if err == nil && !spare {
			books = append(books, book)
		}
		return err
	})
	return books
}

// earlierGames is what the reading of the games has come to know.
type earlierGames struct {
	*upgrade
	results map[game.ID]earlierResult
	// endings maps the ID that a release counted a game under to its result's.
	endings map[game.ID]game.ID
	series  map[game.ID]game.Series
	// games holds those of solitaire, by their moves.
	games map[game.ID]game.Record
}

func (u *upgrade) readGames(books []earlierBook) {
	g := earlierGames{u, map[game.ID]earlierResult{}, map[game.ID]game.ID{}, map[game.ID]game.Series{}, map[game.ID]game.Record{}}
	for _, book := range slices.Backward(books) {
		for _, r := range book.Results {
			g.results[plainID(r.ID)] = r
		}
	}
	for _, book := range books[:min(1, len(books))] {
		for _, name := range book.Players {
			u.names.add(name)
		}
	}
	u.each(func(f earlierFile) bool { return strings.HasSuffix(f.name, ".series") }, func(f earlierFile, data []byte, _ bool) error {
		file, err := unmarshal[struct {
			header
			game.Series
		}](data, "marbles-series", 1)
		if err == nil {
			g.series[game.ID(f.stem())] = file.Series
		}
		return err
	})
	// The games that the book has go first, since they tell who the names in the others are.
	isGame := in("finished", "games", "contests", "opened", "archive")
	for _, booked := range []bool{true, false} {
		u.each(func(f earlierFile) bool {
			_, has := g.results[game.ID(f.stem())]
			return isGame(f) && (has && f.folder() == "finished") == booked
		}, g.readGame)
	}
	for _, id := range slices.Sorted(maps.Keys(g.results)) {
		if g.endings[id] == "" {
			g.addLoneResult(id)
		}
	}
	for _, book := range books {
		for _, name := range book.Players {
			if u.names.known(name).Person == "" {
				u.names.add(name)
			}
		}
	}
	g.readRemovals()
	g.readSideLines()
}

// idOf is the ID in a file's name, which the releases went by, or else the one inside it.
func idOf(f earlierFile, inside game.ID) game.ID {
	id := game.ID(f.stem())
	if f.folder() == "archive" {
		_, rest, _ := strings.Cut(f.stem(), "-")
		id = game.ID(rest)
	}
	if id == plainID(id) {
		return id
	}
	return plainID(inside)
}

// where puts a time that a release wrote as UTC into the zone that its game was begun in.
func where(at time.Time, r game.Record) time.Time {
	_, offset := r.Started.Zone()
	return cmp.Or(at, r.Started).In(time.FixedZone("", offset))
}

func (g earlierGames) readGame(f earlierFile, data []byte, _ bool) error {
	if !strings.EqualFold(path.Ext(f.name), Extension) {
		return g.readContest(f, data)
	}
	file, err := readGame(data)
	if err != nil {
		return err
	}
	r, played, over, err := checked(file.Record)
	if err != nil {
		return err
	}
	r.ID = idOf(f, r.ID)
	if r.Series.ID == "" && !r.Imported {
		r.Series = g.series[r.ID]
	}
	if r.Kind == solitaire.Kind {
		same := r
		same.SideLines = slices.Concat(g.games[movesOf(r)].SideLines, r.SideLines)
		g.games[movesOf(r)] = same
	}
	r.SideLines = nil
	kept := save{At: where(file.Saved, r)}
	kept.Opened = f.folder() == "opened" || f.folder() == "archive" && (over || r.Imported && r.ID == movesOf(r))
	if over && !kept.Opened {
		g.addEnding(r, played, kept.At, guessed)
		return nil
	}
	kept.Record = new(g.names.identify(r, nil))
	id := score.EndingOf(r)
	if kept.Opened && r.ID == movesOf(r) {
		id = r.ID + openedSitting
	}
	g.add(newFact(saveKind, id, guessed, kept))
	return nil
}

func (g earlierGames) addEnding(r game.Record, played score.Result, at time.Time, stamp int64) {
	id := r.ID
	book, has := g.results[id]
	var credited map[int][2]game.Player
	if has {
		if r.ID = plainID(cmp.Or(book.From, id)); len(r.Players) == 0 {
			r.Players = []game.Player{{}}
		}
		// A conflicted copy may be another ending, by the same people.
		if book.Moves == played.Moves && book.ElapsedMS == played.ElapsedMS {
			at, g.endings[id] = where(cmp.Or(book.Finished, at), r), score.EndingOf(r)
		}
		credited, stamp, r.Series = g.names.credit(r, played, book), stamp+booked, cmp.Or(r.Series, book.Series)
	} else {
		known := false
		g.store.view(func(t *transaction) { known = t.Get(endingKind, string(score.EndingOf(r))).Value != nil })
		if known {
			g.endings[id] = score.EndingOf(r)
			return // and its names may be out of date
		}
	}
	g.endings[id] = cmp.Or(g.endings[id], score.EndingOf(r))
	r = g.names.identify(r, credited)
	result, _, _ := score.Of(r) // only its names have changed
	g.add(endingFacts(r, result, at, stamp)...)
}

type earlierContest struct {
	header
	Saved time.Time `json:"saved"`
	score.Contest
	Players []string `json:"players"`
}

func (g earlierGames) readContest(f earlierFile, data []byte) error {
	file, err := unmarshal[earlierContest](data, "marbles-contest", 2)
	if err != nil {
		return err
	}
	c := file.Contest
	for _, name := range file.Players {
		c.Players = append(c.Players, game.Player{Name: score.FitName(name)})
	}
	if err := c.Check(); err != nil {
		return &DamageError{Err: err}
	}
	for i, p := range c.Players {
		c.Players[i] = g.names.seated(p.Name, "", g.names.known)
	}
	c = c.Relabelled(score.People{})
	c.ID = idOf(f, c.ID)
	for _, r := range c.Games {
		// Each has a file of its own too, which is better informed.
		if played, over, _ := score.Of(r); over && r.ID == plainID(r.ID) && g.endings[r.ID] == "" {
			g.addEnding(r, played, where(file.Saved, r), 0)
		}
	}
	g.add(newFact(saveKind, c.ID+"/"+game.Digest(c.Line()...), guessed, save{At: file.Saved, Contest: &c}))
	return nil
}

// addLoneResult keeps a result whose game's file is gone.
func (g earlierGames) addLoneResult(id game.ID) {
	book := g.results[id]
	r := book.Result
	r.ID, r.Finished = plainID(cmp.Or(book.From, id))+withoutGame, r.Finished.Local()
	if r.Kind == race.Kind && len(r.Seats) == 0 {
		for i, name := range book.Players {
			r.Seats = append(r.Seats, score.Seat{Name: name, Side: i, Won: r.Moves > 0 && slices.Contains(book.Winners, name)})
		}
	}
	for i, s := range r.Seats {
		if s.Computer == "" && !r.Imported {
			r.Seats[i].Person = g.names.seated(s.Name, s.Colour, g.names.listed).Person
		}
	}
	if r.Kind == solitaire.Kind && len(book.Players) > 0 && !r.Imported {
		r.Person = g.names.add(book.Players[0]).Person
	}
	g.endings[id] = r.ID
	g.add(newFact(resultKind, r.ID, guessed, r))
}

// readRemovals goes by the marks' names alone, as the release did.
func (g earlierGames) readRemovals() {
	for _, f := range g.files {
		id := game.ID(f.stem())
		if !strings.HasSuffix(f.name, ".removed") {
			continue
		}
		marked := []game.ID{cmp.Or(g.endings[id], id)}
		if g.endings[id] == "" { // a series, or a game that was read on another day
			g.store.view(func(t *transaction) {
				for _, result := range t.Under(resultKind, string(id)) {
					marked = append(marked, game.ID(result.ID))
				}
			})
		}
		for _, id := range marked {
			g.add(newFact(removalKind, id, guessed, true))
		}
	}
}

type earlierSides struct {
	header
	SideLines []game.SideLine `json:"side_lines"`
	// TakenIn is a digest of the side lines that the game brought with it, some of which may have been deleted.
	TakenIn game.ID `json:"taken_in"`
}

func (g earlierGames) readSideLines() {
	takenIn := map[game.ID]game.ID{}
	add := func(moves game.ID, sides []game.SideLine) {
		for i, side := range sides {
			g.add(sideFact(moves, side, int64(i)))
		}
	}
	g.each(in("side-lines"), func(f earlierFile, data []byte, _ bool) error {
		file, err := unmarshal[earlierSides](data, "marbles-side-lines", 1)
		moves := game.ID(f.stem()[:min(len(f.stem()), 16)])
		if r, known := g.games[moves]; known && err == nil {
			file.SideLines = slices.DeleteFunc(file.SideLines, func(side game.SideLine) bool {
				_, legal := solitaire.SideJumps(r, side)
				if !legal {
					err = &DamageError{Err: fmt.Errorf("the side line %.40q breaks the rules", strings.Join(side.Turns, " "))}
				}
				return !legal
			})
		}
		add(moves, file.SideLines)
		takenIn[moves] = cmp.Or(takenIn[moves], file.TakenIn)
		return err
	})
	for moves, r := range g.games {
		if takenIn[moves] != game.Digest(fmt.Sprint(r.SideLines)) {
			add(moves, r.SideLines)
		}
	}
}
