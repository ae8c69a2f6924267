package store

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"marbles/game"
	"marbles/game/store/internal/facts"
)

const (
	backupsFolder = "backups"
	// Of this computer's backups the last few are kept, and the first of each of the last months.
	lastBackups, monthlyBackups = 3, 12
	backupTime                  = "20060102T150405Z0700"
)

// backup is a file named COMPUTER-NUMBER-TIME. The numbers give the order, since clocks go wrong.
type backup struct {
	name   string
	number int
	made   time.Time
}

// backupsOf lists a computer's, oldest first.
func (s *Store) backupsOf(computer game.ID) (all []backup) {
	for _, name := range s.databasesIn(backupsFolder, computer) {
		number, when, _ := strings.Cut(strings.TrimPrefix(path.Base(name), string(computer)+"-"), "-")
		n, err := strconv.Atoi(number)
		if made, badTime := time.Parse(backupTime, strings.TrimSuffix(when, databaseExtension)); err == nil && badTime == nil {
			all = append(all, backup{name, n, made})
		}
	}
	return all
}

// latestBackup has no name if there is none.
func (s *Store) latestBackup() backup {
	all := append([]backup{{}}, s.backupsOf(s.computer)...)
	return all[len(all)-1]
}

// withSound checks the whole database, and recovers it if it is damaged. Otherwise it calls use. It has a
// connection of its own, so that reading can go on meanwhile. The caller holds chore.
func (s *Store) withSound(use func(*facts.DB) error) error {
	s.working.Lock()
	file, usable := s.path(s.name), s.db != nil && s.checkFile() == nil && s.failing == nil
	s.working.Unlock()
	if !usable {
		return errReplaced
	}
	db, err := facts.Open(file, s.patience)
	if err == nil {
		if err = db.Check(); err == nil {
			err = use(db)
		}
		db.Close()
	}
	if errors.Is(err, facts.ErrDamaged) {
		s.working.Lock()
		defer s.working.Unlock()
		if s.db != nil && s.failing == nil {
			s.fallBack(err)
			s.resumeOrWarn()
		}
	}
	return err
}

// makeBackup does nothing unless something has changed. One that fails is made at the next occasion.
func (s *Store) makeBackup() {
	s.chore.Lock()
	defer s.chore.Unlock()
	s.working.Lock()
	due := s.changed
	s.changed = false
	s.working.Unlock()
	if !due {
		return
	}
	name := fmt.Sprintf("%s/%s-%08d-%s%s", backupsFolder, s.computer, s.latestBackup().number+1, s.now().Format(backupTime), databaseExtension)
	err := s.withSound(func(db *facts.DB) error {
		if err := os.MkdirAll(s.path(backupsFolder), 0o700); err != nil {
			return err
		}
		return replace(s.path(name), db.CopyTo)
	})
	s.working.Lock()
	defer s.working.Unlock()
	if err != nil {
		s.changed = true
		return
	}
	s.transact(writing, func(t *transaction) {
		t.Exec(`DELETE FROM merged WHERE name LIKE ?`, backupsFolder+"/"+string(s.computer)+"-%")
		t.noteMerged(name, "")
	})
	s.pruneBackups()
}

func (s *Store) pruneBackups() {
	all := s.backupsOf(s.computer)
	month := func(b backup) string { return b.made.Format("2006-01") }
	monthly := slices.CompactFunc(slices.Clone(all), func(a, b backup) bool { return month(a) == month(b) })
	monthly = monthly[max(0, len(monthly)-monthlyBackups):]
	for _, b := range all[:max(0, len(all)-lastBackups)] {
		if !slices.ContainsFunc(monthly, func(m backup) bool { return m.name == b.name }) {
			_ = os.Remove(s.path(b.name)) // or else next time
		}
	}
	// A kill leaves half a backup behind.
	entries, _ := os.ReadDir(s.path(backupsFolder))
	for _, e := range entries {
		if info, err := e.Info(); err == nil && filepath.Ext(e.Name()) == tempExtension && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(s.path(backupsFolder + "/" + e.Name()))
		}
	}
}

// BackupExtension ends the name of what Snapshot gives.
const BackupExtension = databaseExtension

// Snapshot is the whole household as one file, for Restore. It includes changes that are waiting for the disk.
func (s *Store) Snapshot() (data []byte, err error) {
	s.chore.Lock()
	defer s.chore.Unlock()
	_ = s.withSound(func(*facts.DB) error { return nil }) // what is damaged has been recovered by now
	s.working.Lock()
	defer s.working.Unlock()
	if s.drain(); s.db == nil {
		return nil, os.ErrClosed
	}
	return s.db.Bytes()
}
