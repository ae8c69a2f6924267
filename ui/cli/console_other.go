//go:build !windows

package cli

// AttachConsole is for Windows. Elsewhere a program already has its terminal.
func AttachConsole() {}
