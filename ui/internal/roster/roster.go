// Package roster shows the household's people: who is playing now, and the sheet that lists them.
package roster

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/score"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

// Player is who is playing at this computer, and so who records are credited to.
func Player(env *app.Env) score.Person {
	p := env.Store.Playing(env.Settings().Solitaire.Player)
	playAs(env, p.ID)
	return p
}

func playAs(env *app.Env, person game.ID) {
	if env.Settings().Solitaire.Player != person {
		env.Remember(func(set *app.Settings) { set.Solitaire.Player = person })
	}
}

// PlayingAs is a button that shows the Player and switches to another, and then calls changed.
func PlayingAs(env *app.Env, changed func()) fyne.CanvasObject {
	return kit.Wide(240, kit.NewButton(fmt.Sprintf(words.L("Playing as %s"), words.Window().Person(Player(env).Name)), func() {
		Switch(env, Player(env).ID, func(score.Person) { changed() })
	}))
}

// Switch asks who is playing now, makes them the Player and then calls changed. So it does when the people change.
func Switch(env *app.Env, current game.ID, changed func(score.Person)) {
	Sheet{Env: env, Title: words.L("Who is playing?"), Solitaire: true, Current: func() game.ID { return current },
		Choose: func(p score.Person) { playAs(env, p.ID); changed(p) },
		Changed: func() {
			p := env.Store.People().Find(current)
			if !p.Present() {
				p = Player(env)
				current = p.ID
			}
			changed(p)
		}}.Open()
}

// WithBook reads the people and their results off the UI goroutine.
func WithBook(ctx context.Context, env *app.Env, use func(score.Book)) {
	app.Go(ctx, env, func(context.Context) score.Book { return env.Store.Book() }, use)
}

// WithProgress works something out from what the Player has done at solitaire, off the UI goroutine.
func WithProgress[R any](ctx context.Context, env *app.Env, work func(score.Progress) R, use func(R)) {
	settings, now := env.Settings().Solitaire, env.Now()
	app.Go(ctx, env, func(context.Context) R {
		p := env.Store.Progress(env.Store.People().Playing(settings.Player).ID, now)
		p.Taught = settings.Taught
		return work(p)
	}, use)
}

// Correct takes a name that has been corrected during a game, and calls use with who that is. If the old name
// has results, only the players can say whether they are the same person's.
func Correct(env *app.Env, was game.ID, name string, use func(score.Person)) {
	app.Await(env, env.Store.Book, func(book score.Book) {
		old := book.People.Find(was)
		renamed, err := book.People.Rename(was, name)
		other := func() { use(env.Store.PersonNamed(name)) }
		same := func() { env.Store.SavePeople(renamed...); other() }
		switch {
		case err != nil:
			other()
		case !book.HasPlayed(was) || score.SameName(old.Name, name):
			same()
		default:
			question := words.L("%s has played before. Are those games %s's too, or is this someone else?")
			env.OpenSheet(kit.Sheet{Title: words.L("The same person?"), Close: words.L("Cancel"), Width: 600,
				Body:    kit.Body(fmt.Sprintf(question, words.Clip(old.Name), words.Clip(name))),
				Buttons: []*kit.Button{kit.NewButton(words.L("Someone else"), other), kit.NewPrimary(words.L("Same person"), same)}})
		}
	})
}

// Introduce makes someone the Player in place of the seat that nobody named.
func Introduce(env *app.Env, p score.Person) {
	if Player(env).Name == "" {
		playAs(env, p.ID)
	}
}

// Welcome follows a household's arrival from elsewhere, and then calls done.
func Welcome(env *app.Env, done func()) {
	WithBook(context.Background(), env, func(book score.Book) {
		playAs(env, book.Arriving(env.Settings().Solitaire.Player))
		done()
	})
}
