// Package alert tells the player something when there is neither a window nor a terminal to say it in.
package alert

// Show puts a message on the desktop: in a message box on Windows and macOS, where it waits to be
// dismissed, and elsewhere as a notification, which needs no display.
func Show(title, text string) error { return show(title, text) }
