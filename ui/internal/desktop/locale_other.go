//go:build !windows

package desktop

import "github.com/jeandeaual/go-locale"

// Locales lists the languages that the system is set to, the preferred one first.
func Locales() []string {
	locales, _ := locale.GetLocales() // with none, the window is in English
	return locales
}
