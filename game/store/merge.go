package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"marbles/game"
	"marbles/game/store/internal/facts"
)

// Why a database cannot be merged or written.
var (
	ErrDamagedDatabase = facts.ErrDamaged
	ErrNotADatabase    = facts.ErrForeign
	ErrBusy            = facts.ErrBusy
)

// IsDatabase reports whether a file is one for Restore.
func IsDatabase(path string) bool {
	_, err := facts.State(path)
	return err == nil
}

func (s *Store) isOwn(path string) bool {
	info, _ := os.Stat(path)
	s.working.Lock()
	defer s.working.Unlock()
	return os.SameFile(info, s.file)
}

// Restore merges a backup or another computer's database, and reports whether it had any news. It loses
// nothing, and never writes the file. With ErrDamagedDatabase, what could be read has been merged.
func (s *Store) Restore(path string) (news bool, err error) {
	if s.isOwn(path) {
		return false, nil
	}
	if path, err = filepath.Abs(path); err == nil {
		_, err = facts.State(path)
	}
	if err != nil {
		return false, err
	}
	from, err := facts.Inspect(path)
	if err != nil {
		return false, err
	}
	defer from.Close()
	err = from.Salvage(func(batch []facts.Fact) error {
		s.do(writing, func(t *transaction) {
			for _, f := range batch {
				news = !isLocal(f.Kind) && t.merge(f) || news
			}
		})
		if s.isClosed() {
			return os.ErrClosed
		}
		return nil
	})
	s.view(func(*transaction) {})
	return news, err
}

// Gather merges the other databases in the folder that have changed since they were last read, and reports
// whether they had any news. It also brings People and the like up to date with other copies of the program.
func (s *Store) Gather() (news bool) {
	s.chore.Lock()
	defer s.chore.Unlock()
	s.view(func(*transaction) {})
	entries, _ := os.ReadDir(s.dir) // a folder that cannot be read shows when it is written
	for _, e := range entries {
		// Hidden files are the system's, or what a sync tool is still fetching.
		if name := e.Name(); name[0] != '.' && !e.IsDir() && !s.isOwn(s.path(name)) {
			news = s.gather(name) || news
		}
	}
	return news
}

// settled is how long a sync tool may take over a file, before one that is torn counts as damaged.
const settled = time.Minute

func (s *Store) gather(name string) (news bool) {
	computer, named := strings.CutPrefix(strings.TrimSuffix(name, databaseExtension), "household-")
	state, err := facts.State(s.path(name))
	if err != nil && (!named || filepath.Ext(name) != databaseExtension) {
		return false
	}
	if err == nil {
		known := false
		if s.view(func(t *transaction) { known = t.stateMerged(name) == state }); known {
			return false
		}
		news, err = s.Restore(s.path(name))
	}
	switch info, gone := os.Stat(s.path(name)); {
	case err == nil:
		s.do(writing, func(t *transaction) { t.noteMerged(name, state) })
	case errors.Is(err, facts.ErrNewer):
		s.tellOnce(Notice{Kind: LeftNewer, Path: s.path(name)})
	case gone == nil:
		if time.Since(info.ModTime()) > settled {
			s.tellOnce(Notice{Kind: Unreadable, Path: s.path(name), Err: err})
		}
		// Its computer may never come back to mend it.
		if backups := s.backupsOf(game.ID(computer)); len(backups) > 0 {
			news = s.gather(backups[len(backups)-1].name) || news
		}
	}
	return news
}

// Check reads the whole database, and recovers it if it is damaged. It reports whether it was.
func (s *Store) Check() (damaged bool) {
	s.chore.Lock()
	defer s.chore.Unlock()
	return errors.Is(s.withSound(func(*facts.DB) error { return nil }), facts.ErrDamaged)
}
