package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire/puzzle"
	"marbles/game/sweep"
)

// conflicted is how sync tools, and people, name the copy of a file.
var conflicted = map[string]string{
	"Dropbox":   "%s (Ann's conflicted copy 2026-12-24)%s",
	"Syncthing": "%s.sync-conflict-20261224-200000-ABCDEF7%s",
	"OneDrive":  "%s-DESKTOP-4F2K9%s",
	"iCloud":    "%s 2%s",
	"by hand":   "%s - Kopie für Großmutter%s",
}

func TestAConflictedCopyIsMergedAndNeverWritten(t *testing.T) {
	other := start(t, t.TempDir())
	check := evening(other)
	data := other.snapshot()
	for _, pattern := range conflicted {
		p := start(t, t.TempDir())
		path := p.path(fmt.Sprintf(pattern, "household-desk", DatabaseExtension))
		plant(t, path, data)
		plant(t, p.path("notes.txt"), []byte("Gran won"))
		assert.True(t, p.Gather())
		assert.False(t, p.Gather())
		check(p)
		assert.Equal(t, data, contents(t, path))
		assert.Len(t, p.files("."), 3)
		assert.Empty(t, p.notices())
	}
}

func TestADatabaseTornInMidSyncIsTriedAgain(t *testing.T) {
	laptop, p := startOn(t, t.TempDir(), "laptop"), start(t, t.TempDir())
	check := evening(laptop)
	whole, path := laptop.snapshot(), p.path(laptop.name())
	for _, length := range []int{0, 50, 5000, len(whole) / 2} {
		plant(t, path, whole[:length])
		p.Gather()
		assert.Empty(t, p.notices())
	}
	require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Hour)))
	p.Gather()
	assert.Equal(t, []Notice{{Kind: Unreadable, Path: path, Err: ErrDamagedDatabase}}, p.notices(), "it has stayed torn")

	plant(t, path, whole)
	p.Gather()
	check(p)
}

func TestASyncToolThatPutsAnOlderDatabaseInPlaceLosesNothing(t *testing.T) {
	p := start(t, t.TempDir())
	older := p.snapshot()
	check := evening(p)
	p.flush()
	if WriteFile(p.database(), older) != nil {
		t.Skip("this system keeps an open file")
	}
	check(p)
	require.NoError(t, p.Close())
	require.NoError(t, os.RemoveAll(p.path(backupsFolder)))
	check(start(t, p.dir))
}

func TestTwoPeopleOfOneNameFromTwoComputersAreOnePerson(t *testing.T) {
	desk := start(t, t.TempDir())
	laptop := startOn(t, desk.dir, "laptop")
	desk.finish(by(solo(game.Classic, lost...), desk.PersonNamed("Zoë")))
	laptop.finish(by(solo(game.Classic, perfect...), laptop.PersonNamed("ZOE\u0308")))
	desk.Gather()
	assert.Equal(t, []string{"Zoë"}, desk.roster())
	desk.rename("Zoë", "Zed")
	desk.flush()
	laptop.Gather()
	assert.Equal(t, []string{"Zed"}, laptop.roster())
	assert.Len(t, laptop.Book().Played(laptop.id("Zed")), 2)
}

// deeds is what households have done that no merge may lose.
type deeds struct {
	endings []game.ID
	people  []game.ID
	steps   map[string]game.ID
	// lines has every save but those that were taken back, by its game and its turns.
	lines   map[string][]string
	layouts map[game.ID][]puzzle.Layout
	sides   []game.SideLine
}

func oneOf[T any](random *rand.Rand, all []T) T { return all[random.IntN(len(all))] }

// act has a household do one thing at random.
func (d *deeds) act(p *program, random *rand.Rand) {
	name := func() string { return oneOf(random, []string{"Ann", "ANN", "Bo", "Cy", "Sıla", "Sila"}) }
	person := p.PersonNamed(name())
	d.people = append(d.people, person.ID)
	people := p.People()
	switch list, puzzles := p.recent(), p.puzzles(); random.IntN(13) {
	case 0:
		r := by(solo(game.Classic, lost...), person)
		if other := p.PersonNamed(name()); other.ID != person.ID {
			r = by(stopped(cards(2, random.Uint64(), 4)), person, other)
		}
		p.Finish(r)
		d.endings = append(d.endings, score.EndingOf(r))
	case 1, 2, 3, 4:
		r := by(solo(oneOf(random, []game.Mode{game.Classic, game.Practice})), person)
		if len(list) > 0 && random.IntN(4) > 0 {
			r = oneOf(random, list).Record
		}
		next := playedOn(r, random)
		p.Save(next)
		if len(next.Turns) < len(r.Turns) {
			for key, line := range d.lines {
				if key[:len(r.ID)] == string(r.ID) && game.Begins(r.Turns, line) {
					delete(d.lines, key)
				}
			}
		}
		d.lines[fmt.Sprint(next.ID, next.Turns)] = next.Turns
	case 5:
		changed, _ := people.Rename(person.ID, name()) // a name that is taken is refused
		p.SavePeople(changed...)
	case 6:
		p.SavePeople(people.Remove(person.ID)...)
	case 7:
		p.SavePeople(people.Merge(person.ID, oneOf(random, people.Present()).ID)...)
	case 8:
		step := string(game.NewID())
		p.FinishStep(person.ID, step)
		p.SetWishes(game.Player{Person: person.ID, Colour: oneOf(random, []string{"red", "blue"})})
		d.steps[step] = person.ID
	case 9:
		own := Puzzle{ID: game.NewID(), Layout: heart}
		if len(puzzles) > 0 && random.IntN(4) > 0 {
			own = edited(oneOf(random, puzzles), oneOf(random, []puzzle.Layout{heart, cross, pair}))
		}
		own.Title = name()
		p.SaveLayout(own)
		p.SaveTitle(own)
		d.layouts[own.ID] = append(d.layouts[own.ID], own.Layout)
	case 10:
		side := game.SideLine{After: 1, Turns: playedOn(playedOn(solo(game.Classic, perfect[:2]...), random), random).Turns[1:]}
		p.AddSideLines(solo(game.Classic, lost...), side)
		d.sides = append(d.sides, side)
	case 11:
		p.SaveRules(name(), oneOf(random, []string{"mercy=yes", "release=faces"}))
	default:
		if results := p.Book().Results; len(results) > 0 {
			p.SetRemoved(oneOf(random, results).ID, random.IntN(3) > 0)
		}
	}
}

func (d *deeds) requireKept(t *testing.T, p *program) {
	book, stored := p.Book(), p.inPlay()
	require.Len(t, book.Results, len(d.endings))
	for _, id := range d.endings {
		_, err := p.Finished(id)
		require.NoError(t, err)
	}
	for _, id := range d.people {
		require.NotEmpty(t, book.People.Find(id).ID)
	}
	for step, id := range d.steps {
		require.Contains(t, p.FinishedSteps(id), step)
	}
	for _, line := range d.lines {
		require.True(t, hasLine(stored, line), "%v is not in %v", line, stored)
	}
	require.Len(t, p.puzzles(), len(d.layouts))
	for _, own := range p.puzzles() {
		require.Subset(t, append(own.Earlier, own.Layout), d.layouts[own.ID])
	}
	require.Subset(t, p.SideLines(solo(game.Classic, lost...)), d.sides)
}

func TestHouseholdsMergedInAnyOrderAgreeAndLoseNothing(t *testing.T) {
	for seed := range sweep.Size[uint64](4, 600) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 9))
			d := deeds{steps: map[string]game.ID{}, lines: map[string][]string{}, layouts: map[game.ID][]puzzle.Layout{}}
			homes := make([]*program, 2+seed%2)
			for i := range homes {
				homes[i] = startOn(t, t.TempDir(), game.ID(fmt.Sprint("home", i)))
				homes[i].ahead.Store(-random.Int64N(3) * year) // clocks disagree
			}
			for range 60 {
				if p, other := oneOf(random, homes), oneOf(random, homes); random.IntN(6) == 0 {
					p.restore(other.snapshot())
				} else {
					d.act(p, random)
				}
			}
			var snapshots [][]byte
			for _, p := range homes {
				snapshots = append(snapshots, p.snapshot())
			}
			var want string
			for _, p := range append(slices.Clip(homes), startOn(t, t.TempDir(), "new")) {
				p.ahead.Store(0)
				for _, i := range append(random.Perm(len(homes)), random.IntN(len(homes))) {
					p.restore(snapshots[i])
				}
				if want == "" {
					d.requireKept(t, p)
					want = p.household()
				}
				require.Equal(t, want, p.household())
				require.Empty(t, p.notices())
			}
		})
	}
}

func TestTwoComputersOnOneFolderComeToRest(t *testing.T) {
	desk := start(t, t.TempDir())
	laptop := startOn(t, desk.dir, "laptop")
	evening(desk)
	desk.flush()
	laptop.Gather()
	before := tree(t, desk.dir)
	assert.False(t, desk.Gather())
	assert.False(t, laptop.Gather())
	assert.Equal(t, before, tree(t, desk.dir))
}
