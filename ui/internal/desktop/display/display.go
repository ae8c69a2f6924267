// Package display opens the window, keeps it within the screen, and scales what it shows to its size.
package display

import (
	"errors"

	_ "marbles/ui/internal/desktop/defaultenv" // runs before Fyne reads the locale
)

var (
	// ErrNoDisplay is the lack of anywhere to open a window, which Fyne only answers with a panic.
	ErrNoDisplay = errors.New("there is no display to open a window on; see marbles --help for the commands that need none")
	// ErrNoOpenGL is a display that cannot draw the window, for which Fyne waits for ever.
	ErrNoOpenGL = errors.New("the window needs OpenGL 2.1, which this display does not offer; install or update the graphics driver")
)

// Check returns ErrNoDisplay if there is none.
func Check() error {
	if present() {
		return nil
	}
	return ErrNoDisplay
}
