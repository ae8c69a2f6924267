package score

import (
	"cmp"
	"slices"
	"time"

	"marbles/game"
)

// The methods here give the identities that a change alters, for the store to keep. Each refuses with
// ErrSameName what would make one person of two unasked, and a name that CleanName refuses.

// Add makes a new person, at the end of the list.
func (ps People) Add(name string, now time.Time) (Identity, error) {
	name, err := CleanName(name)
	added := ps.AddUnnamed(now)
	added.Name = name
	return added, cmp.Or(err, ps.vacant(name, ""))
}

// AddUnnamed makes the Unnamed seat. Rename makes a person of it.
func (ps People) AddUnnamed(now time.Time) Identity {
	added := now.UnixMicro()
	for _, p := range ps.all {
		added = max(added, p.Own[0].Added+1)
	}
	return Identity{ID: game.NewID(), Added: added}
}

// Rename gives someone a new name.
func (ps People) Rename(id game.ID, name string) ([]Identity, error) {
	name, err := CleanName(name)
	if err = cmp.Or(err, ps.vacant(name, id)); err != nil {
		return nil, err
	}
	return altered(ps.Find(id).Own, func(i *Identity) { i.Name = name }), nil
}

// Remove takes someone off every list. Their games stay.
func (ps People) Remove(id game.ID) []Identity {
	return altered(ps.Find(id).Own, func(i *Identity) { i.Removal = ps.Find(id).ID })
}

// PutBack undoes Remove.
func (ps People) PutBack(id game.ID) ([]Identity, error) {
	if err := ps.vacant(ps.Find(id).Name, id); err != nil {
		return nil, err
	}
	return altered(ps.Find(id).Own, func(i *Identity) { i.Removal = "" }), nil
}

// Merge says that one person is really another, whose name stands.
func (ps People) Merge(id, into game.ID) []Identity {
	p, other := ps.Find(id), ps.Find(into)
	if p.ID == other.ID || other.ID == "" {
		return nil
	}
	return altered(p.Own, func(i *Identity) { i.Into = other.ID })
}

// Separate undoes Merge for one of a person's Merged identities, and any others of its name.
func (ps People) Separate(merged Identity) ([]Identity, error) {
	if err := ps.vacant(merged.Name, ""); err != nil {
		return nil, err
	}
	p := ps.Find(merged.ID)
	namesakes := slices.DeleteFunc(slices.Clone(p.Merged), func(i Identity) bool { return !SameName(i.Name, merged.Name) })
	// A circle of merges would otherwise only turn round.
	circled := slices.DeleteFunc(slices.Clone(p.Own), func(i Identity) bool { return ps.Find(i.Into).ID != p.ID })
	return altered(append(namesakes, circled...), func(i *Identity) { i.Into = "" }), nil
}

func (ps People) vacant(name string, except game.ID) error {
	if other := ps.Named(name); other.Present() && other.ID != ps.Find(except).ID {
		return ErrSameName
	}
	return nil
}

func altered(identities []Identity, change func(*Identity)) []Identity {
	identities = slices.Clone(identities)
	for i := range identities {
		change(&identities[i])
	}
	return identities
}
