//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyStreamsThatNobodyReadsCountAsNoTerminal(t *testing.T) {
	null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	require.NoError(t, err)
	file, err := os.Create(filepath.Join(t.TempDir(), "errors.txt"))
	require.NoError(t, err)
	in, pipe, err := os.Pipe()
	require.NoError(t, err)
	pair, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	require.NoError(t, err)
	journal, socket := os.NewFile(uintptr(pair[0]), "journal"), os.NewFile(uintptr(pair[1]), "socket")
	for _, f := range []*os.File{null, file, in, pipe, journal, socket} {
		t.Cleanup(func() { _ = f.Close() })
	}

	for name, c := range map[string]struct {
		in, out, errs *os.File
		launched      bool
	}{
		"all thrown away":     {null, null, null, true},
		"the system's log":    {null, journal, journal, true},
		"a pipe":              {null, pipe, pipe, false},
		"a file":              {null, file, file, false},
		"only errors ignored": {null, pipe, null, false},
		"input from a script": {in, null, null, false},
	} {
		launched := false
		Program{
			Stdin: c.in, Stdout: c.out, Stderr: c.errs,
			Window: func(string) error { return nil }, Launch: func(string) error { launched = true; return nil },
		}.run([]string{"game.txt"})
		assert.Equal(t, c.launched, launched, name)
	}
}
