package setup

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/lineup"
	"marbles/game/score"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// draft is a table as it is being chosen.
type draft struct {
	setup race.Setup
	// players has one for every seat there could be, so that fewer seats forget no name.
	players scene.Players
	// letters has a team's letter for each seat, or is empty. Unlike race.Teams it may be half edited.
	letters []byte
	noHints bool
	bestOf  int
}

// openDraft is the table as its pages were left, or else the last table.
func openDraft(env *app.Env) draft {
	kept := env.Drafts.Table
	if kept == nil {
		return newDraft(Last(env))
	}
	d := draft{kept.Setup, env.Store.People().Reseat(kept.Players), []byte(kept.Teams), kept.NoHints, kept.BestOf}
	// AutoEnd is switched only at the table, where it may have changed since.
	last := Last(env).Players
	for seat, player := range d.players {
		person, _ := env.Store.Seat(player.Person)
		unnamed := func(p game.Player) bool { return p.Name == "" && p.Colour == player.Colour }
		if i := slices.IndexFunc(last, unnamed); i >= 0 && player.Name == "" {
			person = last[i]
		}
		d.players[seat].AutoEnd = person.AutoEnd && player.Computer == ""
	}
	return d
}

// kept is a copy of the draft, for openDraft.
func (d *draft) kept() *app.TableDraft {
	return &app.TableDraft{
		Setup: d.setup, Players: slices.Clone(d.players), Teams: string(d.letters), NoHints: d.noHints, BestOf: d.bestOf,
	}
}

// keep has the draft wait for the next page that opens it, if it is no longer as it was.
func (d *draft) keep(env *app.Env, was *app.TableDraft) {
	if now := d.kept(); !reflect.DeepEqual(now, was) {
		env.Drafts.Table = now
	}
}

func newDraft(l lineup.Lineup) draft {
	players := scene.Players(lineup.Fill(l.Players, race.MaxSeats)).Coloured()
	return draft{l.Setup, players, []byte(l.Setup.Teams.String()), l.NoHints, l.BestOf}
}

// lineup is the table as it stands. Teams that are half edited count as none.
func (d *draft) lineup() lineup.Lineup {
	l := lineup.Lineup{Setup: d.setup, Players: slices.Clone(d.seated()), BestOf: d.bestOf, NoHints: d.noHints}
	l.Setup.Teams, _ = d.parseTeams()
	return l
}

func (d *draft) seated() scene.Players { return d.players[:d.setup.Seats] }

func (d *draft) board() race.Board {
	b, _ := race.NewBoard(d.setup.Seats) // only counts that have a board are offered
	return b
}

func (d *draft) parseTeams() (race.Teams, error) {
	return race.ParseTeams(string(d.letters), d.setup.Seats)
}

// grouping is a usual way to form teams.
type grouping uint8

const (
	alone grouping = iota
	pairs
	twoTeams
	// irregular is any other.
	irregular
)

// groupings lists those that differ at a table of some size.
func groupings(seats int) []grouping {
	switch {
	case seats < race.MinSeatsForTeams:
		return []grouping{alone}
	case seats == 4:
		return []grouping{alone, pairs}
	case seats == 5:
		return []grouping{alone, twoTeams}
	}
	return []grouping{alone, pairs, twoTeams}
}

func (g grouping) letters(seats int) []byte {
	switch {
	case g == alone || seats < race.MinSeatsForTeams:
		return nil
	case g == twoTeams:
		return []byte("ABABABAB")[:seats]
	}
	return []byte(race.DefaultTeams(seats).String())
}

func (d *draft) grouping() grouping {
	for _, g := range groupings(d.setup.Seats) {
		if bytes.Equal(g.letters(d.setup.Seats), d.letters) {
			return g
		}
	}
	return irregular
}

func (d *draft) setSeats(n int) {
	d.letters, d.setup.Seats = d.grouping().letters(n), n
	if int(d.setup.FirstSeat) >= n {
		d.setup.FirstSeat = 0
	}
}

// swap has two players change seats. Teams stay with the seats, and the first turn with its player.
func (d *draft) swap(a, b race.Seat) {
	d.players[a], d.players[b] = d.players[b], d.players[a]
	if first := d.setup.FirstSeat; max(a, b) < race.Seat(d.setup.Seats) && (first == a || first == b) {
		d.setup.FirstSeat = a + b - first
	}
}

// drawPartners seats everyone at random, in pairs if there were no teams.
func (d *draft) drawPartners(shuffle func(n int, swap func(i, j int))) {
	if len(d.letters) == 0 {
		d.letters = pairs.letters(d.setup.Seats)
	}
	shuffle(d.setup.Seats, func(i, j int) { d.swap(race.Seat(i), race.Seat(j)) })
}

// setColour gives a seat a colour. Whoever had that gets this seat's.
func (d *draft) setColour(seat race.Seat, c theme.Colour) {
	if other := slices.Index(d.players.Colours(), c); other >= 0 {
		d.players[other].Colour, d.players[seat].Colour = d.players[seat].Colour, string(c)
	}
}

// seatOf finds a person, at the table or beyond its last seat.
func (d *draft) seatOf(person game.ID) (race.Seat, bool) {
	i := slices.IndexFunc(d.players, func(p game.Player) bool { return p.Computer == "" && p.Person == person })
	return race.Seat(i), i >= 0
}

// sit puts a person in a seat with their wishes. They get their colour unless someone else at the table has it by name.
func (d *draft) sit(seat race.Seat, person game.Player) {
	wished := person.Colour
	person.Colour = d.players[seat].Colour
	d.players[seat] = person
	hasIt := func(p game.Player) bool { return p.Colour == wished && p.Name != "" && p.Computer == "" }
	if !slices.ContainsFunc(d.seated(), hasIt) {
		d.setColour(seat, theme.Colour(wished))
	}
}

// cast gives a seat to a character, which leaves any other seat that it had. One without a name stands for any of its
// level, and one without a level for a person.
func (d *draft) cast(seat race.Seat, c bot.Character) {
	player := &d.players[seat]
	was, wasCast := bot.CharacterOf(*player)
	if c.Name != "" || wasCast && was.Level != c.Level || (c.Level == "") != (player.Computer == "") {
		*player = game.Player{Colour: player.Colour}
	}
	if other := slices.IndexFunc(d.players, func(p game.Player) bool { return c.Name != "" && p.Name == c.Name && p.Computer != "" }); other >= 0 {
		d.players[other].Name = ""
	}
	player.Name, player.Computer = cmp.Or(c.Name, player.Name), string(c.Level)
}

// flaw says why the table cannot play under its rules, if it cannot.
func (d *draft) flaw() string {
	if err := (race.Setup{Seats: d.setup.Seats, Rules: d.setup.Rules}).Check(); err != nil {
		return words.Window().Problem(err)
	}
	return ""
}

// finished is the table with its names tidied, or what stands in the way. Empty names stay empty, to follow their colours and levels.
func (d *draft) finished() (l lineup.Lineup, fault string) {
	if _, err := d.parseTeams(); err != nil {
		return l, words.L("There must be two or more teams. Click a seat's team to change it.")
	}
	l = d.lineup()
	for seat, player := range l.Players {
		name, err := score.CleanName(player.Name)
		if errors.Is(err, score.ErrNameTooLong) {
			return l, fmt.Sprintf(words.L("A name can have up to %d letters."), score.MaxName)
		}
		l.Players[seat].Name = name
	}
	names := scene.Players(l.Players).Named().Names()
	for i, name := range names {
		if slices.ContainsFunc(names[:i], func(other string) bool { return score.SameName(name, other) }) {
			return l, fmt.Sprintf(words.L("Two players are called %s."), name)
		}
	}
	return l, ""
}
