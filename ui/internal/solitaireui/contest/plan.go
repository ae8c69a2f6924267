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
	"marbles/ui/internal/words"
)

// plan is the sheet on which a contest or a race is planned.
type plan struct {
	Screens
	draft *app.ContestDraft
	// rounds is in the draft.
	rounds  *int
	entries []*kit.Entry
	problem *kit.Text
	// named is called when a field changes.
	named func()
}

func (s Screens) newPlan(rounds *int, usual int) *plan {
	p := &plan{Screens: s, draft: &s.Drafts.Contest, problem: kit.NewText("", kit.Style{Size: 12.5, Ink: kit.Bad, Lines: 1}), named: func() {}}
	p.rounds, *rounds = rounds, cmp.Or(*rounds, usual)
	players := s.contestants()
	for i := range score.MaxContestants {
		e := kit.NewEntry("", words.L("Name"))
		if i < len(players) {
			e.Text = players[i].Name
		}
		e.OnChanged = func(string) { p.draft.Players = s.typedIn(p.entries); p.named() }
		p.entries = append(p.entries, e)
	}
	return p
}

const fieldWidth = 330

// open shows the sheet, with a field for each name.
func (p *plan) open(title, about string, begin *kit.Button, names []fyne.CanvasObject, terms ...fyne.CanvasObject) {
	rounds := kit.NewChoice([]int{1, 2, 3, 4, 5, 8}, *p.rounds, kit.Labelled(strconv.Itoa), func(n int) { *p.rounds = n })
	body := kit.Spaced(6, kit.NewText(about, kit.Style{Lines: 2}), kit.Grid(2, names...), nameButtons(p.Store.People().Present(), p.entries))
	body.Objects = append(append(body.Objects, terms...), kit.Field(words.L("Rounds"), fieldWidth, rounds.Row()), p.problem)
	p.OpenSheet(kit.Sheet{Title: title, Width: 720, Focus: p.entries[0], Close: words.L("Cancel"), Buttons: []*kit.Button{begin}, Body: body})
}

// begin seats the players of a contest that was made without fault, and shows its first turn.
func (p *plan) begin(c score.Contest, err error) {
	if err != nil {
		p.problem.Set(words.Window().Problem(err))
		return
	}
	var people []game.ID
	for i, player := range c.Players {
		c.Players[i] = p.seat(player.Name)
		people = append(people, c.Players[i].Person)
	}
	p.Remember(func(set *app.Settings) { set.Solitaire.Contestants = people })
	*p.draft = app.ContestDraft{}
	p.Store.SaveContest(c)
	p.Turn(c)
}

// players lists those who are named, and the odds that each gives.
func (p *plan) players() (players []game.Player, extra []int, err error) {
	for i, e := range p.entries {
		if strings.TrimSpace(e.Text) == "" {
			continue
		}
		name, err := score.CleanName(e.Text)
		if err != nil {
			return nil, nil, err
		}
		players, extra = append(players, game.Player{Name: name}), append(extra, p.draft.Extra[i])
	}
	return players, extra, nil
}

// Plan asks who will take a puzzle in turn. It is by time, unless the mode counts moves.
func (s Screens) Plan(setup solitaire.Setup, mode game.Mode) {
	if mode == solitaire.CountMoves {
		setup.Chains = true // without, every win would take as many moves as any other
	} else {
		mode = solitaire.Timed
	}
	p, w := s.newPlan(&s.Drafts.Contest.Rounds, 1), words.Window()
	var names []fyne.CanvasObject
	for _, e := range p.entries {
		names = append(names, e)
	}
	p.open(words.L("Contest"),
		words.L("Two to eight players take this puzzle in turn. The better finish wins, then fewer marbles left, then fewer moves if they are counted, then the time."),
		kit.NewPrimary(words.L("Start the contest"), func() {
			players, _, err := p.players()
			c, refusal := score.NewContest(players, setup, mode, *p.rounds)
			p.begin(c, cmp.Or(err, refusal))
		}), names, kit.NewText(words.List(w.Mode(mode), w.Puzzle(setup.Puzzle), w.Challenge(setup)), kit.Style{Ink: kit.Accent, Lines: 1}))
}

// PlanRace asks who will race, and how.
func (s Screens) PlanRace() {
	p := s.newPlan(&s.Drafts.Contest.RaceRounds, 3)
	d := p.draft
	d.Marbles, d.Mode = cmp.Or(d.Marbles, 8), cmp.Or(d.Mode, solitaire.Timed)
	size := kit.NewChoice([]int{6, 8, 10}, d.Marbles, kit.Labelled(words.Window().Marbles), func(n int) { d.Marbles = n })
	measure := kit.NewChoice([]game.Mode{solitaire.Timed, solitaire.CountMoves}, d.Mode, kit.Labelled(func(m game.Mode) string {
		return map[game.Mode]string{solitaire.Timed: words.L("Time"), solitaire.CountMoves: words.L("Moves")}[m]
	}), func(m game.Mode) { d.Mode = m })
	p.open(words.L("Race"),
		words.L("Each turn has a fresh puzzle, as hard as the others and hidden until its clock starts. A stronger player can give odds, and take puzzles with more marbles."),
		kit.NewPrimary(words.L("Start the race"), p.dealRace), p.namesWithOdds(),
		kit.Field(words.L("Puzzles"), fieldWidth, size.Row()), kit.Field(words.L("Decided by"), fieldWidth, measure.Row()))
}

// namesWithOdds sets a button beside each name, which steps through the odds that its player can give.
func (p *plan) namesWithOdds() (names []fyne.CanvasObject) {
	const step, most = 2, 4
	odds := make([]*kit.Button, len(p.entries))
	p.named = func() {
		for i, b := range odds {
			if b.SetLabel(words.L("Give odds")); p.draft.Extra[i] > 0 {
				b.SetLabel("+" + words.Window().Marbles(p.draft.Extra[i]))
			}
			b.SetChosen(p.draft.Extra[i] > 0)
			kit.Reveal(b, strings.TrimSpace(p.entries[i].Text) != "")
		}
	}
	for i, e := range p.entries {
		odds[i] = kit.NewButton(fmt.Sprint(i), func() { p.draft.Extra[i] = (p.draft.Extra[i] + step) % (most + step); p.named() }).Stepper()
		names = append(names, kit.Row(kit.Grow(e), kit.Wide(124, odds[i])))
	}
	p.named()
	return names
}

func (p *plan) dealRace() {
	players, extra, err := p.players()
	_, refusal := score.NewContest(players, solitaire.Setup{Puzzle: solitaire.Classics()[0]}, p.draft.Mode, *p.rounds)
	if err := cmp.Or(err, refusal); err != nil {
		p.begin(score.Contest{}, err)
		return
	}
	d := *p.draft
	app.Await(p.Env, func() score.Contest {
		c, _ := score.NewRace(players, d.Marbles, extra, d.Mode, d.RaceRounds) // it refuses only what NewContest does
		return c
	}, func(c score.Contest) { p.begin(c, nil) })
}

// again plans a contest like one that is over.
func (s Screens) again(c score.Contest) {
	setup, _ := solitaire.ParseSetup(c.Setup) // it has been played
	d := app.ContestDraft{Players: c.Players, Rounds: c.Rounds, RaceRounds: c.Rounds, Mode: c.Mode}
	if c.IsRace() {
		d.Marbles = setup.Start.Count() - c.ExtraOf(0)
		copy(d.Extra[:], c.Extra)
	}
	if s.Drafts.Contest = d; c.IsRace() {
		s.PlanRace()
	} else {
		s.Plan(setup, c.Mode)
	}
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
