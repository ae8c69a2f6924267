package store

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"sync"
	"time"

	"marbles/game"
)

// NoticeKind says what a Notice is about.
type NoticeKind uint8

const (
	// SavingFails begins a warning, and comes again if the cause changes. Changes wait in memory, and are
	// tried again until SavingWorks.
	SavingFails NoticeKind = iota + 1
	// SavingWorks ends it: everything that waited is on disk.
	SavingWorks
	// Recovered says that the database was damaged, and is kept at Path. What could be read of it was merged
	// with the backup that was made at When, if there is one.
	Recovered
	// BackupAdded says that the database was gone or had been replaced, and lacked what the backup made at When has.
	BackupAdded
	// Refused says that the rules refuse the stored thing called Name, which is kept as it is.
	Refused
	// BackupUsed says that an earlier release's file was damaged, and that its backup was read instead.
	BackupUsed
	// Unreadable says that some or all of a file cannot be read. It is kept as it is.
	Unreadable
	// LeftNewer says that a newer version's file is left untouched.
	LeftNewer
	// Faulted says that a worker panicked. Err is its *game.Fault, and Path the log.
	Faulted
)

// Notice is something about the Store that the player should be told.
type Notice struct {
	Kind NoticeKind
	// Path is the file concerned, or the Store's folder.
	Path string
	Name string
	When time.Time
	// Err is the cause, if there is one.
	Err error
}

func (s *Store) tell(n Notice) {
	if n.Path = cmp.Or(n.Path, s.dir); s.notify != nil && !s.isClosed() {
		s.notify(n)
	}
}

// tellOnce is for what every reading would find again.
func (s *Store) tellOnce(n Notice) {
	key := Notice{Kind: n.Kind, Path: n.Path, Name: n.Name}
	s.mu.Lock()
	told := s.told[key]
	s.told[key] = true
	s.mu.Unlock()
	if !told {
		s.tell(n)
	}
}

// LogFault adds a worker's panic to the log in the Store's folder, and reports it as Faulted.
func (s *Store) LogFault(f *game.Fault) {
	const maxLog = 256 << 10 // bytes; the oldest give way
	file := s.path("faults.log")
	write := sync.OnceFunc(func() {
		log, _ := os.ReadFile(file) // a log that cannot be read begins again
		log = fmt.Appendf(log, "%s %s/%s %s\n%s\n", s.now().Format(time.RFC3339), runtime.GOOS, runtime.GOARCH, f.Message, f.Stack)
		_ = os.WriteFile(file, log[max(0, len(log)-maxLog):], 0o666) // the notice has the fault all the same
	})
	s.enqueue(func(*transaction) { write() })
	s.tell(Notice{Kind: Faulted, Path: file, Err: f})
}
