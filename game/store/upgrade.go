package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"marbles/game"
	"marbles/game/store/internal/facts"
)

// The releases before the database kept a file for each thing, and a second copy under "backup". The
// upgrade files are all that knows of them. A folder always gives the same facts, with stamps below those
// of any later change, so reading it again or on two computers does no harm.

const earlierFolder = "earlier"

// The stamps of what has no time of its own. What a release showed beats what lay beside that.
const strayStamp, shownStamp = 1, 2

// earlierFile is a file with its backup. Either may be missing.
type earlierFile struct {
	// folder is "records", "settings" or "recent" for one of those or a sync tool's copy of it.
	folder, stem, extension string
	copies                  []string
}

// plainID never lets an ID hold a slash: one that game.NewID could not have made is hashed.
func plainID(id game.ID) game.ID {
	if len(id) == 16 && strings.Trim(string(id), "0123456789abcdef") == "" {
		return id
	}
	return game.Digest(string(id))
}

// earlierFiles lists what the releases wrote, under a root.
func (s *Store) earlierFiles(root string) (files []*earlierFile) {
	byName := map[string]*earlierFile{}
	for _, under := range []string{root, path.Join(root, "backup")} {
		for folder := range strings.FieldsSeq(". finished games contests opened archive league side-lines puzzles merged damaged") {
			entries, _ := os.ReadDir(s.path(path.Join(under, folder))) // most are not there
			for _, e := range entries {
				name, extension := path.Join(folder, e.Name()), path.Ext(e.Name())
				f := &earlierFile{folder: folder, stem: strings.TrimSuffix(e.Name(), extension), extension: strings.ToLower(extension)}
				for _, shared := range []string{"records", "settings", "recent"} {
					if strings.HasPrefix(strings.ToLower(name), shared) && f.extension == ".json" {
						f.folder = shared
					}
				}
				ours := f.folder != "." && slices.Contains([]string{Extension, ".json", ".removed", ".series"}, f.extension)
				if !ours && name != "lock" || e.Name()[0] == '.' {
					continue
				}
				if byName[name] == nil {
					byName[name], files = f, append(files, f)
				}
				byName[name].copies = append(byName[name].copies, path.Join(under, name))
			}
		}
	}
	return files
}

// NeedsUpgrade reports whether the folder has files of an earlier release that this database has not read.
func (s *Store) NeedsUpgrade() bool { return s.putAwayUnread() || len(s.earlierFiles("")) > 0 }

// putAwayUnread holds when another computer has put the files away, or the database is a new one after damage.
func (s *Store) putAwayUnread() (unread bool) {
	if _, err := os.Stat(s.path(earlierFolder)); err == nil {
		s.view(func(t *transaction) { unread = t.noted(earlierFolder) == "" })
	}
	return unread
}

// upgrade is one reading of an earlier folder.
type upgrade struct {
	store    *Store
	stopped  func() bool
	progress func()
	files    []*earlierFile
	pending  []facts.Fact
	// troubles has what is to be told of a file.
	troubles map[string]Notice
	earlierPeople
	earlierGames
}

// Upgrade merges whatever earlier releases have left in the folder, and then moves their files into a
// subfolder. It can be given up or killed at any moment, and then does the rest the next time.
func (s *Store) Upgrade(ctx context.Context, progress func(done, total int)) {
	s.upkeep.Lock()
	defer s.upkeep.Unlock()
	fresh := s.earlierFiles("")
	if len(fresh) == 0 && !s.putAwayUnread() {
		return
	}
	u, done := &upgrade{store: s, files: slices.Clone(fresh), troubles: map[string]Notice{}}, 0
	// One file explains another, so those that were put away are read again: the latest first, and a sync tool's copies last.
	roots, _ := fs.Glob(os.DirFS(s.dir), earlierFolder+"/[0-9]*")
	for _, root := range slices.Backward(append([]string{earlierFolder}, roots...)) {
		u.files = append(u.files, s.earlierFiles(root)...)
	}
	slices.SortStableFunc(u.files, func(a, b *earlierFile) int { return len(a.stem) - len(b.stem) })
	u.stopped = func() bool { return ctx.Err() != nil || s.isClosed() }
	u.progress = func() { done++; progress(done, len(u.files)) }
	u.readGames()
	u.each("puzzles", u.readPuzzle)
	u.each("settings", u.readSettings)
	u.each("recent", u.readOrder)
	if u.stopped() {
		return
	}
	u.flush()
	s.update(func(t *transaction) { t.note(earlierFolder, "read") })
	s.refresh()
	safe := s.Flush() == nil
	for _, f := range fresh {
		for _, name := range slices.Backward(f.copies) {
			trouble, place := u.troubles[name], ""
			if _, denied := errors.AsType[*fs.PathError](trouble.Err); safe && !denied && !u.stopped() {
				place = s.putAway(name)
			}
			if trouble.Path = cmp.Or(place, s.path(name)); trouble.Kind != 0 {
				s.tell(trouble)
			}
		}
	}
}

// putAway moves a file to the earlier folder, and says where. It is empty if it cannot.
func (s *Store) putAway(name string) string {
	to := s.path(path.Join(earlierFolder, name))
	for n := 2; ; n++ {
		if _, free := os.Lstat(to); free != nil {
			break
		}
		to = s.path(path.Join(earlierFolder, fmt.Sprint(n), name))
	}
	if os.MkdirAll(filepath.Dir(to), 0o700) != nil || os.Rename(s.path(name), to) != nil {
		return ""
	}
	for folder := path.Dir(name); folder != "." && os.Remove(s.path(folder)) == nil; { // once it is empty
		folder = path.Dir(folder)
	}
	return to
}

func (u *upgrade) add(all ...facts.Fact) {
	if u.pending = append(u.pending, all...); len(u.pending) >= 1000 {
		u.flush()
	}
}

func (u *upgrade) flush() {
	u.store.update(func(t *transaction) { t.merge(u.pending...) })
	u.pending = nil
}

// reader takes a file, and then its backup if that differs. spare says that it has accepted the file itself.
type reader func(f *earlierFile, data []byte, spare bool) error

func (u *upgrade) each(folder string, take reader) {
	u.eachOf(func(f *earlierFile) bool { return f.folder == folder }, take)
}

func (u *upgrade) eachOf(wanted func(*earlierFile) bool, take reader) {
	for _, f := range u.files {
		if !wanted(f) || u.stopped() {
			continue
		}
		var last []byte
		taken, trouble := false, Notice{}
		for _, name := range f.copies {
			data, err := readEarlier(u.store.path(name))
			if errors.Is(err, fs.ErrNotExist) || last != nil && bytes.Equal(data, last) {
				continue // another copy of the program may have finished first
			}
			if last = data; err == nil {
				err = take(f, data, taken)
			}
			switch {
			case err == nil && trouble.Kind != 0:
				trouble.Kind = BackupUsed
			case err == nil || taken || trouble.Kind != 0:
			case errors.Is(err, ErrNewer):
				trouble = Notice{Kind: LeftNewer}
			default:
				trouble = Notice{Kind: Unreadable, Err: err}
			}
			taken = taken || err == nil
		}
		u.troubles[f.copies[0]] = trouble
		u.progress()
	}
}

// readEarlier has no limit, since a score book could be far larger than a game.
func readEarlier(path string) ([]byte, error) {
	if _, err := ordinary(path); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}
