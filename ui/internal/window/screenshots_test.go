//go:build window && long

package window

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/draw"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/coach"
	"marbles/game/race/lineup"
	"marbles/game/solitaire/course"
	"marbles/game/store"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/desktop"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

// picturesVariable names the folder into which scripts/screenshots.sh has the manual's pictures taken.
const picturesVariable = "MARBLES_PICTURES"

// photograph takes a picture for the manual, if scripts/screenshots.sh has asked for them.
func (p *player) photograph(name string) {
	folder := os.Getenv(picturesVariable)
	if folder == "" {
		return
	}
	p.expect("the marbles are still", func(s snapshot) bool { return !s.Moving })
	// Pictures are painted in the background, and nothing tells when the last has come.
	shot := p.screenshot()
	p.until("the picture stands still", func() bool {
		time.Sleep(1500 * time.Millisecond)
		p.look()
		before := shot
		shot = p.screenshot()
		changed := 0
		for i := range shot.Pix {
			if shot.Pix[i] != before.Pix[i] {
				changed++
			}
		}
		return changed < len(shot.Pix)/2000 // a clock may tick
	})
	var file bytes.Buffer
	require.NoError(p.t, jpeg.Encode(&file, shot, &jpeg.Options{Quality: 82}))
	require.NoError(p.t, os.WriteFile(filepath.Join(folder, name+".jpg"), file.Bytes(), 0o644))
}

func TestTakeTheManualsPicturesOfSolitaire(t *testing.T) {
	p := newDesk(t, 1280, 800).open("")
	p.press("New game")
	p.press("Practice")
	p.press("Start")
	p.press("Verdicts")
	p.jump(centreGame[:6*9])
	p.click(p.hole("c1"))
	p.expect("the landings are judged", func(s snapshot) bool { return len(s.Offer.Targets) > 0 && s.Offer.Targets[0].Sign != board.Target })
	p.see("A perfect finish is possible.")
	p.photograph("solitaire")

	p.key("ctrl+1")
	p.press("French board")
	p.press("Timed")
	p.find("Contest…")
	p.photograph("boards")
	p.press("Starts and finishes")
	p.see("From c1 to e7")
	p.click(11)
	p.see("so the last marble must stand on")
	p.photograph("colouring")

	p.key("ctrl+0")
	p.press("Puzzles")
	p.see("0 of 309 solved")
	p.photograph("puzzles")
}

func TestTakeTheManualsPictureOfTheCourse(t *testing.T) {
	d := newDesk(t, 1280, 800)
	d.prepare(func(files *store.Store) {
		for _, step := range course.Steps() {
			if step.ID == "centre-guided" {
				break
			}
			files.FinishStep(files.Playing("").ID, step.ID)
		}
	})
	p := d.open("")
	p.press("Learn")
	p.press("Learn to solve")
	p.press("Continue")
	s := p.see("Step 18 of 20")
	assert.NotEmpty(t, s.Offer.Tints)
	assert.NotEmpty(t, s.Offer.Arrows)
	p.spots()
	p.photograph("course")
}

func TestTakeTheManualsPictureOfTheTable(t *testing.T) {
	d := newDesk(t, 1280, 800)
	p := d.open(d.file(midGame(t)))
	p.spots()
	p.click(p.look().Offer.Movable[0])
	p.expect("the marble's holes are marked", func(s snapshot) bool { return s.Offer.Holding && len(s.Offer.Targets) > 1 })
	p.photograph("table")
}

func TestTakeTheManualsPictureOfAReview(t *testing.T) {
	setup := race.Setup{Seats: 4, Rules: race.Presets()[1].Rules}
	r := race.NewRecord(setup, 4, uitest.Seat("Ann", "Pip:easy", "Clover:easy", "Minnow:easy"), time.Now())
	r.Turns = uitest.PlayOut(t, r, 5000)
	saved, err := store.Encode(r)
	require.NoError(t, err)
	session, err := race.Replay(r)
	require.NoError(t, err)
	a := coach.Begin(session).UpTo(t.Context(), session, len(r.Turns))
	worst := a.Costliest(0, 1)[0]

	d := newDesk(t, 1280, 800)
	p := d.open(d.file(string(saved)))
	p.press(words.List(fmt.Sprint("Turn ", worst+1), words.In(words.English).Gravity(a.Turns[worst].Verdict)))
	p.see("Ann to play. The tick marks what the expert would do.")
	p.photograph("review")
}

func TestTakeTheManualsPicturesOfAHousehold(t *testing.T) {
	d := newDesk(t, 1024, 640)
	d.prepare(func(files *store.Store) { playEvenings(t, files) })
	p := d.open("")
	p.press("Set up")
	p.see("The first side to win 2 games takes the series.")
	p.photograph("set-up")

	p.press("Change rules")
	p.chooseFamilyCards()
	p.press("Done")
	p.see("A shorter game")
	p.photograph("house-rules")
	p.key("Escape")
	p.see("First player")

	p.key("Escape")
	p.press("League")
	s := p.see("Share won")
	for _, name := range []string{"Ann", "Ben", "Cleo", "Rusty (computer)"} {
		assert.Contains(t, s.Texts, name)
	}
	p.photograph("league")

	p.key("Escape")
	p.press("Recent games")
	p.see("Ann, Ben, Cleo, Rusty · 40 turns")
	p.see("Finished games")
	p.photograph("recent")

	p.key("Escape")
	p.press("Settings")
	p.find("Back up…")
	p.find("Restore…")
	p.photograph("settings")
}

// prepare fills the program's folder before it starts.
func (d *desk) prepare(fill func(*store.Store)) {
	files := store.Open(d.data, desktop.Computer(), nil)
	fill(files)
	require.NoError(d.t, files.Close())
}

// playEvenings has three people and a computer finish some games and leave one, and sets their table for a series in pairs.
func playEvenings(t *testing.T, files *store.Store) {
	const finished, toTheEnd = 7, 5000
	setup, err := race.ParseSetup("seats=4 release=faces headstart=yes")
	require.NoError(t, err)
	table := lineup.Lineup{Setup: setup, Players: uitest.Seat("Ann", "Ben", "Cleo", "Rusty:normal"), BestOf: 1}
	for seat, colour := range strings.Fields("red blue yellow green") {
		player := &table.Players[seat]
		if player.Colour = colour; player.Computer == "" {
			player.Person = files.PersonNamed(player.Name).ID
		}
	}
	for seed := range uint64(finished) {
		r := table.Deal(seed, time.Now())
		r.Turns = uitest.PlayOut(t, r, toTheEnd)
		files.Finish(r)
	}
	r := table.Deal(finished, time.Now())
	r.Turns = uitest.PlayOut(t, r, 40)
	files.Save(r)

	var settings app.Settings
	table.Setup.Teams, table.BestOf = race.DefaultTeams(setup.Seats), 3
	settings.Table.SetLineup(table)
	store.SaveSettings(files, app.Settings{}, settings)
}

// midGame is a saved game for four in which the first seat, the only person, has a 7 to split.
func midGame(t *testing.T) string {
	const seed = 3
	setup, err := race.ParseSetup("seats=4 teams=ABAB release=faces headstart=yes")
	require.NoError(t, err)
	r := race.NewRecord(setup, seed, []game.Player{{}, {Computer: "normal"}, {Computer: "normal"}, {Computer: "normal"}}, time.Now())
	session, err := race.Replay(r)
	require.NoError(t, err)
	for {
		state := session.State()
		v := state.View(state.Table().Turn)
		for slot := range v.Hand.Len() {
			if len(r.Turns) > 70 && v.Seat == 0 && v.Hand[slot].Rank() == 7 && v.Playable(slot) == nil {
				saved, err := store.Encode(r)
				require.NoError(t, err)
				return string(saved)
			}
		}
		require.NoError(t, bot.TakeTurn(t.Context(), bot.Normal, session, seed))
		r.Turns = append(r.Turns, session.Turns()[len(r.Turns)].String())
	}
}

func TestTakeTheManualsPictureOfPhones(t *testing.T) {
	d := newDesk(t, 1280, 800)
	d.openWithPhones(named(t, "marbles=S,13,30,69,E4/S,S,S,16,71/S,10,50,E4,E5/S,S,S,57,E3 turn=1 hand=A,7,9,Q,JK,8", "Ann", "Ben", "Cleo:normal", "Dev:normal"))
	b := d.browse(d.scan())
	ann, ben := b.phone(largePhone, "en"), b.phone(largePhone, "en")
	ann.tap("Ann")
	ben.tap("Ben")
	ann.tap("7")
	ann.see("6 before the gate")
	shots := [][]byte{ann.screenshot()}
	ann.tap("6 before the gate")
	ann.see("How far")
	shots = append(shots, ann.screenshot())
	ann.tap("Captures Ben")
	ann.tap("Forward 5")
	ann.tap("End turn")
	ben.see("Ann sent you back.")
	shots = append(shots, ben.screenshot())

	const gap = 24
	width, height := 2*int(largePhone.width), 2*int(largePhone.height)
	all := image.NewRGBA(image.Rect(0, 0, len(shots)*(width+gap)-gap, height))
	draw.Draw(all, all.Rect, image.White, image.Point{}, draw.Src)
	for i, shot := range shots {
		picture, err := png.Decode(bytes.NewReader(shot))
		require.NoError(t, err)
		draw.Draw(all, picture.Bounds().Add(image.Pt(i*(width+gap), 0)), picture, image.Point{}, draw.Src)
	}
	half := image.NewRGBA(image.Rectangle{Max: all.Rect.Max.Div(2)})
	draw.CatmullRom.Scale(half, half.Rect, all, all.Rect, draw.Src, nil)
	var file bytes.Buffer
	require.NoError(t, jpeg.Encode(&file, half, &jpeg.Options{Quality: 92}))
	require.NoError(t, os.WriteFile(filepath.Join(cmp.Or(os.Getenv(picturesVariable), t.TempDir()), "phones.jpg"), file.Bytes(), 0o644))
}
