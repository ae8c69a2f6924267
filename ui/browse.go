package ui

import (
	"context"
	"os"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/widget"

	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

func homeFolder() string {
	home, _ := os.UserHomeDir() // without one, paths start from the working folder
	return home
}

func (sh *shell) lastFolder() string {
	if sh.folder == "" {
		return homeFolder()
	}
	return sh.folder
}

// browseButton lets a file be picked with the mouse.
func (sh *shell) browseButton(title string, use func(path string)) *kit.Button {
	return kit.NewButton(words.L("Browse…"), func() {
		sh.browse(title, dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
			if file != nil {
				_ = file.Close() // only its name is wanted
			}
			if err != nil {
				sh.present(opened{err: err})
			} else if file != nil {
				use(file.URI().Path())
			}
		}, sh.Window))
	})
}

// browse shows one of Fyne's dialogs over the open sheet, with its main words in the window's language.
func (sh *shell) browse(title string, d *dialog.FileDialog) {
	d.SetTitleText(title)
	d.SetConfirmText(words.L("Open"))
	d.SetDismissText(words.L("Cancel"))
	if folder, err := storage.ListerForURI(storage.NewFileURI(sh.lastFolder())); err == nil {
		d.SetLocation(folder)
	}
	d.SetView(dialog.ListView)
	d.Show()
	d.Resize(fyne.NewSize(820, 560))
	sh.watchDialog(nil)
}

// watchDialog stops the cursor of the dialog's field for a new folder once that has gone. Fyne takes it
// away without a word, still blinking, and would go on drawing the window for minutes.
func (sh *shell) watchDialog(was *widget.Entry) {
	c := sh.Window.Canvas()
	field, _ := c.Focused().(*widget.Entry)
	if was != nil && was != field {
		was.FocusLost()
	}
	if len(c.Overlays().List()) > 1 {
		sh.After(context.Background(), 200*time.Millisecond, func() { sh.watchDialog(field) })
	}
}
