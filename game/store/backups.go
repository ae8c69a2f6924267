package store

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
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
	timeInName                  = "20060102T150405Z"
)

// datedFile is named COMPUTER-NUMBER-TIME. The numbers give the order, since clocks go wrong.
type datedFile struct {
	name   string
	number int
	made   time.Time
}

// datedFiles lists a computer's in a folder, oldest first.
func (s *Store) datedFiles(folder string, computer game.ID) (all []datedFile) {
	entries, _ := os.ReadDir(s.path(folder)) // it need not be there
	for _, e := range entries {
		rest, ours := strings.CutPrefix(e.Name(), string(computer)+"-")
		digits, when, _ := strings.Cut(rest, "-")
		number, _ := strconv.Atoi(digits)
		if made, err := time.Parse(timeInName, strings.TrimSuffix(when, DatabaseExtension)); ours && err == nil {
			all = append(all, datedFile{path.Join(folder, e.Name()), number, made})
		}
	}
	return all
}

// latestIn has no name if there is none.
func (s *Store) latestIn(folder string, computer game.ID) datedFile {
	all := append([]datedFile{{}}, s.datedFiles(folder, computer)...)
	return all[len(all)-1]
}

func (s *Store) nextIn(folder string) string {
	number := s.latestIn(folder, s.computer).number + 1
	return fmt.Sprintf("%s/%s-%08d-%s%s", folder, s.computer, number, s.now().UTC().Format(timeInName), DatabaseExtension)
}

// Check reads the whole database, and recovers it if it is damaged. It reports whether it was.
func (s *Store) Check() (damaged bool) {
	s.upkeep.Lock()
	defer s.upkeep.Unlock()
	return errors.Is(s.ifSound(func(*facts.DB) {}), facts.ErrDamaged)
}

// ifSound is Check, and calls use if all is well. It has a connection of its own, so that reading can go on.
func (s *Store) ifSound(use func(*facts.DB)) error {
	var db *facts.DB
	err := os.ErrClosed
	s.refresh()
	// Not inside a transaction: on Windows the new connection would wait for another program's write, and that for ours.
	s.working.Lock()
	if s.db != nil {
		if err = s.failing; err == nil {
			db, err = facts.Open(s.path(s.name()), s.patience)
		}
	}
	s.working.Unlock()
	if db != nil {
		if err = db.Check(); err == nil {
			use(db)
		}
		db.Close()
	}
	if errors.Is(err, facts.ErrDamaged) {
		s.view(func(t *transaction) {
			if s.failing == nil {
				t.Fail(err)
			}
		})
	}
	return err
}

// makeBackup does nothing unless something has changed. One that fails is made at the next occasion.
func (s *Store) makeBackup() {
	s.upkeep.Lock()
	defer s.upkeep.Unlock()
	var computer game.ID
	var name, lastChange string
	s.view(func(t *transaction) {
		lastChange = strings.Join(t.Texts(`SELECT seq FROM facts WHERE kind NOT IN (?, ?) ORDER BY seq DESC LIMIT 1`, settingKind, playedKind), "")
		if computer = s.computer; lastChange != t.noted(s.latestIn(backupsFolder, computer).name) {
			name = s.nextIn(backupsFolder)
		}
	})
	if name == "" {
		return
	}
	// A kill leaves the temporary file behind, for the next backup to take the place of.
	temp := s.path(backupsFolder + "/." + string(computer) + tempExtension)
	var failure error
	err := s.ifSound(func(db *facts.DB) {
		failure = cmp.Or(os.MkdirAll(s.path(backupsFolder), 0o700), replace(s.path(name), temp, db.CopyTo))
	})
	if err != nil || failure != nil {
		return
	}
	s.update(func(t *transaction) { t.note(name, lastChange) })
	all := s.datedFiles(backupsFolder, computer)
	monthly := slices.CompactFunc(slices.Clone(all), func(a, b datedFile) bool { return a.made.Format("200601") == b.made.Format("200601") })
	for _, b := range all[:max(0, len(all)-lastBackups)] {
		if !slices.Contains(monthly[max(0, len(monthly)-monthlyBackups):], b) {
			_ = os.Remove(s.path(b.name)) // or else next time
		}
	}
}

// Snapshot is the whole household as one file, for Restore. It includes changes that are waiting for the disk.
func (s *Store) Snapshot() (data []byte, err error) {
	s.Check()
	err = os.ErrClosed
	s.view(func(*transaction) { data, err = s.db.Bytes() })
	return data, cmp.Or(s.Unread(), err)
}

// Unread is why the system will not let the database be read, so that the Store has only part of the household.
func (s *Store) Unread() (err error) {
	s.view(func(*transaction) { err = s.unread })
	return err
}
