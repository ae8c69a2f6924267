package words

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/score"
	"marbles/game/solitaire/notation"
	"marbles/game/solitaire/puzzle"
	"marbles/game/store"
	"marbles/ui/internal/desktop"
	"marbles/ui/internal/importer"
)

// Problem says why a file, a pasted text or a name was turned down. The parsers' finer points stay in English.
func (l *Localizer) Problem(err error) string {
	if e, ok := errors.AsType[*notation.FormError](err); ok {
		what := l.L("It is not written in a form that Marbles recognises.")
		if errors.Is(err, importer.Unrecognised) {
			what = l.Problem(importer.Unrecognised)
		}
		return what + "\n\n" + fmt.Sprintf(l.L("Line %d cannot be read: “%s”"), e.Line, e.Text) + "\n" +
			fmt.Sprintf(l.L("A line like “%s” can be read, and so can a diagram of a whole board."), "d2-d4, f3-d3")
	}
	if e, ok := errors.AsType[*notation.JumpError](err); ok {
		if errors.Is(e.Why, notation.WrongDiagram) {
			return fmt.Sprintf(l.L("The diagram on line %d does not follow from what comes before it."), e.Line)
		}
		return fmt.Sprintf(l.L("Line %d, “%s”: %s"), e.Line, Clip(e.Text), l.Problem(e.Why))
	}
	if e, ok := errors.AsType[*game.TurnError](err); ok {
		return fmt.Sprintf(l.L("Turn %d breaks the rules. %s"), e.Turn, l.Problem(e.Err))
	}
	if e, ok := errors.AsType[*notation.HeaderError](err); ok {
		if errors.Is(e.Err, notation.WrongRow) {
			return fmt.Sprintf(l.L("The row of the diagram on line %d does not fit the board. It has too many holes, too few, or a third symbol."), e.Line)
		}
		return fmt.Sprintf(l.L("The set-up on line %d is wrong: %s"), e.Line, l.Problem(e.Err))
	}
	if desktop.This.IsDiskFull(err) {
		return l.L("The disk is full.")
	}
	if _, ok := errors.AsType[*game.Fault](err); ok {
		return l.L("The program has a fault.")
	}
	for _, known := range l.problems() {
		if errors.Is(err, known.err) {
			return known.text
		}
	}
	if e, ok := errors.AsType[*store.DamageError](err); ok {
		if e.Line > 0 {
			return fmt.Sprintf(l.L("The file is damaged at line %d: %s"), e.Line, l.Refusal(e.Err))
		}
		return fmt.Sprintf(l.L("The file is damaged: %s"), l.Refusal(e.Err))
	}
	return l.Refusal(err)
}

type problem struct {
	err  error
	text string
}

func (l *Localizer) problems() []problem {
	tooLarge := fmt.Sprintf(l.L("It is larger than the limit of %d MB."), store.MaxFileSize>>20)
	return []problem{
		{store.ErrTooLarge, tooLarge},
		{notation.TooLarge, tooLarge},
		{store.ErrTooManySteps, fmt.Sprintf(l.L("The game is longer than the limit of %d steps."), store.MaxSteps)},
		{store.ErrLineTooLong, fmt.Sprintf(l.L("A line is longer than the limit of %d characters."), store.MaxLine)},
		{score.ErrNameTooLong, fmt.Sprintf(l.L("A name can have up to %d characters."), score.MaxName)},
		{score.ErrNoName, l.L("Type a name first.")},
		{store.ErrNotASavedGame, l.L("It is not a saved game of Marbles.")},
		{store.ErrIsFolder, l.L("It is a folder, not a file.")},
		{store.ErrNotAFile, l.L("It is not an ordinary file.")},
		{store.ErrNewer, l.L("A newer version of Marbles wrote it. The file is left as it is.")},
		{store.ErrNotADatabase, l.L("It is not a backup of Marbles.")},
		{store.ErrDamagedDatabase, l.L("The database is damaged.")},
		{store.ErrBusy, l.L("Another program is holding the database.")},
		{store.ErrCutShort, l.L("The file ends too soon.")},
		{game.ErrEncoding, l.L("It is not UTF-8 text. If it is text, save it as UTF-8.")},
		{notation.NoJumps, l.L("No jumps were found in it.")},
		{notation.NotAJump, l.L("That cannot be read as a jump.")},
		{notation.WrongOver, l.L("The hole in the middle is not the one jumped over.")},
		{puzzle.Garbled, l.L("The shared puzzle is cut short or has been changed. Ask for the whole line again.")},
		{puzzle.NewerShare, l.L("A newer version of Marbles shared that puzzle.")},
		{importer.Empty, l.L("It is empty.")},
		{importer.Unrecognised, l.L("It is not a saved game, a move list, a diagram, a Pegs game ID or a position line.")},
		{importer.SeveralPositions, l.L("It holds several position lines. Open one at a time.")},
		{race.ErrAlreadyWon, l.L("That game is already won.")},
		{race.ErrTooManyAlike, l.L("The hand holds more of one card than the decks do.")},
		{race.ErrNoSharedRules, l.L("The clipboard holds no line of rules. One begins with “Marbles rules”.")},
		{race.ErrRulesCutShort, l.L("The line of rules is cut short. Ask for the whole line again.")},
		{race.NothingReleases, l.L("No game can be played: no card brings a marble out.")},
		{race.NothingFillsLastHole, l.L("A game might never end: the cards cannot always bring the last marble into the last hole. Let a card move 1.")},
		{race.NothingMovesOne, l.L("A game might never end: nothing can fill a gap of one hole in the ending zone. Let a card move 1, or split.")},
		{bot.ErrEndless, l.L("A game might never end: in a trial it went on for thousands of turns. Let more cards move forward.")},
		{race.TooFewCards, l.L("There are too few cards for so many players. Use more decks, or deal fewer.")},
		{score.ErrContestants, fmt.Sprintf(l.L("A contest needs %d to %d named players."), score.MinContestants, score.MaxContestants)},
		{score.ErrSameName, l.L("Two players cannot have the same name.")},
		{fs.ErrNotExist, l.L("There is no such file or folder.")},
		{fs.ErrExist, l.L("There is already a file of that name.")},
		{fs.ErrPermission, l.L("The system does not allow it.")},
		{syscall.EROFS, l.L("The folder is read-only.")},
		{syscall.ENOTDIR, l.L("There is a file where a folder should be.")},
		{syscall.ENAMETOOLONG, l.L("The name is too long.")},
	}
}

// Cause is Problem as a whole sentence, which the system's own messages are not.
func (l *Localizer) Cause(err error) string {
	text := l.Problem(err)
	if text == "" || strings.HasSuffix(text, ".") {
		return text
	}
	return capitalised(text + ".")
}

// Notice tells the player what has happened to their files.
func (l *Localizer) Notice(n store.Notice) string {
	switch n.Kind {
	case store.SavingFails:
		return fmt.Sprintf(l.L("Games cannot be saved just now. %s You can play on: saving resumes as soon as it can."), l.Cause(n.Err))
	case store.SavingWorks:
		return l.L("Saving works again. Nothing was lost.")
	case store.Recovered:
		missing := l.L("There was no backup, so whatever could not be read is missing.")
		if !n.When.IsZero() {
			missing = fmt.Sprintf(l.L("The backup of %s has been added, so only later changes may be missing."), When(n.When))
		}
		return fmt.Sprintf(l.L("The database was damaged. What could be read of it is in use. %s The damaged file is kept as “%s”."), missing, Path(n.Path))
	case store.BackupAdded:
		return l.L("The database was gone, or had been replaced.") + " " + fmt.Sprintf(l.L("The backup of %s has been added, so only later changes may be missing."), When(n.When))
	case store.Refused:
		return fmt.Sprintf(l.L("“%s” breaks the rules, and cannot be shown. It is kept as it is."), Clip(n.Name))
	case store.BackupUsed:
		return fmt.Sprintf(l.L("The file “%s” was damaged, so its backup was read instead."), Path(n.Path))
	case store.Unreadable:
		return fmt.Sprintf(l.L("The file “%s” cannot be read, and is kept as it is."), Path(n.Path)) + " " + l.Cause(n.Err)
	case store.LeftNewer:
		return fmt.Sprintf(l.L("A newer version of Marbles wrote “%s”. It is left as it is, and what it holds is not shown."), Path(n.Path))
	}
	return fmt.Sprintf(l.L("Something went wrong in the background. The details are in “%s”."), Path(n.Path))
}
