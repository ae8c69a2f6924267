// Package facts is the SQLite file: one table of stamped facts, of which the later always wins. So
// databases can be merged in any order, and however often.
package facts

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"hash/crc32"
)

// Kind says what a Fact is about.
type Kind string

// Fact is the latest that is known of one thing.
type Fact struct {
	Kind Kind
	ID   string
	// Stamp is the time in microseconds, or more if it took that to follow the fact's last value.
	Stamp int64
	// Value is JSON.
	Value []byte
	// Seq counts the writes of one database.
	Seq int64
}

// Beats reports whether f takes the place of other. The order is total, so that all computers agree.
func (f Fact) Beats(other Fact) bool {
	return other.Value == nil || cmp.Or(cmp.Compare(f.Stamp, other.Stamp), bytes.Compare(f.Value, other.Value)) > 0
}

// sum finds the damage that SQLite cannot: a changed byte within a row.
func (f Fact) sum() int64 {
	return int64(crc32.Update(crc32.ChecksumIEEE(fmt.Appendln(nil, f.Kind, f.ID, f.Stamp)), crc32.IEEETable, f.Value))
}

const selectFacts = `SELECT kind, id, stamp, value, seq, sum FROM facts `

func scan(rows *sql.Rows) (f Fact, err error) {
	var sum int64
	if rows.Scan((*string)(&f.Kind), &f.ID, &f.Stamp, &f.Value, &f.Seq, &sum) != nil || sum != f.sum() {
		return f, ErrDamaged
	}
	return f, nil
}

// Tx is a transaction. After a failure it does nothing more, and Do returns the cause.
type Tx struct {
	conn *sql.Conn
	err  error
}

// Fail gives the transaction up.
func (t *Tx) Fail(err error) { t.err = cmp.Or(t.err, cause(err)) }

// Exec runs a statement.
func (t *Tx) Exec(statement string, args ...any) {
	if t.err == nil {
		_, err := t.conn.ExecContext(context.Background(), statement, args...)
		t.Fail(err)
	}
}

func (t *Tx) query(query string, args []any, each func(*sql.Rows) error) {
	if t.err != nil {
		return
	}
	rows, err := t.conn.QueryContext(context.Background(), query, args...)
	if t.Fail(err); err != nil {
		return
	}
	defer func() { t.Fail(cmp.Or(rows.Err(), rows.Close())) }()
	for t.err == nil && rows.Next() {
		t.Fail(each(rows))
	}
}

// Texts runs a query for one column.
func (t *Tx) Texts(query string, args ...any) (texts []string) {
	t.query(query, args, func(rows *sql.Rows) error {
		var text string
		if rows.Scan(&text) != nil {
			return ErrDamaged
		}
		texts = append(texts, text)
		return nil
	})
	return texts
}

func (t *Tx) facts(where string, args ...any) (all []Fact) {
	t.query(selectFacts+where, args, func(rows *sql.Rows) error {
		f, err := scan(rows)
		if err == nil {
			all = append(all, f)
		}
		return err
	})
	return all
}

// Get has no Value if there is no such fact.
func (t *Tx) Get(kind Kind, id string) Fact {
	return append(t.facts(`WHERE kind = ? AND id = ?`, kind, id), Fact{})[0]
}

// Under lists the facts whose IDs are a parent's, a slash and more.
func (t *Tx) Under(kind Kind, parent string) []Fact {
	return t.facts(`WHERE kind = ? AND id >= ? AND id < ?`, kind, parent+"/", parent+"0") // 0 follows the slash
}

// Since lists the facts that were written after a Seq, in that order.
func (t *Tx) Since(kind Kind, seq int64) []Fact {
	return t.facts(`WHERE kind = ? AND seq > ? ORDER BY seq`, kind, seq)
}

// Last is the fact of a kind that was written last.
func (t *Tx) Last(kind Kind) Fact {
	return append(t.facts(`WHERE kind = ? ORDER BY seq DESC LIMIT 1`, kind), Fact{})[0]
}

// Following stamps a change so that it beats the value before it, however wrong a clock is.
func (t *Tx) Following(f Fact) Fact {
	f.Stamp = max(f.Stamp, t.Get(f.Kind, f.ID).Stamp+1)
	return f
}

// Merge writes a fact if it beats the one that is there, and reports whether it did.
func (t *Tx) Merge(f Fact) (news bool) {
	if news = f.Beats(t.Get(f.Kind, f.ID)); news {
		t.Exec(`REPLACE INTO facts (kind, id, stamp, value, sum) VALUES (?, ?, ?, ?, ?)`, f.Kind, f.ID, f.Stamp, string(f.Value), f.sum())
	}
	return news
}
