package scene

import (
	"context"
	"fmt"
	"image"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/solitaireui/wood"
	"marbles/ui/internal/words"
)

// Batch is a studio for a page of small pictures. It shows those that are ordered together in one frame,
// where each would otherwise cost a frame of its own.
type Batch struct {
	*app.Env
	waiting []paintRequest
}

type paintRequest struct {
	ctx  context.Context
	arts []kit.Art
	done func([]*image.RGBA)
}

// Paint is part of kit.Studio.
func (b *Batch) Paint(ctx context.Context, wait time.Duration, arts []kit.Art, done func([]*image.RGBA)) {
	if b.waiting = append(b.waiting, paintRequest{ctx, arts, done}); len(b.waiting) == 1 {
		b.After(context.Background(), wait, b.paintWaiting)
	}
}

func (b *Batch) paintWaiting() {
	orders, gallery, scale := b.waiting, b.Gallery(), b.Scale()
	b.waiting = nil
	app.Go(context.Background(), b.Env, func(context.Context) (images [][]*image.RGBA) {
		for _, o := range orders {
			images = append(images, gallery.Stock(o.ctx, o.arts, scale))
		}
		return images
	}, func(images [][]*image.RGBA) {
		for i, o := range orders {
			if o.ctx.Err() == nil {
				o.done(images[i])
			}
		}
	})
}

// Tile makes a button that is a picture of its puzzle.
func (s Scene) Tile(p solitaire.Puzzle) *kit.Button { return Tile(s.tiles, p) }

// Tile makes a button that is a picture of its puzzle.
func Tile(studio kit.Studio, p solitaire.Puzzle) *kit.Button {
	return kit.NewTile(Sketch(studio, p), words.Window().Puzzle(p), nil)
}

// Classics is the usual game of every named board.
func Classics() []solitaire.Puzzle {
	var games []solitaire.Puzzle
	for _, b := range solitaire.Boards() {
		classic, _ := b.Classic()
		games = append(games, classic)
	}
	return games
}

// Sketch is a small picture of a puzzle.
func Sketch(studio kit.Studio, p solitaire.Puzzle) *kit.Picture {
	return kit.NewPicture(studio, "sketch "+p.Key(), func(on *theme.Painting, look theme.Look) { wood.Sketch(on, look, p) })
}

// Portrait is a picture of a puzzle on its wood.
func Portrait(studio kit.Studio, p solitaire.Puzzle) *kit.Picture {
	return kit.NewPicture(studio, "portrait "+p.Key(), func(on *theme.Painting, look theme.Look) { wood.Portrait(on, look, p) })
}

// Badge is a star for a puzzle solved unaided and a tick for one solved with help, in the top right corner of its room.
func Badge(studio kit.Studio, cleared score.Clearance) fyne.CanvasObject {
	if cleared == score.NotCleared {
		return container.NewStack()
	}
	const side = 22
	symbol := map[score.Clearance]theme.Symbol{score.Unaided: theme.Star, score.WithHelp: theme.Tick}[cleared]
	badge := kit.NewPicture(studio, fmt.Sprint("badge ", cleared), func(p *theme.Painting, _ theme.Look) {
		at := p.Size().Mul(0.5)
		p.Fill(theme.Circle(at, side/2-1), at, side, theme.Leaf)
		p.Fill(symbol.Shape().At(at, side*0.32), at, side, theme.Ivory)
	})
	return kit.Column(kit.Row(kit.Spring(), kit.Wide(side, kit.Tall(side, badge))))
}
