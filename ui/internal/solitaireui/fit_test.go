package solitaireui

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
	"marbles/ui/internal/app"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

// wordiest finds a small lost position, with a chain to begin, for each way in which the coach words a reason.
func wordiest(t *testing.T) []solitaire.Setup {
	type wording struct {
		cause          solver.Cause
		double, finish bool
	}
	b, random, seen := solitaire.English(), rand.New(rand.NewPCG(1, 2)), map[wording]bool{}
	var setups []solitaire.Setup
	for range 300 {
		p := solitaire.Classics()[0]
		p.Start = solitaire.Position{}
		for _, h := range random.Perm(b.Holes())[:12] {
			p.Start = p.Start.With(solitaire.Hole(h))
		}
		jumps := b.Jumps(p.Start)
		if len(jumps) == 0 || len(b.JumpsFrom(p.Start.After(jumps[0]), jumps[0].To)) == 0 {
			continue
		}
		c := solver.New(p)
		e := c.Why(t.Context(), p.Start.After(jumps[0]))
		c.Close()
		if w := (wording{e.Cause, e.Double.Count() > 0, e.Need > e.Marbles.Count()}); e.Verdict == solver.Lost && !seen[w] {
			seen[w], setups = true, append(setups, solitaire.Setup{Puzzle: p, Chains: true})
		}
	}
	require.GreaterOrEqual(t, len(setups), 4)
	return setups
}

func TestTheCoachsLongestWordsFitTheLeastWindow(t *testing.T) {
	setups := wordiest(t)
	for _, language := range []words.Language{"de", "fr"} {
		b := uitest.Least(t, language, app.Settings{Solitaire: app.SolitaireSettings{Verdicts: true}}).As("Ann")
		s := player{uitest.Solitaire{Bench: b}, t, Screens{Env: b.Env}}
		for _, setup := range setups {
			jump, c := setup.Board.Jumps(setup.Start)[0], solver.New(setup.Puzzle)
			reason := c.Why(t.Context(), setup.Start.After(jump))
			c.Close()
			if reason.Cause == solver.NoSimpleCause {
				continue
			}
			why := words.Window().Why(reason)
			s.screens.start(setup, game.Practice)
			if s.Jump(setup.Board.JumpName(jump)); reason.Cause == solver.Shortage {
				proof := s.Button(words.L("Show the proof"))
				assert.NotContains(t, s.Words(), why, "nobody has to count unless they ask")
				s.Fits("the offer of a proof")
				proof.OnTap()
			}
			s.See(why)
			s.Fits(why)
			if reason.Cause == solver.Shortage {
				continue
			}
			s.screens.Review(solitaire.NewRecord(setup, game.Classic, s.Now()), nil)
			s.Jump(setup.Board.JumpName(jump))
			s.See(why)
			s.Fits(why)
		}
	}
}

func TestTheFullestEndingsFitTheLeastWindow(t *testing.T) {
	cross, err := solitaire.ParseSetup(crossPattern + " chains=yes")
	require.NoError(t, err)
	for _, language := range words.Languages() {
		b := uitest.Least(t, language, app.Settings{}).As("Ann")
		s, w := player{uitest.Solitaire{Bench: b}, t, Screens{Env: b.Env}}, words.Window()
		for _, g := range []struct {
			mode  game.Mode
			jumps string
			says  []string
		}{
			{game.Classic, "d3-f3 d5-d3 d3-d1", []string{w.TryAgain(3), words.L("Learn to win: take the course")}},
			{game.Practice, "d3-d1 d4-d6", []string{w.AgainstOwnBest(4, 3, false), w.AgainstFewest(4, 1, solver.Outlook{Left: 3})}},
			{solitaire.Timed, crossSolution, []string{words.L("Par!"), words.L("Your first perfect finish!")}},
		} {
			s.screens.start(cross, g.mode)
			s.Jump(g.jumps[:5])
			s.Wait(time.Second)
			s.Jump(g.jumps[5:])
			for _, text := range g.says {
				s.See(text)
			}
			s.Fits(fmt.Sprint(g.mode, " in ", language))
		}
	}
}
