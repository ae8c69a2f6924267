// Package theme is how Marbles looks: the fyne.Theme of its panels, its palettes, and the painters
// of felt, wood, glass and cards.
package theme

import (
	"image/color"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
)

// Look is the player's choice of materials. Unknown or empty names give the defaults.
type Look struct {
	Wood    Wood      `json:"wood"`
	Felt    Felt      `json:"felt"`
	Marbles MarbleSet `json:"marbles"`
}

// Colours that lie on the table, and so are the same under light and dark panels.
var (
	Brass   = hex(0xe6c27a)
	Tarnish = hex(0x8d7748)
	Gold    = hex(0xffcf3f)
	Ivory   = hex(0xfaf3e3)
	Soot    = hex(0x1d1610)
	Leaf    = hex(0x0c7a48)
	Ember   = hex(0xb8261a)
	// Coral is the red that can be read on felt.
	Coral = hex(0xffb4a4)
	Rust  = hex(0xb8702c)
	Azure = hex(0x59c7ff)
)

// Palette is the colours of the panels.
type Palette struct {
	Panel, Raised, Hover, Rule color.NRGBA
	Text, Faint, Disabled      color.NRGBA
	Accent, OnAccent, Focus    color.NRGBA
	Good, Bad                  color.NRGBA
}

// Theme is the fyne.Theme of the panels.
type Theme struct {
	Light     bool
	LargeText bool
}

// Current is the theme in use.
func Current() Theme {
	t, _ := fyne.CurrentApp().Settings().Theme().(Theme)
	return t
}

// Palette is the theme's colours.
func (t Theme) Palette() Palette {
	if t.Light {
		return Palette{
			Panel: hex(0xf5eddc), Raised: hex(0xe7dbc2), Hover: hex(0xdfd0b2), Rule: hex(0xc9b894),
			Text: hex(0x2a2018), Faint: hex(0x5e5040), Disabled: hex(0x958770),
			Accent: hex(0x7a4510), OnAccent: hex(0xfff8ea), Focus: hex(0x0b5cc4),
			Good: hex(0x10602f), Bad: hex(0xa01c12),
		}
	}
	return Palette{
		Panel: hex(0x201a16), Raised: hex(0x342b24), Hover: hex(0x463a30), Rule: hex(0x4c4035),
		Text: hex(0xf4ecdc), Faint: hex(0xbfb09a), Disabled: hex(0x7c7062),
		Accent: Brass, OnAccent: hex(0x241a0e), Focus: Azure,
		Good: hex(0x86dba0), Bad: hex(0xffa092),
	}
}

// TextScale is how much larger than usual text is.
func (t Theme) TextScale() float32 {
	if t.LargeText {
		return 1.18
	}
	return 1
}

// Color gives Fyne's own widgets the palette.
func (t Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	p := t.Palette()
	switch name {
	case fynetheme.ColorNameBackground, fynetheme.ColorNameOverlayBackground, fynetheme.ColorNameMenuBackground:
		return p.Panel
	case fynetheme.ColorNameButton, fynetheme.ColorNameInputBackground, fynetheme.ColorNameHeaderBackground, fynetheme.ColorNameDisabledButton:
		return p.Raised
	case fynetheme.ColorNameForeground:
		// Fyne dims a menu's shortcuts to 95% of this alpha, and then keeps only its low byte.
		// With a full alpha that leaves them unreadable; with this one, it leaves them whole.
		r, g, b, _ := p.Text.RGBA()
		return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xffc8}
	case fynetheme.ColorNamePlaceHolder:
		return p.Faint
	case fynetheme.ColorNameDisabled:
		return p.Disabled
	case fynetheme.ColorNamePrimary, fynetheme.ColorNameHyperlink:
		return p.Accent
	case fynetheme.ColorNameForegroundOnPrimary:
		return p.OnAccent
	case fynetheme.ColorNameFocus, fynetheme.ColorNameSelection:
		return Fade(p.Focus, 0.35)
	case fynetheme.ColorNameSeparator, fynetheme.ColorNameInputBorder:
		return p.Rule
	case fynetheme.ColorNameScrollBar:
		return Fade(p.Faint, 0.6)
	}
	variant := fynetheme.VariantDark
	if t.Light {
		variant = fynetheme.VariantLight
	}
	return fynetheme.DefaultTheme().Color(name, variant)
}

// Font is Fyne's own, which falls back on the system's fonts for other scripts.
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return fynetheme.DefaultTheme().Font(style) }

// Icon is Fyne's own.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return fynetheme.DefaultTheme().Icon(name) }

// Size applies TextScale.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	size := fynetheme.DefaultTheme().Size(name)
	switch name {
	case fynetheme.SizeNameText, fynetheme.SizeNameCaptionText, fynetheme.SizeNameHeadingText, fynetheme.SizeNameSubHeadingText:
		return size * t.TextScale()
	case fynetheme.SizeNameInnerPadding:
		return 6
	}
	return size
}
