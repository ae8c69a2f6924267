package score

import (
	"time"

	"marbles/game"
	"marbles/game/solitaire"
	"marbles/game/solitaire/puzzle"
)

// A rush ends when its time is up, or at its last miss.
const (
	RushTime   = 3 * time.Minute
	RushMisses = 3
)

// Rush is a run of growing puzzles against the clock. It is stored only as its games.
type Rush struct {
	ID             game.ID
	Solved, Missed int
	// Spent is the time of those games.
	Spent time.Duration
}

// With counts one more game. Any end but a perfect one is a miss.
func (r Rush) With(outcome solitaire.Result, took time.Duration) Rush {
	if r.Spent += took; outcome == solitaire.Perfect {
		r.Solved++
	} else {
		r.Missed++
	}
	return r
}

// Played counts the puzzles that have come to an end.
func (r Rush) Played() int { return r.Solved + r.Missed }

// Left is the time on the clock, once so much has gone on the puzzle in hand.
func (r Rush) Left(inHand time.Duration) time.Duration { return max(0, RushTime-r.Spent-inHand) }

// Over reports whether the rush has ended by then.
func (r Rush) Over(inHand time.Duration) bool { return r.Missed >= RushMisses || r.Left(inHand) == 0 }

// BestRush is the most puzzles that a person has solved in one rush, and whether they have had any.
func (b Book) BestRush(person game.ID) (solved int, tried bool) {
	rushes := map[game.ID]Rush{}
	for _, r := range b.playedAt(person, puzzle.RushKind) {
		// A puzzle that is played again from its review is no part of the rush.
		if id, ok := puzzle.RushOf(r.Name); ok && r.Mode == solitaire.Timed && r.Fair() {
			rushes[id] = rushes[id].With(r.Outcome, r.Elapsed())
			solved = max(solved, rushes[id].Solved)
		}
	}
	return solved, len(rushes) > 0
}
