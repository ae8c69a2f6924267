package eval

import "marbles/game/race"

// Chances gives each seat its side's chance of winning, out of Certain, when every hand is known. A hand is
// as it stands between its seat's turns, before any draw. e is scratch space.
func (j *Judge) Chances(e *Evaluator, table race.Table, hands *[race.MaxSeats]race.Hand) (chances [race.MaxSeats]int) {
	e.Net = j.Net
	var sides [race.MaxSeats]Rating
	v := race.View{Table: table}
	for v.Turn = range race.Seat(table.Board.Seats()) {
		e.Begin(&v)
		e.hand.read(&v.Rules, hands[v.Turn])
		var sum Rating
		for seat := range e.seats() {
			if e.ours(seat) {
				sum.Add(e.rate(&v.Marbles, seat, &e.standing))
			}
		}
		// A side is rated by each of its members' hands in turn, and gets the mean.
		leader, members := e.Team(v.Turn)
		rating := TeamRating(sum, members)
		sides[leader].Add(Rating{rating.Strength / members, rating.Rounds / members})
	}
	total := 0
	for side := range e.seats() {
		if e.leader[side] != side {
			continue
		}
		rivals := e.changed.teams[:0]
		for other := range e.seats() {
			if e.leader[other] == other && other != side {
				rivals = append(rivals, sides[other])
			}
		}
		chances[side] = j.Open.Correct(&table, contest(sides[side], rivals).Chance)
		total += chances[side]
	}
	shares := chances
	for seat := range e.seats() {
		chances[seat] = int(int64(shares[e.leader[seat]]) * Certain / int64(total))
	}
	return chances
}
