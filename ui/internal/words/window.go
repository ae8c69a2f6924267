package words

import (
	"cmp"
	"sync/atomic"
)

// The window has one language at a time. Each phone has its own, and so a Localizer.
var window atomic.Pointer[Localizer]

// Use puts the window into a language. Texts already on show stay as they are.
func Use(l Language) { window.Store(In(l)) }

// Window is the window's wording.
func Window() *Localizer { return cmp.Or(window.Load(), In(English)) }

// L translates an English text for the window.
func L(english string) string { return Window().L(english) }

// N translates an English plural for the window, into the form that a count needs.
func N(english string, count int) string { return Window().N(english, count) }
