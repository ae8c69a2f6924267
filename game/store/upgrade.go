package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"marbles/game"
	"marbles/game/store/internal/facts"
)

// The releases before the database kept a file for each thing, and a second copy under "backup". The
// upgrade files are all that knows of them. A file always gives the same facts, with stamps below those
// of any later change, so reading it again or on two computers does no harm.

const (
	earlierFolder = "earlier"
	// maxEarlierFile is what the releases allowed.
	maxEarlierFile = 256 << 20
)

// The stamps of what has no time of its own. What the score book says beats what is guessed without it.
const (
	guessed int64 = iota + 1
	booked
)

// earlierFile is a file with its backup. Either may be missing.
type earlierFile struct {
	// name is slashed, and within the Store's folder.
	name   string
	copies []string
}

func (f earlierFile) folder() string { return path.Dir(f.name) }

// stem is the name without its folder and extension.
func (f earlierFile) stem() string { return strings.TrimSuffix(path.Base(f.name), path.Ext(f.name)) }

func (f earlierFile) is(prefix string) bool {
	return f.folder() == "." && strings.HasPrefix(strings.ToLower(f.name), prefix) && strings.EqualFold(path.Ext(f.name), ".json")
}

// plainID never lets an ID hold a slash or become a path: one that game.NewID could not have made is hashed.
func plainID(id game.ID) game.ID {
	if len(id) == 16 && strings.Trim(string(id), "0123456789abcdef") == "" {
		return id
	}
	return game.Digest(string(id))
}

// earlierFiles lists what the releases would have read or written. A sync tool's copies, which are known
// by their longer names, follow the files that they are copies of.
func (s *Store) earlierFiles() (files []earlierFile) {
	index := map[string]int{}
	for _, under := range []string{"", "backup"} {
		for _, folder := range []string{".", "finished", "games", "contests", "opened", "archive", "league", "side-lines", "puzzles", "merged", "damaged"} {
			entries, _ := os.ReadDir(s.path(path.Join(under, folder))) // most are not there
			for _, e := range entries {
				f := earlierFile{name: path.Join(folder, e.Name())}
				ours := slices.Contains([]string{Extension, ".json", ".removed", ".series", tempExtension}, strings.ToLower(path.Ext(f.name)))
				if folder == "." {
					ours = f.is("records") || f.is("settings") || f.is("recent") || f.name == "lock" || f.name == "saving.tmp"
				}
				if !ours || e.IsDir() || e.Name()[0] == '.' {
					continue
				}
				if _, listed := index[f.name]; !listed {
					index[f.name], files = len(files), append(files, f)
				}
				files[index[f.name]].copies = append(files[index[f.name]].copies, path.Join(under, f.name))
			}
		}
	}
	slices.SortStableFunc(files, func(a, b earlierFile) int { return len(a.stem()) - len(b.stem()) })
	return files
}

// NeedsUpgrade reports whether the folder has files of an earlier release. It only lists folders.
func (s *Store) NeedsUpgrade() bool { return s.dir != "" && len(s.earlierFiles()) > 0 }

// Upgrade merges whatever earlier releases have left in the folder, and then moves their files into a
// subfolder. It can be given up or killed at any moment, and is then done again.
func (s *Store) Upgrade(ctx context.Context, progress func(done, total int)) {
	if s.dir == "" {
		return
	}
	s.chore.Lock()
	defer s.chore.Unlock()
	files := s.earlierFiles()
	if len(files) == 0 {
		return
	}
	// A kill may have come while they were being moved. The rest must not be read without the others.
	var done string
	s.view(func(t *transaction) { done = t.stateMerged(earlierFolder) })
	read := map[string]bool{}
	for line := range strings.Lines(done) {
		read[line] = true
	}
	u := &upgrade{store: s, ctx: ctx, states: map[string]string{}, troubles: map[string]Notice{}}
	for _, f := range files {
		unread := false
		for _, name := range f.copies {
			if info, err := os.Stat(s.path(name)); err == nil {
				u.states[name] = fmt.Sprintln(strconv.Quote(name), info.Size(), info.ModTime().UnixNano())
				unread = unread || !read[u.states[name]]
			}
		}
		if unread {
			u.files = append(u.files, f)
		}
	}
	if u.progress = func() { u.done++; progress(min(u.done, len(u.files)), len(u.files)) }; !u.readAll() {
		return
	}
	s.do(writing, func(t *transaction) {
		t.noteMerged(earlierFolder, strings.Join(slices.Collect(maps.Values(u.states)), ""))
	})
	s.view(func(*transaction) {})
	u.putAway(s.Flush() == nil)
}

// upgrade is one reading of an earlier folder.
type upgrade struct {
	store    *Store
	ctx      context.Context
	files    []earlierFile
	progress func()
	done     int
	// states describes each file that is to be moved, and troubles has what is to be told of any.
	states   map[string]string
	troubles map[string]Notice
	// overtaken says that a file has gone, since another copy of the program has finished first.
	overtaken bool
	pending   []facts.Fact
	names     earlierNames
}

func (u *upgrade) readAll() (whole bool) {
	u.names = newEarlierNames()
	books := u.readBooks()
	u.readGames(books)
	u.readPuzzles()
	u.readSettings()
	u.readOrder()
	if u.stopped() {
		return false
	}
	u.add(u.names.facts()...)
	u.flush()
	return true
}

func (u *upgrade) stopped() bool { return u.overtaken || u.ctx.Err() != nil || u.store.isClosed() }

func (u *upgrade) add(all ...facts.Fact) {
	if u.pending = append(u.pending, all...); len(u.pending) >= 1000 {
		u.flush()
	}
}

func (u *upgrade) flush() {
	u.store.do(writing, func(t *transaction) {
		for _, f := range u.pending {
			t.merge(f)
		}
	})
	u.pending = nil
}

// each reads the files that are wanted. take is given the backup too, if that differs, and is told whether
// it has accepted the file itself.
func (u *upgrade) each(wanted func(earlierFile) bool, take func(f earlierFile, data []byte, spare bool) error) {
	for _, f := range u.files {
		if !wanted(f) || u.stopped() {
			continue
		}
		var (
			last    []byte
			taken   bool
			failure error
		)
		for _, name := range f.copies {
			data, err := readFile(u.store.path(name), maxEarlierFile)
			u.overtaken = u.overtaken || errors.Is(err, fs.ErrNotExist) && u.states[name] != ""
			if _, denied := errors.AsType[*fs.PathError](err); denied {
				delete(u.states, name) // it stays, for another try
			} else if err == nil && (last == nil || !bytes.Equal(data, last)) {
				err, last = take(f, data, taken), data
				taken = taken || err == nil
			}
			if failure == nil && !taken {
				failure = err
			}
		}
		switch {
		case failure != nil && taken:
			u.troubles[f.copies[0]] = Notice{Kind: BackupUsed, Err: failure}
		case errors.Is(failure, ErrNewer):
			u.troubles[f.copies[0]] = Notice{Kind: LeftNewer}
		case failure != nil:
			u.troubles[f.copies[0]] = Notice{Kind: Unreadable, Err: failure}
		}
		u.progress()
	}
}

func in(folders ...string) func(earlierFile) bool {
	return func(f earlierFile) bool { return slices.Contains(folders, f.folder()) }
}

func named(prefix string) func(earlierFile) bool {
	return func(f earlierFile) bool { return f.is(prefix) }
}

// putAway moves the files, if the database is safely on the disk, and tells of those that could not be read.
func (u *upgrade) putAway(safe bool) {
	s, places, left := u.store, map[string]string{}, false
	for name := range u.states {
		to := s.path(path.Join(earlierFolder, name))
		for n := 2; safe; n++ {
			if _, err := os.Lstat(to); err != nil {
				break
			}
			to = s.path(path.Join(earlierFolder, strconv.Itoa(n), name))
		}
		if safe && !u.stopped() && os.MkdirAll(filepath.Dir(to), 0o700) == nil && os.Rename(s.path(name), to) == nil {
			places[name] = to
			for folder := path.Dir(name); folder != "." && os.Remove(s.path(folder)) == nil; { // once it is empty
				folder = path.Dir(folder)
			}
		} else {
			left = true
		}
	}
	if !left {
		s.do(writing, func(t *transaction) { t.noteMerged(earlierFolder, "") })
	}
	for _, name := range slices.Sorted(maps.Keys(u.troubles)) {
		n := u.troubles[name]
		n.Path = cmp.Or(places[name], s.path(name))
		s.tell(n)
	}
}
