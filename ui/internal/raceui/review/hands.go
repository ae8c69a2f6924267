package review

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
)

const cardWidth = 39

// hands shows every seat's cards.
type hands struct {
	content *fyne.Container
	cards   [][race.MostCards]*kit.Picture
}

func newHands(env *app.Env, ps scene.Players) *hands {
	h := &hands{content: kit.Spaced(0), cards: make([][race.MostCards]*kit.Picture, len(ps))}
	room := scene.SizeOf(scene.CardRoom(cardWidth))
	for seat := range race.Seat(len(ps)) {
		name := kit.Spaced(0, kit.Spring(), kit.NewText(ps[seat].Name, kit.Style{Size: 13}), kit.Spring())
		row := kit.Beside(kit.Wide(24, scene.NewMarble(env, ps.Colour(seat))), kit.Wide(3, container.NewStack()), kit.Grow(name))
		for i := range race.MostCards {
			h.cards[seat][i] = kit.NewPicture(env, "", nil)
			row.Objects = append(row.Objects, kit.Wide(room.Width, h.cards[seat][i]))
		}
		h.content.Objects = append(h.content.Objects, kit.Tall(room.Height, row))
	}
	return h
}

// handOf is a seat's cards in order as a turn began, and which of them it used, or -1.
func handOf(before race.State, seat race.Seat, turn race.Summary) (held []race.Card, used int) {
	hand := before.View(seat).Hand
	held = slices.SortedStableFunc(slices.Values(hand.Cards()), func(a, b race.Card) int { return int(a.Rank()) - int(b.Rank()) })
	if seat != turn.Seat {
		return held, -1
	}
	return held, slices.Index(held, turn.Card)
}

// show lays out the hands as a turn began, with the card that it used ringed, and stamped if it was discarded.
func (h *hands) show(before race.State, turn race.Summary) {
	for seat := range race.Seat(len(h.cards)) {
		held, used := handOf(before, seat, turn)
		for i, picture := range h.cards[seat] {
			if i >= len(held) {
				picture.Set("no card", func(*theme.Painting, theme.Look) {})
				continue
			}
			face := scene.FaceOf(held[i])
			if face.Crossed = i == used && turn.Action == race.DiscardedCard; i == used {
				picture.Set("used "+scene.CardKey(face), ringed(scene.CardPainter(face)))
			} else {
				picture.Set(scene.CardKey(face), scene.CardPainter(face))
			}
		}
	}
}

func ringed(card func(*theme.Painting, theme.Look)) func(*theme.Painting, theme.Look) {
	return func(p *theme.Painting, look theme.Look) {
		card(p, look)
		middle, width := p.Size().Mul(0.5), scene.CardWidthIn(p.Size())
		p.Fill(theme.Box(middle, width, width*theme.CardShape, 4).Edge(3.6), middle, 2*width, theme.Rust)
	}
}
