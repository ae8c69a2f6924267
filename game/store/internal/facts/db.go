package facts

import (
	"cmp"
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
	err = db.View(func(t *Tx) {
		t.Exec(`PRAGMA fullfsync = ON; PRAGMA cell_size_check = ON`)
		version = t.version()
	})
	if err == nil && version < len(migrations) {
		err = db.Update((*Tx).migrate)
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
		err = db.Update((*Tx).migrate)
	}
	if err != nil {
		panic(err) // only a lack of memory can cause it
	}
	db.InMemory = true
	return db
}

// Inspect opens a file that must not be touched: it takes no lock, and makes nothing beside it.
func Inspect(path string) (*DB, error) {
	// With writable_schema, SQLite reads what there is of a file that is cut short.
	return connect(uri(path) + "?mode=ro&immutable=1&_writable_schema=1")
}

func uri(path string) string {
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

// View reads.
func (db *DB) View(work func(*Tx)) error { return db.transact(`BEGIN`, work) }

// Update writes all or nothing.
func (db *DB) Update(work func(*Tx)) error { return db.transact(`BEGIN IMMEDIATE`, work) }

func (db *DB) transact(begin string, work func(*Tx)) error {
	t, committed := &Tx{conn: db.conn}, false
	defer func() {
		if !committed {
			(&Tx{conn: db.conn}).Exec(`ROLLBACK`) // SQLite may have done so already
		}
	}()
	if t.Exec(begin); t.err == nil {
		work(t)
	}
	t.Exec(`COMMIT`)
	committed = t.err == nil
	return t.err
}

// Probe reports whether the file takes writing.
func (db *DB) Probe() error { return db.Update((*Tx).migrate) }

// Check reads everything, and returns ErrDamaged if any of it is.
func (db *DB) Check() error {
	return db.View(func(t *Tx) {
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

// Salvage hands every sound fact to take, some at a time, until that fails. It reads on past damage,
// and returns ErrDamaged if there was any.
func (db *DB) Salvage(take func([]Fact) error) (failure error) {
	const batchSize, lastSeq = 2000, 1 << 40
	if failure = db.View(func(t *Tx) { t.version() }); errors.Is(failure, ErrNewer) {
		return failure
	}
	for after, stride := int64(0), int64(1); after < lastSeq; {
		var batch []Fact
		read, from := 0, after
		err := db.View(func(t *Tx) {
			t.query(selectFacts+`WHERE seq > ? ORDER BY seq LIMIT ?`, []any{after, batchSize}, func(rows *sql.Rows) error {
				read++
				f, err := scan(rows)
				if failure = cmp.Or(failure, err); err == nil {
					batch, after = append(batch, f), f.Seq
				}
				return nil
			})
		})
		if len(batch) > 0 {
			if err := take(batch); err != nil {
				return err
			}
		}
		switch failure = cmp.Or(failure, err); {
		case err == nil && read < batchSize, err != nil && !errors.Is(err, ErrDamaged):
			return failure
		case after > from:
			stride = 1
		default: // a page is unreadable: look for the next that is not
			after, stride = from+stride, stride+1+stride/8
		}
	}
	return failure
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
