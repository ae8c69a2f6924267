// Package desktop and those under it are all in ui that differs by system. This one has no Fyne: it is
// the language, the data folder, the computer's name and each system's habits.
package desktop

import (
	"os"
	"path/filepath"
	"strings"

	"marbles/game"
	"marbles/game/store"
)

// DataFolder is MARBLES_DATA_DIR, or else the platform's usual place. It is empty if there is neither.
func DataFolder() string {
	if dir := os.Getenv("MARBLES_DATA_DIR"); dir != "" {
		return dir
	}
	if This == Windows || This == Mac {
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
	host, _ := os.Hostname()                                        // computers with no name count as one
	host, _, _ = strings.Cut(strings.ToLower(host), ".")            // the domain changes with the network
	if cache, err := os.UserCacheDir(); err == nil && This == Mac { // where even the name does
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
