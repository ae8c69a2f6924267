package words

import (
	"fmt"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
	"marbles/game/race/host"
	"marbles/game/score"
)

// The notes that a screen writes about options of its own.
const (
	PaceChanged     game.NoteKind = "pace"
	TurningSwitched game.NoteKind = "turn-board"
)

// Entry tells an entry of a table's log.
func (l *Localizer) Entry(e race.Entry, board race.Board) string {
	n, name := e.Note, e.Names[e.Seat]
	either := func(on, off string) string {
		if n.Now == host.Off {
			return off
		}
		return on
	}
	switch n.Kind {
	case "":
		return l.Turn(e.Summary, board, e.Names)
	case game.Renamed:
		return fmt.Sprintf(l.L("%s is now called %s."), noted(n.Was), noted(n.Now))
	case game.HandedOver:
		return fmt.Sprintf(l.L("%s took over from %s."), noted(n.Now), noted(n.Was))
	case game.LevelChanged:
		if n.Now == "" {
			return fmt.Sprintf(l.L("A person now plays for %s."), name)
		}
		return fmt.Sprintf(l.L("A computer now plays for %s: %s."), name, l.Level(bot.Level(n.Now)))
	case host.DiscardsSwitched:
		return fmt.Sprintf(either(l.L("The table now discards for %s."), l.L("The table no longer discards for %s.")), name)
	case host.RemoteSwitched:
		return fmt.Sprintf(either(l.L("%s now plays on a phone."), l.L("%s no longer plays on a phone.")), name)
	case host.HandsOpened:
		return either(l.L("The table plays with open hands."), l.L("The table hides its hands again."))
	case host.HintsSwitched:
		return either(l.L("Suggestions were switched on."), l.L("Suggestions were switched off."))
	case host.EndingSwitched:
		return fmt.Sprintf(either(l.L("The table now ends turns for %s."), l.L("The table no longer ends turns for %s.")), name)
	case host.PlayedOn:
		return fmt.Sprintf(l.L("%s discards until there is a play."), name)
	case host.TurnStood:
		return fmt.Sprintf(l.L("%s asked to take a turn back, but it stands."), name)
	case host.TookBack:
		switch n.Now {
		case host.Helped:
			return fmt.Sprintf(l.L("%s took a turn back, so the game counts as helped."), name)
		case host.Agreed:
			return fmt.Sprintf(l.L("%s took a turn back, with the table's agreement."), name)
		}
		return fmt.Sprintf(l.L("%s took a turn back."), name)
	case host.StoodIn:
		return fmt.Sprintf(l.L("A computer stands in for %s for one turn."), name)
	case host.PlayedAtScreen:
		return fmt.Sprintf(l.L("%s plays this turn at the computer."), name)
	case host.Dismissed:
		return fmt.Sprintf(l.L("%s plays this turn on the phone after all."), name)
	case host.DeviceChanged:
		return fmt.Sprintf(l.L("%s now plays on another phone."), name)
	case host.Explained:
		return fmt.Sprintf(l.L("%s explains: %s"), name, l.Suggestion(host.Explanation(e), e.Names))
	case host.WarningsSwitched:
		return fmt.Sprintf(either(l.L("%s is warned of costly plays, so the game counts as helped."), l.L("%s is no longer warned of costly plays.")), name)
	case host.Practised:
		return l.L("Play goes on from here, as practice.")
	case PaceChanged:
		return l.L("The computers' pace was changed.")
	case TurningSwitched:
		return either(l.L("The board now turns to each player."), l.L("The board no longer turns."))
	}
	return l.L("An option was changed.")
}

// noted is a name from a note, which a file may have brought.
func noted(name string) string {
	if clean, err := score.CleanName(name); err == nil {
		return clean
	}
	return "…"
}

func (l *Localizer) hostRefusal(why host.Refusal) string {
	switch why {
	case host.NoSuchPerson:
		return l.L("A computer plays that seat.")
	case host.NoHints:
		return l.L("This table plays without suggestions.")
	case host.Unanswered:
		return l.L("Answer the question first.")
	case host.NoRun:
		return l.L("That is for someone who plays alone and has nothing to play.")
	case host.NotYourLastTurn:
		return l.L("Only whoever made the last turn can take it back.")
	}
	return l.L("The game has moved on.")
}
