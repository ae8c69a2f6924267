package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/game/store"
	"marbles/ui/internal/desktop"
	"marbles/ui/internal/words"
)

type exportCommand struct {
	Folder string `arg:"" help:"A folder that does not exist yet, or is empty."`
}

type householdJSON struct {
	People     []personJSON      `json:"people"`
	Puzzles    []puzzleJSON      `json:"puzzles"`
	SavedRules map[string]string `json:"saved_rules"`
}

type personJSON struct {
	Name          string   `json:"name"`
	Wins          int      `json:"wins"`
	Games         int      `json:"games"`
	Course        []string `json:"course"`
	LongestStreak int      `json:"longest_streak"`
}

type puzzleJSON struct {
	Title string `json:"title"`
	Line  string `json:"line"`
}

func (c exportCommand) Run(p *Program) error {
	entries, err := os.ReadDir(c.Folder)
	switch {
	case len(entries) > 0:
		err = errors.New("it is not empty, so name a new folder")
	case errors.Is(err, fs.ErrNotExist):
		err = os.MkdirAll(c.Folder, 0o777)
	}
	if err == nil {
		err = c.export(p)
	}
	if err != nil {
		return fmt.Errorf("cannot export to %s: %w", c.Folder, err)
	}
	return nil
}

func (c exportCommand) export(p *Program) error {
	var newer atomic.Bool
	s := store.Open(desktop.DataFolder(), desktop.Computer(), func(n store.Notice) {
		if n.Kind == store.LeftNewer {
			newer.Store(true)
		}
		// An export needs no saving: what is waiting for the disk is in it.
		if n.Kind != store.SavingFails && n.Kind != store.SavingWorks {
			_, _ = fmt.Fprintln(p.Stderr, "marbles:", words.In(words.English).Notice(n))
		}
	})
	defer func() { _ = s.Close() }()
	s.Check()
	progress, wipe := showCount(p.Stderr, "Upgrading the data folder")
	s.Upgrade(context.Background(), progress)
	wipe()
	s.Gather()
	if err := s.Unread(); err != nil {
		return fmt.Errorf("the data folder %s cannot be read: %w", s.Dir(), err)
	}
	if newer.Load() {
		return errors.New("the data folder needs a newer version of Marbles")
	}
	book := s.Book()
	games := keptGames(s, book)
	progress, wipe = showCount(p.Stderr, "Writing the games")
	defer wipe()
	lines := map[game.ID]int{}
	for i, load := range games {
		r, err := load()
		if err != nil {
			continue // only its result was ever stored
		}
		if r.Kind == solitaire.Kind {
			r.SideLines = s.SideLines(r)
		}
		name := url.QueryEscape(string(r.ID))
		if lines[r.ID]++; lines[r.ID] > 1 {
			name = fmt.Sprint(name, "-", lines[r.ID])
		}
		data, err := store.Encode(r)
		if err != nil {
			_, _ = fmt.Fprintf(p.Stderr, "marbles: the game %s is left out: %v\n", name, err)
		} else if err := os.WriteFile(filepath.Join(c.Folder, name+store.Extension), data, 0o666); err != nil {
			return err
		}
		progress(i+1, len(games))
	}
	// This comes last, so a folder that has it is whole.
	data, err := json.MarshalIndent(householdOf(s, book), "", "  ")
	if err != nil {
		return err
	}
	return store.WriteFile(filepath.Join(c.Folder, "household.json"), append(data, '\n'))
}

// keptGames lists a loader for each game, once: the finished ones, those in play or opened, and those of contests.
func keptGames(s *store.Store, book score.Book) (games []func() (game.Record, error)) {
	listed := map[game.ID]bool{}
	for _, result := range book.Results {
		listed[result.ID] = true
		games = append(games, func() (game.Record, error) { return s.Finished(result.ID) })
	}
	recent, _ := s.Recent(math.MaxInt32)
	for _, saved := range slices.Concat(recent, s.Continue()) {
		records := []game.Record{saved.Record}
		if saved.Contest != nil {
			records = saved.Contest.Games
		}
		for _, r := range records {
			if id := score.EndingOf(r); !listed[id] {
				listed[id] = true
				games = append(games, func() (game.Record, error) { return r, nil })
			}
		}
	}
	return games
}

func householdOf(s *store.Store, book score.Book) householdJSON {
	h, league := householdJSON{[]personJSON{}, []puzzleJSON{}, map[string]string{}}, book.League()
	for _, p := range book.People.Present() {
		person := personJSON{Name: p.Name, Course: s.FinishedSteps(p.ID), LongestStreak: book.Diary(p.ID).Longest()}
		if i := slices.IndexFunc(league.Players, func(e *score.Entry) bool { return e.Members[0].Person == p.ID }); i >= 0 {
			person.Wins, person.Games = league.Players[i].Wins, league.Players[i].Games
		}
		h.People = append(h.People, person)
	}
	puzzles, _ := s.Puzzles()
	for _, kept := range puzzles {
		p, _ := kept.Puzzle() // the store has laid it out
		p, _ = puzzle.Titled(p, kept.Title)
		h.Puzzles = append(h.Puzzles, puzzleJSON{kept.Title, puzzle.Code(p)})
	}
	rules, _ := s.SavedRules()
	for _, r := range rules {
		h.SavedRules[r.Name] = r.Line
	}
	return h
}
