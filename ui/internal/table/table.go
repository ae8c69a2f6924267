// Package table is the screens of Pegs & Marbles.
package table

import (
	"marbles/game"
	"marbles/theme"
	"marbles/ui/internal/kit"
)

// Start shows the set-up page.
func Start(env *kit.Env, home func()) {
	env.Show(func() kit.Screen { return kit.Page(env, "Pegs & Marbles", home, kit.Layers()) })
}

// Open continues a saved game.
func Open(env *kit.Env, _ game.Record, home func()) { Start(env, home) }

// Lesson teaches the game.
func Lesson(env *kit.Env, home func()) { Start(env, home) }

// Rules shows the standard rules.
func Rules(*kit.Env) {}

// Cover paints the game for the front page.
func Cover(*theme.Painting, theme.Look) {}

// Describe is one line about a game.
func Describe(game.Record) string { return "" }

// Keys lists the keys.
func Keys() [][2]string { return nil }
