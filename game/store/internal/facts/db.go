package facts

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/mattn/go-sqlite3"
)

// Why a database cannot be used, beside the system's own errors.
var (
	ErrDamaged = errors.New("the database is damaged")
	ErrNewer   = errors.New("a newer version of Marbles wrote it")
	ErrBusy    = errors.New("another program is holding the database")
)

// DB is one connection, for one goroutine at a time.
type DB struct {
	InMemory bool

	pool *sql.DB
	conn *sql.Conn
}

// Open opens a file for writing, and makes or migrates it if it must. patience is the longest wait for another program.
func Open(path string, patience time.Duration) (*DB, error) {
	// The rollback journal leaves one file at rest, which a sync tool can copy. It takes EXTRA, and on
	// macOS fullfsync, for a commit to outlast a power cut.
	db, err := connect(uri(path) + fmt.Sprintf("?_sync=EXTRA&_stmt_cache_size=32&_busy_timeout=%d", patience.Milliseconds()))
	if err != nil {
		return nil, err
	}
	var version int
	err = db.Do(Read, func(t *Tx) {
		t.Exec(`PRAGMA fullfsync = ON; PRAGMA cell_size_check = ON`)
		version = t.version()
	})
	if err == nil && version < len(migrations) {
		err = db.Migrate()
	}
	if err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

// Memory is an empty database that needs no disk.
func Memory() *DB {
	db, err := connect(":memory:?_stmt_cache_size=32")
	if err == nil {
		err = db.Migrate()
	}
	if err != nil {
		panic(err) // only a lack of memory can cause it
	}
	db.InMemory = true
	return db
}

func uri(path string) string {
	path, _ = filepath.Abs(path) // it fails only if the working folder is gone
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func connect(source string) (*DB, error) {
	pool, err := sql.Open("sqlite3", source)
	if err != nil {
		return nil, err
	}
	conn, err := pool.Conn(context.Background())
	if err != nil {
		_ = pool.Close()
		return nil, cause(err)
	}
	return &DB{pool: pool, conn: conn}, nil
}

// Close cannot lose anything: what was committed is on the disk.
func (db *DB) Close() {
	_ = db.conn.Close()
	_ = db.pool.Close()
}

// Mode is how a transaction begins.
type Mode string

// A transaction reads, or writes all or nothing.
const (
	Read  Mode = `BEGIN`
	Write Mode = `BEGIN IMMEDIATE`
)

// Do runs work in a transaction.
func (db *DB) Do(mode Mode, work func(*Tx)) error {
	t, committed := &Tx{conn: db.conn}, false
	defer func() {
		if !committed {
			(&Tx{conn: db.conn}).Exec(`ROLLBACK`) // SQLite may have done so already
		}
	}()
	if t.Exec(string(mode)); t.err == nil {
		work(t)
	}
	t.Exec(`COMMIT`)
	committed = t.err == nil
	return t.err
}

// Check reads everything, and returns ErrDamaged if any of it is.
func (db *DB) Check() error {
	return db.Do(Read, func(t *Tx) {
		if verdict := t.Texts(`PRAGMA integrity_check(1)`); len(verdict) != 1 || verdict[0] != "ok" {
			t.Fail(ErrDamaged)
		}
		t.query(selectFacts, nil, func(rows *sql.Rows) error {
			_, err := scan(rows)
			return err
		})
	})
}

// CopyTo writes a compact copy to a file that does not exist yet.
func (db *DB) CopyTo(path string) error {
	t := &Tx{conn: db.conn}
	t.Exec(`VACUUM INTO ?`, uri(path))
	return t.err
}

// Bytes is the database as a file would hold it.
func (db *DB) Bytes() (data []byte, err error) {
	err = db.conn.Raw(func(conn any) error {
		data, err = conn.(*sqlite3.SQLiteConn).Serialize("")
		return err
	})
	return data, cause(err)
}

// cause turns SQLite's errors into those that a player can be told of.
func cause(err error) error {
	e, ours := errors.AsType[sqlite3.Error](err)
	switch {
	case !ours:
		return err
	case e.Code == sqlite3.ErrFull:
		return syscall.ENOSPC
	case e.Code == sqlite3.ErrBusy, e.Code == sqlite3.ErrLocked:
		return ErrBusy
	case e.Code == sqlite3.ErrReadonly:
		return syscall.EROFS
	// The statements are fixed, so one that is refused has met a damaged schema or index.
	case e.Code == sqlite3.ErrCorrupt, e.Code == sqlite3.ErrNotADB, e.Code == sqlite3.ErrError, e.Code == sqlite3.ErrConstraint:
		return ErrDamaged
	case e.SystemErrno != 0:
		return e.SystemErrno
	}
	return err
}
