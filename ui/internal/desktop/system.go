package desktop

import (
	"errors"
	"runtime"
	"syscall"
)

// System is an operating system. Its methods are its habits, so that those of each can be tried on any.
type System string

// The systems that are told apart. Any other is taken to behave as Linux does.
const (
	Linux   System = "linux"
	Mac     System = "darwin"
	Windows System = "windows"

	// This is where the program runs.
	This = System(runtime.GOOS)
)

// HasCommandKey reports whether shortcuts are held with Cmd instead of Ctrl.
func (s System) HasCommandKey() bool { return s == Mac }

// DrawsMenus reports whether the system has the menu bar, and asks about each item as its menu opens.
func (s System) DrawsMenus() bool { return s == Mac }

// DistrustsNewNetworks reports whether phones are kept out until a setting is changed: Windows 11 makes a
// new network Public, and never asks again once its firewall's question has been cancelled.
func (s System) DistrustsNewNetworks() bool { return s == Windows }

// IsDiskFull reports whether an error says that the disk, or the player's share of it, is full.
func (s System) IsDiskFull(err error) bool {
	const handleDiskFull, diskFull, quotaExceeded = 39, 112, 1295 // on Windows; elsewhere they mean other things
	code, _ := errors.AsType[syscall.Errno](err)
	return code == syscall.ENOSPC || code == syscall.EDQUOT ||
		s == Windows && (code == handleDiskFull || code == diskFull || code == quotaExceeded)
}
