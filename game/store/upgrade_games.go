package store

import (
	"cmp"
	"fmt"
	"maps"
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
	From             game.ID
	Players, Winners []string
}

// earlierGames is what is known of the games, by the IDs that the releases had for them.
type earlierGames struct {
	results map[game.ID]*earlierResult
	endings map[game.ID]game.ID
	series  map[game.ID]game.Series
	// byMoves has the games of solitaire, for their side lines.
	byMoves map[game.ID]game.Record
	// books counts the score books. An earlier release that has been run again has left one more, which knows better.
	books int64
}

func (u *upgrade) readGames() {
	u.earlierPeople = earlierPeople{map[game.ID]game.Player{}, map[game.ID]game.Player{}}
	u.results, u.endings = map[game.ID]*earlierResult{}, map[game.ID]game.ID{}
	u.series, u.byMoves = map[game.ID]game.Series{}, map[game.ID]game.Record{}
	var players []string
	u.each("records", func(f *earlierFile, data []byte, spare bool) error {
		book, err := unmarshal[struct {
			Players []string
			Results []earlierResult
		}](data, "marbles-records", 1)
		if err != nil || spare {
			return err
		}
		u.books++
		for _, r := range book.Results {
			u.results[plainID(r.ID)] = cmp.Or(u.results[plainID(r.ID)], &r)
		}
		// A conflicted copy may have names that have changed since, which only the games can tell.
		for _, name := range book.Players {
			if players = append(players, name); f.stem == f.folder {
				u.list(name)
			}
		}
		return nil
	})
	u.eachOf(func(f *earlierFile) bool { return f.extension == ".series" }, func(f *earlierFile, data []byte, _ bool) error {
		file, err := unmarshal[game.Series](data, "marbles-series", 1)
		u.series[game.ID(f.stem)] = cmp.Or(u.series[game.ID(f.stem)], file)
		return err
	})
	// The games that the book has go first, since they tell who the names in the others are.
	booked := func(f *earlierFile) bool { return f.folder == "finished" && u.results[game.ID(f.stem)] != nil }
	u.eachOf(booked, u.readGame)
	u.eachOf(func(f *earlierFile) bool {
		return !booked(f) && slices.Contains([]string{"finished", "games", "contests", "opened", "archive"}, f.folder)
	}, u.readGame)
	if u.stopped() {
		return
	}
	for _, id := range slices.Sorted(maps.Keys(u.results)) {
		if u.endings[id] == "" {
			u.addLoneResult(id)
		}
	}
	for _, name := range players {
		u.seated(name, "")
	}
	for _, f := range u.files {
		if f.extension == ".removed" { // its name is all that the release went by
			id := game.ID(f.stem)
			u.add(newFact(removalKind, cmp.Or(u.endings[id], id), strayStamp, true))
		}
	}
	u.each("side-lines", u.readSideLines)
	for moves, r := range u.byMoves {
		u.add(sideFacts(moves, r.SideLines)...)
	}
}

// idOf is the ID in a file's name, which the releases went by, or else the one inside it.
func idOf(f *earlierFile, inside game.ID) game.ID {
	id := game.ID(f.stem)
	if f.folder == "archive" {
		id = id[strings.IndexByte(f.stem, '-')+1:]
	}
	if id == plainID(id) {
		return id
	}
	return plainID(inside)
}

// inZoneOf puts a time that a release wrote as UTC into the zone that its game was begun in.
func inZoneOf(r game.Record, at time.Time) time.Time {
	_, offset := r.Started.Zone()
	return cmp.Or(at, r.Started).In(time.FixedZone("", offset))
}

func (u *upgrade) readGame(f *earlierFile, data []byte, _ bool) error {
	if f.extension != Extension {
		return u.readContest(f, data)
	}
	file, played, over, err := decode(data)
	if err != nil {
		return err
	}
	r := file.Record
	if r.ID, r.SideLines = idOf(f, r.ID), nil; !r.Imported {
		r.Series = cmp.Or(r.Series, u.series[r.ID])
	}
	if r.Kind == solitaire.Kind {
		file.SideLines = append(file.SideLines, u.byMoves[movesOf(r)].SideLines...)
		u.byMoves[movesOf(r)] = file.Record
	}
	kept := save{At: inZoneOf(r, file.Saved)}
	kept.Opened = f.folder == "opened" || f.folder == "archive" && (over || r.ID == movesOf(r))
	if over && !kept.Opened {
		u.addEnding(r, played, kept.At)
		return nil
	}
	kept.Record = new(u.identify(r, played, nil))
	u.add(newFact(saveKind, score.EndingOf(r), strayStamp, kept))
	return nil
}

func (u *upgrade) addEnding(r game.Record, played score.Result, at time.Time) {
	id, book, stamp := r.ID, u.results[r.ID], int64(strayStamp)
	if book != nil {
		r.ID, r.Series = plainID(cmp.Or(book.From, id)), cmp.Or(r.Series, book.Series)
		// A conflicted copy may be another ending, by the same people.
		if book.Moves == played.Moves && book.ElapsedMS == played.ElapsedMS {
			at, stamp, u.endings[id] = inZoneOf(r, cmp.Or(book.Finished, at)), shownStamp+u.books, ""
		}
	}
	u.endings[id] = cmp.Or(u.endings[id], score.EndingOf(r))
	r = u.identify(r, played, book)
	u.add(endingFacts(r, played.CreditedAs(r), at, stamp)...)
}

func (u *upgrade) readContest(f *earlierFile, data []byte) error {
	file, err := unmarshal[struct {
		score.Contest
		Saved   time.Time
		Players []string `json:"players"`
	}](data, "marbles-contest", 2)
	if err != nil {
		return err
	}
	c := file.Contest
	for _, name := range file.Players {
		c.Players = append(c.Players, u.seated(name, ""))
	}
	if err := c.Check(); err != nil {
		return &DamageError{Err: err}
	}
	c = c.Relabelled(score.People{})
	for _, r := range c.Games {
		// Each should have a file of its own too.
		if played, over, _ := score.Of(r); over && r.ID == plainID(r.ID) && u.endings[r.ID] == "" {
			u.addEnding(r, played, inZoneOf(r, file.Saved))
		}
	}
	c.ID = idOf(f, c.ID)
	u.add(newFact(saveKind, c.ID+"/"+game.Digest(c.Line()...), strayStamp, save{At: file.Saved, Contest: &c}))
	return nil
}

// addLoneResult keeps a result whose game's file is gone.
func (u *upgrade) addLoneResult(id game.ID) {
	book := u.results[id]
	r := book.Result
	r.ID, r.Finished = score.UnknownEnding(plainID(cmp.Or(book.From, id))), r.Finished.Local()
	for i, name := range book.Players {
		if r.Kind != race.Kind && !r.Imported {
			r.Person = u.seated(name, "").Person
		} else if r.Kind == race.Kind && len(book.Seats) == 0 {
			r.Seats = append(r.Seats, score.Seat{Name: name, Colour: colourCalled(name), Side: i, Won: r.Moves > 0 && slices.Contains(book.Winners, name)})
		}
	}
	for i, s := range r.Seats {
		if s.Computer == "" && !r.Imported {
			r.Seats[i].Person = u.seated(s.Name, s.Colour).Person
		}
	}
	u.endings[id] = r.ID
	u.add(newFact(resultKind, r.ID, strayStamp, r))
}

func (u *upgrade) readSideLines(f *earlierFile, data []byte, _ bool) error {
	file, err := unmarshal[struct {
		SideLines []game.SideLine `json:"side_lines"`
		// TakenIn says that the game's own side lines are among these, unless they were deleted.
		TakenIn string `json:"taken_in"`
	}](data, "marbles-side-lines", 1)
	if err != nil {
		return err
	}
	moves := game.ID(fmt.Sprintf("%.16s", f.stem))
	if r, known := u.byMoves[moves]; known {
		if file.TakenIn != "" {
			r.SideLines = nil
			u.byMoves[moves] = r
		}
		file.SideLines = slices.DeleteFunc(file.SideLines, func(side game.SideLine) bool {
			_, legal := solitaire.SideJumps(r, side)
			if !legal {
				err = fmt.Errorf("the side line %.40q breaks the rules", strings.Join(side.Turns, " "))
			}
			return !legal
		})
	}
	u.add(sideFacts(moves, file.SideLines)...)
	return err
}
