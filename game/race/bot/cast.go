package bot

import (
	"slices"

	"marbles/game"
)

// Character is a computer player with a name, which is the same in every language. Those of one level play alike.
// A game and the league know it as a player of that name and level.
type Character struct {
	Name  string
	Level Level
}

// Cast lists the characters, the weakest first.
func Cast() []Character {
	return []Character{
		{"Pip", Easy}, {"Clover", Easy}, {"Minnow", Easy}, {"Button", Easy}, {"Morel", Easy},
		{"Rusty", Normal}, {"Skipper", Normal}, {"Juniper", Normal}, {"Tinker", Normal}, {"Zephyr", Normal},
		{"Vesper", Expert}, {"Minerva", Expert}, {"Reynard", Expert}, {"Rook", Expert}, {"Monarch", Expert},
	}
}

// CastOf lists those of one level.
func CastOf(level Level) []Character {
	return slices.DeleteFunc(Cast(), func(c Character) bool { return c.Level != level })
}

// Player seats the character.
func (c Character) Player() game.Player { return game.Player{Name: c.Name, Computer: string(c.Level)} }

// CharacterOf is the one in a seat, if any is. A computer that has taken over from a person is none.
func CharacterOf(p game.Player) (Character, bool) {
	c := Character{p.Name, Level(p.Computer)}
	return c, p.Person == "" && slices.Contains(Cast(), c)
}
