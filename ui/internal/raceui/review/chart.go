package review

import (
	"fmt"
	"slices"

	"marbles/game/race"
	"marbles/ui/internal/replay"
	"marbles/ui/internal/words"
)

// graph plots each side's chance as far as it is known, with a flag at some turns of the seat whose story is told.
func (c *coaching) graph(flagged []int) replay.Graph {
	a, seat, colours, percent := c.analysis, c.seat, c.players.Colours(), words.L("%d%%")
	known, all := len(a.Turns), max(1, len(c.history.Turns()))
	// The seat's side is drawn last, and by its own marble.
	sides := slices.DeleteFunc(c.setup.Teams.Groups(len(colours)), func(side []race.Seat) bool { return slices.Contains(side, seat) })
	sides = append(sides, []race.Seat{seat})
	g := replay.Graph{
		Key: fmt.Sprint(c.ending, known, seat, percent), Top: 100, Blank: 1 - float64(known)/float64(all),
		Label: func(value float64) string { return fmt.Sprintf(percent, int(value)) },
		Lines: func(most int) (lines []replay.Line) {
			samples := max(1, min(known, most*known/all))
			for _, side := range sides {
				line := replay.Line{Marble: new(colours[side[0]].Glass()), Faint: side[0] != seat}
				for i := range samples + 1 {
					line.Values = append(line.Values, a.After(i * known / samples)[side[0]].Points())
				}
				lines = append(lines, line)
			}
			return lines
		},
	}
	for _, n := range flagged {
		g.Flags = append(g.Flags, replay.Flag{Across: float64(n) / float64(all), Value: a.After(n)[seat].Points()})
	}
	return g
}
