//go:build window

package window

import (
	"bytes"
	"image/jpeg"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/store"
	"marbles/ui/internal/board"
)

// picturesVariable names the folder into which scripts/screenshots.sh has the manual's pictures taken.
const picturesVariable = "MARBLES_PICTURES"

func (p *player) photograph(name string) {
	p.expect("the marbles are still", func(s snapshot) bool { return !s.Moving })
	time.Sleep(700 * time.Millisecond) // pictures are painted in the background
	p.look()
	var file bytes.Buffer
	require.NoError(p.t, jpeg.Encode(&file, p.screenshot(), &jpeg.Options{Quality: 92}))
	require.NoError(p.t, os.WriteFile(filepath.Join(os.Getenv(picturesVariable), name+".jpg"), file.Bytes(), 0o644))
}

func TestTakeTheManualsPictures(t *testing.T) {
	if os.Getenv(picturesVariable) == "" {
		t.Skip("run by scripts/screenshots.sh")
	}
	p := newDesk(t, 1280, 800).open("")
	p.press("Boards and challenges")
	p.press("Practice")
	p.press("Start")
	p.press("Verdicts")
	p.jump(centreGame[:6*9])
	p.click(p.hole("c1"))
	p.expect("the landings are judged", func(s snapshot) bool { return len(s.Offer.Targets) > 0 && s.Offer.Targets[0].Sign != board.Target })
	p.see("A perfect finish is possible.")
	p.photograph("solitaire")

	p.key("ctrl+1")
	p.press("French board")
	p.photograph("boards")

	d := newDesk(t, 1280, 800)
	p = d.open(d.file(midGame(t)))
	p.spots()
	p.click(p.look().Offer.Movable[0])
	p.photograph("table")
}

// midGame is a saved game for four in which the first seat, the only person, has a 7 to split.
func midGame(t *testing.T) string {
	const seed = 3
	setup, err := race.ParseSetup("seats=4 teams=ABAB release=faces headstart=yes")
	require.NoError(t, err)
	r := race.NewRecord(setup, seed, []game.Player{{}, {Computer: "normal"}, {Computer: "normal"}, {Computer: "normal"}}, time.Now())
	session, err := race.Replay(r)
	require.NoError(t, err)
	for {
		state := session.State()
		v := state.View(state.Table().Turn)
		for slot := range v.Hand.Len() {
			if len(r.Turns) > 70 && v.Seat == 0 && v.Hand[slot].Rank() == 7 && v.Playable(slot) == nil {
				saved, err := store.Encode(r)
				require.NoError(t, err)
				return string(saved)
			}
		}
		steps, err := bot.Choose(t.Context(), bot.Normal, v, seed)
		require.NoError(t, err)
		for _, step := range steps {
			_, err := session.Stage(step)
			require.NoError(t, err)
		}
		require.NoError(t, session.Commit())
		r.Turns = append(r.Turns, session.Turns()[len(r.Turns)].String())
	}
}
