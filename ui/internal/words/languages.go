package words

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"marbles/resources"
	_ "marbles/ui/internal/locale" // runs before Fyne reads the locale
)

// SystemLanguage is the code of the system's language, such as "de".
func SystemLanguage() string {
	language, _, _ := strings.Cut(lang.SystemLocale().LanguageString(), "-")
	return language
}

// Load puts the program into a language, or into English if it has no such texts. Fyne always asks
// for the system's language, so that is the name they are given under.
func Load(language string) error {
	texts, err := resources.Translations.ReadFile("translations/" + language + ".json")
	if err != nil && language != "en" {
		return Load("en")
	}
	return lang.AddTranslationsForLocale(texts, fyne.Locale(SystemLanguage()))
}
