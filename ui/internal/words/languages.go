package words

import (
	"io/fs"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"marbles/resources"
)

// SystemLanguage is the code of the system's language, such as "de".
func SystemLanguage() string {
	language, _, _ := strings.Cut(lang.SystemLocale().LanguageString(), "-")
	return language
}

// Load puts the program into a language, or into English if it has no such texts. Fyne always asks
// for the system's language, so that is the name they are given under.
func Load(language string) error {
	files, _ := fs.Glob(resources.Translations, "translations/*"+language+".json")
	if files == nil {
		files, _ = fs.Glob(resources.Translations, "translations/*en.json")
	}
	for _, file := range files {
		texts, err := resources.Translations.ReadFile(file)
		if err != nil {
			return err
		}
		if err := lang.AddTranslationsForLocale(texts, fyne.Locale(SystemLanguage())); err != nil {
			return err
		}
	}
	return nil
}
