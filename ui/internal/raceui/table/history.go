package table

import (
	"slices"

	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/board"
	"marbles/ui/internal/words"
)

// lookBack bounds the search of the log for the last marble that was moved.
const lookBack = 200

// readLog keeps the latest entries of the host's log at hand: enough for every seat's last card and the last move.
func (t *table) readLog(rewritten bool) {
	h := t.game.Host
	if rewritten {
		t.log.forget()
	} else if h.Entries() == t.entries {
		return
	}
	t.entries, t.recent = h.Entries(), nil
	cards, moved := 0, false
	for i := t.entries - 1; i >= 0 && len(t.recent) < lookBack && (cards < len(t.status.Players) || !moved); i-- {
		e := h.Entry(i)
		if e.Card != race.NoCard {
			cards++
		}
		t.recent, moved = append(t.recent, e), moved || len(e.Parts) > 0
	}
}

// entry is the log's line about the start of the game, with 0, or else about the host's entry before i.
func (t *table) entry(i int) entry {
	ps := t.players()
	if i == 0 {
		first := t.game.Host.First()
		return entry{words.Window().Opening(ps[first].Name, t.game.FromPosition), ps.Colour(first)}
	}
	e := t.game.Host.Entry(i - 1)
	line := entry{text: words.Window().Entry(e, t.status.Board)}
	if e.Card != race.NoCard {
		line.colour = ps.Colour(e.Seat)
	}
	return line
}

// lastTurn is the latest in which a card was used.
func (t *table) lastTurn() (host.Entry, bool) {
	for _, e := range t.recent {
		if e.Card != race.NoCard {
			return e, true
		}
	}
	return host.Entry{}, false
}

// lastCards is the card that each seat used last.
func (t *table) lastCards() []race.Card {
	cards := make([]race.Card, len(t.status.Players))
	for _, e := range slices.Backward(t.recent) {
		if e.Card != race.NoCard {
			cards[e.Seat] = e.Card
		}
	}
	return cards
}

// news is what has happened since the last turn of the seat to play, the latest first.
func (t *table) news() []host.Entry {
	if i := slices.IndexFunc(t.recent, func(e host.Entry) bool { return e.Card != race.NoCard && e.Seat == t.status.Turn }); i >= 0 {
		return t.recent[:i]
	}
	return t.recent
}

// recentMarks marks the last move or, behind the curtain, all those that the next player has not seen.
func (t *table) recentMarks() []board.Mark {
	var marks []board.Mark
	for _, m := range t.status.Staged {
		if !m.Taken {
			marks = append(marks, board.Mark{Spot: m.Path[0], Sign: board.Last}, board.Mark{Spot: m.Path[len(m.Path)-1], Sign: board.Last})
		}
	}
	unseen := 0
	if t.phase == passing {
		unseen = len(t.news())
	}
	for i, e := range t.recent {
		if marks != nil && i >= unseen {
			break
		}
		for _, p := range e.Parts {
			marks = append(marks, board.Mark{Spot: p.From, Sign: board.Last}, board.Mark{Spot: p.To, Sign: board.Last})
		}
	}
	return marks
}
