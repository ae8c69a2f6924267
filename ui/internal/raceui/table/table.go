// Package table is the screen on which Pegs & Marbles is played, and the lesson that is given on it.
package table

import (
	"context"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/rulesheet"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// Doors are the ways from the table. Those about phones may be left out.
type Doors struct {
	Home, SetUp     func()
	Rematch, Review func(game.Record)
	// UsePhones shows the sheet on which phones join.
	UsePhones func()
	// Gather is called before the deal, which waits for any sheet that it opens.
	Gather func()
}

// table is the screen on which a game is played. It draws what the host lets it see, and acts through the host.
type table struct {
	env   *app.Env
	doors Doors
	game  Game
	// lesson is nil in a real game.
	lesson *lesson

	status host.Status
	// view is that of the seat whose hand is on show, and otherwise empty.
	view host.View
	// round is what has happened since the last turn of the seat to play, and fates what has befallen the addressee.
	round race.Round
	fates []race.Fate

	phase phase
	// moment lasts as long as the phase, and with it the timers that the phase has set.
	moment      context.Context
	endMoment   context.CancelFunc
	unsubscribe func()
	// dealing is how long the cards take to go out.
	dealing  time.Duration
	faceDown bool
	// hurry skips the showing of computers' turns, until a person's comes.
	hurry bool
	// absent is what is on show about the phone to play.
	absent bool
	// skippable is when Skip last went by itself, perhaps from under a click.
	skippable time.Time
	// replaying is set while the round is shown again, and stops that.
	replaying context.CancelFunc

	grasp
	// hovered is the place of the card that is pointed at.
	hovered int

	scene   *scene.Scene
	hand    *hand
	log     *logView
	side    *fyne.Container
	tray    fyne.CanvasObject
	onTray  *fyne.Container
	title   *kit.Text
	curtain *fyne.Container
	series  *kit.Text
	news    news
	buttons buttons
	// lift is the curtain's button, and onward the main one of an ending.
	lift, onward *kit.Button
}

// Show shows the table, which takes over the game. One that has not begun starts with the toss.
func Show(env *app.Env, g Game, doors Doors) { (&table{env: env, game: g, doors: doors}).show() }

func (t *table) show() {
	t.grasp, t.hovered = noGrasp, noPlace
	t.moment, t.endMoment = context.WithCancel(context.Background())
	t.look()
	t.env.Show(t.screen)
	t.unsubscribe = t.game.Host.Subscribe(t.follow)
	if t.doors.Gather != nil {
		t.doors.Gather()
	}
	switch g := t.game.Host.Opening(); {
	case t.status.Waiting != host.Dealing:
		t.begin(t.due(), 0)
	case g.New && len(g.Toss) == 0 && t.env.Covered():
		t.redraw()
		whenSeen(t.moment, t.env, 0, t.deal)
	case g.New && !g.FromPosition:
		t.toss(g.Toss)
	default:
		t.game.Host.Deal(t.settings().OpenHands)
	}
}

// reopen builds the screen again around the same host, so that neither a staged move nor a phone is disturbed.
func (t *table) reopen() {
	again := &table{env: t.env, game: t.game, doors: t.doors}
	t.game.Leave = t.unsubscribe
	again.show()
	again.faceDown = t.faceDown
	again.redraw()
}

func (t *table) screen() kit.Screen {
	t.scene = scene.New(t.env, t.status.Table, t.players())
	b := t.scene.Board
	b.OnPick, b.OnDrop, b.OnPutBack, b.OnMiss, b.OnLand, b.OnPoint = t.pickSpot, t.drop, t.putBack, t.miss, t.landed, t.point
	t.hand = newHand(t.env)
	t.hand.onPick, t.hand.onHover = t.pickCard, t.pointAtCard
	t.log = newLogView(t.env, t.entry)
	t.side = kit.Pad(10, t.column())
	s := kit.Screen{
		Content: container.New(t, t.scene.Content, t.side),
		Focus:   t.hand,
		Key:     t.key,
		Leave:   func() { t.endMoment(); t.game.Leave() },
		Restyle: func() { t.scene.Restyle(); t.redraw() },
		Undo:    t.undoStep,
		Rules:   t.showRules,
	}
	if t.env.Keeping(t.game.Host.SaveClock); t.lesson == nil {
		t.env.Exports.Record, s.Reopen = t.game.Host.Record, t.reopen
	} else {
		s.Reopen = t.lesson.show
		t.log.Hide()
		t.scene.NoPiles = true // the task lies where they would be
	}
	// The first cards fly as soon as the screen is built, so it needs its size already.
	s.Content.Resize(t.env.Window.Content().Size())
	return s
}

// column holds the log, the hand, and at the foot the buttons, which so never move.
func (t *table) column() *fyne.Container {
	bar := kit.Even(kit.NewButton(words.L("Leave"), t.doors.Home), kit.NewButton(words.L("Rules"), t.showRules), kit.NewButton(words.L("Options"), t.showOptions))
	if t.lesson != nil {
		bar = kit.Even(kit.NewButton(words.L("Skip the lesson"), t.lesson.finish), kit.NewButton(words.L("Rules"), t.showRules))
	}
	t.title, t.curtain = newHandTitle("", 1), container.NewStack()
	t.onTray = kit.Spaced(0, t.title, t.hand, t.curtain)
	t.tray = kit.Tray(t.env)
	t.series = kit.NewText("", kit.Style{Size: 13, Bold: true, Ink: kit.Accent, Align: fyne.TextAlignCenter})
	t.news.content, t.news.fates, t.news.replay = kit.Spaced(4), container.NewStack(), container.NewStack()
	t.news.area = container.New(&t.news, t.log, t.news.content)
	upper, lower := t.newButtons()
	return kit.Spaced(6, bar, t.series, kit.Grow(t.news.area), container.NewStack(t.tray, kit.Pad(5, t.onTray)), upper, lower)
}

// MinSize is part of fyne.Layout.
func (*table) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout is part of fyne.Layout. The column grows with the window, and the board takes the rest.
func (t *table) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	width := scene.ColumnWidth(size)
	t.hand.tallest = size.Height * 0.175
	t.scene.Content.Resize(fyne.NewSize(size.Width-width, size.Height))
	if zoom := t.scene.Zoom; zoom != t.hand.zoom {
		t.setZoom(zoom)
	}
	t.side.Move(fyne.NewPos(size.Width-width, 0))
	t.side.Resize(fyne.NewSize(width, size.Height))
	t.hand.arrange()
}

// setZoom has the column's lettering follow the scene's.
func (t *table) setZoom(zoom float32) {
	t.title = newHandTitle(t.title.String(), zoom)
	t.title.Hidden, t.onTray.Objects[0] = len(t.hand.cards) == 0, t.title
	t.hand.setZoom(zoom)
	t.log.setZoom(zoom)
	t.drawNews()
}

func newHandTitle(text string, zoom float32) *kit.Text {
	return kit.NewText(text, kit.Style{Size: 13.5 * zoom, Bold: true, Ink: kit.Ivory, Lines: 1, Align: fyne.TextAlignCenter})
}

func (t *table) players() scene.Players { return t.status.Players }

func (t *table) toPlay() string { return t.status.Players[t.status.Turn].Name }

func (t *table) settings() app.TableSettings { return t.env.Settings().Table }

func (t *table) showRules() { rulesheet.Show(t.env, t.status.Table) }

// handOrigin is the hand's top left corner in the scene.
func (t *table) handOrigin() fyne.Position {
	at, _ := positionIn(t.side, t.hand)
	return at
}

// positionIn finds target within o, counting from o's parent. Fyne itself cannot until both have been drawn.
func positionIn(o, target fyne.CanvasObject) (fyne.Position, bool) {
	if c, ok := o.(*fyne.Container); ok {
		for _, child := range c.Objects {
			if at, found := positionIn(child, target); found {
				return at.Add(o.Position()), true
			}
		}
	}
	return o.Position(), o == target
}
