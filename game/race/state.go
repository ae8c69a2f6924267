package race

import (
	"math"

	"marbles/game"
	"marbles/game/internal/pcg"
)

// The random streams of a game's seed. Each shuffle of the pile takes the next one from firstShuffle.
const (
	tossStream = iota
	firstShuffle
)

// State is a game of Pegs & Marbles at one moment, hidden cards included. The seat to play holds
// the cards that it chooses from.
type State struct {
	table Table
	hands [MaxSeats]Hand
	// drew marks the hands whose last card has been drawn since their seat last played.
	drew [MaxSeats]bool
	seen [Joker + 1]uint8
	progress
	// pile is shared between states and never written; its first table.DrawPile cards are undrawn.
	pile     []Card
	seed     uint64
	shuffles uint64
}

// NewState deals a game.
func NewState(setup Setup, seed uint64) (State, error) {
	if err := setup.Check(); err != nil {
		return State{}, err
	}
	s := State{seed: seed}
	if p := setup.Position; p != nil {
		s.table = Table{Board: p.Board, Teams: p.Teams, Rules: p.Rules, Marbles: p.Marbles, Discards: p.Discards, Turn: p.Turn}
		s.hands[p.Turn] = p.Hand
	} else {
		s.table = setup.Table()
		_, s.table.Turn = setup.Toss(seed)
	}
	s.shuffle()
	for seat := range Seat(s.table.Board.Seats()) {
		if s.hands[seat].Len() == 0 {
			s.drawUpTo(seat, s.table.Rules.Dealt())
		}
	}
	s.drew = [MaxSeats]bool{}
	// A position's hand is as it stands after any draw. If short, it is filled at the seat's next one.
	if turn, rules := s.table.Turn, &s.table.Rules; setup.Position == nil {
		s.drawUpTo(turn, rules.HandSize())
	} else {
		s.drew[turn] = !rules.DrawAfter && s.hands[turn].Len() == rules.HandSize()
	}
	return s, nil
}

// Imagine is a game that looks just like a view of the seat to play, as its turn began. The cards that the seat
// has not seen are dealt by the seed.
func (v View) Imagine(seed uint64) State {
	s := v.state()
	s.seed = seed
	s.shuffle()
	unseen, seen := s.pile[:0], v.Seen
	for _, c := range s.pile {
		if seen[c.Rank()] > 0 {
			seen[c.Rank()]--
		} else {
			unseen = append(unseen, c)
		}
	}
	s.pile, s.seen, s.table.DrawPile = unseen, v.Seen, len(unseen)
	for seat := range Seat(v.Board.Seats()) {
		if seat != v.Seat {
			s.drawUpTo(seat, v.Rules.Dealt())
		}
	}
	return s
}

// shuffle makes a new pile of all the cards that are in no hand.
func (s *State) shuffle() {
	random := pcg.New(s.seed, firstShuffle+s.shuffles)
	s.pile = s.table.cardsOutside(s.hands[:s.table.Board.Seats()])
	pcg.Shuffle(&random, s.pile)
	s.shuffles++
	s.seen = [Joker + 1]uint8{}
	s.table.DrawPile, s.table.DiscardPile, s.table.Top = len(s.pile), 0, NoCard
}

func (s *State) drawUpTo(seat Seat, size int) {
	for slot := s.hands[seat].Len(); slot < size; slot++ {
		if s.table.DrawPile == 0 {
			s.shuffle()
		}
		s.table.DrawPile--
		s.hands[seat][slot], s.drew[seat] = s.pile[s.table.DrawPile], true
	}
}

// Table is what everyone can see, with the marbles where the staged steps have put them.
func (s State) Table() Table { return s.table }

// View is what a seat can see.
func (s State) View(seat Seat) View {
	v := View{Table: s.table, Seat: seat, Hand: s.hands[seat], Seen: s.seen, Drew: s.drew[seat]}
	if seat == s.table.Turn {
		v.progress = s.progress
	}
	return v
}

// Over reports whether the game has ended.
func (s State) Over() bool { return s.table.Result != Unfinished }

// Apply takes one step for the seat to play, or refuses it with a Refusal.
func (s State) Apply(step Step) (game.Outcome[State], error) {
	var (
		out game.Outcome[State]
		err error
	)
	switch {
	case s.Over():
		err = game.GameOver
	case step.kind == moveStep || step.kind == swapStep:
		var part Part
		part, err = s.move(step)
		out.Motions = part.motions()
	case step.kind == discardStep:
		err = s.discard()
	case step.kind == mercyStep || step.kind == mercyOffStep || step.kind == finishStep:
		err, out.Effect = s.agree(step), game.Final
	default:
		err = s.pick(step)
	}
	if err != nil {
		return game.Outcome[State]{}, err
	}
	out.State = s
	return out, nil
}

func (s *State) pick(step Step) error {
	v := s.View(s.table.Turn)
	if s.stage != choosing {
		return CardPicked
	}
	slot, ok := v.Hand.slotOf(step)
	if !ok {
		return NoSuchCard
	}
	if err := v.Playable(slot); err != nil && !v.MayDiscard() {
		return err
	}
	s.progress = progress{stage: picked, slot: int8(slot)}
	return nil
}

func (s *State) move(step Step) (Part, error) {
	v := s.View(s.table.Turn)
	if step.to.OnTrack() && int(step.to) >= v.Board.TrackLength() {
		return Part{}, OutOfReach
	}
	part, after, why := v.find(step.marble, v.Board.spot(step.marble, step.to), step.kind)
	if why != allowed {
		return Part{}, why
	}
	s.table.Marbles, s.first, s.count = after, step.marble, int8(part.Count)
	switch {
	case part.Rests == nil:
		s.stage = played
	case part.Whole:
		s.stage = mayGoOn
	default:
		s.stage = halfPlayed
	}
	return part, nil
}

func (s *State) discard() error {
	v := s.View(s.table.Turn)
	switch {
	case v.open() != allowed:
		return v.open()
	case !v.MayDiscard():
		return MustPlay
	case s.stage == choosing:
		return PickACard
	}
	s.stage = discarded
	return nil
}

// agree takes a step that the whole table has agreed on.
func (s *State) agree(step Step) error {
	switch t := &s.table; {
	case s.stage != choosing:
		return TurnBegun
	case step.kind == finishStep:
		t.Result = FinishedEarly
	case step.kind == mercyStep && t.Rules.Mercy != 0:
		return MercyIsOn
	case step.kind == mercyStep:
		t.Rules.Mercy = int8(t.MercyAfter())
	case t.Rules.Mercy == 0:
		return MercyIsOff
	case !t.Rules.Deck().Has(Releases):
		return MercyIsNeeded
	default:
		t.Rules.Mercy, t.lastMercy = 0, t.Rules.Mercy
	}
	return nil
}

// EndTurn lays the card on the discard pile and, unless it has won the game, makes the next draw.
func (s State) EndTurn() (State, error) {
	switch s.stage {
	case choosing:
		return State{}, PickACard
	case picked:
		return State{}, PlayOrDiscard
	case halfPlayed:
		return State{}, SplitUnfinished
	}
	s.endTurn(int(s.slot), s.stage == discarded)
	return s, nil
}

func (s *State) endTurn(slot int, isDiscard bool) {
	t := &s.table
	t.Top = s.hands[t.Turn][slot]
	s.hands[t.Turn], s.drew[t.Turn] = s.hands[t.Turn].Without(slot), false
	s.seen[t.Top.Rank()]++
	s.progress = progress{}
	t.DiscardPile++
	t.Played++
	switch {
	case !isDiscard:
		t.Discards[t.Turn] = 0
		if t.teamIsIn(t.Turn) {
			t.Result = Won
			return
		}
	case t.Discards[t.Turn] < math.MaxUint8:
		t.Discards[t.Turn]++
	}
	if t.Rules.DrawAfter {
		s.drawUpTo(t.Turn, t.Rules.Dealt())
	}
	if t.Turn++; int(t.Turn) == t.Board.Seats() {
		t.Turn = 0
	}
	s.drawUpTo(t.Turn, t.Rules.HandSize())
}

// PlayOut plays on from the start of a turn, with no Session, until the game ends or choose returns
// nil. It is for matches between computer players, and trusts choose to return a legal play of the view.
func (s State) PlayOut(choose func(*View) *Play) State {
	v := new(View)
	for s.table.Result == Unfinished { // Over would copy the state
		v.Table, v.Seat, v.Hand, v.Seen = s.table, s.table.Turn, s.hands[s.table.Turn], s.seen
		p := choose(v)
		if p == nil {
			break
		}
		s.table.Marbles = p.After
		s.endTurn(s.hands[s.table.Turn].Slot(p.Rank), p.IsDiscard())
	}
	return s
}
