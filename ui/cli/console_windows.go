package cli

import (
	"log"
	"os"
	"syscall"
)

// AttachConsole lets a program that was built without a console use the terminal that it was run
// from, if there is one. Streams that are redirected stay so. Call it before using os.Stdout.
func AttachConsole() {
	// This is asked first, since attaching may replace the process's standard handles.
	in, out, errs := redirected(os.Stdin), redirected(os.Stdout), redirected(os.Stderr)
	const parentProcess = uintptr(^uint32(0))
	if attached, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	if !in {
		reopen(&os.Stdin, "CONIN$")
	}
	if !out {
		reopen(&os.Stdout, "CONOUT$")
	}
	if !errs {
		reopen(&os.Stderr, "CONOUT$")
		log.SetOutput(os.Stderr)
	}
}

// redirected reports whether f is a file, a pipe or NUL, rather than missing or the console.
func redirected(f *os.File) bool {
	handle := syscall.Handle(f.Fd())
	kind, err := syscall.GetFileType(handle)
	var mode uint32
	return err == nil && kind != syscall.FILE_TYPE_UNKNOWN && syscall.GetConsoleMode(handle, &mode) != nil
}

// replaced keeps the old streams from being collected, which would close handles that Windows may have reused.
var replaced []*os.File

func reopen(stream **os.File, device string) {
	// Opened for reading too, or Go cannot tell that it is a console and writes bytes instead of characters.
	if f, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
		replaced, *stream = append(replaced, *stream), f
	}
}
