// Package solitaireui joins the screens of marble solitaire.
package solitaireui

import (
	"context"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"marbles/game"
	"marbles/game/score"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/board"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/solitaireui/chooser"
	"marbles/ui/internal/solitaireui/contest"
	"marbles/ui/internal/solitaireui/play"
	"marbles/ui/internal/solitaireui/records"
	"marbles/ui/internal/solitaireui/review"
	"marbles/ui/internal/solitaireui/scene"
	"marbles/ui/internal/solitaireui/school"
	"marbles/ui/internal/solitaireui/wood"
	"marbles/ui/internal/words"
)

// Screens is the way into solitaire.
type Screens struct {
	*app.Env
	// Home is where Back leads: at first, to the front page.
	Home func()
	// SaveFile asks where to save a file, whose content is worked out off the UI goroutine.
	SaveFile func(title, stem, extension string, content func() ([]byte, error))
	// front is the first Home, while that stands for the screen that something was opened from.
	front func()
}

// comingBackTo is the same screens, except that Back leads somewhere else.
func (s Screens) comingBackTo(back func()) Screens {
	if s.front == nil {
		s.front = s.Home
	}
	s.Home = back
	return s
}

// fromFront undoes comingBackTo.
func (s Screens) fromFront() Screens {
	if s.front != nil {
		s.Home, s.front = s.front, nil
	}
	return s
}

// Classic starts the centre game on the English board.
func (s Screens) Classic() { s.start(solitaire.Setup{Puzzle: solitaire.Classics()[0]}, game.Classic) }

// PaintAhead has Classic's board painted before it is asked for.
func (s Screens) PaintAhead(ctx context.Context) {
	p := solitaire.Classics()[0]
	board.PaintAhead(ctx, s.Env, wood.Design(p.Board, p.Start.Count()), func(window fyne.Size) fyne.Size {
		return window.SubtractWidthHeight(scene.PanelWidth, 0)
	})
}

// start begins a game. A puzzle that was dealt for a rating, a rush or a race counts for none of them again.
func (s Screens) start(setup solitaire.Setup, mode game.Mode, jumps ...solitaire.Jump) {
	if puzzle.KindOf(setup.Name).Counted() {
		setup.Name = string(puzzle.FreshKind)
	}
	s.Open(play.NewRecord(s.Env, setup, mode, jumps...))
}

// Open continues a game, or reviews one that is over.
func (s Screens) Open(r game.Record) {
	session, ok := s.replay(r)
	switch {
	case !ok:
	case session.State().Over():
		s.Review(r, s.Home)
	default:
		if len(r.Players) == 0 || !s.Store.People().Find(r.Players[0].Person).Present() {
			r.Players = []game.Player{roster.Player(s.Env).Player()}
		}
		play.Show(s.Env, session, r, nil, s.playDoors())
	}
}

// Review opens any game in the review, finished or not.
func (s Screens) Review(r game.Record, back func()) {
	if r.Imported {
		s.Store.Keep(r) // it may be nowhere else, and the next screen would be the last of it
	}
	s.reviewStored(r, back)
}

func (s Screens) reviewStored(r game.Record, back func()) { s.review(r, false, back) }

func (s Screens) review(r game.Record, asEnding bool, back func()) {
	if session, ok := s.replay(r); ok {
		review.Show(s.Env, r, session, asEnding, review.Doors{Back: back, Rules: s.Rules, Start: s.start})
	}
}

func (s Screens) playDoors() play.Doors {
	return play.Doors{
		Home: s.Home, Lesson: s.Lesson, Rules: s.Rules, NewGame: s.Choose, Contest: s.Contest, Next: s.next, Take: s.take,
		Challenge: func(setup solitaire.Setup) { chooser.Challenge(s.Env, setup, s.chooserDoors()) },
		Review:    func(r game.Record, asEnding bool) { s.review(r, asEnding, s.Home) },
	}
}

// Choose shows the boards, patterns and modes.
func (s Screens) Choose() { s.choose("") }

func (s Screens) choose(mode game.Mode) { chooser.Show(s.Env, mode, s.chooserDoors()) }

func (s Screens) chooserDoors() chooser.Doors {
	return chooser.Doors{Home: s.Home, Rules: s.Rules, Start: func(setup solitaire.Setup, mode game.Mode) { s.start(setup, mode) }, Contest: s.contests().Plan}
}

// Lesson teaches the game on the board.
func (s Screens) Lesson() { school.Lesson(s.Env, s.schoolDoors()) }

// Course teaches how to solve the board.
func (s Screens) Course() { school.Course(s.Env, s.schoolDoors()) }

func (s Screens) schoolDoors() school.Doors {
	return school.Doors{Home: s.Home, Rules: s.Rules, Classic: s.Classic, Onward: s.onward, SaveFile: s.SaveFile}
}

// Records shows the player's records.
func (s Screens) Records() {
	records.Show(s.Env, records.Doors{Home: s.Home, Rules: s.Rules, Classic: s.Classic, Review: s.reviewStored})
}

// Contest shows whose turn it is or, once all have played, the standings.
func (s Screens) Contest(c score.Contest) { s.contests().Turn(c) }

func (s Screens) contests() contest.Screens {
	return contest.Screens{Env: s.Env, Doors: contest.Doors{Home: s.Home, Review: s.reviewStored, Play: func(c score.Contest) {
		r := c.Game(s.Now())
		if session, ok := s.replay(r); ok {
			play.Show(s.Env, session, r, &c, s.playDoors())
		}
	}}}
}

func (s Screens) replay(r game.Record) (*solitaire.Session, bool) {
	session, err := solitaire.Replay(r)
	if err != nil {
		s.Tell(words.L("That cannot be opened"), words.Window().Problem(err))
	}
	return session, err == nil
}

// Cover paints the game for the front page.
func Cover(p *theme.Painting, look theme.Look) { wood.Portrait(p, look, solitaire.Classics()[0]) }

// Describe is one line about a stored game.
func Describe(r game.Record) string {
	setup, err := solitaire.ParseSetup(r.Setup)
	if err != nil {
		return words.L("Solitaire")
	}
	return words.List(words.Window().Puzzle(setup.Puzzle), words.Window().Mode(r.Mode), words.Window().Moves(len(r.Turns)))
}

// DescribeContest is one line about a stored contest.
func DescribeContest(c score.Contest) string {
	if c.Over() {
		return words.List(contest.Title(c), words.L("Standings"), strings.Join(c.Names(), ", "))
	}
	player, round := c.Turn()
	return words.List(contest.Title(c), words.Window().Round(round, c.Rounds), fmt.Sprintf(words.L("%s to play"), player.Name))
}
