// Package ui is the window: navigation, menus, settings and help.
package ui

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"

	"marbles/game/solitaire/notation"
	"marbles/game/store"
	"marbles/resources"
	"marbles/ui/internal/app"
	"marbles/ui/internal/desktop"
	"marbles/ui/internal/desktop/alert"
	"marbles/ui/internal/desktop/display"
	"marbles/ui/internal/importer"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/lobby"
	"marbles/ui/internal/sound"
	"marbles/ui/internal/words"
)

// Metadata reads the text of FyneApp.toml, and panics if that is not what it is.
func Metadata(manifest string) fyne.AppMetadata {
	var m struct {
		Details struct {
			Name, ID, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if _, err := toml.Decode(manifest, &m); err != nil {
		panic(err)
	}
	return fyne.AppMetadata{
		ID: m.Details.ID, Name: m.Details.Name, Version: m.Details.Version, Build: m.Details.Build,
		Icon: fyne.NewStaticResource("icon.png", resources.Icon), Migrations: m.Migrations, Release: true,
	}
}

// Run opens the window, on the file at path unless that is empty, and returns when it is closed.
// It must be called from the main goroutine.
func Run(about fyne.AppMetadata, path string) error {
	file := readFirst(path)
	if file != nil {
		// A list with a bad jump still has a part to show.
		if _, partly := errors.AsType[*notation.JumpError](file.err); file.err != nil && !partly {
			return fmt.Errorf("cannot open %s: %w", path, file.err)
		}
	}
	return run(about, file.begin)
}

// Launch is Run for a program that has no terminal. A file that cannot be opened is reported in the
// window, and any error that it returns has been shown on the desktop.
func Launch(about fyne.AppMetadata, path string) error {
	words.Use(app.Settings{}.Spoken()) // until the settings are read
	err := run(about, readFirst(path).begin)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, display.ErrNoDisplay):
		_ = alert.Show(words.L("Marbles cannot start"), words.L("There is no display to open a window on. Under Wayland, Marbles needs XWayland."))
	case errors.Is(err, display.ErrNoOpenGL):
		_ = alert.Show(words.L("Marbles cannot start"), words.L("The window needs OpenGL 2.1, which this display does not offer. Install or update the graphics driver."))
	default:
		_ = alert.Show(words.L("Your latest changes could not be saved."), errors.Unwrap(err).Error())
	}
	return err
}

// readFirst reads the file that the window is to open on, if there is one.
func readFirst(path string) *opened {
	if path == "" {
		return nil
	}
	var file opened
	file.Opened, file.err = importer.File(path)
	return &file
}

// begin shows the file, if there is one.
func (o *opened) begin(sh *shell) {
	if o != nil {
		sh.present(*o)
	}
}

// run opens the window on the front page, and has begin go on from there.
func run(about fyne.AppMetadata, begin func(*shell)) (err error) {
	if err := display.Check(); err != nil {
		return err
	}
	// Nearly all that a start allocates stays in use, so collecting then is wasted. Later the heap is
	// mostly pictures, which are cheap to scan, so collecting often keeps it small at little cost.
	debug.SetGCPercent(-1)
	a := display.NewApp(about)

	// Once the window has closed, Fyne would run posted functions on their workers.
	var closed atomic.Bool
	clock := app.RealClock()
	clock.Post = func(f func()) {
		if !closed.Load() {
			fyne.Do(f)
		}
	}
	// Reading the settings can raise a notice before there is a window to show it in.
	var early []store.Notice
	tell := func(n store.Notice) { early = append(early, n) }
	files := store.Open(desktop.DataFolder(), desktop.Computer(), func(n store.Notice) { clock.Post(func() { tell(n) }) })
	defer func() {
		closed.Store(true)
		if unsaved := files.Close(); unsaved != nil && err == nil {
			err = fmt.Errorf("the last changes could not be saved: %w", unsaved)
		}
	}()
	settings := store.LoadSettings[app.Settings](files)
	words.Use(settings.Spoken())
	a.Settings().SetTheme(settings.Theme())
	w, err := display.New(a, about.Name, fyne.NewSize(settings.Window.Width, settings.Window.Height))
	if err != nil {
		return err
	}
	player := sound.New()
	defer player.Close()
	env := app.NewEnv(w, clock, files, settings, player.Play)
	// Starting OpenGL and reading the fonts are the slow parts of a start, and an empty window needs no font.
	var fonts sync.WaitGroup
	fonts.Go(kit.LoadFonts)
	if err := w.Open(settings.Window.FullScreen); err != nil {
		return err
	}
	w.GuardTouches()
	fonts.Wait()
	var sh *shell
	start := func() {
		time.AfterFunc(time.Second/4, func() { debug.SetGCPercent(25); debug.FreeOSMemory() })
		sh = newShell(env)
		sh.race.Phones.Networks, sh.race.Phones.StayAwake = lobby.OwnNetworks, display.StayAwake
		tell = sh.notice
		for _, n := range early {
			tell(n)
		}
		sh.front()
		begin(sh)
		sh.After(context.Background(), checkAfter, func() { sh.takeIn(files.Check) })
		a.Lifecycle().SetOnEnteredForeground(func() { sh.takeIn(files.Gather) })
	}
	if files.NeedsUpgrade() {
		debug.SetGCPercent(200)
		upgrade(env, start)
	} else {
		start()
	}
	a.Lifecycle().SetOnExitedForeground(func() {
		env.Away()
		// After Alt+Tab, GLFW goes on to fake the release of Alt, at which Fyne opens the first menu.
		clock.Post(w.CloseMenus)
	})
	desktop.OnHangUp(func() { clock.Post(a.Quit) }) // as Fyne does for SIGTERM
	w.SetMaster()
	a.Run()

	closed.Store(true)
	if sh != nil {
		sh.close()
		sh.race.Phones.Quit()
	}
	return nil
}

// checkAfter keeps the reading of the whole database out of the way of the start.
const checkAfter = time.Second
