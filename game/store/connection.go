package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/store/internal/facts"
)

// The functions here need working held.

const (
	databaseExtension = ".db"
	asideFolder       = "set-aside"
)

// The causes of SavingFails that are neither the database's nor the system's.
var (
	errNoFolder = errors.New("there is no home folder to save in: set MARBLES_DATA_DIR")
	errReplaced = errors.New("the database was moved or replaced")
)

// connect opens this computer's database, and moves into it whatever has waited in memory.
func (s *Store) connect() error {
	if s.dir == "" {
		return errNoFolder
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	db, err := facts.Open(s.path(s.name), s.patience)
	if errors.Is(err, facts.ErrNewer) {
		// The later release will merge the file beside its own, like any other.
		s.tellOnce(Notice{Kind: LeftNewer, Path: s.path(s.name)})
		s.name = strings.TrimSuffix(s.name, databaseExtension) + "-older" + databaseExtension
		return s.connect()
	}
	s.file, _ = os.Stat(s.path(s.name))
	if err == nil && s.db != nil {
		if err = db.Probe(); err == nil {
			err = s.copy(s.db, db)
		}
		if err != nil {
			db.Close()
		}
	}
	if err == nil {
		s.use(db, nil)
		err = s.catchUp()
	}
	return err
}

func (s *Store) use(db *facts.DB, failing error) {
	if s.db != nil {
		s.db.Close()
	}
	s.db, s.failing = db, failing
	s.read, s.results = map[facts.Kind]int64{}, map[game.ID]score.Result{}
}

// copy merges all that can be read of one of this computer's databases into another. Only a failure of that one is an error.
func (s *Store) copy(from, to *facts.DB) (failure error) {
	_ = from.Salvage(func(batch []facts.Fact) error {
		failure = s.try(to, writing, func(t *transaction) {
			for _, f := range batch {
				t.merge(f)
			}
		})
		return failure
	})
	return failure
}

func (s *Store) copyFile(name string, to *facts.DB) error {
	from, err := facts.Inspect(s.path(name))
	if err != nil {
		return nil //nolint:nilerr // there is nothing to be had from it
	}
	defer from.Close()
	return s.copy(from, to)
}

// checkFile notices a sync tool or another copy of the program putting a new file in the database's place.
func (s *Store) checkFile() error {
	if now, _ := os.Stat(s.path(s.name)); s.failing == nil && !os.SameFile(now, s.file) {
		return errReplaced
	}
	return nil
}

// fallBack goes on in memory, with all that can be read.
func (s *Store) fallBack(cause error) {
	memory := facts.Memory()
	if errors.Is(cause, errReplaced) {
		_ = s.copy(s.db, memory) // the connection is all that is left of it
	}
	s.use(memory, cause)
	if s.dir != "" {
		_ = s.copyFile(s.name, memory)
		_ = s.catchUp()
	}
}

// resumeOrWarn tries to get back to the disk, and tells of any change in how that goes.
func (s *Store) resumeOrWarn() {
	var err error
	for range 2 { // the first try may be the one to find damage
		if err = nil; errors.Is(s.failing, facts.ErrDamaged) {
			err = s.setAside()
		}
		if err == nil {
			err = s.connect()
		}
		if err != nil && s.failing == nil {
			s.fallBack(err)
		}
		if !errors.Is(err, facts.ErrDamaged) {
			break
		}
		s.failing = err
	}
	switch {
	case err == nil && s.warned != "":
		s.warned = ""
		s.tell(Notice{Kind: SavingWorks})
	case err != nil:
		if s.failing = err; s.warned != rootCause(err) {
			s.warned = rootCause(err)
			s.tell(Notice{Kind: SavingFails, Err: err})
		}
		s.later(&s.retrier, s.retry, func() {
			if !s.isClosed() {
				_ = s.Flush() // it tells of its own failure
			}
		})
	}
}

// rootCause is the same for a full disk, whichever file met it.
func rootCause(err error) string {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err.Error()
}

// setAside moves the damaged database out of the way, unless another copy of the program has done so.
func (s *Store) setAside() error {
	if now, _ := os.Stat(s.path(s.name)); !os.SameFile(now, s.file) {
		return nil
	}
	aside := s.path(fmt.Sprintf("%s/%s-%s-%s%s", asideFolder, s.computer, s.now().Format("2006-01-02-150405"), game.NewID(), databaseExtension))
	if err := os.MkdirAll(filepath.Dir(aside), 0o700); err != nil {
		return err
	}
	if err := rename(s.path(s.name), aside); err != nil {
		return err
	}
	_ = os.Rename(s.path(s.name)+"-journal", aside+"-journal") // if there is one, it is not the new file's
	s.tell(Notice{Kind: Recovered, Path: aside, When: s.latestBackup().made})
	return nil
}

// catchUp merges this computer's latest backup and its damaged databases, unless the database has them.
// That is all there is to recovery, so a kill in the middle of one only puts it off.
func (s *Store) catchUp() error {
	var merged []string
	empty := false
	if err := s.try(s.db, reading, func(t *transaction) {
		merged, empty = t.Texts(`SELECT name FROM merged`), len(t.Texts(`SELECT id FROM facts LIMIT 1`)) == 0
	}); err != nil {
		return err
	}
	sources, backup := s.ownFiles(asideFolder), s.latestBackup()
	if backup.name != "" {
		if empty && len(sources) == 0 && s.failing == nil {
			s.tell(Notice{Kind: Missing, When: backup.made})
		}
		sources = append(sources, backup.name)
	}
	for _, name := range sources {
		if slices.Contains(merged, name) {
			continue
		}
		err := s.copyFile(name, s.db)
		if err == nil {
			err = s.try(s.db, writing, func(t *transaction) { t.noteMerged(name, "") })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ownFiles lists the databases in a folder that are named for this computer, in order.
func (s *Store) ownFiles(folder string) []string { return s.databasesIn(folder, s.computer) }

func (s *Store) databasesIn(folder string, computer game.ID) (names []string) {
	entries, _ := os.ReadDir(s.path(folder)) // most folders are not there
	for _, e := range entries {
		if strings.HasPrefix(e.Name(), string(computer)+"-") && strings.HasSuffix(e.Name(), databaseExtension) {
			names = append(names, folder+"/"+e.Name())
		}
	}
	return names
}

func (t *transaction) noteMerged(name, state string) {
	t.Exec(`REPLACE INTO merged (name, state) VALUES (?, ?)`, name, state)
}

func (t *transaction) stateMerged(name string) string {
	return strings.Join(t.Texts(`SELECT state FROM merged WHERE name = ?`, name), "")
}
