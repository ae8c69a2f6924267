//go:build !linux

package audio

// prepare has nothing to do where a missing device is already quiet.
func prepare() bool { return true }
