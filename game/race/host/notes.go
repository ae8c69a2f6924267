package host

import (
	"fmt"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/bot"
)

// The kinds of note that the host writes.
const (
	// These have On or Off as Now. For HandsOpened, anything but Off means on.
	DiscardsSwitched game.NoteKind = "auto-discard"
	HandsOpened      game.NoteKind = "open-hands"
	HintsSwitched    game.NoteKind = "suggest"
	RemoteSwitched   game.NoteKind = "phone"
	EndingSwitched   game.NoteKind = "auto-end"
	WarningsSwitched game.NoteKind = "warnings"
	// TookBack has Agreed or Helped as Now if a card had been seen. TurnStood says that the others said no.
	TookBack  game.NoteKind = "take-back"
	TurnStood game.NoteKind = "turn-stood"
	// PlayedOn comes before the turn with which a PlayOn began.
	PlayedOn game.NoteKind = "play-on"
	// DeviceChanged says that a remote seat went from one device to another.
	DeviceChanged game.NoteKind = "other-phone"
	// StoodIn and PlayedAtScreen say that a Substitute was called, and Dismissed that it did not play after all.
	StoodIn        game.NoteKind = "stand-in"
	PlayedAtScreen game.NoteKind = "at-computer"
	Dismissed      game.NoteKind = "back-on-phone"
	// Explained follows a turn in which a person's partner seemed to hold back.
	Explained game.NoteKind = "reason"
	// Practised is where play went on from a review.
	Practised game.NoteKind = "practice"
)

// explanation is the Now of an Explained note: a bot.Suggestion's Forgoes, Reason and Rival.
const explanation = "%d %d %d"

// The Now of some notes.
const (
	On     = "on"
	Off    = "off"
	Agreed = "agreed"
	Helped = "helped"
)

func onOff(on bool) string {
	if on {
		return On
	}
	return Off
}

func note(kind game.NoteKind, seat race.Seat, now string) game.Command {
	return game.Annotate{Note: game.Note{Kind: kind, Seat: int(seat), Now: now}}
}

// Explanation is the reason that an Explained note gives, which has no Steps.
func Explanation(e race.Entry) (why bot.Suggestion) {
	_, _ = fmt.Sscanf(e.Note.Now, explanation, &why.Forgoes, &why.Reason, &why.Rival) // what is unreadable stays 0
	why.Rival = max(0, min(why.Rival, race.Seat(len(e.Names)-1)))
	return why
}
