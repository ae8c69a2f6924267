package eval

import "marbles/game/race"

// Evaluator weighs the plays of one turn at a time. It keeps scratch space, so it belongs to one goroutine.
type Evaluator struct {
	Net *Net
	// Later is set for a turn that is still to come. By then the opponents will have moved, so only the
	// threat to their come-outs is counted.
	Later bool

	view *race.View
	deck Deck
	// team has a bit for each seat of the team to play.
	team uint8
	// leader is the first seat of each seat's team, and size the number of its members.
	leader [race.MaxSeats]race.Seat
	size   [race.MaxSeats]int
	base   [race.MaxSeats]Features
	// Most plays leave the opponents alone, and share the rivals as they stand.
	standing, changed rivals

	// hand is what is left of held once a card of rank has been played.
	hand Hand
	held race.Hand
	rank race.Rank
	// rated remembers our seats' ratings with that hand, since the plays of one card have many in common.
	rated [64]rated
	stamp int

	features Features
	hidden   Hidden
}

// rivals is all that depends on where the opponents are.
type rivals struct {
	Threats
	teams [race.MaxSeats]Rating
	count int
	// jumpTarget grades, for each seat of our team, the nearest opponent before its gate. It is 0 until needed.
	jumpTarget [race.MaxSeats]int
}

type rated struct {
	stamp  int
	key    uint64
	rating Rating
}

// Begin starts a turn. The view's hand may be changed between plays, but nothing else.
func (e *Evaluator) Begin(v *race.View) {
	e.view, e.rank, e.team, e.size = v, 0, 0, [race.MaxSeats]int{}
	e.deck.Read(&v.Rules)
	for seat := range e.seats() {
		e.leader[seat] = 0
		for !v.Teams.Together(e.leader[seat], seat) {
			e.leader[seat]++
		}
		e.size[e.leader[seat]]++
		if v.Teams.Together(seat, v.Turn) {
			e.team |= 1 << seat
		}
	}
	for seat := range e.seats() {
		r := opponent
		if seat == v.Turn {
			r = self
		} else if e.ours(seat) {
			r = partner
		}
		e.base[seat] = tableFeatures(&v.Table, &e.deck, r)
	}
	e.survey(&e.standing, &v.Marbles)
}

func (e *Evaluator) seats() race.Seat { return race.Seat(e.view.Board.Seats()) }

func (e *Evaluator) ours(seat race.Seat) bool { return e.team>>seat&1 != 0 }

// Team names a seat's team by its first seat, and counts its members.
func (e *Evaluator) Team(seat race.Seat) (leader race.Seat, members int) {
	return e.leader[seat], e.size[e.leader[seat]]
}

// Add adds another member's rating to a team's.
func (r *Rating) Add(other Rating) {
	r.Strength, r.Rounds = r.Strength+other.Strength, r.Rounds+other.Rounds
}

func (e *Evaluator) survey(r *rivals, l *race.Layout) {
	if r.Read(&e.view.Table, &e.deck, l); e.Later {
		r.keepComeOuts()
	}
	r.count, r.jumpTarget = 0, [race.MaxSeats]int{}
	var sums [race.MaxSeats]Rating
	for seat := range e.seats() {
		if !e.ours(seat) {
			sums[e.leader[seat]].Add(e.rate(l, seat, r))
		}
	}
	for seat := range e.seats() {
		if leader, members := e.Team(seat); leader == seat && !e.ours(seat) {
			r.teams[r.count] = TeamRating(sums[seat], members)
			r.count++
		}
	}
}

// jumpTarget counts from 1.
func (e *Evaluator) jumpTarget(l *race.Layout, seat race.Seat) int {
	const none, span = 4, 12
	grade := none
	for other := range e.seats() {
		for i := range race.MarblesEach {
			if p := l.At(other.Marble(i)); p.OnTrack() && !e.ours(other) {
				grade = min(grade, (e.view.Board.Distance(seat, p)-race.MarblesEach)/span, none-1)
			}
		}
	}
	return grade + 1
}

// describe fills in a seat's features.
func (e *Evaluator) describe(s *Features, l *race.Layout, seat race.Seat, r *rivals) {
	var m Marbles
	m.Read(e.view.Board, l, seat)
	track := e.view.Board.TrackLength()
	*s = e.base[seat]
	s.addMarbles(&m, track, &e.deck)
	if !e.ours(seat) {
		s.Work = int16(m.Work(track, &e.deck))
		return
	}
	s.Work = int16(m.WorkWith(track, &e.deck, &e.hand, &r.Threats))
	s.addDangers(&m, track, &e.deck, &r.Threats)
	s.addFits(&m, track, &e.deck, &e.hand)
	s.addCards(&e.hand)
	if e.hand.held[jumpKind]+e.hand.held[swapKind] > 0 {
		if r.jumpTarget[seat] == 0 {
			r.jumpTarget[seat] = e.jumpTarget(l, seat)
		}
		s.add(jumpFeature, r.jumpTarget[seat]-1)
	}
}

func (e *Evaluator) rate(l *race.Layout, seat race.Seat, r *rivals) Rating {
	e.describe(&e.features, l, seat, r)
	return e.Net.Rate(&e.features, &e.hidden)
}

// recall is rate, for a seat of our team.
func (e *Evaluator) recall(l *race.Layout, seat race.Seat, r *rivals) Rating {
	if r != &e.standing {
		return e.rate(l, seat, r)
	}
	key := uint64(seat)
	for _, p := range l.Of(seat) {
		key = key<<8 | uint64(p)
	}
	slot := &e.rated[key*0x9e3779b97f4a7c15>>58]
	if slot.stamp != e.stamp || slot.key != key {
		*slot = rated{e.stamp, key, e.rate(l, seat, r)}
	}
	return slot.rating
}

// prepare takes a play's card out of the hand, and returns the rivals as it leaves them.
func (e *Evaluator) prepare(p *race.Play) *rivals {
	v := e.view
	if p.Rank != e.rank || v.Hand != e.held {
		e.rank, e.held = p.Rank, v.Hand
		e.hand.ReadWithout(v, p.Rank)
		e.stamp++
	}
	for seat := range e.seats() {
		if !e.ours(seat) && p.After.Of(seat) != v.Marbles.Of(seat) {
			e.survey(&e.changed, &p.After)
			return &e.changed
		}
	}
	return &e.standing
}

func (e *Evaluator) outlook(l *race.Layout, r *rivals) Outlook {
	var sum Rating
	won := true
	for seat := range e.seats() {
		if e.ours(seat) {
			sum.Add(e.recall(l, seat, r))
			for i := 0; won && i < race.MarblesEach; i++ {
				won = l.At(seat.Marble(i)).InEnding()
			}
		}
	}
	if won {
		return Outlook{Chance: Certain}
	}
	_, members := e.Team(e.view.Turn)
	return contest(TeamRating(sum, members), r.teams[:r.count])
}

// Outlook is how the game stands after a play.
func (e *Evaluator) Outlook(p *race.Play) Outlook { return e.outlook(&p.After, e.prepare(p)) }

// Value is the Net's value of that outlook.
func (e *Evaluator) Value(p *race.Play) int { return e.Net.Value(e.Outlook(p)) }

// SafeValue is what Value would be if no marble of the team were within an opponent's reach.
func (e *Evaluator) SafeValue(p *race.Play) int {
	e.changed = *e.prepare(p)
	e.changed.Threats = Threats{hunters: e.changed.hunters}
	return e.Net.Value(e.outlook(&p.After, &e.changed))
}

// Best is the first of the plays with the highest value.
func (e *Evaluator) Best(plays []race.Play) (best *race.Play, value int) {
	for i := range plays {
		if v := e.Value(&plays[i]); best == nil || v > value {
			best, value = &plays[i], v
		}
	}
	return best, value
}

// Describe gives the features of every seat after a play, for the tuner to learn from.
func (e *Evaluator) Describe(p *race.Play, features *[race.MaxSeats]Features) {
	r := e.prepare(p)
	for seat := range e.seats() {
		e.describe(&features[seat], &p.After, seat, r)
	}
}
