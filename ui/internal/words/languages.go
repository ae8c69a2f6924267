package words

import (
	"io/fs"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"marbles/resources"
)

// Load gives Fyne the texts for the system's language, or the English ones under its name if there are none.
func Load() error {
	language, _, _ := strings.Cut(lang.SystemLocale().LanguageString(), "-")
	files, _ := fs.Glob(resources.Translations, "translations/*"+language+".json")
	if files == nil {
		files, _ = fs.Glob(resources.Translations, "translations/*en.json")
	}
	for _, file := range files {
		texts, err := resources.Translations.ReadFile(file)
		if err != nil {
			return err
		}
		if err := lang.AddTranslationsForLocale(texts, fyne.Locale(language)); err != nil {
			return err
		}
	}
	return nil
}
