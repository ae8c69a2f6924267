package host

import (
	"slices"
	"time"

	"marbles/game"
	"marbles/game/race"
)

// Practise takes the cursor of a finished game back to the end of so many turns, to play on from there with the same
// cards to come. That is a game of its own, in practice, and counts for no league or series.
func Practise(played game.Record, turns int, now time.Time) (game.Record, *race.Session, error) {
	r := played.Clone()
	r.ID, r.Started, r.Series, r.Revision = game.NewID(), now, game.Series{}, ""
	// Of what was noted later, only the changes of seats still hold.
	r.Notes = slices.DeleteFunc(r.Notes, func(n game.Note) bool {
		return n.After >= turns && !n.Reseats() && n.Kind != game.Renamed
	})
	session, err := race.Replay(r)
	if err != nil {
		return r, nil, err
	}
	c := game.NewController(session, r, func() time.Time { return now })
	c.Send(game.Practise{})
	c.Send(slices.Repeat([]game.Command{game.TakeBack{}}, len(r.Turns)-turns)...)
	c.Send(note(Practised, 0, ""))
	return c.Record(), session, nil
}
