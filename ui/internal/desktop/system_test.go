package desktop

import (
	"io/fs"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAFullDiskIsKnownOnEverySystem(t *testing.T) {
	failed := func(code syscall.Errno) error { return &fs.PathError{Op: "write", Path: "x", Err: code} }
	assert.True(t, Linux.IsDiskFull(failed(syscall.ENOSPC)))
	assert.True(t, Linux.IsDiskFull(failed(syscall.EDQUOT)))
	assert.False(t, Linux.IsDiskFull(failed(syscall.EROFS)))
	assert.False(t, Linux.IsDiskFull(nil))
	for _, code := range []syscall.Errno{39, 112} {
		assert.True(t, Windows.IsDiskFull(failed(code)))
		assert.False(t, Linux.IsDiskFull(failed(code)))
	}
}
