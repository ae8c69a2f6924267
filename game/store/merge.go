package store

import (
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"marbles/game"
	"marbles/game/store/internal/facts"
)

// IsDatabase reports whether a file is one for Restore.
func IsDatabase(path string) bool {
	_, err := facts.State(path)
	return err == nil
}

// Restore merges a backup or another computer's database, and reports whether it had any news. It loses
// nothing, and never writes the file. With ErrDamagedDatabase, what could be read has been merged.
func (s *Store) Restore(path string) (news bool, err error) {
	if _, err := ordinary(path); err != nil {
		return false, err
	}
	if _, err := facts.State(path); err != nil {
		return false, err
	}
	defer s.refresh()
	err = facts.SalvageFile(path, func(batch []facts.Fact) error {
		if s.isClosed() {
			return os.ErrClosed
		}
		batch = slices.DeleteFunc(batch, func(f facts.Fact) bool { return isLocal(f.Kind) })
		s.update(func(t *transaction) { news = t.merge(batch...) || news })
		return nil
	})
	return news, err
}

// Gather merges the other databases in the folder that have changed since they were last read, and reports
// whether they had any news. It also brings People and the like up to date with other copies of the program.
func (s *Store) Gather() (news bool) {
	s.upkeep.Lock()
	defer s.upkeep.Unlock()
	var own string
	s.view(func(*transaction) { own = s.name() })
	entries, _ := os.ReadDir(s.dir) // a folder that cannot be read shows when it is written
	for _, e := range entries {
		// Hidden files are the system's, or what a sync tool is still fetching.
		if e.Name()[0] != '.' && e.Name() != own && own != "" {
			news = s.gather(e.Name()) || news
		}
	}
	return news
}

func (s *Store) gather(name string) (news bool) {
	// settled is how long a sync tool may take over a file, before one that is torn counts as damaged.
	const settled = time.Minute
	state, err := facts.State(s.path(name))
	known := false
	if s.view(func(t *transaction) { known = t.noted(name) == state || s.stale[name] == state }); err == nil && !known {
		if news, err = s.Restore(s.path(name)); err == nil && news {
			s.update(func(t *transaction) { t.note(name, state) })
		} else if err == nil {
			s.stale[name] = state // a write would have the other computer read this one again, and so on for ever
		}
	}
	stem, isDatabase := strings.CutSuffix(name, DatabaseExtension)
	switch info, gone := os.Stat(s.path(name)); {
	case errors.Is(err, ErrNewer):
		s.tellOnce(Notice{Kind: LeftNewer, Path: s.path(name)})
	case err == nil || gone != nil || state == "" && (!isDatabase || !strings.HasPrefix(name, databasePrefix)):
	default:
		if time.Since(info.ModTime()) > settled {
			s.tellOnce(Notice{Kind: Unreadable, Path: s.path(name), Err: ErrDamagedDatabase})
		}
		// Its computer may never come back to mend it.
		if backup := s.latestIn(backupsFolder, game.ID(strings.TrimPrefix(stem, databasePrefix))); backup.name != "" {
			news = s.gather(backup.name) || news
		}
	}
	return news
}

// note says that the database has all of a file, as it was in some state.
func (t *transaction) note(name, state string) {
	t.Exec(`REPLACE INTO merged (name, state) VALUES (?, ?)`, name, state)
}

// noted is that state, or empty.
func (t *transaction) noted(name string) string {
	return strings.Join(t.Texts(`SELECT state FROM merged WHERE name = ?`, name), "")
}
