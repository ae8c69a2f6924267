package solitaireui

import (
	"context"

	"marbles/game"
	"marbles/game/score"
	"marbles/ui/internal/roster"
	"marbles/ui/internal/solitaireui/school"
	"marbles/ui/internal/words"
)

// Suggest calls offer, soon, with a line on what the player might do next, and the way to it.
func (s Screens) Suggest(ctx context.Context, offer func(label string, take func())) {
	s.suggest(ctx, score.Progress.Next, offer)
}

// onward is Suggest for the end of the course, from which a beginner's way goes on.
func (s Screens) onward(ctx context.Context, offer func(label string, take func())) {
	s.suggest(ctx, func(p score.Progress) score.Suggestion {
		next, _ := p.Onward()
		return next
	}, offer)
}

func (s Screens) suggest(ctx context.Context, choose func(score.Progress) score.Suggestion, offer func(string, func())) {
	roster.WithProgress(ctx, s.Env, choose, func(next score.Suggestion) {
		offer(words.Window().NextStep(next), func() { s.take(next) })
	})
}

func (s Screens) take(next score.Suggestion) {
	switch s = s.fromFront(); next.Task {
	case score.TakeLesson:
		s.Lesson()
	case score.StartCourse, score.ContinueCourse:
		s.Course()
	case score.RecallCourse:
		school.Recall(s.Env, s.schoolDoors())
	case score.SolveDrill:
		s.comingBackTo(func() { s.collection(next.Drills, "") }).start(next.Drills.Setup(0), game.Classic)
	case score.SolveRated:
		s.Rated()
	case score.SolveDaily:
		s.today()
	case score.FindRescue:
		s.rescue()
	case score.TryRush:
		s.rush()
	}
}
