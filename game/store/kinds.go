package store

import (
	"encoding/json"
	"slices"
	"strings"

	"marbles/game"
	"marbles/game/store/internal/facts"
)

// The kinds of fact, each with its ID and its value. docs/internals/storage.md describes them.
const (
	personKind  facts.Kind = "person"  // person: a label
	mergeKind   facts.Kind = "merge"   // person: whom they were merged into
	leftKind    facts.Kind = "left"    // person: their score.Identity's Removal
	wishesKind  facts.Kind = "wishes"  // person: Wishes
	stepKind    facts.Kind = "step"    // person/step of the course: true
	attemptKind facts.Kind = "attempt" // person: an Attempt
	tryKind     facts.Kind = "try"     // person/exercise: a score.Try
	rulesKind   facts.Kind = "rules"   // digest: Rules
	removalKind facts.Kind = "removed" // a result, a series, a puzzle or rules: whether it is
	saveKind    facts.Kind = "save"    // game/sitting: a save
	endingKind  facts.Kind = "ending"  // game/digest of its turns: a save
	resultKind  facts.Kind = "result"  // the same: a score.Result
	sideKind    facts.Kind = "side"    // digest of a game's turns/digest: a sideLine
	layoutKind  facts.Kind = "layout"  // puzzle/sitting: an edit
	titleKind   facts.Kind = "title"   // puzzle: its title
	ratingKind  facts.Kind = "rating"  // digest of a layout: a Rating
	showingKind facts.Kind = "showing" // result/seat/edition of the judging: a score.Showing
	settingKind facts.Kind = "setting" // field, or group/field: its value
	playedKind  facts.Kind = "played"  // game: the save that was last made of it here
)

// isLocal reports whether facts belong to this computer, and are never taken from another's database.
func isLocal(kind facts.Kind) bool { return kind == settingKind || kind == playedKind }

func newFact[ID ~string](kind facts.Kind, id ID, stamp int64, value any) facts.Fact {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // the types are our own
	}
	return facts.Fact{Kind: kind, ID: string(id), Stamp: stamp, Value: data}
}

// valueOf is the zero value if there is no such fact.
func valueOf[T any](f facts.Fact) (value T) {
	_ = json.Unmarshal(f.Value, &value) // its sum has been checked, so it is as it was written
	return value
}

// parentOf is the part of an ID before its last slash.
func parentOf(id string) game.ID { return game.ID(id[:max(0, strings.LastIndexByte(id, '/'))]) }

// sitting is the part of a fact that only one run of the program ever writes, so that nobody can
// overwrite it. Those who go on from it write their own, and say so.
type sitting struct {
	// Continues is the revision that the sitting began from.
	Continues string `json:"continues,omitempty"`
}

// revision names some facts as they now are.
func revision(all ...facts.Fact) string {
	names := make([]string, len(all))
	for i, f := range all {
		names[i] = string(game.Digest(f.ID, string(f.Value)))
	}
	return strings.Join(names, " ")
}

// latest leaves out the sittings that another has gone on from. Any that remain were made apart.
func latest(sittings []facts.Fact) []facts.Fact {
	var continued []string
	for _, f := range sittings {
		continued = append(continued, strings.Fields(valueOf[sitting](f).Continues)...)
	}
	return slices.DeleteFunc(slices.Clone(sittings), func(f facts.Fact) bool { return slices.Contains(continued, revision(f)) })
}
