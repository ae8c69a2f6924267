//go:build window && linux

package display

import (
	"bufio"
	"bytes"
	"image"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.3/glfw"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	about = fyne.AppMetadata{ID: "games.marbles.test", Name: "Marbles", Migrations: map[string]bool{"fyneDo": true}}
	// preferences is Fyne's file, left empty as by a program that was killed while it wrote.
	preferences string
	startLog    bytes.Buffer
)

// TestMain gives the main thread to Fyne's real driver, on an X server of its own.
func TestMain(m *testing.M) {
	dir := must(os.MkdirTemp("", "display"))
	defer func() { _ = os.RemoveAll(dir) }()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-terminate", "-nolisten", "tcp")
	out := must(server.StdoutPipe())
	check(server.Start())
	defer func() { _ = server.Process.Signal(syscall.SIGTERM) }()
	check(os.Setenv("DISPLAY", ":"+strings.TrimSpace(must(bufio.NewReader(out).ReadString('\n')))))
	check(os.Setenv("XDG_CONFIG_HOME", dir))
	check(os.Setenv("DBUS_SESSION_BUS_ADDRESS", "unix:path="+filepath.Join(dir, "no-bus")))
	check(Check())
	preferences = filepath.Join(dir, "fyne", about.ID, "preferences.json")
	check(os.MkdirAll(filepath.Dir(preferences), 0o700))
	check(os.WriteFile(preferences, nil, 0o600))

	log.SetOutput(&startLog)
	a := NewApp(about)
	log.SetOutput(os.Stderr)
	a.NewWindow("Fyne quits with its last window")
	go func() {
		m.Run()
		fyne.Do(a.Quit)
	}()
	a.Run()
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// inWindow runs try on the UI goroutine, where a test may assert but not require.
func inWindow(t *testing.T, try func(fyne.Window, *glfw.Window)) {
	t.Setenv(scaleVariable, "1")
	t.Setenv(noDetectionVariable, "1")
	fyne.DoAndWait(func() {
		w := fyne.CurrentApp().NewWindow(t.Name())
		defer w.Close()
		w.SetMainMenu(fyne.NewMainMenu(fyne.NewMenu("Game", fyne.NewMenuItem("Open", func() {}))))
		w.SetContent(canvas.NewRectangle(nil))
		w.SetPadded(false)
		w.Resize(fyne.NewSize(400, 300))
		assert.Nil(t, nativeOf(w), "before it opens")
		if native := show(w); assert.NotNil(t, native) {
			try(w, native)
		}
	})
}

func TestFyneNeitherReadsNorWritesItsPreferences(t *testing.T) {
	assert.Empty(t, startLog.String())
	fyne.CurrentApp().Preferences().SetString("as the file dialog does", "yes")
	assert.Empty(t, must(os.ReadFile(preferences)))
	assert.Equal(t, about.ID, fyne.CurrentApp().Metadata().ID, "by which the desktop knows who keeps it awake")
}

func TestFyneDrawsInTheGLFWWindowThatIsFound(t *testing.T) {
	inWindow(t, func(w fyne.Window, native *glfw.Window) {
		assert.Equal(t, image.Pt(400, 300), image.Pt(native.GetSize()))
		assert.Equal(t, driver.X11WindowContext{WindowHandle: uintptr(native.GetX11Window())}, systemContext(w))
	})
}

func TestFyneHearsOfInputAndSizeByCallbacksThatCanBeWrapped(t *testing.T) {
	inWindow(t, func(w fyne.Window, native *glfw.Window) {
		assert.NotNil(t, native.SetPosCallback(nil))
		assert.NotNil(t, native.SetMouseButtonCallback(nil))

		var typed fyne.KeyName
		w.Canvas().SetOnTypedKey(func(e *fyne.KeyEvent) { typed = e.Name })
		struck := native.SetKeyCallback(nil)
		for _, key := range []glfw.Key{glfw.KeyEnter, glfw.KeyKPEnter, glfw.KeySpace, glfw.KeyEscape} {
			struck(native, key, glfw.GetKeyScancode(key), glfw.Press, 0)
			assert.Equal(t, keyName(key, 0), typed, "at once, and by the name that a touch has")
		}

		native.SetSizeCallback(nil)(native, 500, 350)
		assert.Equal(t, fyne.NewSize(500, 350), w.Canvas().Size())
	})
}

func TestTheMenuThatAltOpensCanBeDismissed(t *testing.T) {
	inWindow(t, func(w fyne.Window, native *glfw.Window) {
		struck := native.SetKeyCallback(nil)
		struck(native, glfw.KeyLeftAlt, glfw.GetKeyScancode(glfw.KeyLeftAlt), glfw.Press, 0)
		struck(native, glfw.KeyLeftAlt, glfw.GetKeyScancode(glfw.KeyLeftAlt), glfw.Release, glfw.ModAlt)
		assert.True(t, dismissMenu(w.Canvas()))
		assert.False(t, dismissMenu(w.Canvas()))
	})
}

func TestACanvasCanBeResizedWithoutItsWindow(t *testing.T) {
	inWindow(t, func(w fyne.Window, native *glfw.Window) {
		resizeCanvas(w.Canvas(), fyne.NewSize(640, 480))
		assert.InDelta(t, 640, w.Content().Size().Width, 0)
		assert.Equal(t, image.Pt(400, 300), image.Pt(native.GetSize()))
	})
}

func TestFyneReadsItsScaleAgainWhenTheThemeIsSet(t *testing.T) {
	inWindow(t, func(w fyne.Window, _ *glfw.Window) {
		askForScale(1.5, monitor{system: 1})
		settings := fyne.CurrentApp().Settings()
		settings.SetTheme(settings.Theme())
		assert.InDelta(t, 1.5, w.Canvas().Scale(), 0)
	})
}

// The other systems' drivers cannot be run here, so their source is read.
func TestFynesDriversAreWrittenAsExpected(t *testing.T) {
	dir := must(exec.Command("go", "list", "-f", "{{.Dir}}", "fyne.io/fyne/v2/internal/driver/glfw").Output())
	for _, c := range []struct{ why, file, has string }{
		{"followFullScreen takes the context for a Mac's", "window_darwin.go", "context := driver.MacWindowContext{}"},
		{"followFullScreen asks this for its style", "window_darwin.go", "context.NSWindow = uintptr(v.GetCocoaWindow())"},
		{"askForScale divides by Windows' scale", "scale.go", "system * user"},
		{"measure asks GLFW for Windows' scale", "device_desktop.go", "GetContentScale()"},
		{"replay takes this for a notch of the wheel", "scroll_speed_default.go", "= float32(25)"},
		{"StayAwake stays on one thread for Windows", "driver_windows.go", "SetThreadExecutionState"},
	} {
		source, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), c.file))
		require.NoError(t, err, c.why)
		assert.Contains(t, string(source), c.has, c.why)
	}
}
