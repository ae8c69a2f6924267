package ui

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// upgrade reads an earlier release's files, and then calls begin. Until then there is no way into a game,
// since its people are still to come. Closing the window is safe.
func upgrade(env *app.Env, begin func()) {
	env.Show(func() kit.Screen {
		ctx, leave := context.WithCancel(context.Background())
		var percent atomic.Int64
		title, count := kit.Centred("", kit.Style{Size: 24, Serif: true}), kit.Centred("", kit.Style{Size: 19, Bold: true, Ink: kit.Accent, Lines: 1})
		title.Set(words.L("Bringing your games along"))
		note := kit.Centred("", kit.Style{Ink: kit.Faint})
		note.Set(words.L("This happens once. Nothing is lost if you quit."))
		card := kit.Card(24, kit.Spaced(12, title, count, note))
		card.Hide()
		page := container.NewStack(kit.NewFelt(env), kit.Centre(480, card))
		var tick func()
		tick = func() {
			count.Set(fmt.Sprintf(words.L("%d%%"), percent.Load()))
			if card.Hidden {
				card.Show()
				page.Refresh() // Fyne knows no window for what it has never drawn
			}
			env.After(ctx, 200*time.Millisecond, tick)
		}
		env.After(ctx, 300*time.Millisecond, tick)
		app.Go(ctx, env, func(ctx context.Context) (fault *game.Fault) {
			return game.Guard(func() { env.Store.Upgrade(ctx, func(done, total int) { percent.Store(int64(100 * done / total)) }) })
		}, func(fault *game.Fault) {
			if fault != nil {
				env.Store.LogFault(fault) // and the games can be played all the same
			}
			env.ReloadSettings()
			begin()
		})
		return kit.Screen{Content: page, Leave: leave}
	})
}
