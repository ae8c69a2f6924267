package store

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/store/internal/facts"
)

type entry = map[string]any

// shownNow is what scripts/release-samples.sh has each release tell of its own folder.
func shownNow(p *program) entry {
	book, lists := p.Book(), map[string][]any{}
	add := func(list string, item any) { lists[list] = append(lists[list], item) }
	league, sideLines := book.League(), entry{}
	for _, e := range league.Players {
		add("league", entry{"name": e.Members[0].Name, "computer": e.Members[0].Computer, "wins": e.Wins, "games": e.Games})
	}
	for _, e := range league.Partnerships {
		add("partnerships", entry{"names": []string{e.Members[0].Name, e.Members[1].Name}, "wins": e.Wins, "games": e.Games})
	}
	for _, run := range league.Series {
		add("series", entry{"id": run.ID, "wins": run.Wins, "open": run.Open()})
	}
	for _, g := range league.Removed {
		add("removed", parentOf(string(g.ID)))
	}
	for _, own := range p.puzzles() {
		add("puzzles", entry{"title": own.Title, "board": own.Board, "marbles": own.Marbles, "finish": own.Finish, "earlier": len(own.Earlier)})
	}
	review := func(list string, r game.Record) {
		add(list, entry{"id": r.ID, "turns": len(r.Turns)})
		if sides := p.SideLines(r); len(sides) > 0 {
			sideLines[string(r.ID)] = sides
		}
	}
	for _, result := range book.Results {
		r, err := p.Finished(result.ID)
		require.NoError(p.t, err)
		review("finished", r)
	}
	for _, saved := range p.recent() {
		if saved.Contest != nil {
			add("kept", entry{"id": saved.ID(), "turns": len(saved.Contest.Games)})
		} else {
			review("kept", saved.Record)
		}
	}
	rules := entry{}
	kept, _ := p.SavedRules()
	for _, r := range kept {
		rules[r.Name] = r.Line
	}
	shown := shownOfPeople(p, book)
	shown["continue"], shown["side_lines"], shown["saved_rules"] = ids(p.Continue()), sideLines, rules
	shown["player"] = book.People.Find(LoadSettings[struct{ Solitaire struct{ Player game.ID } }](p.Store).Solitaire.Player).Name
	for name, list := range lists {
		shown[name] = list
	}
	return shown
}

func shownOfPeople(p *program, book score.Book) entry {
	records, cleared, streaks, course, wishes := entry{}, entry{}, entry{}, entry{}, entry{}
	orNone := func(r *score.Result) score.Result {
		if r == nil {
			return score.Result{}
		}
		return *r
	}
	for _, person := range book.People.Present() {
		all, name := []entry{}, person.Name
		for _, rs := range book.AllRecords(person.ID) {
			all = append(all, entry{
				"puzzle": rs.Puzzle, "chains": rs.Chains, "games": len(rs.Games), "perfect": rs.Perfect, "fewest_moves": orNone(rs.FewestMoves).Moves,
				"best_perfect_ms": orNone(rs.BestPerfect).ElapsedMS, "best_solved_ms": orNone(rs.BestSolved).ElapsedMS,
			})
		}
		records[name], cleared[name], streaks[name] = all, book.Cleared(person.ID), book.Diary(person.ID).Longest()
		if steps := p.FinishedSteps(person.ID); len(steps) > 0 {
			course[name] = entry{"finished": steps, "jumps": p.Attempt(person.ID).Jumps}
		}
		if seat, known := p.Seat(person.ID); known {
			wishes[name] = Wishes{Colour: seat.Colour, AutoDiscard: seat.AutoDiscard}
		}
	}
	return entry{"roster": p.roster(), "records": records, "cleared": cleared, "longest_streak": streaks, "course": course, "wishes": wishes}
}

func plain(value any) (e entry) {
	data, err := json.Marshal(value)
	must(err)
	must(json.Unmarshal(data, &e))
	return e
}

func shownThen(t *testing.T, file string) entry {
	return plain(json.RawMessage(contents(t, "testdata/releases/"+file)))
}

func requireSame(t *testing.T, then, now entry) {
	for key, want := range then {
		if key == "kept" || key == "continue" { // the releases listed these by shelf
			assert.ElementsMatch(t, want, now[key], key)
		} else {
			assert.Equal(t, want, now[key], key)
		}
	}
}

// inZone runs a test as if the computer stood there.
func inZone(t *testing.T, hours int, test func(*testing.T)) {
	defer func(was *time.Location) { *time.Local = *was }(new(*time.Local))
	*time.Local = *time.FixedZone("", hours*3600)
	t.Run(time.Now().Format("-0700"), test)
}

func TestTheFolderOfTheSecondReleaseShowsWhatItDidThereInAnyZone(t *testing.T) {
	for _, hours := range []int{-8, 0, 13} {
		inZone(t, hours, func(t *testing.T) {
			p := startIn(t, "releases/d5c7fb5/folder")
			assert.Empty(t, p.notices())
			assert.False(t, p.NeedsUpgrade())
			requireSame(t, shownThen(t, "d5c7fb5/shown.json"), plain(shownNow(p.restart())))
		})
	}
}

func TestTheFolderOfTheFirstReleaseShowsWhatItDidThere(t *testing.T) {
	p := startIn(t, "releases/7ce8eb0/folder")
	assert.Empty(t, p.notices())
	p = p.restart()
	then, now := shownThen(t, "7ce8eb0/shown.json"), plain(shownNow(p))

	// Those who had only played cards were on no list.
	for _, name := range []string{`Gran "Dot" O'Neil`, "प्रिया"} {
		require.Contains(t, now["roster"], name)
		now["roster"] = slices.DeleteFunc(now["roster"].([]any), func(other any) bool { return other == name })
		delete(now["records"].(entry), name)
		delete(now["cleared"].(entry), name)
		_, err := p.People().Rename(p.id("Zoë"), name)
		require.ErrorIs(t, err, score.ErrSameName)
	}
	// The second release corrected how games are credited, also those of the first.
	then["league"] = shownThen(t, "7ce8eb0/shown-by-d5c7fb5.json")["league"]
	requireSame(t, then, now)
}

// With MARBLES_NEW_SAMPLE set to a path, this first writes a sample of today's schema there.
func TestTheSampleDatabaseOfEachVersionOpens(t *testing.T) {
	if path := os.Getenv("MARBLES_NEW_SAMPLE"); path != "" {
		p := startIn(t, secondRelease)
		twin := p.PersonNamed("Zo")
		p.SavePeople(p.People().Merge(twin.ID, p.id("Zoë"))...)
		p.save(p.Continue()[0].Record)
		require.NoError(t, p.ifSound(func(db *facts.DB) { require.NoError(t, db.CopyTo(path)) }))
	}
	samples, err := filepath.Glob("testdata/databases/*" + DatabaseExtension)
	require.NoError(t, err)
	require.NotEmpty(t, samples)
	for _, sample := range samples {
		dir := t.TempDir()
		plant(t, dir+"/household-desk.db", contents(t, sample))
		p := start(t, dir)
		assert.False(t, p.Check())
		requireSame(t, shownThen(t, "d5c7fb5/shown.json"), plain(shownNow(p)))
		assert.Equal(t, "Zo", p.People().Named("Zoë").Merged[0].Name)
		assert.Empty(t, p.notices())
	}
}
