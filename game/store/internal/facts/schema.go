package facts

import (
	"fmt"
	"strconv"
)

// application is "MRBL", which marks a database as ours.
const application = 0x4d52424c

// migrations brings a database from each version to the next. A released one never changes, and none
// may change the table of facts, which is how databases of all versions are merged.
var migrations = []string{`
	CREATE TABLE facts (
		seq   INTEGER PRIMARY KEY AUTOINCREMENT,
		kind  TEXT NOT NULL,
		id    TEXT NOT NULL,
		stamp INTEGER NOT NULL,
		sum   INTEGER NOT NULL,
		value TEXT NOT NULL,
		UNIQUE (kind, id)
	);
	CREATE INDEX facts_in_order ON facts (kind, seq);

	-- The games that can be continued or reviewed, as they follow from the facts.
	CREATE TABLE listed (
		game   TEXT NOT NULL,
		save   TEXT NOT NULL,
		kind   TEXT NOT NULL,
		open   INTEGER NOT NULL,
		blank  INTEGER NOT NULL,
		at     INTEGER NOT NULL,
		series TEXT NOT NULL,
		UNIQUE (game, save)
	);
	-- It has every column, so that a check of integrity finds any that is damaged.
	CREATE INDEX listed_by_kind ON listed (open, kind, at, game, save, blank, series);

	-- The files that have been read into this database, and what each was like then.
	CREATE TABLE merged (name TEXT PRIMARY KEY, state TEXT NOT NULL);
`}

func (t *Tx) pragma(name string) int {
	n, _ := strconv.Atoi(append(t.Texts(`PRAGMA `+name), "")[0])
	return n
}

// version is 0 for an empty file. It fails for a database that this release cannot use.
func (t *Tx) version() int {
	version, id := t.pragma("user_version"), t.pragma("application_id")
	switch empty := id == 0 && version == 0 && t.pragma("schema_version") == 0; {
	case !empty && (id != application || version < 1):
		t.Fail(ErrDamaged)
	case version > len(migrations):
		t.Fail(ErrNewer)
	}
	return version
}

// Migrate brings the schema up to date. It always writes.
func (db *DB) Migrate() error {
	return db.Do(Write, func(t *Tx) {
		for _, migration := range migrations[min(max(t.version(), 0), len(migrations)):] {
			t.Exec(migration)
		}
		t.Exec(fmt.Sprintf(`PRAGMA application_id = %d; PRAGMA user_version = %d`, application, len(migrations)))
	})
}
