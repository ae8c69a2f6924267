// Package raceui joins the screens of Pegs & Marbles: the set-up, the table, the lesson and the review.
package raceui

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/daily"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/raceui/lobby"
	"marbles/ui/internal/raceui/review"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/raceui/setup"
	"marbles/ui/internal/raceui/table"
	"marbles/ui/internal/raceui/today"
	"marbles/ui/internal/words"
)

// Screens is the way into Pegs & Marbles.
type Screens struct {
	*app.Env
	// Home goes to the front page.
	Home func()
	// Phones is nil where tables do without them.
	Phones *lobby.Lobby
	// SaveFile asks where to save a file, whose content is worked out off the UI goroutine.
	SaveFile func(title, stem, extension string, content func() ([]byte, error))
}

// Play deals to the last table. The first time, it asks for the rules.
func (s Screens) Play() { s.begin(false) }

// Lesson teaches the last table's rules on the board, and then deals. The first time, it asks for the rules.
func (s Screens) Lesson() { s.begin(true) }

func (s Screens) begin(lessonFirst bool) {
	switch {
	case !setup.Chosen(s.Env):
		setup.Ask(s.Env, lessonFirst, s.begin)
	case lessonFirst:
		s.teach(setup.Last(s.Env).Setup.Rules, s.Play)
	default:
		setup.DealLast(s.Env, s.setUpDoors())
	}
}

func (s Screens) teach(rules race.Rules, then func()) {
	doors := s.tableDoors()
	doors.SetUp = then
	table.Lesson(s.Env, rules, doors)
}

// DescribePlay says in a line what Play would deal.
func (s Screens) DescribePlay() string { return setup.DescribeLast(s.Env) }

// SetUp shows the set-up page.
func (s Screens) SetUp() { setup.Show(s.Env, s.setUpDoors()) }

func (s Screens) setUpDoors() setup.Doors {
	doors := setup.Doors{Home: s.Home, Lesson: func(rules race.Rules) { s.teach(rules, s.SetUp) }, Deal: s.Open, SaveFile: s.SaveFile}
	if s.Phones != nil {
		doors.DealWithPhones = func(r game.Record) { s.Phones.Want(); s.Open(r) }
	}
	return doors
}

// SharedRules puts rules that were pasted on the rules page, and saves them under any name that they came with.
func (s Screens) SharedRules(name string, rules race.Rules) {
	setup.ShowShared(s.Env, s.setUpDoors(), name, rules)
}

// Rules shows the last table's rules on a sheet.
func (s Screens) Rules() { setup.ShowLastRules(s.Env) }

func (s Screens) review(r game.Record, history *race.Session) { s.reviewFrom(s.Home, r, history) }

func (s Screens) reviewFrom(back func(), r game.Record, history *race.Session) {
	review.Show(s.Env, r, history, review.Doors{Home: back, SetUp: s.SetUp, Rematch: s.rematch, PlayOn: s.playOn})
}

// Today shows the deal of the day, for whoever is playing at this computer or, if they have no name, the first person of the last table.
func (s Screens) Today() {
	last := scene.Players(setup.Last(s.Env).Players)
	player := last[last.First()]
	if now := s.Store.People().Playing(s.Settings().Solitaire.Player); now.Name != "" {
		player, _ = s.Store.Seat(now.ID)
	}
	player.Computer = ""
	s.showDay(daily.DayAt(s.Now()), player)
}

func (s Screens) showDay(day daily.Day, player game.Player) {
	today.Show(s.Env, day, player, today.Doors{Home: s.Home, Play: s.Open, Review: s.reviewFrom,
		Watch: func(back func(), r game.Record, history *race.Session) {
			review.Show(s.Env, r, history, review.Doors{Home: back})
		}})
}

// Describe says in a short line who plays a game and how far it has come.
func Describe(r game.Record) string {
	const mostNames, mostLetters = 3, 48
	names := scene.Players(r.Players).Named().Names()
	who := strings.Join(names, ", ")
	if len(names) > mostNames+1 {
		who = fmt.Sprintf(words.L("%s and %d more"), strings.Join(names[:mostNames], ", "), len(names)-mostNames)
	}
	if utf8.RuneCountInString(who) > mostLetters {
		who = words.Window().Some(names, mostLetters)
	}
	// The whole table's steps are recorded as turns, but are nobody's.
	played := len(slices.DeleteFunc(slices.Clone(r.Turns), func(turn string) bool {
		return turn == race.SwitchOnMercy().String() || turn == race.SwitchOffMercy().String() || turn == race.FinishNow().String()
	}))
	if _, ofDay := daily.DayOf(r); ofDay {
		who = words.List(words.L("Deal of the day"), words.Clip(names[daily.Seat]))
	} else if r.Mode == game.Practice {
		who = words.List(words.L("Practice"), who)
	}
	return words.List(who, fmt.Sprintf(words.N("%d turns", played), played))
}

// Cover paints the game for the front page.
func Cover(p *theme.Painting, look theme.Look) { scene.Cover(p, look) }

// Keys lists the table's keys and what each does.
func Keys() [][2]string { return table.Keys() }
