package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"syscall"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/store/internal/facts"
)

// This file gets from the disk into memory when that fails, and back. All of it needs working held.

const databasePrefix, asideFolder = "household-", "set-aside"

// DatabaseExtension ends the name of a database or a backup.
const DatabaseExtension = ".db"

var (
	errNoFolder = errors.New("there is no home folder to save in: set MARBLES_DATA_DIR")
	errReplaced = errors.New("the database was moved or replaced")
)

// name is that of this computer's database.
func (s *Store) name() string { return databasePrefix + string(s.computer) + DatabaseExtension }

// runOrFallBack runs work on the disk or, if that fails, in memory.
func (s *Store) runOrFallBack(mode facts.Mode, work func(*transaction)) {
	if s.db == nil {
		return
	}
	err := errReplaced
	if s.failing != nil || s.inPlace() {
		err = s.attempt(s.db, mode, work)
	}
	if err != nil {
		s.fallBack(err)
		_ = s.attempt(s.db, mode, work) // memory does not fail
		s.resume()
	}
}

// inPlace notices a sync tool or another copy of the program putting a new file in the database's place.
func (s *Store) inPlace() bool {
	now, _ := os.Stat(s.path(s.name()))
	return os.SameFile(now, s.file)
}

func (s *Store) use(db *facts.DB, failing error) {
	if s.db != nil {
		s.db.Close()
	}
	s.db, s.failing, s.unread = db, failing, nil
	s.read, s.results = map[facts.Kind]int64{}, map[game.ID]score.Result{}
}

// fallBack goes on in memory, with all that can be read.
func (s *Store) fallBack(cause error) {
	memory := facts.Memory()
	if errors.Is(cause, errReplaced) {
		_ = s.db.Salvage(s.mergeInto(memory)) // the connection is all that is left of it
	}
	s.use(memory, cause)
	if err := facts.SalvageFile(s.path(s.name()), s.mergeInto(memory)); errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EIO) {
		s.unread = err
	}
	_ = s.catchUp()
}

func (s *Store) mergeInto(db *facts.DB) func([]facts.Fact) error {
	return func(batch []facts.Fact) error {
		return s.attempt(db, facts.Write, func(t *transaction) { t.merge(batch...) })
	}
}

// resume tries to get to the disk, and tells of any change in how that goes.
func (s *Store) resume() {
	err := s.connect()
	if errors.Is(err, facts.ErrDamaged) {
		err = s.connect() // which knows of the damage this time
	}
	if err != nil {
		s.later(&s.retryTimer, s.pause, func() { _ = s.Flush() })
	}
	switch {
	case err == nil && s.warned != nil:
		s.tell(Notice{Kind: SavingWorks})
	case err != nil && fmt.Sprint(err) != fmt.Sprint(s.warned):
		s.tell(Notice{Kind: SavingFails, Err: err})
	}
	s.warned = err
}

// connect opens this computer's database, and moves into it whatever has waited in memory. If it fails, db is in memory.
func (s *Store) connect() error {
	db, err := s.openFile()
	if err == nil && s.db != nil {
		if err = db.Migrate(); err == nil { // a write, to fail before the long work
			err = s.db.Salvage(s.mergeInto(db))
		}
		if err != nil {
			db.Close()
		}
	}
	if err == nil {
		s.use(db, nil)
		err = cmp.Or(s.catchUp(), s.tellOfDamage())
	}
	if err != nil && s.failing == nil {
		s.fallBack(err)
	}
	s.failing = err
	return err
}

func (s *Store) openFile() (*facts.DB, error) {
	if s.dir == "" {
		return nil, errNoFolder
	}
	if s.isDamaged() && s.inPlace() {
		aside := s.path(s.nextIn(asideFolder))
		if err := cmp.Or(os.MkdirAll(s.path(asideFolder), 0o700), rename(s.path(s.name()), aside)); err != nil {
			return nil, cmp.Or(errors.Unwrap(err), err)
		}
		_ = os.Rename(s.path(s.name())+"-journal", aside+"-journal") // if there is one, it is not the new file's
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return nil, err
	}
	db, err := facts.Open(s.path(s.name()), s.patience)
	if errors.Is(err, ErrNewer) {
		// The later release will merge a file beside its own, like any other.
		s.tellOnce(Notice{Kind: LeftNewer, Path: s.path(s.name())})
		s.computer += "-older"
		return s.openFile()
	}
	s.file, _ = os.Stat(s.path(s.name()))
	return db, err
}

func (s *Store) isDamaged() bool {
	if errors.Is(s.failing, syscall.EROFS) { // which is also what SQLite makes of one wrong byte in the head
		_, err := facts.State(s.path(s.name()))
		return errors.Is(err, facts.ErrForeign)
	}
	return errors.Is(s.failing, facts.ErrDamaged)
}

// catchUp merges this computer's damaged databases and its latest sound backup, unless the database has them.
// That is all there is to recovery, so a kill in the middle of one only puts it off.
func (s *Store) catchUp() (err error) {
	backups := s.datedFiles(backupsFolder, s.computer)
	slices.Reverse(backups)
	for _, source := range append(s.datedFiles(asideFolder, s.computer), backups...) {
		done, news, isBackup := false, false, path.Dir(source.name) == backupsFolder
		if err = s.attempt(s.db, facts.Read, func(t *transaction) { done = t.noted(source.name) != "" }); err == nil && !done {
			damage := facts.SalvageFile(s.path(source.name), func(batch []facts.Fact) error {
				err = s.attempt(s.db, facts.Write, func(t *transaction) { news = t.merge(batch...) || news })
				return err
			})
			if done = damage == nil || !isBackup; done && err == nil {
				err = s.attempt(s.db, facts.Write, func(t *transaction) { t.note(source.name, "merged") })
			}
		}
		if news && isBackup && !s.db.InMemory {
			s.tell(Notice{Kind: BackupAdded, When: source.made})
		}
		if err != nil || done && isBackup {
			break
		}
	}
	return err
}

// tellOfDamage tells of the last database that was set aside, once. What is found on quitting waits for the next start.
func (s *Store) tellOfDamage() error {
	const told = "told"
	aside, state := s.latestIn(asideFolder, s.computer).name, told
	if aside != "" && !s.isClosed() {
		_ = s.attempt(s.db, facts.Read, func(t *transaction) { state = t.noted(aside) }) // or else the write fails too
	}
	if state == told {
		return nil
	}
	s.tell(Notice{Kind: Recovered, Path: s.path(aside), When: s.latestIn(backupsFolder, s.computer).made})
	return s.attempt(s.db, facts.Write, func(t *transaction) { t.note(aside, told) })
}
