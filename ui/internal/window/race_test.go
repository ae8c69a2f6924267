//go:build window

package window

import (
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/solitaire"
	"marbles/game/solitaire/solver"
	"marbles/ui/internal/uitest"
)

// inspectVariable names a folder in which tests leave pictures of their screens, for someone to look at.
const inspectVariable = "MARBLES_INSPECT"

func (p *player) inspect(name string) {
	folder := os.Getenv(inspectVariable)
	if folder == "" {
		return
	}
	time.Sleep(time.Second) // for the pictures to be painted
	p.look()
	file, err := os.Create(filepath.Join(folder, name+".png"))
	require.NoError(p.t, err)
	require.NoError(p.t, png.Encode(file, p.screenshot()))
	require.NoError(p.t, file.Close())
}

func jumpNames(jumps []solitaire.Jump) string {
	var names []string
	for _, j := range jumps {
		names = append(names, solitaire.English().JumpName(j))
	}
	return strings.Join(names, " ")
}

// puzzle reads the English board, once it has marbles to move.
func (p *player) puzzle() solitaire.Puzzle {
	p.t.Helper()
	s := p.expect("there are marbles to move", func(s snapshot) bool { return len(s.Offer.Movable) > 0 && s.Spots != nil })
	return uitest.PuzzleOf(s.Marbles, s.Offer)
}

func (p *player) solve() { p.jump(jumpNames(solver.Solve(p.t.Context(), p.puzzle()).Jumps)) }

func TestARaceOfThreeRounds(t *testing.T) {
	t.Parallel()
	p := newDesk(t, 1024, 640).open("")
	p.press("Challenges")
	p.press("Race")
	p.find("Start the race")
	p.key("ctrl+a")
	p.xdo("type Ann")
	p.press("6 marbles")
	p.inspect("race-plan")
	p.press("Start the race")
	seen := map[solitaire.Puzzle]bool{}
	for turn, name := range []string{"Ann", "Player 2", "Player 2", "Ann", "Ann", "Player 2"} {
		assert.Empty(t, p.see("Pass to "+name).Marbles)
		p.inspect("race-pass")
		p.press("I am ready")
		puzzle := p.puzzle()
		seen[puzzle] = true
		assert.Equal(t, 6, puzzle.Start.Count())
		p.see([]string{"You set the mark to beat", "To beat: "}[turn%2])
		p.inspect("race-turn")
		if name == "Ann" {
			p.solve()
		} else {
			p.jump(jumpNames(uitest.Miss(puzzle)))
		}
		p.press("Continue")
	}
	assert.Len(t, seen, 6)
	p.see("Ann wins the race")
	p.see("Ann  1 – 0  Player 2")
	p.inspect("race-standings")
}
