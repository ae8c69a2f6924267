// Package display finds out whether a window can be opened, which Fyne only answers with a panic.
package display

import "errors"

// Check returns an error if there is no display.
func Check() error {
	if present() {
		return nil
	}
	return errors.New("there is no display to open a window on; see marbles --help for the commands that need none")
}
