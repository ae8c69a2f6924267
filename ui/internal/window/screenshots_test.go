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

	"marbles/ui/internal/board"
)

// picturesVariable names the folder into which scripts/screenshots.sh has the manual's pictures taken.
const picturesVariable = "MARBLES_PICTURES"

func (p *player) photograph(name string) {
	p.expect("the marbles are still", func(s sight) bool { return !s.Moving })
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
	p.expect("the landings are judged", func(s sight) bool { return len(s.Offer.Targets) > 0 && s.Offer.Targets[0].Sign != board.Target })
	p.see("A perfect finish is possible.")
	p.photograph("solitaire")

	p.key("ctrl+1")
	p.press("French board")
	p.photograph("boards")

	p = newDesk(t, 1280, 800).openTable()
	p.photograph("table")
}

// openTable opens a game for four, with a marble lifted for a split.
func (d *desk) openTable() *player {
	p := d.open(d.file("marbles=S,8,30,66,E5/S,S,26,35,E4/S,S,44,57,E5/S,S,12,62,E3 turn=1 hand=A,7,8,9,K,JK teams=ABAB"))
	p.liftCurtain("Red")
	p.press("7")
	p.click(30)
	return p
}
