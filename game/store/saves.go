package store

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/store/internal/facts"
)

// save is a game or a contest as one sitting left it. Once the game has ended, its ending has the save,
// and the sitting keeps neither.
type save struct {
	sitting
	At        time.Time      `json:"at"`
	TakeBacks int            `json:"take_backs,omitempty"`
	Record    *game.Record   `json:"record,omitempty"`
	Contest   *score.Contest `json:"contest,omitempty"`
	// Opened marks a game that was given to Keep.
	Opened bool `json:"opened,omitempty"`
}

func saveOf(r game.Record, at time.Time) save {
	return save{sitting: sitting{r.Revision}, At: at, TakeBacks: r.TakeBacks, Record: &r}
}

func (v save) id() game.ID {
	if v.Contest != nil {
		return v.Contest.ID
	}
	return v.Record.ID
}

func (v save) line() []string {
	switch {
	case v.Contest != nil:
		return v.Contest.Line()
	case v.Record != nil:
		return v.Record.Line()
	}
	return nil
}

// games lists the game, or those of the contest.
func (v save) games() []game.Record {
	switch {
	case v.Contest != nil:
		return v.Contest.Games
	case v.Record != nil:
		return []game.Record{*v.Record}
	}
	return nil
}

// helps reports whether r has gone on from a save that had help, which no other copy of the program may
// shed. An undo and a spell of practice are help too.
func (v save) helps(r game.Record) bool {
	was := v.Record
	return was != nil && !v.Opened && game.Begins(r.Turns, was.Turns) && (was.Helped || was.Undos > r.Undos || was.Mode == game.Practice && r.Mode != game.Practice)
}

// blank reports whether nothing was played, in a set-up that can be chosen again.
func (v save) blank() bool {
	line := v.line()
	madeUp := strings.Contains(line[0], "marbles=") && !strings.Contains(line[0], "name=") || strings.Contains(line[0], ":")
	return len(line) == 1 && !madeUp && (v.Record == nil || !v.Record.Imported)
}

// branch is one way that a game has gone, and can go on.
type branch struct {
	save
	// facts holds its own save, and then those that it has all of.
	facts []facts.Fact
	turns []string
}

// covers reports whether v has all that b has. Turns that b has taken back do not count for it.
func (v save) covers(b branch) bool {
	line := v.line()
	return game.Begins(line, b.turns) && (len(line) == len(b.turns) || b.TakeBacks <= v.TakeBacks)
}

// branches works out what is to be listed of a game from its facts alone, so that all computers agree.
func (t *transaction) branches(id game.ID) (kept []branch) {
	var all []branch
	for _, f := range latest(t.Under(saveKind, string(id))) {
		if v := valueOf[save](f); v.Record != nil || v.Contest != nil {
			all = append(all, branch{v, []facts.Fact{f}, v.line()})
		}
	}
	if len(all) == 0 {
		return nil
	}
	// Of saves with the same turns, one from a copy that stood idle comes last, and so refunds nothing.
	slices.SortFunc(all, func(a, b branch) int {
		x, y := append([]game.Record{{}}, a.games()...), append([]game.Record{{}}, b.games()...)
		p, q := x[len(x)-1], y[len(y)-1]
		return cmp.Or(len(b.turns)-len(a.turns), len(q.Notes)-len(p.Notes), cmp.Compare(q.ElapsedMS, p.ElapsedMS), byStamp(b.facts[0], a.facts[0]))
	})
	endings := t.Under(endingKind, string(id))
	for _, b := range all {
		ended := slices.ContainsFunc(endings, func(f facts.Fact) bool { return valueOf[save](f).covers(b) })
		i := slices.IndexFunc(kept, func(k branch) bool { return !k.Opened && k.covers(b) })
		switch {
		case b.Opened || i < 0 && !ended:
			kept = append(kept, b)
		case i >= 0:
			k := &kept[i]
			if k.facts = append(k.facts, b.facts...); k.Record != nil && b.helps(*k.Record) {
				k.Record.Helped = true
			}
		}
	}
	return kept
}

const contestKind game.Kind = "contest"

// relist brings the table of listed games up to date with one game's facts.
func (t *transaction) relist(id game.ID) {
	t.Exec(`DELETE FROM listed WHERE game = ?`, id)
	for _, b := range t.branches(id) {
		kind, open, series := contestKind, !b.Opened, game.ID("")
		if b.Record == nil {
			open = b.Contest.Check() != nil || !b.Contest.Over()
		} else if kind = b.Record.Kind; score.InSeries(*b.Record) {
			series = b.Record.Series.ID
		}
		t.Exec(`INSERT INTO listed (game, save, kind, open, blank, at, series) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			id, b.facts[0].ID, kind, open, b.blank(), b.At.UnixMicro(), series)
	}
}
