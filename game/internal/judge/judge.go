package judge

import (
	"math"

	"marbles/game/race"
)

// Won is the score of a play that wins the game.
const Won = 1 << 20

// Judge scores the plays of one turn at a time. It keeps scratch space, so it belongs to one goroutine.
type Judge struct {
	Net *Net

	view *race.View
	// leader is the first seat of each seat's team, and size the number of its members.
	leader [race.MaxSeats]race.Seat
	size   [race.MaxSeats]int
	base   [race.MaxSeats]Sight
	// Most plays capture nothing, and share the rivals as they stand.
	standing, changed rivals
	rank              race.Rank
	hand              Hand
	hidden            [Units]int32
}

// rivals is all that depends on where the opponents are.
type rivals struct {
	Threats
	strength int
	// jokerTarget grades, for each seat of our team, the nearest opponent before its gate.
	jokerTarget [race.MaxSeats]int
}

// Look begins a turn.
func (j *Judge) Look(v *race.View) {
	j.view, j.rank, j.size = v, 0, [race.MaxSeats]int{}
	for seat := range j.seats() {
		j.leader[seat] = 0
		for !v.Teams.Together(j.leader[seat], seat) {
			j.leader[seat]++
		}
		j.size[j.leader[seat]]++
	}
	for seat := range j.seats() {
		r := opponent
		if seat == v.Turn {
			r = self
		} else if j.ours(seat) {
			r = partner
		}
		j.base[seat] = tableSight(&v.Table, r)
	}
	j.survey(&j.standing, &v.Marbles)
}

func (j *Judge) seats() race.Seat { return race.Seat(j.view.Board.Seats()) }

func (j *Judge) ours(seat race.Seat) bool { return j.leader[seat] == j.leader[j.view.Turn] }

// Team names a seat's team by its first seat, and gives the number by which twice the sum of its
// members' scores is divided to give its strength.
func (j *Judge) Team(seat race.Seat) (leader race.Seat, divisor int) {
	return j.leader[seat], max(j.size[j.leader[seat]], 2)
}

func (j *Judge) survey(r *rivals, l *race.Layout) {
	r.Read(&j.view.Table, l)
	var (
		sums  [race.MaxSeats]int
		sight Sight
	)
	for seat := range j.seats() {
		if j.ours(seat) {
			r.jokerTarget[seat] = j.jokerTarget(l, seat)
		} else {
			j.see(&sight, l, seat, r)
			sums[j.leader[seat]] += j.Net.Score(&sight, &j.hidden)
		}
	}
	r.strength = math.MinInt32 / 2
	for seat := range j.seats() {
		if leader, divisor := j.Team(seat); leader == seat && !j.ours(seat) {
			r.strength = either(r.strength, 2*sums[seat]/divisor)
		}
	}
}

func (j *Judge) jokerTarget(l *race.Layout, seat race.Seat) int {
	const none, span = 4, 12
	grade := none
	if j.view.Hand.Slot(race.Joker) < 0 {
		return grade
	}
	for other := range j.seats() {
		for i := range race.MarblesEach {
			if p := l.At(other.Marble(i)); p.OnTrack() && !j.ours(other) {
				grade = min(grade, (j.view.Board.Distance(seat, p)-race.MarblesEach)/span, none-1)
			}
		}
	}
	return grade
}

// see describes a seat, and reports whether its marbles are all in.
func (j *Judge) see(s *Sight, l *race.Layout, seat race.Seat, r *rivals) bool {
	var m Marbles
	m.Read(j.view.Board, l, seat)
	track := j.view.Board.TrackLength()
	*s = j.base[seat]
	s.addMarbles(&m, track)
	if !j.ours(seat) {
		s.Work = int16(m.Work(track))
	} else {
		s.Work = int16(m.WorkWith(track, &j.hand, &r.Threats))
		s.addDangers(&m, track, &r.Threats)
		s.addFits(&m, track, &j.hand)
		if j.hand.joker {
			s.add(jokerFeature, r.jokerTarget[seat])
		}
	}
	if seat == j.view.Turn {
		s.addCards(&j.hand)
	}
	return m.Ending == AllIn
}

// prepare takes a play's card out of the hand, and returns the rivals as it leaves them.
func (j *Judge) prepare(p *race.Play) *rivals {
	v := j.view
	if p.Rank != j.rank {
		j.rank = p.Rank
		j.hand.ReadWithout(v, p.Rank)
	}
	for seat := range j.seats() {
		if !j.ours(seat) && p.After.Of(seat) != v.Marbles.Of(seat) {
			j.survey(&j.changed, &p.After)
			return &j.changed
		}
	}
	return &j.standing
}

// Score is the log of the odds that the team to play wins after a play, in units of One.
func (j *Judge) Score(p *race.Play) int {
	r := j.prepare(p)
	var sight Sight
	sum, allIn := 0, true
	for seat := range j.seats() {
		if j.ours(seat) {
			allIn = j.see(&sight, &p.After, seat, r) && allIn
			sum += j.Net.Score(&sight, &j.hidden)
		}
	}
	if allIn {
		return Won
	}
	_, divisor := j.Team(j.view.Turn)
	return 2*sum/divisor - r.strength
}

// Best is the first of the plays with the highest score.
func (j *Judge) Best(plays []race.Play) (best *race.Play, score int) {
	for i := range plays {
		if s := j.Score(&plays[i]); best == nil || s > score {
			best, score = &plays[i], s
		}
	}
	return best, score
}

// Sights describes every seat after a play, for the tuner to learn from.
func (j *Judge) Sights(p *race.Play, sights *[race.MaxSeats]Sight) {
	r := j.prepare(p)
	for seat := range j.seats() {
		j.see(&sights[seat], &p.After, seat, r)
	}
}
