package desktop

import "golang.org/x/sys/windows"

// Locales lists the display languages. go-locale would give the format of dates and numbers instead.
func Locales() []string {
	locales, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // with none, the window is in English
	return locales
}
