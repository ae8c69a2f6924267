package score_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/score"
)

// household keeps identities as a store would.
type household map[game.ID]score.Identity

// family is people whose IDs are their names.
func family(names ...string) household {
	h := household{}
	for i, name := range names {
		h.save(score.Identity{ID: game.ID(name), Name: name, Added: int64(i)})
	}
	return h
}

func (h household) save(changed ...score.Identity) {
	for _, i := range changed {
		h[i.ID] = i
	}
}

func (h household) people() score.People { return score.NewPeople(slices.Collect(maps.Values(h))) }

func (h household) book(results ...score.Result) score.Book {
	return score.NewBook(h.people(), slices.Clone(results), nil)
}

func (h household) rename(t *testing.T, id game.ID, name string) {
	t.Helper()
	changed, err := h.people().Rename(id, name)
	require.NoError(t, err)
	h.save(changed...)
}

func names(people []score.Person) (all []string) {
	for _, p := range people {
		all = append(all, p.Name)
	}
	return all
}

func TestIdentitiesInAnyOrderMakeTheSamePeople(t *testing.T) {
	random, pool := rand.New(rand.NewPCG(1, 1)), []string{"Ann", "ANN", "Bo", "Sıla", "Sila"}
	for range 500 {
		identities := make([]score.Identity, 1+random.IntN(7))
		for i := range identities {
			identities[i] = score.Identity{ID: game.ID(fmt.Sprint(i)), Name: pool[random.IntN(len(pool))], Added: random.Int64N(3), Removal: []game.ID{"", "", "", "", "1", "2"}[random.IntN(6)]}
			if random.IntN(2) == 0 {
				identities[i].Into = game.ID(fmt.Sprint(random.IntN(8))) // itself, a circle or a stranger too
			}
		}
		want := score.NewPeople(identities)
		random.Shuffle(len(identities), func(i, j int) { identities[i], identities[j] = identities[j], identities[i] })
		require.Equal(t, want, score.NewPeople(identities))

		var held []score.Identity
		for _, p := range slices.Concat(want.Present(), want.Removed()) {
			for _, i := range slices.Concat(p.Own, p.Merged) {
				require.Equal(t, p, want.Find(i.ID))
				held = append(held, i)
			}
			require.True(t, p.Removed || want.Named(p.Name).ID == p.ID, "a name is one person's")
		}
		require.ElementsMatch(t, identities, held)
	}
}

func TestSomeoneNewGoesLastWhateverTheClockSays(t *testing.T) {
	h := family("Ann", "Bo")
	cy, err := h.people().Add(" Cy ", time.Time{})
	require.NoError(t, err)
	h.save(cy)
	assert.Equal(t, []string{"Ann", "Bo", "Cy"}, names(h.people().Present()))
	for name, want := range map[string]error{"ANN": score.ErrSameName, " ": score.ErrNoName} {
		_, err := h.people().Add(name, time.Time{})
		require.ErrorIs(t, err, want)
	}
}

func TestNamesakesFromTwoComputersAreOnePersonAndAreRenamedAsOne(t *testing.T) {
	h := family("Νίκος", "Bo", "ΝΊΚΟΣ")
	assert.Equal(t, []string{"Νίκος", "Bo"}, names(h.people().Present()))
	h.rename(t, "ΝΊΚΟΣ", "Nick")
	assert.Equal(t, []string{"Nick", "Bo"}, names(h.people().Present()))
	assert.Zero(t, h.people().Named("Νίκος"))
}

func TestRenamingNeverMakesOnePersonOfTwo(t *testing.T) {
	h := family("Ann", "Bo")
	for name, want := range map[string]error{"bo": score.ErrSameName, "": score.ErrNoName} {
		_, err := h.people().Rename("Ann", name)
		require.ErrorIs(t, err, want)
	}
	h.rename(t, "Ann", "ANN")
	h.save(h.people().Remove("Bo")...)
	h.rename(t, "Ann", "Bo")
	assert.NotEqual(t, h.people().Find("Ann").ID, h.people().Find("Bo").ID)
}

func TestSomeoneRemovedIsPutBackOnceTheirNameIsFree(t *testing.T) {
	h := family("Ann", "Bo")
	h.save(h.people().Remove("Ann")...)
	assert.Equal(t, []string{"Bo"}, names(h.people().Present()))
	assert.Equal(t, []string{"Ann"}, names(h.people().Removed()))
	assert.Zero(t, h.people().Named("Ann"))

	h.rename(t, "Bo", "ann")
	_, err := h.people().PutBack("Ann")
	require.ErrorIs(t, err, score.ErrSameName)
	h.rename(t, "Bo", "Bo")
	back, err := h.people().PutBack("Ann")
	require.NoError(t, err)
	h.save(back...)
	assert.Equal(t, family("Ann", "Bo"), h)
}

func TestSeparatingUndoesAMergeOnceTheNameIsFree(t *testing.T) {
	h := family("Ann", "ANN", "Annie", "Bo")
	assert.Empty(t, h.people().Merge("Ann", "ANN"), "they are one already")
	assert.Empty(t, h.people().Merge("Ann", "a stranger"))
	h.save(h.people().Merge("Ann", "Annie")...)
	assert.Equal(t, []string{"Annie", "Bo"}, names(h.people().Present()))
	annie := h.people().Find("Ann")
	assert.Equal(t, game.ID("Annie"), annie.ID)

	h.rename(t, "Bo", "Ann")
	_, err := h.people().Separate(annie.Merged[0])
	require.ErrorIs(t, err, score.ErrSameName)
	h.rename(t, "Bo", "Bo")
	apart, err := h.people().Separate(annie.Merged[0])
	require.NoError(t, err)
	h.save(apart...)
	assert.Equal(t, family("Ann", "ANN", "Annie", "Bo"), h)
}

func TestTwoComputersThatMergeAPairEachWayHaveOnePerson(t *testing.T) {
	h := family("Bo", "Ann")
	before := h.people()
	h.save(slices.Concat(before.Merge("Ann", "Bo"), before.Merge("Bo", "Ann"))...)
	assert.Equal(t, []string{"Ann"}, names(h.people().Present()))
	apart, err := h.people().Separate(h["Bo"])
	require.NoError(t, err)
	h.save(apart...)
	assert.Equal(t, []string{"Bo", "Ann"}, names(h.people().Present()))
}

func TestAGameIsShownUnderTheNamesOfToday(t *testing.T) {
	h := family("Ann", "Bo", "Cy")
	h.rename(t, "Ann", "Anna")
	h.save(h.people().Remove("Bo")...)
	r := game.Record{Players: append(seated("Cy", "Bo"), game.Player{Name: "Ann"}),
		Notes: []game.Note{{Kind: game.HandedOver, Was: "Ann", From: "Ann", Now: "Cy", To: "Cy"}}}
	now := h.people().Relabel(r)
	assert.Equal(t, []game.Player{{Person: "Cy", Name: "Cy"}, {Person: "Bo"}, {Name: "Ann"}}, now.Players)
	assert.Equal(t, []string{"Anna", "Ann"}, []string{now.Notes[0].Was, r.Notes[0].Was})
}

func TestANewTableSeatsNobodyTwiceAndNobodyWhoWasRemoved(t *testing.T) {
	h := family("Ann", "Annie", "Bo")
	h.save(h.people().Merge("Ann", "Annie")...)
	h.save(h.people().Remove("Bo")...)
	last := append(seated("Ann", "Annie", "Bo"), game.Player{Name: "Bo", Computer: "easy"})
	last[2].Colour, last[2].AutoDiscard = "sky", true
	assert.Equal(t, []game.Player{{Person: "Annie", Name: "Annie"}, {}, {Colour: "sky"}, last[3]}, h.people().Reseat(last))
}

func TestAGameFromElsewhereFindsItsPeopleByName(t *testing.T) {
	r := game.Record{Players: []game.Player{{Name: "ann"}, {Name: "Bo", Computer: "easy"}, {Person: "Bo", Name: "Cy"}}}
	assert.Equal(t, []game.Player{{Person: "Ann", Name: "ann"}, r.Players[1], {Name: "Cy"}}, family("Ann", "Bo").people().Recognise(r).Players)
}

func TestWhoPlaysIsTheLastPlayerOrTheFirstOnTheListOrTheUnnamedSeat(t *testing.T) {
	h := family("Ann", "Bo")
	unnamed := h.people().AddUnnamed(time.Time{})
	h.save(unnamed)
	assert.Len(t, h.people().Present(), 2)
	assert.Zero(t, h.people().Named(" "))
	assert.Equal(t, unnamed.ID, h.people().Playing("").ID)
	assert.Equal(t, "Bo", h.people().Playing("Bo").Name)
	h.save(h.people().Remove("Bo")...)
	assert.Equal(t, "Ann", h.people().Playing("Bo").Name)
	h.save(h.people().Remove("Ann")...)
	assert.Equal(t, unnamed.ID, h.people().Playing("Bo").ID)
}
