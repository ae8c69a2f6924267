//go:build window

package window

import (
	"image"
	"io"
	"log"
	"net/netip"
	"os"
	"testing"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/ui"
	"marbles/ui/internal/board"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/window/meter"
)

// The test binary is also the program under test. Run with this variable set, it opens the real
// window and answers questions about it, so that tests need not know where things are.
const probeVariable = "MARBLES_PROBE"

// With this set too, it starts as it does from a desktop's launcher.
const launchVariable = "MARBLES_PROBE_LAUNCH"

func TestMain(m *testing.M) {
	path, probing := os.LookupEnv(probeVariable)
	if !probing {
		var err error
		if programs.dir, err = os.MkdirTemp("", "marbles-programs"); err != nil {
			log.Fatal(err)
		}
		status := m.Run()
		_ = os.RemoveAll(programs.dir)
		os.Exit(status)
	}
	manifest, err := os.ReadFile("../../../FyneApp.toml")
	if err != nil {
		log.Fatal(err)
	}
	go meter.Serve(look)
	run := ui.Run
	if os.Getenv(launchVariable) != "" {
		run = ui.Launch
	}
	if at := os.Getenv(phonesVariable); at != "" {
		run = func(about fyne.AppMetadata, path string) error {
			return ui.RunWithPhones(about, path, netip.MustParseAddrPort(at), io.Discard)
		}
	}
	if err := run(ui.Metadata(string(manifest)), path); err != nil {
		log.Fatal(err)
	}
}

// snapshot is what the window shows, in screen pixels.
type snapshot struct {
	Texts []string
	// Things are the enabled widgets that have a Label method: buttons and cards.
	Things []thing
	// Spots is where each spot of the board is, once the board is painted.
	Spots []image.Point
	// Marbles is each marble's spot.
	Marbles []game.Spot
	Offer   board.Offer
	Moving  bool
	Scale   float32
}

type thing struct {
	Label string
	At    image.Point
}

func look() snapshot {
	var s snapshot
	c := fyne.CurrentApp().Driver().AllWindows()[0].Canvas()
	s.Scale = c.Scale()
	pixel := func(p fyne.Position) image.Point { return image.Pt(c.PixelCoordinateForPosition(p)) }
	for _, seen := range uitest.Tree(c) {
		if off, ok := seen.Object.(fyne.Disableable); !seen.Shown || ok && off.Disabled() {
			continue
		}
		switch o := seen.Object.(type) {
		case *kit.Text:
			s.Texts = append(s.Texts, o.String())
		case *board.Board:
			if s.Marbles, s.Offer, s.Moving = o.Spots(), o.Offered(), o.Moving(); o.Painted() {
				for _, spot := range o.Layout().Spots {
					s.Spots = append(s.Spots, pixel(seen.At.Add(o.Where(spot))))
				}
			}
		case interface{ Label() string }:
			size := seen.Object.Size()
			s.Things = append(s.Things, thing{o.Label(), pixel(seen.At.AddXY(size.Width/2, size.Height/2))})
		}
	}
	return s
}
