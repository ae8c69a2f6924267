// Package contest is the screens around a contest's games: its planning, the passing of turns and the standings.
package contest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/words"
)

// Doors are the ways out of a contest's screens.
type Doors struct {
	Home func()
	// Play starts or continues the game of whoever's turn it is.
	Play   func(score.Contest)
	Review func(r game.Record, back func())
}

// Screens is the way into a contest.
type Screens struct {
	*app.Env
	Doors
}

// Plan asks who will take a puzzle in turn, and how.
func (s Screens) Plan(setup solitaire.Setup, mode game.Mode) {
	if mode != solitaire.CountMoves {
		mode = solitaire.Timed
	}
	chains, draft := setup.Chains, &s.Drafts.Contest
	draft.Rounds = cmp.Or(draft.Rounds, 1)
	players := s.contestants()
	entries, fields := make([]*kit.Entry, score.MaxContestants), make([]fyne.CanvasObject, score.MaxContestants)
	for i := range entries {
		entries[i] = kit.NewEntry("", words.L("Name"))
		if i < len(players) {
			entries[i].Text = players[i].Name
		}
		entries[i].OnChanged = func(string) { draft.Players = s.typedIn(entries) }
		fields[i] = entries[i]
	}
	problem := kit.NewText("", kit.Style{Size: 12.5, Ink: kit.Bad, Lines: 1})
	begin := func() {
		c, err := newContest(entries, setup, mode, draft.Rounds)
		if err != nil {
			problem.Set(words.Window().Problem(err))
			return
		}
		var people []game.ID
		for i, p := range c.Players {
			c.Players[i] = s.seat(p.Name)
			people = append(people, c.Players[i].Person)
		}
		s.Remember(func(set *app.Settings) { set.Solitaire.Contestants = people })
		*draft = app.ContestDraft{}
		s.Store.SaveContest(c)
		s.Turn(c)
	}
	describe := func() string { return words.List(words.Window().Puzzle(setup.Puzzle), words.Window().Challenge(setup)) }
	terms := kit.Note(describe())
	chooseMode := func(m game.Mode) {
		// Without chains, every win would take as many moves as any other.
		mode, setup.Chains = m, chains || m == solitaire.CountMoves
		terms.Set(describe())
	}
	s.OpenSheet(kit.Sheet{Title: words.L("Contest"), Width: 580, Focus: entries[0], Close: words.L("Cancel"),
		Buttons: []*kit.Button{kit.NewPrimary(words.L("Start the contest"), begin)},
		Body: kit.Column(
			kit.Body(words.L("Two to eight players take this puzzle in turn. The better finish wins, then fewer marbles left, then fewer moves if they are counted, then the time.")),
			terms, kit.Grid(2, fields...), nameButtons(s.Store.People().Present(), entries),
			kit.Field(words.L("Challenge"), 300, kit.NewChoice([]game.Mode{solitaire.Timed, solitaire.CountMoves}, mode, kit.Labelled(words.Window().Mode), chooseMode).Row()),
			kit.Field(words.L("Rounds"), 300, kit.NewChoice([]int{1, 2, 3, 4, 5, 8}, draft.Rounds, kit.Labelled(strconv.Itoa), func(n int) { draft.Rounds = n }).Row()),
			problem)})
}

// contestants is who was typed in or else played last, under the names that they have now.
func (s Screens) contestants() []game.Player {
	people := s.Store.People()
	if typed := s.Drafts.Contest.Players; len(typed) > 0 {
		return people.Reseat(typed)
	}
	var players []game.Player
	for _, id := range s.Settings().Solitaire.Contestants {
		if p := people.Find(id); p.Present() && p.Name != "" && !slices.Contains(players, p.Player()) {
			players = append(players, p.Player())
		}
	}
	if len(players) == 0 {
		players = append(players, roster.Player(s.Env).Player())
	}
	players = append(players, make([]game.Player, max(0, score.MinContestants-len(players)))...)
	for i, p := range players {
		players[i].Name = cmp.Or(p.Name, words.Window().Numbered(i+1))
	}
	return players
}

// seat is the person of a name. A number that was left in its field is nobody, though the first keeps the
// records of the seat that nobody named.
func (s Screens) seat(name string) game.Player {
	switch people := s.Store.People(); {
	case people.Named(name).Present():
	case name == words.Window().Numbered(1):
		return game.Player{Name: name, Person: people.Unnamed().ID}
	case name == words.Window().Numbered(2):
		return game.Player{Name: name}
	}
	return s.Store.PersonNamed(name).Player()
}

func (s Screens) typedIn(entries []*kit.Entry) (players []game.Player) {
	for _, e := range entries {
		players = append(players, game.Player{Person: s.Store.People().Named(e.Text).ID, Name: e.Text})
	}
	return players
}

// nameButtons offers the latest names of the roster. Each goes into the first field that has no real name, or out again.
func nameButtons(people []score.Person, entries []*kit.Entry) fyne.CanvasObject {
	const most = 3
	var buttons []fyne.CanvasObject
	for _, p := range people[max(0, len(people)-most):] {
		name := p.Name
		buttons = append(buttons, kit.NewButton(name, func() {
			if i := slices.IndexFunc(entries, func(e *kit.Entry) bool { return score.SameName(e.Text, name) }); i >= 0 {
				entries[i].SetText("")
				return
			}
			for i, e := range entries {
				if strings.TrimSpace(e.Text) == "" || e.Text == words.Window().Numbered(i+1) {
					e.SetText(name)
					return
				}
			}
		}))
	}
	return kit.Grid(3, buttons...)
}

func newContest(entries []*kit.Entry, setup solitaire.Setup, mode game.Mode, rounds int) (score.Contest, error) {
	var players []game.Player
	for _, e := range entries {
		if strings.TrimSpace(e.Text) == "" {
			continue
		}
		name, err := score.CleanName(e.Text)
		if err != nil {
			return score.Contest{}, err
		}
		players = append(players, game.Player{Name: name})
	}
	return score.NewContest(players, setup, mode, rounds)
}

// Turn shows whose turn it is or, once all have played, the standings.
func (s Screens) Turn(c score.Contest) {
	s.Show(func() kit.Screen {
		if c.Over() {
			return s.standings(c)
		}
		player, round := c.Turn()
		ready := kit.NewPrimary(words.L("I am ready"), func() { s.Play(c) })
		body := kit.Spaced(6, kit.NewText(words.Window().Round(round, c.Rounds), kit.Style{Ink: kit.Faint, Lines: 1, Align: fyne.TextAlignCenter}),
			kit.NewText(fmt.Sprintf(words.L("Pass to %s"), player.Name), kit.Style{Size: 30, Bold: true, Lines: 1, Align: fyne.TextAlignCenter}),
			kit.Centre(260, ready))
		if soFar := thisRound(c, round); soFar != "" {
			body.Add(kit.NewText(soFar, kit.Style{Size: 13, Lines: 3, Align: fyne.TextAlignCenter}))
		}
		if round > 1 {
			body.Add(standingsTable(c, nil))
		}
		page := kit.Page(s.Env, words.L("Contest"), s.Home, s.withPortrait(c, body))
		page.Focus = ready
		return page
	})
}

// withPortrait sets the contest's puzzle beside its news, unless a button for each round needs the room.
func (s Screens) withPortrait(c score.Contest, news fyne.CanvasObject) fyne.CanvasObject {
	setup, err := solitaire.ParseSetup(c.Setup)
	if err != nil || c.Over() && (c.Rounds > 2 || len(c.Players) > 4) {
		return kit.Centre(940, news)
	}
	return kit.Row(kit.Grow(scene.Portrait(s.Env, setup.Puzzle)), kit.Wide(740, kit.Centre(740, news)))
}
