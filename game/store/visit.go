package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"marbles/game"
	"marbles/game/score"
)

const (
	backupFolder  = "backup"
	damagedFolder = "damaged"
)

// visit is one goroutine's turn in the folder. Files are named by their slashed paths within it.
type visit struct {
	*Store
	lines lines
	temp  string
	// trial takes a reader's writes in place of the disk; a nil entry is a removed file. It is nil for the writer.
	trial     map[string][]byte
	trialBook *score.Book

	// These wait until the visit is over.
	notices []Notice
	faults  []*game.Fault
	repairs map[string]step
}

func (v *visit) guard(work func()) {
	if fault := game.Guard(work); fault != nil {
		v.faults = append(v.faults, fault)
	}
}

func (v *visit) leave() {
	v.tell(v.notices...)
	for _, fault := range v.faults {
		v.push(logged(fault), logFile)
		v.tell(Notice{Faulted, v.path(logFile), fault})
	}
	for name, do := range v.repairs {
		v.push(repair{do}, "repair "+name)
	}
}

// repair is a change that a reader found the need of. Doing it once is enough.
type repair struct{ step }

func (repair) absorb(next change) change { return next }

func (v *visit) repairLater(name string, do step) {
	if v.repairs == nil {
		v.repairs = map[string]step{}
	}
	v.repairs[name] = do
}

// mention tells the player of a file's trouble, once.
func (v *visit) mention(kind NoticeKind, name string, cause error) {
	n := Notice{Kind: kind, Path: v.path(name)}
	if !v.told[n] {
		v.told[n] = true
		n.Err = cause
		v.notices = append(v.notices, n)
	}
}

func (s *Store) path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

func backup(name string) string { return path.Join(backupFolder, name) }

func missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func damaged(err error) bool {
	refusal, refused := errors.AsType[Refusal](err)
	_, broken := errors.AsType[*DamageError](err)
	return broken || refused && refusal != Newer
}

func (v *visit) read(name string) ([]byte, error) {
	data, ok := v.trial[name]
	if !ok {
		data, ok = v.standIns[name]
	}
	switch {
	case !ok && v.dir != "":
		return readFile(v.path(name), maxOwnFile)
	case data == nil:
		return nil, fs.ErrNotExist
	}
	return data, nil
}

// load reads a file, or its backup if it is damaged or missing. Its error is fs.ErrNotExist if there
// is no good copy, Newer, or, for the writer alone, a failure of the disk.
func load[T any](v *visit, name string, decode func([]byte) (T, error)) (T, error) {
	try := func(name string) (value T, data []byte, err error) {
		if data, err = v.read(name); err == nil {
			value, err = decode(data)
		}
		return value, data, err
	}
	var none T
	value, data, err := try(name)
	backupErr := err
	if err != nil && !errors.Is(err, Newer) {
		value, data, backupErr = try(backup(name))
	}
	switch {
	case err == nil:
		return value, nil
	case errors.Is(backupErr, Newer):
		v.mention(LeftNewer, name, Newer)
		return none, Newer
	case missing(err) && missing(backupErr):
		return none, fs.ErrNotExist
	}
	if failure := v.mend(name, err, backupErr, data); failure != nil {
		return none, failure
	}
	if v.trial != nil && (damaged(err) || missing(err) && (backupErr == nil || damaged(backupErr))) {
		v.repairLater(name, func(v *visit) error {
			_, err := load(v, name, decode)
			return unlessAbsent(err)
		})
	}
	if backupErr != nil {
		return none, fs.ErrNotExist
	}
	return value, nil
}

// unlessAbsent keeps those errors of load that are failures of the disk.
func unlessAbsent(err error) error {
	if missing(err) || errors.Is(err, Newer) {
		return nil
	}
	return err
}

// mend tells of a file that did not load. The writer also moves aside what is damaged and restores
// the backup; it fails rather than write over a file that it could not read.
func (v *visit) mend(name string, err, backupErr error, backupData []byte) error {
	for _, e := range []error{err, backupErr} {
		if e != nil && !missing(e) && !damaged(e) {
			if v.mention(Unreadable, name, e); v.trial != nil {
				return nil
			}
			return e
		}
	}
	switch {
	case backupErr != nil:
		v.mention(Damaged, name, err)
	case damaged(err):
		v.mention(Restored, name, err)
	}
	if v.trial != nil {
		return nil
	}
	failure := errors.Join(v.keepAside(name, err), v.keepAside(backup(name), backupErr))
	if failure == nil && backupErr == nil {
		failure = v.writeOne(name, backupData)
	}
	if failure == nil {
		delete(v.told, Notice{Kind: Restored, Path: v.path(name)})
		delete(v.told, Notice{Kind: Damaged, Path: v.path(name)})
	}
	return failure
}

func (v *visit) keepAside(name string, why error) error {
	if !damaged(why) {
		return nil
	}
	if err := os.MkdirAll(v.path(damagedFolder), 0o700); err != nil {
		return err
	}
	aside := fmt.Sprintf("%s-%s-%s", time.Now().Format("2006-01-02-150405"), game.NewID(), path.Base(name))
	return v.disk.rename(v.path(name), v.path(path.Join(damagedFolder, aside)))
}

// write replaces a file and then its backup.
func (v *visit) write(name string, data []byte) error {
	if _, ok := v.standIns[name]; ok && v.trial == nil {
		v.standIns[name] = data
		return nil
	}
	if err := v.writeOne(name, data); err != nil {
		return err
	}
	// The change has landed and must not be made twice, so a backup that fails is a job of its own.
	if v.writeOne(backup(name), data) != nil {
		v.repairLater(backup(name), func(v *visit) error {
			if now, _ := v.read(name); !slices.Equal(now, data) {
				return nil
			}
			return v.writeOne(backup(name), data)
		})
	}
	return nil
}

func (v *visit) writeOne(name string, data []byte) error {
	if v.trial != nil {
		v.trial[name] = data
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(v.path(name)), 0o700); err != nil {
		return err
	}
	return v.disk.replace(v.path(name), v.temp, data, 0o666)
}

// remove takes the backup first, which would otherwise bring the file back after a crash.
func (v *visit) remove(name string) error {
	for _, name := range []string{backup(name), name} {
		if v.trial != nil {
			v.trial[name] = nil
		} else if err := patiently(func() error { return os.Remove(v.path(name)) }); err != nil && !missing(err) {
			return err
		}
	}
	return nil
}

// list names the files that a folder or its backup may hold, in order.
func (v *visit) list(folder string) []string {
	found := map[string]bool{}
	for name := range v.trial {
		if path.Dir(name) == folder {
			found[path.Base(name)] = true
		}
	}
	for _, dir := range []string{folder, backup(folder)} {
		for _, name := range v.names(dir) {
			found[name] = true
		}
	}
	return slices.Sorted(maps.Keys(found))
}

func (v *visit) names(folder string) (names []string) {
	if v.dir == "" {
		return nil
	}
	f, err := os.Open(v.path(folder))
	if err == nil {
		names, err = f.Readdirnames(0)
		_ = f.Close()
	}
	if err != nil && !missing(err) {
		v.mention(Unreadable, folder, err)
	}
	return names
}

// loadShared is load for a file that all games share. With no good copy it begins empty, and if a newer
// version owns it, it begins empty and lives in memory.
func loadShared[T any](v *visit, name string, decode func([]byte) (T, error)) (T, error) {
	value, err := load(v, name, decode)
	if errors.Is(err, Newer) {
		v.standIns[name], v.standIns[backup(name)] = nil, nil
	}
	return value, unlessAbsent(err)
}
