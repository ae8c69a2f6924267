//go:build !windows

package console

import (
	"io"
	"io/fs"
	"os"
)

func attachStreams() {}

func leave(*io.Writer) (back func()) { return func() {} }

// unseen looks for no input, and all output thrown away or sent to the socket of the system's log.
// A terminal, a pipe or a file may have someone reading it.
func unseen(stdin, stdout, stderr any) bool {
	null, _ := os.Stat(os.DevNull)
	out, errs := stat(stdout), stat(stderr)
	return os.SameFile(stat(stdin), null) && os.SameFile(out, errs) && (os.SameFile(errs, null) || errs.Mode().Type() == fs.ModeSocket)
}

// stat is nil for a stream that is no file.
func stat(stream any) (info fs.FileInfo) {
	if f, ok := stream.(*os.File); ok {
		info, _ = f.Stat()
	}
	return info
}
