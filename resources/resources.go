// Package resources holds the files that are built into the program.
package resources

import "embed"

//go:generate go run marbles/theme/internal/cmd/icon icon.png
//go:generate sh -c "../scripts/licences.sh > licences.txt"

// Icon is the program's icon, as a PNG.
//
//go:embed icon.png
var Icon []byte

// Licences is the licence of every library in the program.
//
//go:embed licences.txt
var Licences string

// Translations holds translations/LANGUAGE.json, which maps each English text to its translation.
//
//go:embed translations
var Translations embed.FS
