package words

import (
	"fmt"

	"marbles/game/race/bot"
)

// Suggestion says why a play is made, beginning with what it gives up if that would surprise a player, and ending
// with how it compares.
func (l *Localizer) Suggestion(s bot.Suggestion, names []string) string {
	switch why := l.Gain(s.Why, names); {
	case s.Forgoes == bot.LeavesEnding:
		return l.L("Leaving the ending zone has a reason.") + " " + why
	case s.Forgoes == bot.SkipsShortcut:
		return l.L("The shortcut can wait.") + " " + why
	case s.Lead > 0:
		return why + " " + fmt.Sprintf(l.L("It is best by %s."), l.Points(s.Lead))
	case s.Close:
		return why + " " + l.L("It is a close call.")
	default:
		return why
	}
}

// Gain says what a play gains over another.
func (l *Localizer) Gain(why bot.Why, names []string) string {
	if text := l.ofRival(why.Reason); text != "" {
		return fmt.Sprintf(text, names[why.Rival])
	}
	if text := l.ofCard(why.Reason); text != "" {
		return fmt.Sprintf(text, l.aCard(why.Card))
	}
	switch why.Reason {
	case bot.Wins:
		return l.L("This wins the game.")
	case bot.NothingPlays:
		return l.L("You will miss this card least.")
	case bot.Waits:
		return l.L("Discard: no play that you have is worth making now.")
	case bot.OnlyPlay:
		return l.L("This is the only play.")
	case bot.Shortcut:
		return l.L("Going backward here saves a lap.")
	case bot.Releases:
		return l.L("This brings a marble out.")
	case bot.Enters:
		return l.L("This takes a marble into the ending zone.")
	case bot.Packs:
		return l.L("This makes room in the ending zone.")
	case bot.LinesUp:
		return l.L("A card that you keep can then take a marble in.")
	case bot.SetsUpWin:
		return l.L("Another card in the hand can then win the game.")
	case bot.Advances:
		return fmt.Sprintf(l.N("This leaves %d holes less to go.", why.Holes), why.Holes)
	case bot.KeepsUseful:
		return l.L("This keeps the more useful cards.")
	case bot.SparesOwn:
		return l.L("This sends none of your own side back.")
	case bot.LeavesRoom:
		return l.L("This leaves fewer gaps in the ending zone.")
	case bot.AwaitsShortcut:
		return l.L("This leaves a marble ready for the shortcut.")
	}
	return l.L("This leaves the marbles better placed for the cards to come.")
}

func (l *Localizer) ofRival(r bot.Reason) string {
	switch r {
	case bot.Captures:
		return l.L("This sends %s back to start.")
	case bot.CapturesLeader:
		return l.L("This hits %s, who is further ahead.")
	case bot.Escapes:
		return l.L("This gets out of %s's reach.")
	case bot.RisksLess:
		return l.L("This is less exposed to %s.")
	case bot.StaysClear:
		return l.L("This stays clear of %s.")
	}
	return ""
}

func (l *Localizer) ofCard(r bot.Reason) string {
	switch r {
	case bot.Sheds:
		return l.L("This gets rid of %s before it does more harm.")
	case bot.KeepsEntry:
		return l.L("This keeps %s to take a marble in.")
	case bot.KeepsRelease:
		return l.L("This keeps %s to bring a marble out.")
	case bot.KeepsShortcut:
		return l.L("This keeps %s for the shortcut.")
	case bot.KeepsJump:
		return l.L("This keeps %s for a better moment.")
	case bot.KeepsSmall:
		return l.L("This keeps %s for an exact count later.")
	}
	return ""
}
