package review

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// log is a game's turns and notes as the table told them.
type log struct {
	host *host.Host
	// after holds the number of turns before each note, and never falls.
	after []int
}

func newLog(env *app.Env, r game.Record, session *race.Session) log {
	// A host that is never dealt only reads.
	l := log{host.New(game.NewController(session, r, env.Now), host.Clock{}), make([]int, len(r.Notes))}
	turns := len(session.Turns())
	for i, n := range slices.Backward(r.Notes) {
		turns = max(0, min(turns, n.After))
		l.after[i] = turns
	}
	return l
}

// before counts the notes that came before so many turns had been played.
func (l log) before(turns int) int {
	n, _ := slices.BinarySearch(l.after, turns)
	return n
}

// turn is one of the turns, from 0.
func (l log) turn(n int) host.Entry { return l.host.Entry(n + l.before(n+1)) }

// note is one of the notes, from 0.
func (l log) note(i int) host.Entry { return l.host.Entry(l.after[i] + i) }

// inALine tells a turn, and cuts long names short where the end of it would otherwise be lost.
func inALine(turn host.Entry, board race.Board) string {
	const line, short = 100, 10
	if text := words.Window().Entry(turn, board); utf8.RuneCountInString(text) <= line {
		return text
	}
	turn.Names = slices.Clone(turn.Names)
	for seat, name := range turn.Names {
		if letters := []rune(name); len(letters) > short+1 {
			turn.Names[seat] = strings.TrimSpace(string(letters[:short])) + "…"
		}
	}
	return words.Window().Entry(turn, board)
}

// lastCards is the card that each seat had used last after some turns.
func lastCards(history race.History, turns int) []race.Card {
	cards := make([]race.Card, history.After(0).Table().Board.Seats())
	for n, found := turns-1, 0; n >= 0 && found < len(cards); n-- {
		if turn := race.Summarize(history, n); turn.Card != race.NoCard {
			cards[turn.Seat] = turn.Card
			found++
		}
	}
	return cards
}

// mostNotes is how many are listed. The rest are still told at their turns.
const mostNotes = 100

// notes lists the notes, each a button that goes to its turn.
func (v *review) notes() fyne.CanvasObject {
	list := kit.Spaced(4)
	for i, after := range v.log.after[:min(len(v.log.after), mostNotes)] {
		table := v.history.After(after).Table()
		text := words.Window().Entry(v.log.note(i), table.Board)
		list.Objects = append(list.Objects, kit.NewFaced(kit.Beside(turnNumber(table.Played), kit.Grow(kit.NewText(text, kit.Style{Size: 13}))), text, func() { v.controls.Seek(after) }))
	}
	if rest := len(v.log.after) - mostNotes; rest > 0 {
		list.Objects = append(list.Objects, kit.Note(fmt.Sprintf(words.L("Later notes, told at their turns: %d"), rest)))
	}
	return list
}

// notesAt tells the latest of the notes that followed a turn.
func (v *review) notesAt(turns int) string {
	const most = 2
	var told []string
	end := v.log.before(turns + 1)
	for i := max(v.log.before(turns), end-most); i < end; i++ {
		told = append(told, words.Window().Entry(v.log.note(i), v.history.After(0).Table().Board))
	}
	return strings.Join(told, " ")
}

func turnNumber(n int) fyne.CanvasObject {
	return kit.Wide(40, kit.NewText(strconv.Itoa(n), kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 1, Align: fyne.TextAlignCenter}))
}

// turningPoints makes a button of each, which plays its turn on the board.
func (v *review) turningPoints(points []race.TurningPoint) []fyne.CanvasObject {
	if len(points) == 0 {
		return nil
	}
	rows := []fyne.CanvasObject{kit.Rule(), kit.Heading(words.L("Turning points"))}
	for _, p := range points {
		text := words.Window().TurningPoint(p, v.log.turn(p.Turn).Names[p.Seat])
		face := kit.Beside(turnNumber(v.history.After(p.Turn+1).Table().Played), kit.Wide(24, scene.NewMarble(v.env, v.players.Colour(p.Seat))),
			kit.Grow(kit.NewText(text, kit.Style{Size: 13, Lines: 1})))
		v.points[p.Turn+1] = kit.NewFaced(face, text, func() {
			v.controls.Seek(p.Turn)
			v.scene.Board.Set(v.history.After(p.Turn).Table().Spots())
			v.controls.Forward()
		})
		v.points[p.Turn+1].SetChosen(v.controls.At() == p.Turn+1)
		rows = append(rows, v.points[p.Turn+1])
	}
	return rows
}
