//go:build !linux

package sound

// prepareSystem has nothing to do where a missing device is already quiet.
func prepareSystem() bool { return true }
