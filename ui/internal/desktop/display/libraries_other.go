//go:build !windows

package display

func holdLibraries() {}
