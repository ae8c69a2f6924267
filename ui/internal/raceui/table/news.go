package table

import (
	"context"
	"fmt"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// news lies between the log and the hand, so that nothing on the board need make way for it. It tells the
// player what has befallen them, and asks any question.
type news struct {
	content *fyne.Container
	// fates and replay are the parts of the content that can do without a place.
	fates, replay *fyne.Container
	// area is the log's, of which the news takes what it needs. shown tells what that is from anything else.
	area  *fyne.Container
	shown string
}

// MinSize is part of fyne.Layout.
func (*news) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout is part of fyne.Layout. The objects are the log and the content.
func (n *news) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	// A question comes first if room is short. The line under the board then has the fates.
	n.fates.Hidden, n.replay.Hidden = false, false
	n.content.Resize(size)
	for _, spare := range []*fyne.Container{n.replay, n.fates} {
		spare.Hidden = len(spare.Objects) == 0
	}
	for _, spare := range []*fyne.Container{n.replay, n.fates} {
		spare.Hidden = spare.Hidden || n.content.MinSize().Height > size.Height
	}
	height := min(size.Height, n.content.MinSize().Height)
	objects[0].Resize(size.SubtractWidthHeight(0, height+min(height, 4)))
	n.content.Move(fyne.NewPos(0, size.Height-height))
	n.content.Resize(fyne.NewSize(size.Width, height))
}

// addressee is the person who is looking at the screen, or is about to.
func (t *table) addressee() race.Seat {
	switch s := t.status; {
	case t.due() == passing:
		return s.Turn
	case s.Shown != host.Nobody && t.players().Human(s.Shown):
		return s.Shown
	}
	return host.Nobody
}

func (t *table) drawNews() {
	l, names, q := words.Window(), t.status.Names(), t.status.Question
	fates, harm := l.Fates(t.fates)
	short := words.Short(names, scene.NameLetters)
	series := l.Series(t.status, short)
	t.series.Set(series)
	kit.Reveal(t.series, series != "")
	shown := fmt.Sprint(fates, q, t.asked, t.mayReplay(), names, t.scene.Zoom)
	if shown == t.news.shown {
		return
	}
	t.news.fates, t.news.replay = container.NewStack(), container.NewStack()
	if style := (kit.Style{Size: 15 * t.scene.Zoom, Bold: true, Ink: kit.Accent}); fates != "" && t.asked == nil {
		if harm {
			style.Ink = kit.Bad
		}
		t.news.fates.Add(kit.NewText(fates, style))
	}
	if t.mayReplay() && t.asked == nil {
		t.news.replay.Add(kit.NewButton(words.L("Replay the round"), t.replay))
	}
	rows := []fyne.CanvasObject{t.news.fates, t.news.replay}
	switch {
	case t.asked != nil:
		for _, way := range t.asked {
			rows = append(rows, kit.Grow(kit.NewButton(l.Way(way, short), func() { t.choose(race.Ways{way}) })))
		}
	case q.Topic != host.NoTopic:
		text, yes, no := l.Question(q, t.status.Table, short)
		answers := kit.Even(kit.NewButton(no, func() { t.answer(false) }))
		if yes != "" {
			answers.Add(kit.Grow(kit.NewButton(yes, func() { t.answer(true) })))
		}
		rows = append(rows, kit.NewText(text, kit.Style{Size: 13 * t.scene.Zoom, Lines: 3}), answers)
	}
	t.news.shown = shown
	kit.Replace(t.news.content, rows...)
	t.news.area.Refresh()
}

// answer is for the question on show. Y and N answer it too, and Enter does not, since that is pressed by habit.
func (t *table) answer(yes bool) {
	if q := t.status.Question; q.Topic != host.NoTopic && t.asked == nil {
		t.refuse(t.game.Host.Answer(host.Answer{To: q.Topic, Yes: yes}))
		t.aimFocus()
	}
}

func (t *table) mayReplay() bool {
	waiting := t.phase == playing || t.phase == passing || t.phase == elsewhere
	return waiting && len(t.status.Staged) == 0 && slices.ContainsFunc(t.round, func(e race.Entry) bool { return len(e.Parts) > 0 })
}

// replay shows the round's moves again, one by one. Anything that the player does ends it.
func (t *table) replay() {
	const linger = 700 * time.Millisecond
	if t.endReplay(); !t.mayReplay() {
		return
	}
	ctx, cancel := context.WithCancel(t.moment)
	t.replaying, t.grasp = cancel, noGrasp
	moves := slices.DeleteFunc(slices.Clone(t.round), func(e race.Entry) bool { return len(e.Parts) == 0 })
	spots := t.status.Spots()
	for _, e := range slices.Backward(moves) {
		spots = before(spots, e.Motions())
	}
	t.scene.Board.Offer(board.Offer{})
	t.scene.Board.Set(spots)
	var show func(i int)
	show = func(i int) {
		if i == len(moves) {
			t.skip()
			return
		}
		t.say(words.Window().Entry(moves[i], t.status.Board))
		t.env.After(ctx, t.scene.Board.Play(moves[i].Motions())+linger, func() { show(i + 1) })
	}
	t.say(words.L("Replay the round"))
	t.env.After(ctx, linger/2, func() { show(0) })
}

func (t *table) endReplay() {
	if t.replaying != nil {
		t.replaying()
		t.replaying = nil
		t.scene.Board.Set(t.status.Spots())
	}
}
