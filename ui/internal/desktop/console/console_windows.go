package console

import (
	"io"
	"log"
	"os"
	"syscall"
)

func attachStreams() {
	// This is asked first, since attaching may replace the process's standard handles.
	in, out, errs := redirected(os.Stdin), redirected(os.Stdout), redirected(os.Stderr)
	if !attach() {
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

var kernel = syscall.NewLazyDLL("kernel32.dll")

func attach() bool {
	const parentProcess = uintptr(^uint32(0))
	attached, _, _ := kernel.NewProc("AttachConsole").Call(parentProcess)
	return attached != 0
}

// leave is needed since closing a terminal ends every process that is attached to it.
func leave(errs *io.Writer) (back func()) {
	if *errs != os.Stderr {
		return func() {}
	}
	console := !redirected(os.Stderr)
	errorsTo := func(device string) {
		if console {
			reopen(&os.Stderr, device)
			log.SetOutput(os.Stderr)
			*errs = os.Stderr
		}
	}
	// Leaving closes the console's handles, and a saved game could be given one of their numbers.
	errorsTo(os.DevNull)
	_, _, _ = kernel.NewProc("FreeConsole").Call()
	return func() {
		if console && attach() {
			errorsTo("CONOUT$")
		}
	}
}

// unseen reports whether there is no standard error, as when Explorer starts the program.
func unseen(_, _, errs any) bool {
	f, ok := errs.(*os.File)
	if !ok {
		return false
	}
	kind, err := syscall.GetFileType(syscall.Handle(f.Fd()))
	return err != nil || kind == syscall.FILE_TYPE_UNKNOWN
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
