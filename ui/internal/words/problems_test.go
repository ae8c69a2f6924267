package words

import (
	"io/fs"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAFullDiskIsKnownOnEverySystem(t *testing.T) {
	failed := func(code syscall.Errno) error { return &fs.PathError{Op: "write", Path: "x", Err: code} }
	assert.True(t, isDiskFull(failed(syscall.ENOSPC), "linux"))
	assert.True(t, isDiskFull(failed(syscall.EDQUOT), "linux"))
	assert.False(t, isDiskFull(failed(syscall.EROFS), "linux"))
	assert.False(t, isDiskFull(nil, "linux"))
	for _, code := range []syscall.Errno{39, 112} {
		assert.True(t, isDiskFull(failed(code), "windows"))
		assert.False(t, isDiskFull(failed(code), "linux"))
	}
}
