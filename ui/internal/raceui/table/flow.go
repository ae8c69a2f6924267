package table

import (
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/sound"
)

// phase is what the screen is showing.
type phase uint8

const (
	// tossing shows who goes first.
	tossing phase = iota
	// passing hides every hand behind the curtain.
	passing
	// playing is the turn of the person at the machine.
	playing
	// elsewhere is the turn of a person on a phone.
	elsewhere
	// watching is a turn that the host makes.
	watching
	over
)

// due is the phase that the host's status calls for.
func (t *table) due() phase {
	switch s := t.status; {
	case s.Waiting == host.Dealing:
		return tossing
	case s.Substitute == host.ByComputer:
		return elsewhere
	case s.Waiting == host.Computer:
		return watching
	case s.Waiting == host.Nothing:
		return over
	case s.Shown == s.Turn:
		return playing
	case s.Remote[s.Turn] && s.Substitute != host.AtScreen:
		return elsewhere
	}
	return passing
}

// look asks the host for all that the screen may know.
func (t *table) look() {
	t.status, t.view = t.game.Host.Status(), host.View{}
	if t.status.Shown != host.Nobody {
		t.view = t.game.Host.Look(t.status.Shown)
	}
	t.round, t.fates = t.game.Host.Round(t.status.Turn), nil
	if seat := t.addressee(); seat == t.status.Turn {
		t.fates = t.round.Fates(seat)
	} else if seat != host.Nobody {
		t.fates = t.game.Host.Round(seat).Fates(seat)
	}
}

// follow shows a change, whoever made it.
func (t *table) follow(c host.Change) {
	t.endReplay()
	was, moment, picked := t.status, t.view.Moment, t.hand.chosen
	t.look()
	turned, reseated := t.status.Played != was.Played, !slices.Equal(t.status.Players, was.Players)
	if c.Rewritten {
		t.log.forget()
	}
	t.rememberWishes(was.Players)
	if t.view.Moment != moment || turned {
		t.grasp, t.hovered = noGrasp, noPlace
	}
	showing := t.moveMarbles(c)
	if c.Played {
		t.throwCard(was.Turn, picked)
	}
	if t.status.Absent() && (turned || !was.Absent()) {
		t.env.Sound(sound.Chime)
	}
	switch p := t.due(); {
	case t.lesson != nil && c.Played:
		t.lesson.played(t)
	case p != t.phase || turned || c.Rewritten && c.Undone || t.status.Substitute != was.Substitute || reseated && p != playing && p != tossing:
		t.begin(p, showing)
		if c.Played && t.status.Rules.DrawAfter && t.status.Shown == was.Turn {
			t.slideIn(false)
		}
	case p == over && !slices.Equal(t.status.Series.Wins, was.Series.Wins):
		t.drawEnding()
	default:
		t.redraw()
		if t.view.Suggestion != nil {
			t.aimKeys()
		}
	}
}

// moveMarbles shows a change on the board, and returns how long that takes.
func (t *table) moveMarbles(c host.Change) time.Duration {
	b := t.scene.Board
	if !c.Undone && len(c.Motions) == 0 {
		return 0
	}
	// The marble leaves the player's hand first, or it would not be seen to travel.
	b.Offer(board.Offer{})
	if t.hurried() {
		b.Set(t.status.Spots())
		return 0
	}
	if c.Undone {
		b.Glide(before(t.status.Spots(), c.Motions))
	}
	return b.Play(c.Motions)
}

// before is where marbles lay before some motions.
func before(spots []game.Spot, motions []game.Motion) []game.Spot {
	for _, m := range slices.Backward(motions) {
		spots[m.Marble] = m.Path[0]
	}
	return spots
}

// enter begins a phase, and ends whatever the last one was waiting for.
func (t *table) enter(p phase) {
	t.endMoment()
	t.moment, t.endMoment = context.WithCancel(context.Background())
	t.phase, t.faceDown, t.grasp = p, false, noGrasp
	t.hurry = t.hurry && p == watching
	t.hand.stop()
	t.scene.Tell(nil)
	t.setCurtain(nil)
	// The focus is left alone between computers' turns, so that the keyboard can reach the buttons.
	if p != watching || t.hand.live {
		t.focus(t.hand)
	}
}

// begin shows a phase. The last move takes a while longer to show.
func (t *table) begin(p phase, showing time.Duration) {
	was := t.phase
	if was == tossing {
		showing = t.dealing
	}
	if (was == tossing && t.dealing > 0 || was == watching) && !t.hurry {
		t.skippable = t.env.Now()
	}
	t.enter(p)
	switch p {
	case over:
		t.celebrate(showing)
	case watching:
		t.redraw()
		t.pace(showing)
	case elsewhere:
		t.redraw()
	case passing:
		t.dropCurtain()
		t.turnBoard(showing)
	case playing:
		if dismiss := t.dismissal(); dismiss != nil {
			t.setCurtain(kit.Pad(2, dismiss[0]))
		}
		t.reveal(was)
		t.turnBoard(showing)
	}
}

func (t *table) turnBoard(after time.Duration) {
	if seat := t.status.Turn; t.settings().TurnBoard {
		t.env.After(t.moment, after, func() { t.scene.Face(seat) })
	}
}

// reveal shows the person to play their hand.
func (t *table) reveal(after phase) {
	t.redraw()
	if t.lesson != nil {
		t.lesson.teach(t)
	}
	// A first sight of the hand deals all of it. A card that is drawn after playing has arrived already, if it could be seen.
	dealt := after == tossing || after == passing && t.status.Played < t.status.Board.Seats()
	if dealt || after == passing || !t.status.Rules.DrawAfter {
		t.slideIn(dealt)
	}
}

func (t *table) slideIn(dealt bool) {
	t.hand.slideIn(dealt, t.scene.Piles.DrawAt().Subtract(t.handOrigin()))
}

// hurried reports whether the turn in hand is to be played without being shown.
func (t *table) hurried() bool {
	return t.phase == watching && (t.hurry || t.settings().Computers == app.Off)
}

// pace has the host wait before its turn, so that the last one can be taken in.
func (t *table) pace(showing time.Duration) {
	pause := 650 * time.Millisecond
	switch speed := t.settings().Computers; {
	case t.hurried():
		pause, showing = 0, 0
	case t.status.PlayingOn:
		pause = 120 * time.Millisecond
	case speed == app.Slow:
		pause = 1500 * time.Millisecond
	case speed == app.Fast:
		pause = 220 * time.Millisecond
	}
	t.game.Host.SetPace(showing + pause)
}

// skip cuts short the toss, a replay, or the computers' turns up to the next person's.
func (t *table) skip() {
	switch t.phase {
	case tossing:
		t.deal()
	case watching:
		t.hurry = true
		t.scene.Board.Skip()
		t.pace(0)
	default:
		t.endReplay()
		t.redraw()
	}
}

// deal shows the cards going out, while the game begins.
func (t *table) deal() {
	t.env.Sound(sound.Deal)
	seats := make([]fyne.Position, len(t.players()))
	for s := range seats {
		seats[s] = t.scene.SeatAt(race.Seat(s))
	}
	t.dealing = t.scene.Piles.Deal(t.status.Rules.Dealt(), seats)
	t.game.Host.Deal(t.settings().OpenHands)
}

// throwCard flies the card of the turn just ended to the discards, from the hand if it is on show.
func (t *table) throwCard(seat race.Seat, place int) {
	if t.hurried() {
		return
	}
	from := t.scene.SeatAt(seat)
	if t.phase == playing && place != noPlace {
		from = t.handOrigin().Add(t.hand.at(place))
	}
	t.env.Sound(sound.Card)
	t.scene.Piles.Throw(t.game.Host.Log().LastCards()[seat], from)
}

func (t *table) landed(m game.Motion) {
	if m.Taken {
		t.env.Sound(sound.Capture)
	} else {
		t.env.Sound(sound.Place)
	}
}
