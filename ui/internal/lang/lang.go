// Package lang is the window's language. Fyne's package of that name cannot be told which to use, and
// takes its plural rules from the system.
package lang

import (
	"sync/atomic"

	_ "marbles/ui/internal/display/defaultenv" // runs before Fyne reads the locale
	"marbles/ui/internal/words"
)

var current atomic.Pointer[words.Localizer]

// Use puts the window into a language, or with none into the system's. Texts already on show stay as they are.
func Use(l words.Language) {
	if l == "" {
		l = System()
	}
	current.Store(words.In(l))
}

// System is the language that comes closest to the system's.
func System() words.Language { return words.Closest(systemLocales()...) }

// Words is the window's wording.
func Words() *words.Localizer {
	if l := current.Load(); l != nil {
		return l
	}
	return words.In(words.English)
}

// L translates an English text.
func L(english string) string { return Words().L(english) }

// N translates an English plural into the form that a count needs.
func N(english string, count int) string { return Words().N(english, count) }
