package words

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"fyne.io/fyne/v2/lang"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/score"
	"marbles/game/solitaire/notation"
	"marbles/game/store"
	"marbles/ui/internal/opening"
)

// Problem says why a file, a pasted text or a name was turned down. The parsers' finer points stay in English.
func Problem(err error) string {
	if e, ok := errors.AsType[*notation.JumpError](err); ok {
		return fmt.Sprintf(lang.L("Line %d, “%s”: %s"), e.Line, e.Text, Problem(e.Why))
	}
	if e, ok := errors.AsType[*game.TurnError](err); ok {
		return fmt.Sprintf(lang.L("Turn %d breaks the rules. %s"), e.Turn, Problem(e.Err))
	}
	if e, ok := errors.AsType[*notation.HeaderError](err); ok {
		return fmt.Sprintf(lang.L("The set-up on line %d is wrong: %s"), e.Line, Problem(e.Err))
	}
	for _, known := range problems() {
		if errors.Is(err, known.err) {
			return known.text
		}
	}
	if e, ok := errors.AsType[*store.DamageError](err); ok {
		if e.Line > 0 {
			return fmt.Sprintf(lang.L("The saved game is damaged at line %d: %s"), e.Line, Refusal(e.Err))
		}
		return fmt.Sprintf(lang.L("The saved game is damaged: %s"), Refusal(e.Err))
	}
	return Refusal(err)
}

type problem struct {
	err  error
	text string
}

func problems() []problem {
	tooLarge := fmt.Sprintf(lang.L("It is larger than the limit of %d MB."), store.MaxFileSize>>20)
	return []problem{
		{store.TooLarge, tooLarge},
		{notation.TooLarge, tooLarge},
		{store.TooManySteps, fmt.Sprintf(lang.L("The game is longer than the limit of %d steps."), store.MaxSteps)},
		{store.LineTooLong, fmt.Sprintf(lang.L("A line is longer than the limit of %d characters."), store.MaxLine)},
		{store.NameTooLong, fmt.Sprintf(lang.L("A name can have up to %d characters."), store.MaxName)},
		{store.NoName, lang.L("Type a name first.")},
		{store.NotASavedGame, lang.L("It is not a saved game of Marbles.")},
		{store.IsFolder, lang.L("It is a folder, not a file.")},
		{store.NotAFile, lang.L("It is not an ordinary file.")},
		{store.Newer, lang.L("A newer version of Marbles wrote it. The file is left as it is.")},
		{store.ErrCutShort, lang.L("The file ends too soon.")},
		{notation.NoJumps, lang.L("No jumps were found in it.")},
		{notation.NotAJump, lang.L("That cannot be read as a jump.")},
		{notation.WrongOver, lang.L("The hole in the middle is not the one jumped over.")},
		{opening.Empty, lang.L("It is empty.")},
		{opening.Unrecognised, lang.L("It is not a saved game, a move list, a Pegs game ID or a position line.")},
		{opening.SeveralPositions, lang.L("It holds several position lines. Open one at a time.")},
		{race.ErrAlreadyWon, lang.L("That game is already won.")},
		{race.ErrTooManyJokers, lang.L("The hand holds more jokers than the decks do.")},
		{score.ErrContestants, fmt.Sprintf(lang.L("A contest needs %d to %d named players."), score.MinContestants, score.MaxContestants)},
		{score.ErrSameName, lang.L("Two players cannot have the same name.")},
		{fs.ErrNotExist, lang.L("There is no such file or folder.")},
		{fs.ErrPermission, lang.L("The system does not allow it.")},
		{syscall.EROFS, lang.L("The folder is read-only.")},
		{syscall.ENOSPC, lang.L("The disk is full.")},
	}
}

// Notice tells the player what has happened to their files.
func Notice(n store.Notice) string {
	switch n.Kind {
	case store.SavingFails:
		return fmt.Sprintf(lang.L("Games cannot be saved just now. %s You can play on: saving resumes as soon as it can."), Problem(n.Err))
	case store.SavingWorks:
		return lang.L("Saving works again. Nothing was lost.")
	case store.Restored:
		return fmt.Sprintf(lang.L("A file was damaged, so its last good copy is used. The damaged one is kept aside: %s"), n.Path)
	case store.Damaged:
		return fmt.Sprintf(lang.L("A file was damaged and had no good copy. It is kept aside: %s"), n.Path)
	case store.Unreadable:
		return fmt.Sprintf(lang.L("A file cannot be read, and is left as it is: %s"), n.Path)
	case store.LeftNewer:
		return fmt.Sprintf(lang.L("A newer version of Marbles wrote this file, so it is left as it is: %s"), n.Path)
	}
	return fmt.Sprintf(lang.L("Something went wrong in the background, but your game is safe. The details are in %s"), n.Path)
}
