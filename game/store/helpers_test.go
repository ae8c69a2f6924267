package store

import (
	"context"
	"encoding/json"
	"io/fs"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/game/store/internal/facts"
)

func TestMain(m *testing.M) {
	if role := os.Getenv(childRole); role != "" {
		children[role](os.Getenv(childFolder))
		return
	}
	goleak.VerifyTestMain(m)
}

var (
	started = time.Date(2025, 12, 31, 18, 30, 0, 0, time.UTC)
	centre  = solitaire.Setup{Puzzle: solitaire.Classics()[0]}

	perfect = strings.Fields(`d2-d4 b3-d3 c1-c3 e1-c1 d3-b3 a3-c3 e3-e1 g3-e3 c4-c2 c1-c3 a4-c4 c4-c2 e4-e2 e1-e3 g4-e4 e4-e2
		c6-c4 a5-c5 c5-c3 c2-c4 c4-e4 e5-e3 e2-e4 g5-e5 d5-f5 e7-e5 e4-e6 c7-e7 e7-e5 f5-d5 d6-d4`)
	// lost parts from perfect after the first jump.
	lost = strings.Fields("d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5")
)

// solo is Ann's centre game.
func solo(mode game.Mode, turns ...string) game.Record {
	r := solitaire.NewRecord(centre, mode, started)
	r.Players = []game.Player{{Name: "Ann"}}
	return with(r, turns...)
}

func with(r game.Record, turns ...string) game.Record {
	r.Turns, r.ElapsedMS = append([]string{}, turns...), int64(1000*len(turns))
	return r
}

// cards is a game of random plays, stopped after some turns or at its end.
func cards(seats int, seed uint64, turns int) game.Record {
	r := race.NewRecord(race.Setup{Seats: seats}, seed, []game.Player{{Name: "Ann", Colour: "red"}, {Name: "Bo", Computer: "easy"}}, started)
	session, err := race.Replay(r)
	must(err)
	random := rand.New(rand.NewPCG(seed, 1))
	for range turns {
		state := session.State()
		if state.Over() {
			break
		}
		view := state.View(state.Table().Turn)
		plays := view.Plays()
		if view.MayDiscard() {
			plays = append(plays, race.Play{Rank: view.Hand[0].Rank()})
		}
		for _, step := range view.Steps(plays[random.IntN(len(plays))]) {
			_, err := session.Stage(step)
			must(err)
		}
		if len(session.Staged()) > 0 {
			must(session.Commit())
		}
	}
	for _, turn := range session.Turns() {
		r.Turns = append(r.Turns, turn.String())
	}
	return r
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func encoded(r game.Record) []byte {
	data, err := Encode(r)
	must(err)
	return data
}

// stopped is a card game that its players end where it stands.
func stopped(r game.Record) game.Record {
	return with(r, append(r.Turns, race.FinishNow().String())...)
}

// by seats people, from the first seat on.
func by(r game.Record, people ...score.Person) game.Record {
	r = r.Clone()
	for seat, p := range people {
		r.Players[seat] = p.Player()
	}
	return r
}

// unmarked is a game without the store's mark, to compare with one that was never stored.
func unmarked(r game.Record) game.Record {
	r.Revision = ""
	return r
}

type prefs struct {
	Wood   string `json:"wood"`
	Mute   bool   `json:"mute"`
	Count  int    `json:"count"`
	Window size   `json:"window"`
}

type size struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// today is after the last date in the samples that is not meant to be wrong.
var (
	today = time.Date(2027, 1, 10, 12, 0, 0, 0, time.UTC)
	ticks atomic.Int64
)

// program is one running copy of the program, with a disk that can be broken and a clock that can be set.
type program struct {
	*Store
	t testing.TB
	// broken makes every commit fail, once spared more have been let through.
	broken atomic.Bool
	spared atomic.Int64
	// ahead is how far its clock is wrong.
	ahead atomic.Int64

	heardMu sync.Mutex
	heard   []Notice
}

func start(t testing.TB, dir string) *program { return startOn(t, dir, "desk") }

func startOn(t testing.TB, dir string, computer game.ID, changes ...func(*options)) *program {
	p := &program{t: t}
	o := options{
		computer: computer,
		now: func() time.Time {
			return today.Add(time.Duration(ticks.Add(1))*time.Millisecond + time.Duration(p.ahead.Load()))
		},
		pause:    time.Hour,
		patience: time.Hour, // copies that share a folder may wait long for each other on a busy machine
		beforeCommit: func(tx *facts.Tx) {
			if p.broken.Load() && p.spared.Add(-1) < 0 {
				tx.Fail(syscall.ENOSPC)
			}
		},
	}
	for _, change := range changes {
		change(&o)
	}
	p.Store = open(dir, func(n Notice) {
		p.heardMu.Lock()
		defer p.heardMu.Unlock()
		p.heard = append(p.heard, n)
	}, o)
	t.Cleanup(func() { _ = p.Close() })
	return p
}

// copyOf copies a folder.
func copyOf(t testing.TB, dir string) string {
	to := t.TempDir()
	require.NoError(t, os.CopyFS(to, os.DirFS(dir)))
	return to
}

// startIn runs the program on a copy of a folder in testdata, as far as its front page.
func startIn(t testing.TB, sample string) *program {
	return start(t, copyOf(t, "testdata/"+sample)).upgraded()
}

func (p *program) upgraded() *program {
	p.Upgrade(context.Background(), func(int, int) {})
	return p
}

// restart quits and starts again.
func (p *program) restart() *program {
	p.t.Helper()
	require.NoError(p.t, p.Close())
	return startOn(p.t, p.dir, p.computer)
}

func (p *program) flush() {
	p.t.Helper()
	require.NoError(p.t, p.Flush())
}

func (p *program) save(r game.Record) {
	p.t.Helper()
	p.Save(r)
	p.flush()
}

func (p *program) finish(r game.Record) {
	p.t.Helper()
	p.Finish(r)
	p.flush()
}

func (p *program) set(change func(*prefs)) {
	before := LoadSettings[prefs](p.Store)
	after := before
	change(&after)
	SaveSettings(p.Store, before, after)
}

// id is that of the person of a name.
func (p *program) id(name string) game.ID { return p.People().Named(name).ID }

func (p *program) rename(from, to string) {
	p.t.Helper()
	changed, err := p.People().Rename(p.id(from), to)
	require.NoError(p.t, err)
	p.SavePeople(changed...)
}

func (p *program) newContest(rounds int) score.Contest {
	c, err := score.NewContest([]game.Player{p.PersonNamed("Ann").Player(), p.PersonNamed("Bo").Player()}, centre, solitaire.Timed, rounds)
	must(err)
	return c
}

func (p *program) notices() []Notice {
	p.heardMu.Lock()
	defer p.heardMu.Unlock()
	return slices.Clone(p.heard)
}

func (p *program) kinds() (kinds []NoticeKind) {
	for _, n := range p.notices() {
		kinds = append(kinds, n.Kind)
	}
	return kinds
}

func (p *program) recent() []Saved {
	list, _ := p.Recent(10_000)
	return list
}

// inPlay lists the turns of each recent game.
func (p *program) inPlay() (all [][]string) {
	for _, s := range p.recent() {
		all = append(all, s.Record.Turns)
	}
	return all
}

func ids(list []Saved) (all []game.ID) {
	for _, s := range list {
		all = append(all, s.ID())
	}
	return all
}

func names(people []score.Person) (all []string) {
	for _, p := range people {
		all = append(all, p.Name)
	}
	return all
}

func (p *program) roster() []string { return names(p.People().Present()) }

func (p *program) puzzles() []Puzzle {
	kept, _ := p.Puzzles()
	return kept
}

// household is all that a player can see and that two computers must agree on, as text.
func (p *program) household() string {
	book := p.Book()
	var games []any
	for _, r := range book.Results {
		ending, _ := p.Finished(r.ID)
		games = append(games, ending, p.SideLines(ending))
	}
	var steps []any
	for _, person := range append(book.People.Present(), book.People.Removed()...) {
		seat, _ := p.Seat(person.ID)
		steps = append(steps, person, seat, p.FinishedSteps(person.ID), p.Attempt(person.ID))
	}
	puzzles, removedPuzzles := p.Puzzles()
	rules, removedRules := p.SavedRules()
	data, err := json.MarshalIndent([]any{steps, book.Results, book.Removed, games, p.recent(), puzzles, removedPuzzles, rules, removedRules}, "", " ")
	must(err)
	return string(data)
}

func plant(t testing.TB, path string, data []byte) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, data, 0o600))
}

func contents(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

// tree has every file under a folder.
func tree(t testing.TB, dir string) map[string]string {
	all := map[string]string{}
	require.NoError(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, e fs.DirEntry, err error) error {
		if err == nil && !e.IsDir() {
			all[name] = string(contents(t, filepath.Join(dir, name)))
		}
		return err
	}))
	return all
}

func (p *program) files(folder string) (names []string) {
	entries, _ := os.ReadDir(p.path(folder))
	for _, e := range entries {
		names = append(names, path.Join(folder, e.Name()))
	}
	return names
}

// database is the path of this computer's.
func (p *program) database() string { return p.path(p.name()) }

var (
	heart = puzzle.Layout{Board: "english", Marbles: "d1,d2,c3,c4", Finish: "d3"}
	cross = puzzle.Layout{Board: "english", Marbles: "d2,c3,d3,e3,d4,d5", Finish: "d4"}
	pair  = puzzle.Layout{Board: "english", Marbles: "d2,d3", Finish: "d4"}
	tried = game.SideLine{After: 1, Turns: perfect[1:4]}
)

// evening changes everything that is stored. It returns a check that all of it can be read.
func evening(p *program) (check func(*program)) {
	ann, cy := p.PersonNamed("Ann"), p.PersonNamed("Cy")
	table, won, contest := by(cards(2, 1, 8), ann), by(solo(game.Classic, perfect...), ann), p.newContest(1)
	contest = contest.With(with(contest.Game(started), lost...))
	own := Puzzle{ID: game.NewID(), Title: "Herz ♥", Layout: heart}
	p.Save(with(won, perfect[:30]...))
	p.Finish(won)
	p.Credit(score.EndingOf(won), cy)
	p.rename("Cy", "Di")
	p.PersonNamed("Cy")
	p.SaveContest(contest)
	p.Save(table)
	p.SaveLayout(own)
	p.SaveTitle(own)
	p.AddSideLines(solo(game.Classic, lost...), tried)
	p.FinishStep(ann.ID, "line-shown")
	p.SaveRules("Kitchen", "mercy=yes")
	p.set(func(s *prefs) { s.Count++ })
	return func(p *program) {
		t := p.t
		t.Helper()
		list, book := p.recent(), p.Book()
		require.Len(t, list, 2)
		assert.Equal(t, table, unmarked(list[0].Record))
		assert.Equal(t, contest.Line(), list[1].Contest.Line())
		assert.Len(t, book.Results, 2)
		assert.Equal(t, []string{"Ann", "Di", "Bo", "Cy"}, p.roster())
		assert.Len(t, book.Played(p.id("Di")), 1)
		back, err := p.Finished(score.EndingOf(won))
		require.NoError(t, err)
		assert.Equal(t, by(won, p.People().Named("Di")), back)
		require.Len(t, p.puzzles(), 1)
		assert.Equal(t, []any{own.Title, heart}, []any{p.puzzles()[0].Title, p.puzzles()[0].Layout})
		assert.Equal(t, []game.SideLine{tried}, p.SideLines(solo(game.Classic, lost...)))
		assert.Equal(t, []string{"line-shown"}, p.FinishedSteps(ann.ID))
		rules, _ := p.SavedRules()
		assert.Len(t, rules, 1)
	}
}
