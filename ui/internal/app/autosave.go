package app

import "marbles/game"

// GameClock is the clock as a game's host or its autosave needs it.
func (e *Env) GameClock() game.Clock { return game.Clock{Now: e.Now, Post: e.Post, After: e.After} }

// Keeping says that the screen which is being built is a game in play, and how to save its running clock.
func (e *Env) Keeping(saveClock func()) { e.saveClock = saveClock }

// Playing reports whether the screen is a game in play.
func (e *Env) Playing() bool { return e.saveClock != nil }

// SaveClock saves the game in play now, if its clock is running.
func (e *Env) SaveClock() {
	if e.Playing() {
		e.saveClock()
	}
}
