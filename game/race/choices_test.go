package race

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"marbles/game"
	"marbles/game/internal/seeded"
)

// happened reads what a move did off the tables before and after it.
func happened(before, after Table, c Choice) (all []Consequence) {
	for m := range game.Marble(before.Board.Marbles()) {
		from, to := before.Marbles.At(m), after.Marbles.At(m)
		lost, ours := before.Board.Distance(Owner(m), to)-before.Board.Distance(Owner(m), from), before.Teams.Together(before.Turn, Owner(m))
		add := func(o Outcome, holes int) { all = append(all, Consequence{o, m, Owner(m) == before.Turn, holes}) }
		swapped := c.Kind == Swap && m == c.With
		if m != c.Marble && !swapped && from != to || m == c.Marble && to != c.Step.to {
			add(map[[2]bool]Outcome{{true, true}: SendsPartnerBack, {true, false}: Captures, {false, true}: LiftsPartner}[[2]bool{to == InStart, ours}], 0)
		}
		switch {
		case m != c.Marble && (!swapped || !ours), from == InStart || to == InStart:
		case from.InEnding() != to.InEnding():
			add(map[bool]Outcome{true: GoesIn, false: LeavesEnding}[to.InEnding()], 0)
		case lost > 0 && c.Count > 0:
			add(LosesLap, 0)
		case lost > 0 && (c.Count == 0 || to.InEnding()):
			add(LosesGround, lost)
		case lost < 0 && c.Count < 0:
			add(SavesLap, 0)
		}
	}
	return all
}

func TestChoicesLeadToEveryPlayAndEachConsequenceIsWhatHappens(t *testing.T) {
	seen := map[Outcome]bool{}
	seeded.Check(t, func(t *rapid.T) {
		for range 2 {
			p := drawPosition(t)
			start := View{Table: p.Table, Seat: p.Turn, Hand: p.Hand}
			var reached []Play
			var walk func(staged []Step, rank Rank)
			walk = func(staged []Step, rank Rank) {
				c := start.Choices(staged)
				if c.Whole() {
					reached = append(reached, Play{After: c.now.table.Marbles, Rank: rank})
				}
				require.Equal(t, c.Next == EndPlay, len(c.Ways) == 0, "no dead end")
				for _, way := range c.Ways.Distinct() {
					then := start.Choices(slices.Concat(staged, way.Steps))
					require.ElementsMatch(t, happened(c.now.table, then.now.table, way), way.Consequences, "%v in %v", way.Step, p)
					require.Equal(t, then.now.table.Where(way.Marble), way.Ends)
					require.Equal(t, way.Consequences, then.Made[len(then.Made)-1].Consequences)
					for _, k := range way.Consequences {
						seen[k.Outcome] = true
					}
					walk(slices.Concat(staged, way.Steps), rank)
				}
			}
			for _, card := range start.Choices(nil).Cards {
				if require.Equal(t, card.Why == nil, len(card.Ways) > 0); card.Why == nil {
					walk(card.Pick, card.Card.Rank())
				}
			}
			require.ElementsMatch(t, results(start.Plays()), results(Distinct(reached)))
		}
	})
	assert.Len(t, seen, int(SavesLap)+1)
}

func results(plays []Play) (all []Play) {
	for _, p := range plays {
		all = append(all, Play{After: p.After.sorted(), Rank: p.Rank})
	}
	return all
}

func TestAMoveSaysWhereItEndsAndWhatItDoes(t *testing.T) {
	for _, c := range []struct {
		position string
		toGate   int
		outcomes []Outcome
	}{
		{"marbles=S,S,S,S,8/S,S,S,S,S hand=8", 3, []Outcome{SavesLap}},
		{"marbles=S,S,S,S,1/S,S,S,S,S hand=K gate=overshoot", 64, []Outcome{LosesLap}},
		{"marbles=S,S,S,S,E1/S,S,S,S,68 hand=8", 7, []Outcome{LeavesEnding, Captures}},
		{"marbles=S,S,S,S,0/S,S,S,S,10 hand=JK", 65, []Outcome{LosesGround, Captures}},
	} {
		ways := at(t, c.position+" turn=1").mover().Choices(nil).Ways
		require.Len(t, ways, 1, c.position)
		var outcomes []Outcome
		for _, k := range ways[0].Consequences {
			outcomes = append(outcomes, k.Outcome)
		}
		assert.Equal(t, []any{c.toGate, c.outcomes}, []any{ways[0].Ends.ToGate, outcomes}, c.position)
	}
}

func TestARoundTellsEachSeatWhatBefellItsMarbles(t *testing.T) {
	const line = "marbles=S,S,S,10,20/S,S,S,13,34/S,S,S,S,30/S,S,S,S,S teams=ABAB turn=1 hand=7"
	s := session(t, line, at(t, line).mover().Hand[0].String()+" 1a-13 3a-34")
	players := []game.Player{{Name: "Ann"}, {Name: "Ben"}, {Name: "Cy"}, {Name: "Di"}}
	round := NewLog(s, game.Record{Players: players}).Round(0, 1)
	assert.Empty(t, round.Fates(0))
	assert.Equal(t, []Fate{{SentBack, "Ann", 2}}, round.Fates(1))
	assert.Equal(t, []Fate{{Moved, "Ann", 1}}, round.Fates(2))
	assert.Len(t, round.Trails(1), 4)
}
