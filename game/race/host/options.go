package host

import (
	"slices"

	"marbles/game"
	"marbles/game/race"
)

// The methods here are for whoever is at the shared screen, and speak for the whole table. Each shows in the log.

// Reseat hands a seat to a person or a computer, or changes their wishes.
func (h *Host) Reseat(seat race.Seat, player game.Player) error {
	if !h.seated(seat) {
		return NoSuchPerson
	}
	var commands []game.Command
	if was := h.record.Players[seat]; seat == h.toPlay() && !h.renaming && (was.Name != player.Name || was.Computer != player.Computer) {
		commands = append(commands, game.Cancel{})
	}
	return h.send(append(commands, game.Reseat{Seat: int(seat), Player: player})...)
}

// Rename corrects who a seat was said to be. It stays in the same hands.
func (h *Host) Rename(seat race.Seat, person game.ID, name string) error {
	if !h.seated(seat) {
		return NoSuchPerson
	}
	player := h.record.Players[seat]
	player.Person, player.Name, h.renaming = person, name, true
	defer func() { h.renaming = false }()
	return h.Reseat(seat, player)
}

// reseated notes each change of players, wherever it came from.
func (h *Host) reseated(before []game.Player) {
	if slices.Equal(before, h.record.Players) {
		return
	}
	h.news.Rewritten = true // entries go by the names in the seats
	for i, now := range h.record.Players {
		seat, was := race.Seat(i), before[i]
		another := was.Name != now.Name || was.Computer != now.Computer
		// Another seat's wish is no reason to refuse what the seat to play is doing.
		if another || was != now && seat == h.toPlay() {
			h.moment.Turn++
		}
		changed := func(kind game.NoteKind, from, to string) {
			if from != to {
				h.game.Send(game.Annotate{Note: game.Note{Kind: kind, Seat: i, Was: from, Now: to}})
			}
		}
		if h.renaming {
			changed(game.Renamed, was.Name, now.Name)
			continue
		}
		if another {
			changed(RemoteSwitched, onOff(h.screen.remote[seat]), Off) // first, since it tells of who leaves
			h.vacate(seat)
			h.unseen, h.proposal = false, nil
			h.warning.drop()
		}
		if was.Name != now.Name {
			handOver := game.Note{Kind: game.HandedOver, Seat: i, Was: was.Name, Now: now.Name, From: was.Person, To: now.Person}
			h.game.Send(game.Annotate{Note: handOver})
		}
		changed(game.LevelChanged, was.Computer, now.Computer)
		if was.Name == now.Name {
			changed(DiscardsSwitched, onOff(was.AutoDiscard), onOff(now.AutoDiscard))
			changed(EndingSwitched, onOff(was.AutoEnd), onOff(now.AutoEnd))
		}
		if !another && was != now {
			h.rememberWishes(now)
		}
	}
}

// SetMercy switches the mercy rule on or off, as a recorded step. Off drops whatever is staged, which may rest on it.
func (h *Host) SetMercy(on bool) error {
	if merciful(h.turnStart()) == on {
		return nil
	}
	if _, err := h.turnStart().Apply(mercyStep(on)); err != nil {
		return err
	}
	if !on {
		return h.agree(mercyStep(on), game.Decline{Offer: race.MercyOffer})
	}
	var again []game.Command
	for _, step := range h.game.Staged() {
		again = append(again, game.Stage[race.Step]{Step: step})
	}
	return h.agree(mercyStep(on), again...)
}

func merciful(s race.State) bool { return s.Table().Rules.Mercy != 0 }

func mercyStep(on bool) race.Step {
	if on {
		return race.SwitchOnMercy()
	}
	return race.SwitchOffMercy()
}

// Finish ends the game as the last turn left it.
func (h *Host) Finish() error { return h.agree(race.FinishNow()) }

func (h *Host) agree(step race.Step, after ...game.Command) error {
	return h.send(append([]game.Command{game.Cancel{}, game.Stage[race.Step]{Step: step}}, after...)...)
}

// AllowHints switches Suggest on or off.
func (h *Host) AllowHints(on bool) {
	if on == h.record.NoHints {
		h.dropAdvice()
		_ = h.send(game.AllowHints{Allowed: on}, note(HintsSwitched, 0, onOff(on))) // neither is ever refused
	}
}

// Note puts a change to an option of the screen's own in the log.
func (h *Host) Note(kind game.NoteKind, now string) {
	_ = h.send(note(kind, 0, now)) // a note is never refused
}
