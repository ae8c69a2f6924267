package phone

import (
	"fmt"

	"marbles/game/race"
	"marbles/game/race/host"
)

// offerSeats lists every person's name, each always in its place. One tap takes a seat only while the table
// waits for phones before a deal. Any other tap asks at the computer.
func (c *composer) offerSeats() {
	v, l := c.out, c.l
	v.Headline, v.Prompt.Text = l.L("Who are you?"), c.seatPrompt()
	for i, p := range c.Players {
		if p.Computer != "" {
			continue
		}
		place := race.Seat(i)
		name := choice{Colour: c.colour(place), Title: p.Name, Partners: c.partners(place), Taken: c.Remote[place]}
		if name.Taken {
			name.Detail = l.L("Already on a phone")
		}
		if c.gathering && c.Waiting == host.Dealing && !c.Remote[place] {
			name.Do = c.offer(fmt.Sprint("sit-", i), sit(place))
		} else {
			name.Do = c.offer(fmt.Sprint("ask-", i), askFor(place))
		}
		v.Choices = append(v.Choices, name)
	}
	switch {
	case len(c.Players) == 0:
		v.Headline, v.Prompt.Text = l.L("No table yet"), l.L("The seats will show here once the game is set up.")
	case len(v.Choices) == 0:
		v.Headline, v.Prompt.Text = l.L("No seat is free"), l.L("Computers play every seat. Give one to a person in the table's options.")
	}
}

// seatPrompt says why a browser has lost its seat, if it has.
func (c *composer) seatPrompt() string {
	switch c.unseated {
	case freed:
		return c.l.L("Your seat was freed at the computer.")
	case replaced:
		return c.l.L("Another phone was let into your seat.")
	case handedOver:
		return c.l.L("That seat has gone to another player.")
	case turnedDown:
		return c.l.L("This phone was not let in.")
	}
	return c.l.L("Tap your name. Your cards will show on this phone only.")
}

func (c *composer) awaitAnswer() {
	promise := c.l.L("The cards of %s will show here once someone at the computer allows this code.")
	c.out.Headline, c.out.Code = c.l.L("Ask at the computer"), c.request.Code
	c.out.Prompt.Text = fmt.Sprintf(promise, c.names[c.request.Seat])
	c.out.Back = button{c.offer("withdraw", withdraw{}), c.l.L("Cancel")}
}

// awaitOthers lets a phone begin without those who have not joined.
func (c *composer) awaitOthers() {
	if !c.gathering {
		return
	}
	if missing := c.l.Seats(freeSeats(c.Status), c.short); missing != "" {
		c.out.Prompt.Text = fmt.Sprintf(c.l.L("Not on a phone yet: %s. Whoever has none plays at the computer."), missing)
	}
	c.out.Onward = button{c.offer("begin", begin{}), c.l.L("Start playing")}
}
