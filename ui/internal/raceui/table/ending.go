package table

import (
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// celebrate crowns the winners in the middle of the board, and has their marbles cheer once the last has landed.
func (t *table) celebrate(showing time.Duration) {
	t.drawEnding()
	ps, winners := t.players(), t.status.Winners()
	if len(winners) == 0 {
		return
	}
	t.env.After(t.moment, showing, func() {
		if len(ps.Humans()) > 0 && !slices.ContainsFunc(winners, ps.Human) {
			t.env.Sound(sound.Lose)
		} else {
			t.env.Sound(sound.Win)
		}
		var marbles []game.Marble
		for _, seat := range winners {
			for i := range race.MarblesEach {
				marbles = append(marbles, seat.Marble(i))
			}
		}
		t.scene.Board.Cheer(marbles)
	})
}

// drawEnding lays the result on the board. A series that has been taken comes before the game, with its cup.
func (t *table) drawEnding() {
	t.redraw()
	l, s, record := words.Window(), t.status, t.game.Host.Record()
	var colours []theme.Colour
	for _, seat := range s.Winners() {
		colours = append(colours, t.players().Colour(seat))
	}
	verdict, paint, height := l.Winners(s.Table, s.Names()), paintWreath, float32(96)
	if series := l.SeriesWinners(s, s.Names()); series != "" {
		verdict, paint, height = series, paintCup, 124
	}
	card := kit.Column()
	if colours != nil {
		key := fmt.Sprint("winners ", colours, height)
		card.Add(kit.Tall(height, kit.NewPicture(t.env, key, func(p *theme.Painting, _ theme.Look) { paint(p, colours) })))
	}
	card.Objects = append(card.Objects, scene.NewVerdict(verdict, fyne.TextAlignCenter), centred(l.Length(s.Table, s.Helped), 13.5))
	if s.Series.BestOf > 0 {
		card.Add(scene.Scoreboard(t.env, t.players(), s.Teams, s.Series))
	}
	t.onward = kit.NewPrimary(l.Onward(s.Series, s.OfDay), func() { t.doors.Rematch(record) })
	card.Add(kit.Tall(38, kit.Even(kit.NewButton(words.L("Review"), func() { t.doors.Review(record) }), t.onward)))
	t.scene.Tell(card)
}
