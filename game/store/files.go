package store

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"github.com/natefinch/atomic"

	"marbles/game"
)

// Read takes all of r, or stops with TooLarge just past MaxFileSize.
func Read(r io.Reader) ([]byte, error) { return readAll(r, 0, MaxFileSize) }

// ReadFile reads a file that a player chose. It refuses, without opening them, what is TooLarge,
// what IsFolder, and what is NotAFile and might never end. Other errors are the system's.
func ReadFile(path string) ([]byte, error) { return readFile(path, MaxFileSize) }

func readFile(path string, limit int64) ([]byte, error) {
	info, err := ordinary(path)
	if err != nil {
		return nil, err
	}
	if info.Size() > limit {
		return nil, TooLarge
	}
	var f *os.File
	if err := patiently(func() (err error) { f, err = os.Open(path); return err }); err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	return readAll(f, info.Size(), limit)
}

func readAll(r io.Reader, size, limit int64) ([]byte, error) {
	b := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	n, err := b.ReadFrom(io.LimitReader(r, limit+1))
	switch {
	case err != nil:
		return nil, err
	case n > limit:
		return nil, TooLarge
	}
	return b.Bytes(), nil
}

func ordinary(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, IsFolder
	case info.Mode()&(fs.ModeDevice|fs.ModeNamedPipe|fs.ModeSocket) != 0:
		return nil, NotAFile
	}
	return info, nil
}

// WriteFile writes a file that a player chose, whole or not at all. A file that is already there
// keeps its permissions, and a link to it stays a link.
func WriteFile(path string, data []byte) error {
	mode := fs.FileMode(0o666)
	info, err := ordinary(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case info.Mode()&0o200 == 0:
		return &fs.PathError{Op: "write", Path: path, Err: fs.ErrPermission}
	default:
		mode = info.Mode().Perm()
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	err = replace(path, func(temp string) error { return os.WriteFile(temp, data, mode) })
	if err == nil && info != nil {
		_ = os.Chmod(path, mode) // undoes the umask, where the disk has permissions at all
	}
	return err
}

// IsDiskFull reports whether an error says that the disk, or the player's share of it, is full.
func IsDiskFull(err error) bool { return isDiskFull(err, runtime.GOOS) }

func isDiskFull(err error, system string) bool {
	const handleDiskFull, diskFull, quotaExceeded = 39, 112, 1295 // on Windows; elsewhere they mean other things
	code, _ := errors.AsType[syscall.Errno](err)
	return code == syscall.ENOSPC || code == syscall.EDQUOT ||
		system == "windows" && (code == handleDiskFull || code == diskFull || code == quotaExceeded)
}

const tempExtension = ".tmp"

// replace has write make a file beside path, syncs it, and renames it over path.
func replace(path string, write func(temp string) error) error {
	temp := filepath.Join(filepath.Dir(path), "."+string(game.NewID())+tempExtension)
	err := write(temp)
	if err == nil {
		err = syncFile(temp, os.O_RDWR)
	}
	if err == nil {
		err = rename(temp, path)
	}
	if err != nil {
		_ = os.Remove(temp)
		// The temporary name means nothing to a player.
		return &fs.PathError{Op: "write", Path: path, Err: cmp.Or(errors.Unwrap(err), err)}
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

func rename(from, to string) error {
	return patiently(func() error { return atomic.ReplaceFile(from, to) })
}

// patiently tries again on Windows, which refuses a file while a virus scanner or another copy has it open.
func patiently(try func() error) error {
	err := try()
	for wait := time.Millisecond; runtime.GOOS == "windows" && err != nil && !errors.Is(err, fs.ErrNotExist) && wait < time.Second/2; wait *= 2 {
		time.Sleep(wait)
		err = try()
	}
	return err
}
