// Package console is the program's terminal: whether anyone is at it, and on Windows joining and leaving it.
package console

import "io"

// Attach lets a program that was built without a console use the terminal that it was run from, if there
// is one. Streams that are redirected stay so. Call it before using os.Stdout.
func Attach() { attachStreams() }

// Leave lets the window outlive the terminal. The function that it returns goes back, so that an error
// can be printed. Either may replace *errs.
func Leave(errs *io.Writer) (back func()) { return leave(errs) }

// Unseen reports whether the streams are as a desktop's launcher leaves them, with nobody to read an error.
func Unseen(in io.Reader, out, errs io.Writer) bool { return unseen(in, out, errs) }
