package phone

import (
	"fmt"

	"marbles/game/race"
	"marbles/game/race/host"
)

// offerSeats lists every person's name, each always in its place. One tap takes a seat only while the table
// waits for phones before a deal. Any other tap asks at the computer.
func (c *composer) offerSeats() {
	c.out.Style, c.out.Headline, c.out.Prompt = joining, c.l.L("Who are you?"), c.l.L("Tap your name. Your cards will show on this phone only.")
	if why := c.whyUnseated(); why != "" {
		c.out.Prompt, c.out.Warning = why, true
	}
	for i, p := range c.Players {
		if p.Computer != "" {
			continue
		}
		place := race.Seat(i)
		name := choice{Colour: c.colour(place), Title: p.Name, Detail: c.team(place), Dim: c.Remote[place]}
		if name.Dim {
			name.Detail = c.l.L("Already on a phone")
		}
		if c.gathering && c.Waiting == host.Dealing && !c.Remote[place] {
			name.Do = c.offer(fmt.Sprint("sit-", i), sit(place))
		} else {
			name.Do = c.offer(fmt.Sprint("ask-", i), askFor(place))
		}
		c.out.Choices = append(c.out.Choices, name)
	}
	switch {
	case len(c.Players) == 0:
		c.out.Headline, c.out.Prompt = c.l.L("No table yet"), c.l.L("The seats will show here once the game is set up.")
	case len(c.out.Choices) == 0:
		c.out.Headline, c.out.Prompt = c.l.L("No seat is free"), c.l.L("Computers play every seat. Give one to a person in the table's options.")
	}
}

func (c *composer) whyUnseated() string {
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
	return ""
}

func (c *composer) awaitAnswer() {
	c.out.Style, c.out.Headline, c.out.Code = joining, c.l.L("Ask at the computer"), c.request.Code
	c.out.Prompt = fmt.Sprintf(c.l.L("The cards of %s will show here once someone at the computer allows this code."), c.names[c.request.Seat])
	c.out.Buttons = []button{{Do: c.offer("withdraw", withdraw{}), Label: c.l.L("Cancel")}}
}

func (c *composer) team(s race.Seat) string {
	if c.Teams.Alone() {
		return ""
	}
	return fmt.Sprintf(c.l.L("Team %s"), c.Teams.String()[s:s+1])
}

func (c *composer) awaitDeal() {
	c.out.Headline, c.out.Prompt = c.l.L("You are in"), c.l.L("Watch the big screen: the cards are about to be dealt.")
	c.awaitOthers()
}

// awaitOthers lets a phone begin without those who have not joined.
func (c *composer) awaitOthers() {
	if !c.gathering {
		return
	}
	var missing []string
	for _, place := range freeSeats(c.Status) {
		missing = append(missing, c.names[place])
	}
	if len(missing) > 0 {
		c.out.Prompt = fmt.Sprintf(c.l.L("Not on a phone yet: %s. Whoever has none plays at the computer."), c.l.Together(missing))
	}
	c.out.Onward = &button{Do: c.offer("begin", begin{}), Label: c.l.L("Start playing"), Primary: true}
}
