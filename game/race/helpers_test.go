package race

import (
	"maps"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"marbles/game"
)

// drawRules need not make a game.
func drawRules(t *rapid.T) (r Rules) {
	for rank, powers := range rapid.SampledFrom(shorthandCards).Draw(t, "cards").table {
		r = r.WithCard(Rank(rank), powers)
	}
	for _, o := range Options() {
		r = o.Choose(r, rapid.SampledFrom(o.Values).Draw(t, o.Name))
	}
	names := rapid.SliceOfN(rapid.SampledFrom(slices.Sorted(maps.Keys(powersByName))), 1, 4)
	for _, rank := range rapid.SliceOfN(rapid.SampledFrom(AllRanks()), 0, 12).Draw(t, "changed") {
		powers, _ := parsePowers(strings.Join(names.Draw(t, "powers"), ","))
		r = r.WithCard(rank, powers)
	}
	return r
}

func drawTeams(t *rapid.T, seats int) Teams {
	letters := rapid.SliceOfN(rapid.SampledFrom([]string{"A", "B", "C"}), seats, seats).Draw(t, "teams")
	teams, _ := ParseTeams(strings.Join(letters, ""), seats) // if they are not allowed, everyone plays alone
	return teams
}

// drawPosition crowds marbles round the gates and into the ending zones, where the rules are.
func drawPosition(t *rapid.T) Position {
	seats := rapid.IntRange(MinSeats, MaxSeats).Draw(t, "seats")
	p := Position{Table: Setup{Seats: seats}.Table()}
	p.Rules, p.Teams, p.Turn = drawRules(t), drawTeams(t, seats), Seat(rapid.IntRange(0, seats-1).Draw(t, "turn"))
	p.Discards[p.Turn] = rapid.Uint8Range(0, 5).Draw(t, "discards")
	for s := range Seat(seats) {
		zones := rapid.SampledFrom([][]Zone{{Start, Track, Ending}, {Track}, {Ending}, {Start, Ending}}).Draw(t, "zones")
		for i := range MarblesEach {
			place := E1 + Place(i)
			switch rapid.SampledFrom(zones).Draw(t, "zone") {
			case Start:
				continue
			case Track:
				near := rapid.SampledFrom([]Seat{s, p.Turn}).Draw(t, "near")
				place = p.Board.along(Place(p.Board.Gate(near)), rapid.IntRange(-12, 12).Draw(t, "offset"))
			}
			_ = p.Marbles.set(p.Board, s.Marble(i), place.String()) // if the hole is taken, it stays in start
		}
	}
	p.Marbles = p.Marbles.sorted()
	p.Hand, _ = ParseHand(strings.Join(rapid.SliceOfN(rapid.SampledFrom(rankNames[1:]), 1, 3).Draw(t, "hand"), ","))
	return p
}

// marbleAt is the marble of a seat, counted from 1, at a place such as 20 or E3.
func (v View) marbleAt(seat int, place string) game.Marble {
	p, _ := parsePlace(place)
	places := v.Marbles.Of(Seat(seat - 1))
	return Seat(seat - 1).Marble(slices.Index(places[:], p))
}

func steps(text string) (all []Step) {
	for word := range strings.FieldsSeq(text) {
		step, err := parseStep(word)
		if err != nil {
			panic(err)
		}
		all = append(all, step)
	}
	return all
}
