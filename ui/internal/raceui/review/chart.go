package review

import (
	"fmt"

	"marbles/game"
	"marbles/game/race"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/replay"
	"marbles/ui/internal/words"
)

// progress plots how far each player had come after each turn.
func progress(r game.Record, history race.History) replay.Graph {
	colours, turns := scene.Players(r.Players).Colours(), len(history.Turns())
	// Marbles that were dealt into the ending zone have no way to come.
	start := history.After(0).Table()
	whole := (race.MarblesEach - int(start.Rules.In)) * start.Board.Distance(0, race.InStart)
	return replay.Graph{Key: fmt.Sprint(r.ID, r.Seed, turns), Top: float64(whole), Caption: words.L("All in"), Lines: func(most int) []replay.Line {
		lines := make([]replay.Line, len(colours))
		for seat, colour := range colours {
			glass := colour.Glass()
			lines[seat].Marble = &glass
		}
		samples := max(1, min(turns, most))
		for i := range samples + 1 {
			table := history.After(i * turns / samples).Table()
			for seat := range lines {
				lines[seat].Values = append(lines[seat].Values, float64(max(0, whole-table.DistanceLeft(race.Seat(seat)))))
			}
		}
		return lines
	}}
}
