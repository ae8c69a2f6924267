package app

import (
	"marbles/theme"
	"marbles/ui/internal/desktop"
	"marbles/ui/internal/words"
)

// Speed is how fast marbles and cards move.
type Speed string

// The speeds.
const (
	Slow   Speed = "slow"
	Normal Speed = ""
	Fast   Speed = "fast"
	// Off shows every move at once.
	Off Speed = "off"
)

// Settings is what belongs to this computer rather than the household. The zero value is the defaults.
type Settings struct {
	Look      theme.Look `json:"look"`
	Light     bool       `json:"light"`
	LargeText bool       `json:"large_text"`
	Mute      bool       `json:"mute"`
	Speed     Speed      `json:"speed"`
	// Language is empty to follow the system.
	Language words.Language `json:"language"`

	Window    WindowSettings    `json:"window"`
	Solitaire SolitaireSettings `json:"solitaire"`
	Table     TableSettings     `json:"table"`
}

// Spoken is the chosen language, or else the one that comes closest to the system's.
func (s Settings) Spoken() words.Language {
	if s.Language != "" {
		return s.Language
	}
	return words.Closest(desktop.Locales()...)
}

// WindowSettings is how the window was left.
type WindowSettings struct {
	Width      float32 `json:"width"`
	Height     float32 `json:"height"`
	FullScreen bool    `json:"full_screen"`
}
