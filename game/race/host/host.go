// Package host runs a game of Pegs & Marbles with no screen. It says what the table is waiting for, takes
// actions from named seats, plays the computers' turns and automatic discards, puts the questions, decides who
// may see which cards, saves the game and deals the next. A screen or a phone subscribes, draws and acts.
package host

import (
	"slices"
	"time"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/daily"
	"marbles/game/score"
)

// Change says that the Status, a View or the log may have changed. It carries public facts only.
type Change struct {
	// Motions is how marbles were moved. With Undone, they must first be put where the Status has them.
	Motions []game.Motion
	Undone  bool
	// Played says that a card was played or discarded, which is the log's latest turn.
	Played bool
	// Rewritten says that the log has done more than grow, so that its entries must be read again.
	Rewritten bool
}

// Host runs one game. It belongs to the goroutine of the game's Controller, and follows whatever is
// sent to that from elsewhere too.
type Host struct {
	// Held, if set, says that nobody can watch just now, so that the computers wait.
	Held func() bool

	game  *race.Controller
	seed  uint64
	clock game.Clock
	// store is nil for a game that is not kept.
	store       Store
	autosave    game.Autosave
	series      score.SeriesScore
	stopReading func()
	// report tells of a worker's panic. The game goes on.
	report func(*game.Fault)
	// record is the game's, for its players, offers and notes. Its turns are left out.
	record  game.Record
	opening Opening
	dealt   bool
	ofDay   bool

	moment  Moment
	waiting Waiting
	task    task
	pace    time.Duration
	think   thinker
	screen  sharedScreen
	// unseen says that a person made the last turn and that nobody has seen a card since.
	unseen   bool
	proposal *proposal
	// actions holds how many steps were staged before each Stage of this turn, for Undo.
	actions []int
	// away marks the remote seats whose devices are out of touch.
	away       [race.MaxSeats]bool
	substitute Substitute
	suggestion suggestion
	warning    warning
	// renaming tells a name that is being corrected from a seat that changes hands.
	renaming bool

	// While sending, events gather in news, so that a whole play is one Change.
	sending     bool
	news        Change
	refusal     error
	subscribers []*func(Change)
	unpublished []Change
	unsubscribe func()
}

// New takes charge of a game. It waits for Deal.
func New(c *race.Controller, clock game.Clock) *Host {
	h := &Host{game: c, clock: clock, think: think, screen: sharedScreen{lifted: Nobody, peeker: Nobody}}
	h.stopReading, h.report = func() {}, func(*game.Fault) {}
	h.read()
	h.seed, h.opening = h.record.Seed, openingOf(c.Record())
	_, h.ofDay = daily.DayOf(h.record)
	h.unsubscribe = c.Bus().Subscribe(h.hear)
	return h
}

// Opening is how a game begins at the table.
type Opening struct {
	// New says that nothing had happened when the Host took charge, so that the cards are still to be dealt,
	// after any rounds of the Toss.
	New  bool
	Toss [][]race.Throw
	// FromPosition says that the game was taken up from a position line.
	FromPosition bool
}

func openingOf(r game.Record) Opening {
	setup, _ := race.ParseSetup(r.Setup) // the game was replayed from it
	o := Opening{New: len(r.Turns) == 0 && len(r.Notes) == 0 && r.ElapsedMS == 0, FromPosition: setup.Position != nil}
	if o.New && !o.FromPosition {
		o.Toss, _ = setup.Toss(r.Seed)
	}
	return o
}

// Opening is this game's.
func (h *Host) Opening() Opening { return h.opening }

// Deal begins or resumes play. openHands is whether the players wish to do without the curtain.
func (h *Host) Deal(openHands bool) {
	if h.dealt {
		return
	}
	h.dealt = true
	h.moment.Turn++
	_ = h.send(h.openScreen(openHands)...) // notes are never refused
}

// Close ends the computers' thinking and drops every subscriber. A game that is kept is saved one last time.
func (h *Host) Close() {
	h.unsubscribe()
	h.task.stop()
	h.dropAdvice()
	h.stopReading()
	h.dealt, h.waiting, h.subscribers = false, Nothing, nil
	if h.store != nil {
		h.autosave.Close()
	}
}

// Subscribe calls follow with every Change until the returned function is called. follow may act.
func (h *Host) Subscribe(follow func(Change)) (unsubscribe func()) {
	h.subscribers = append(h.subscribers, &follow)
	return func() {
		h.subscribers = slices.DeleteFunc(slices.Clone(h.subscribers), func(f *func(Change)) bool { return f == &follow })
	}
}

func (h *Host) read() {
	h.record = h.game.Record()
	h.record.Turns = nil
}

// send carries out commands, and publishes what came of them as one Change.
func (h *Host) send(commands ...game.Command) error {
	h.sending, h.refusal = true, nil
	h.game.Send(commands...)
	h.sending = false
	refusal := h.refusal
	h.settle()
	return refusal
}

func (h *Host) hear(event game.Event) {
	switch event := event.(type) {
	case game.Staged:
		h.stepped()
		h.news.Motions = append(h.news.Motions, event.Motions...)
	case game.Undone:
		h.stepped()
		h.news.Undone = h.news.Undone || len(event.Motions) > 0
	case game.Committed:
		played := race.UsesCard(h.game, event.Turn)
		h.news.Played = h.news.Played || played
		if h.unseen = played && h.waiting == Person; h.unseen {
			h.proposal = nil
			h.drew(h.seatAt(event.Turn))
		}
		h.turnOver(played)
	case game.TookBack, game.Redone:
		h.news.Undone, h.news.Rewritten, h.unseen, h.proposal = true, true, false, nil
		h.screen.peeker = Nobody
		h.read()
		h.turnOver(true)
	case game.Ended:
		h.readSeries()
	case game.Resumed:
		h.moment.Turn++
	case game.Amended:
		was := h.record
		h.read()
		// A full record drops a note for each that it takes.
		if !slices.Equal(was.Notes, h.record.Notes[:min(len(was.Notes), len(h.record.Notes))]) {
			h.news.Rewritten = true
		}
		h.reseated(was.Players)
	case game.Refused:
		if h.refusal == nil {
			h.refusal = event.Why
		}
		return
	}
	if !h.sending {
		h.settle()
	}
}

func (h *Host) stepped() {
	h.moment.Step++
	h.dropAdvice()
}

func (h *Host) dropAdvice() {
	h.suggestion.drop()
	h.warning.drop()
}

// turnOver follows a turn of the record. Those of the whole table do not pass the play on.
func (h *Host) turnOver(passed bool) {
	h.moment, h.actions = Moment{Turn: h.moment.Turn + 1}, nil
	h.dropAdvice()
	if passed {
		h.substitute = NoSubstitute
		h.pass()
	}
}

// settle finds what the game needs next, sets about it, and tells the subscribers.
func (h *Host) settle() {
	if h.waiting == Nothing && !h.dealt {
		return
	}
	if h.waiting = h.needs(); h.waiting == Nothing {
		h.substitute = NoSubstitute
	}
	shown := h.shown()
	if seat := h.toPlay(); shown == seat || h.inTouch(seat) || shown != Nobody && shown == h.screen.peeker {
		h.unseen = false
	}
	if shown != Nobody || h.waiting == Nothing {
		h.screen.peeker = Nobody
	}
	if h.waiting != Computer {
		h.task.stop()
	} else if !h.task.about(h.moment) {
		h.startTask()
	}
	h.publish()
}

// publish keeps the changes in order for everyone, though a subscriber acts on one.
func (h *Host) publish() {
	h.unpublished, h.news = append(h.unpublished, h.news), Change{}
	if len(h.unpublished) > 1 {
		return
	}
	for ; len(h.unpublished) > 0; h.unpublished = h.unpublished[1:] {
		for _, follow := range h.subscribers {
			if slices.Contains(h.subscribers, follow) {
				(*follow)(h.unpublished[0])
			}
		}
	}
}

// turnStart is the game as the turn began.
func (h *Host) turnStart() race.State { return h.game.After(len(h.game.Turns())) }

func (h *Host) toPlay() race.Seat { return h.seatAt(len(h.game.Turns())) }

func (h *Host) waitsFor(seat race.Seat) bool { return h.waiting == Person && seat == h.toPlay() }

func (h *Host) inTouch(seat race.Seat) bool { return h.screen.remote[seat] && !h.away[seat] }

func (h *Host) seated(seat race.Seat) bool { return seat >= 0 && int(seat) < len(h.record.Players) }

func (h *Host) person(seat race.Seat) bool {
	return h.seated(seat) && h.record.Players[seat].Computer == ""
}

func (h *Host) people() []race.Seat {
	var seats []race.Seat
	for seat := range race.Seat(len(h.record.Players)) {
		if h.person(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (h *Host) declined(offer string) bool { return slices.Contains(h.record.Declined, offer) }
