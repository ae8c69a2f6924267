package facts

import (
	"cmp"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
)

// ErrForeign is for a file that is no database of ours.
var ErrForeign = errors.New("it is not a database or a backup of Marbles")

// State reads the head of a file, and returns a text that changes whenever the database does.
// It must not be given an open database, since closing a file drops the process's locks on it.
func State(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	if !info.Mode().IsRegular() {
		return "", ErrForeign
	}
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = f.Close() }()
	var head struct {
		Magic       [16]byte
		_           [2]byte
		Writer      byte
		_           [5]byte
		Changes     uint32
		_           [40]byte
		Application uint32
	}
	switch err := binary.Read(f, binary.BigEndian, &head); {
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
		return "", err
	case string(head.Magic[:]) != "SQLite format 3\x00" || head.Writer > 2 || head.Application != application:
		return "", ErrForeign
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano(), head.Changes), nil
}

// SalvageFile is Salvage for a file that must not be touched: it takes no lock, and makes nothing beside it.
func SalvageFile(path string, take func([]Fact) error) error {
	// With writable_schema, SQLite reads what there is of a file that is cut short.
	db, err := connect(uri(path) + "?mode=ro&immutable=1&_writable_schema=1")
	if err != nil {
		return err
	}
	defer db.Close()
	return db.Salvage(take)
}

// Salvage hands every sound fact to take, some at a time, until that fails. It reads on past damage,
// and returns ErrDamaged if there was any.
func (db *DB) Salvage(take func([]Fact) error) (failure error) {
	const batchSize, lastSeq = 2000, 1 << 40
	if failure = db.Do(Read, func(t *Tx) { t.version() }); errors.Is(failure, ErrNewer) {
		return failure
	}
	for after, stride := int64(0), int64(1); after < lastSeq; {
		var batch []Fact
		read, from := 0, after
		err := db.Do(Read, func(t *Tx) {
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
