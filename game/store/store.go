// Package store keeps a household's people, games and settings in a database, and reads and writes saved games.
package store

import (
	"io/fs"
	"path/filepath"
	"sync"
	"time"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/store/internal/facts"
)

// Store is everything that a player would hate to lose. Any goroutine may use it.
//
// Methods that change it return at once and write in the background. Those that read it see every change
// made before them, whether it has reached the disk or not. Unless they say otherwise they may block.
type Store struct {
	options
	dir    string
	notify func(Notice)
	// run tells this run's saves from those of any other.
	run game.ID

	// mu guards the fields up to the next gap. It is never held across a call to the disk.
	mu     sync.Mutex
	queue  []func(*transaction)
	closed bool
	told   map[Notice]bool
	// held is a copy of the heldKinds, for the UI goroutine, and people follows from it.
	held   map[facts.Kind]map[string]facts.Fact
	people *score.People
	// The timers are the only way to a goroutine, so that at rest there is none.
	writeTimer, retryTimer, backupTimer *time.Timer

	// working lets one goroutine at a time at the database, and guards the fields up to the next gap.
	working sync.Mutex
	db      *facts.DB
	// file is what was there when the database was opened.
	file fs.FileInfo
	// failing is why db is in memory for now, and warned is the cause that was last told.
	failing, warned error
	// unread is why memory lacks what the disk has.
	unread error
	// read is the last Seq of each kind that held or results has.
	read    map[facts.Kind]int64
	results map[game.ID]score.Result

	// upkeep lets one backup, check, merge or upgrade go on at a time. It is taken before working, and guards
	// stale, the states of other databases that had no news.
	upkeep sync.Mutex
	stale  map[string]string
}

// options are what tests change.
type options struct {
	computer game.ID
	now      func() time.Time
	// pause is the wait before a retry or a backup, and patience the longest wait for another program.
	pause, patience time.Duration
	// beforeCommit can make a write to the disk fail.
	beforeCommit func(*facts.Tx)
}

// Open opens a computer's database in dir. Without a disk, changes wait in memory.
// Upgrade and Gather take in whatever else is there.
//
// notify may be nil. It is called from any goroutine, never after Close has begun, and must not wait for the Store.
func Open(dir string, computer game.ID, notify func(Notice)) *Store {
	return open(dir, notify, options{computer: computer, now: time.Now, pause: 2 * time.Second, patience: 5 * time.Second})
}

func open(dir string, notify func(Notice), o options) *Store {
	if absolute, err := filepath.Abs(dir); err == nil && dir != "" {
		dir = absolute
	}
	s := &Store{
		options: o, dir: dir, notify: notify, run: game.NewID(), stale: map[string]string{},
		told: map[Notice]bool{}, held: map[facts.Kind]map[string]facts.Fact{},
	}
	s.working.Lock()
	s.resume()
	s.working.Unlock()
	s.refresh()
	s.adoptEarlierSettings()
	return s
}

// Dir is the Store's folder.
func (s *Store) Dir() string { return s.dir }

// path is empty without a folder, and so names no file.
func (s *Store) path(name string) string {
	if s.dir == "" {
		return ""
	}
	return filepath.Join(s.dir, filepath.FromSlash(name))
}

// Close writes what is waiting, and says why if it cannot. Then it makes a backup, if anything has changed.
// Later changes are dropped, and later reads find nothing.
func (s *Store) Close() error {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	err := s.Flush()
	s.makeBackup()
	s.working.Lock()
	defer s.working.Unlock()
	s.use(nil, err)
	return err
}

func (s *Store) isClosed() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.closed
}

// later sets a timer. Once the Store is closed, whatever it calls finds no database.
func (s *Store) later(timer **time.Timer, after time.Duration, f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if *timer == nil {
		*timer = time.AfterFunc(after, f)
	} else {
		(*timer).Reset(after)
	}
}
