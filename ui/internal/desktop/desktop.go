// Package desktop is what differs by system: the language, the data folder and the computer's name.
package desktop

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"marbles/game"
	"marbles/game/store"
)

// DataFolder is MARBLES_DATA_DIR, or else the platform's usual place. It is empty if there is neither.
func DataFolder() string {
	if dir := os.Getenv("MARBLES_DATA_DIR"); dir != "" {
		return dir
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		if base, err := os.UserConfigDir(); err == nil {
			return filepath.Join(base, "Marbles")
		}
	} else if base := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "marbles")
	} else if home, err := os.UserHomeDir(); err == nil {
		return filepath.Join(home, ".local", "share", "marbles")
	}
	return ""
}

// Computer tells this one from others that share a data folder.
func Computer() game.ID {
	host, _ := os.Hostname()                                                     // computers with no name count as one
	host, _, _ = strings.Cut(strings.ToLower(host), ".")                         // the domain changes with the network
	if cache, err := os.UserCacheDir(); err == nil && runtime.GOOS == "darwin" { // where even the name does
		host = remembered(filepath.Join(cache, "Marbles-computer"), host)
	}
	return game.Digest(host)
}

// remembered is the first name that a file was given.
func remembered(path, name string) string {
	if first, _ := store.ReadFile(path); len(first) > 0 {
		return string(first)
	}
	_ = store.WriteFile(path, []byte(name)) // or else today's will have to do
	return name
}
