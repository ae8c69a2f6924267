package store

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/natefinch/atomic"

	"marbles/game"
)

// Read takes all of r, or stops with ErrTooLarge just past MaxFileSize.
func Read(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if len(data) > MaxFileSize {
		return nil, ErrTooLarge
	}
	return data, err
}

// ReadFile reads a file that a player chose. It refuses a folder, and what might never end, without opening it.
func ReadFile(path string) ([]byte, error) {
	if _, err := ordinary(path); err != nil {
		return nil, err
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	return Read(f)
}

func ordinary(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, ErrIsFolder
	case info.Mode()&(fs.ModeDevice|fs.ModeNamedPipe|fs.ModeSocket) != 0:
		return nil, ErrNotAFile
	}
	return info, nil
}

const tempExtension = ".tmp"

// WriteFile writes a file that a player chose, whole or not at all. A file that is already there
// keeps its permissions, and a link to it stays a link.
func WriteFile(path string, data []byte) error {
	info, err := ordinary(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case info.Mode()&0o200 == 0:
		return &fs.PathError{Op: "write", Path: path, Err: fs.ErrPermission}
	}
	target, _ := filepath.EvalSymlinks(path)
	target = cmp.Or(target, path)
	return replace(target, filepath.Join(filepath.Dir(target), "."+string(game.NewID())+tempExtension), func(temp string) error {
		if info == nil {
			return os.WriteFile(temp, data, 0o666)
		}
		defer func() { _ = os.Chmod(temp, info.Mode().Perm()) }() // undoes the umask, where the disk has permissions at all
		return os.WriteFile(temp, data, info.Mode().Perm())
	})
}

// replace has write make the file temp, syncs it, and renames it over path.
func replace(path, temp string, write func(temp string) error) error {
	_ = os.Remove(temp)
	err := write(temp)
	if err == nil {
		err = syncFile(temp, os.O_RDWR)
	}
	if err == nil {
		err = rename(temp, path)
	}
	if err != nil {
		_ = os.Remove(temp)
		return &fs.PathError{Op: "write", Path: path, Err: cmp.Or(errors.Unwrap(err), err)} // under the name that the player knows
	}
	// This makes the rename outlast a power cut. Windows and some disks cannot do it, and need not.
	_ = syncFile(filepath.Dir(path), os.O_RDONLY)
	return nil
}

func syncFile(path string, flag int) error {
	f, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return cmp.Or(f.Sync(), f.Close())
}

// rename tries again on Windows, which refuses a file while a virus scanner has it open.
func rename(from, to string) error {
	err := atomic.ReplaceFile(from, to)
	for wait := time.Millisecond; runtime.GOOS == "windows" && err != nil && wait < time.Second/2; wait *= 2 {
		time.Sleep(wait)
		err = atomic.ReplaceFile(from, to)
	}
	return err
}
