// Package words puts refusals, results and log entries into a given language. It knows no screen.
package words

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"marbles/game"
)

// Refusal says why the engine or either game's rules turned a command down.
func (l *Localizer) Refusal(err error) string {
	if text, ok := l.refusal(err); ok {
		return text
	}
	return clip(err.Error(), 300)
}

func (l *Localizer) refusal(err error) (string, bool) {
	if r, ok := errors.AsType[game.Refusal](err); ok {
		switch r {
		case game.NothingStaged:
			return l.L("Nothing has been played yet this turn."), true
		case game.NothingToTakeBack:
			return l.L("There is no move to take back."), true
		case game.NothingToRedo:
			return l.L("There is no move to redo."), true
		case game.NoTakeBacks:
			return l.L("Take-backs and the coach are for Practice games."), true
		case game.GameOver:
			return l.L("The game is over."), true
		case game.GamePaused:
			return l.L("The game is paused."), true
		}
	}
	if text, ok := l.solitaireRefusal(err); ok {
		return text, true
	}
	return l.raceRefusal(err)
}

// List joins short facts into a line, leaving out the empty ones.
func List(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " · ")
}

// Clip shortens something that a message quotes, and puts it on one line.
func Clip(text string) string { return clip(text, 60) }

// Path is Clip with room for a file's path.
func Path(path string) string { return clip(path, 160) }

// clip leaves out the middle, since a path ends in its name and an error in its cause.
func clip(text string, most int) string {
	letters := []rune(text)
	if len(letters) > most {
		letters = slices.Concat(letters[:most/2], []rune{'…'}, letters[len(letters)-most/2+1:])
	}
	for i, r := range letters {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			letters[i] = ' '
		}
	}
	return string(letters)
}

// Numbered is the name of a player who has not given one.
func (l *Localizer) Numbered(n int) string { return fmt.Sprintf(l.L("Player %d"), n) }

// Person is the name of someone who plays solitaire, or what stands for it until they give one.
func (l *Localizer) Person(name string) string { return cmp.Or(name, l.Numbered(1)) }

// Tenth is what the clock of a timed game counts in.
const Tenth = 100 * time.Millisecond

// Seconds is a time played, such as 3:07.
func Seconds(d time.Duration) string {
	s := int(d / time.Second)
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// Tenths is a time played, such as 3:07.4.
func (l *Localizer) Tenths(d time.Duration) string {
	return fmt.Sprintf(l.L("%s.%d"), Seconds(d), int(d%time.Second/Tenth))
}

// When is a date and time of day, in figures that read the same in every language.
func When(t time.Time) string { return t.Local().Format("2006-01-02 15:04") }
