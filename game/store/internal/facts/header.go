package facts

import (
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
		_           [8]byte
		Changes     uint32
		_           [40]byte
		Application uint32
	}
	switch err := binary.Read(f, binary.BigEndian, &head); {
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
		return "", err
	case string(head.Magic[:]) != "SQLite format 3\x00" || head.Application != application:
		return "", ErrForeign
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano(), head.Changes), nil
}
