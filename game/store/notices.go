package store

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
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
	// Missing says that the database was gone, and that the backup made at When has taken its place.
	Missing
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

const (
	logFile = "faults.log"
	// maxLog is in bytes. The oldest text gives way.
	maxLog = 256 << 10
)

// LogFault adds a worker's panic to the log in the Store's folder, and reports it as Faulted.
func (s *Store) LogFault(fault *game.Fault) {
	s.mu.Lock()
	s.faults = append(s.faults, fault)
	s.mu.Unlock()
	s.later(&s.writer, 0, s.write)
	s.tell(Notice{Kind: Faulted, Path: s.path(logFile), Err: fault})
}

func (s *Store) writeLog(faults []*game.Fault) {
	if len(faults) == 0 || s.dir == "" {
		return
	}
	log, _ := os.ReadFile(s.path(logFile)) // a log that cannot be read begins again
	for _, f := range faults {
		log = fmt.Appendf(log, "%s %s/%s %s\n%s\n", s.now().Format(time.RFC3339), runtime.GOOS, runtime.GOARCH, f.Message, f.Stack)
	}
	_ = WriteFile(s.path(logFile), log[max(0, len(log)-maxLog):]) // the notice has the fault all the same
}
