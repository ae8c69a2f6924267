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
	s.chore.Lock()
	defer s.chore.Unlock()
	return errors.Is(s.checked(func(*facts.DB) {}), facts.ErrDamaged)
}

// checked is Check, and calls use if all is well. It has a connection of its own, so that reading can go on.
func (s *Store) checked(use func(*facts.DB)) error {
	var db *facts.DB
	err := os.ErrClosed
	s.view(func(*transaction) {
		if err = s.failing; err == nil {
			db, err = facts.Open(s.path(s.name), s.patience)
		}
	})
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
	s.chore.Lock()
	defer s.chore.Unlock()
	due, name := false, s.nextIn(backupsFolder)
	if s.view(func(*transaction) { due, s.changed = due || s.changed, false }); !due {
		return
	}
	// A kill leaves the temporary file behind, for the next backup to take the place of.
	temp := s.path(backupsFolder + "/." + string(s.computer) + tempExtension)
	var failure error
	err := s.checked(func(db *facts.DB) {
		failure = cmp.Or(os.MkdirAll(s.path(backupsFolder), 0o700), replace(s.path(name), temp, db.CopyTo))
	})
	if err != nil || failure != nil {
		s.view(func(*transaction) { s.changed = true })
		return
	}
	s.update(func(t *transaction) { t.noteMerged(name, "") })
	all := s.datedFiles(backupsFolder, s.computer)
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
	return data, err
}
