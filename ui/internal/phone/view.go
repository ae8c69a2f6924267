package phone

import (
	"fmt"
	"slices"
	"strings"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/words"
)

// view is what a page shows, in words. Every part but the headline may be missing.
type view struct {
	// State is what taps must name, and Turn changes whenever the seat is called on to play.
	State, Turn string
	Style       pageStyle
	// Name and Colour are the seat's own.
	Name, Colour string
	Headline     string
	Prompt       string
	// Warning says that the prompt tells of a capture, or of a lost seat.
	Warning bool
	// Onward begins a game. It stands at the top, far from End turn and from the names.
	Onward *button
	// Code is that of a request to be let in.
	Code     string
	Board    *board
	Question *question
	// Choices are the buttons for marbles, destinations or seats. Counts says that each is just a number.
	Choices []choice
	Counts  bool
	News    []line
	// The labels are for screen readers.
	HandLabel, NewsLabel, MoreLabel string
	Hand                            []card
	Buttons                         []button
	Help                            *help

	actions map[string]action
}

// pageStyle is the page's style.
type pageStyle string

const (
	joining pageStyle = "joining"
	waiting pageStyle = "waiting"
	playing pageStyle = "playing"
	over    pageStyle = "over"
)

// button does an action if it has a Do, and otherwise tells why not.
type button struct {
	Do, Tell, Label string
	Primary         bool
}

type question struct {
	Text    string
	Answers []button
}

// line is a sentence beside a seat's marble.
type line struct{ Colour, Text, Detail string }

// help is the sheet behind the question mark.
type help struct {
	Label, Close string
	Sections     []section
	Buttons      []button
}

type section struct {
	Title string
	Lines []line
}

// Spoken is what a screen reader announces when the view changes.
func (v *view) Spoken() string {
	said := []string{strings.TrimRight(v.Headline, ".!? \u00a0\u202f") + ".", v.Prompt}
	if v.Code != "" {
		said = append(said, v.Code)
	}
	if v.Question != nil {
		said = append(said, v.Question.Text)
	}
	if len(v.News) > 0 {
		said = slices.Insert(said, 0, v.News[0].Text)
	}
	return strings.Join(said, " ")
}

// composer words a snapshot.
type composer struct {
	snapshot
	l     *words.Localizer
	names []string
	out   *view
	// tags tie the choices to the board, and closeUp has that enlarged around them.
	tags    []tag
	closeUp bool
}

func compose(s snapshot, l *words.Localizer) *view {
	c := &composer{snapshot: s, l: l, out: &view{State: s.state(), Style: waiting, MoreLabel: l.L("More choices"), actions: map[string]action{}}}
	for _, p := range s.Players {
		c.names = append(c.names, p.Name)
	}
	if s.request != nil {
		c.awaitAnswer()
		return c.out
	}
	if s.seat == host.Nobody {
		c.offerSeats()
		return c.out
	}
	c.out.Name, c.out.Colour = c.names[s.seat], c.colour(s.seat)
	c.out.HandLabel, c.out.NewsLabel = l.L("Your cards"), l.L("What has happened")
	switch {
	case s.Waiting == host.Dealing:
		c.awaitDeal()
	case s.Waiting == host.Nothing:
		c.tellResult()
	case s.Waiting == host.Mercy:
		c.askMercy()
	case c.toPlay():
		c.offerTurn()
	default:
		c.awaitTurn()
	}
	if len(c.out.Choices) == 0 && c.out.Question == nil && s.Waiting != host.Nothing {
		c.out.News = c.latest()
	}
	c.showHand()
	c.offerHelp()
	c.drawBoard()
	return c.out
}

// farewell is the last view.
func farewell(l *words.Localizer) *view {
	return &view{Style: joining, Headline: l.L("The table has closed"), Prompt: l.L("To play again, scan the new code on the big screen.")}
}

func (c *composer) toPlay() bool { return c.Waiting == host.Person && c.Turn == c.seat }

func (c *composer) colour(s race.Seat) string { return c.Players[s].Colour }

// offer makes an action possible, and returns its name.
func (c *composer) offer(name string, d action) string {
	c.out.actions[name] = d
	return name
}

func (c *composer) awaitTurn() {
	c.out.Headline, c.out.Prompt = fmt.Sprintf(c.l.L("%s is playing"), c.names[c.Turn]), c.l.L("Tap a card to see what it does.")
	if c.Turn == c.seat {
		c.out.Headline = c.l.L("The table plays for you")
	}
	wait := c.l.Refusal(race.NotYourTurn)
	back := button{Tell: wait, Label: c.l.L("Undo")}
	if c.Retractor == c.seat {
		back = button{Do: c.offer("take-back", act{host.TakeBack{}}), Label: c.l.L("Take back")}
	}
	c.setButtons(button{Tell: wait}, back, button{Tell: wait, Label: c.l.L("End turn")})
	c.awaitOthers()
}

// setButtons keeps Undo and End turn in the same places all game.
func (c *composer) setButtons(suggest, undo, end button) {
	suggest.Label, end.Primary = c.l.L("Suggest"), true
	if c.out.Buttons = []button{suggest, undo, end}; !c.Hints {
		c.out.Buttons = c.out.Buttons[1:]
	}
}

func (c *composer) ask(text, yes string) {
	c.out.Question = &question{text, []button{
		{Do: c.offer("no", act{host.Answer{}}), Label: c.l.L("No, thanks")},
		{Do: c.offer("yes", act{host.Answer{Yes: true}}), Label: yes},
	}}
}

func (c *composer) askMercy() {
	stuck, _ := c.OfferMercy()
	c.out.Headline = c.l.L("Show mercy?")
	c.ask(fmt.Sprintf(c.l.L("%s is stuck in start. With the mercy rule, anyone who has discarded three turns running with no marble on the track may bring one out with any card."), c.names[stuck]),
		c.l.L("Switch it on"))
	first := c.l.Refusal(host.AnswerFirst)
	c.setButtons(button{Tell: first}, button{Tell: first, Label: c.l.L("Undo")}, button{Tell: first, Label: c.l.L("End turn")})
}

func (c *composer) together(seats []race.Seat) string {
	names := make([]string, len(seats))
	for i, s := range seats {
		names[i] = c.names[s]
	}
	return c.l.Together(names)
}

func (c *composer) tellResult() {
	c.out.Style = over
	switch winners := c.Winners(); {
	case len(winners) == 0:
		c.out.Headline = c.l.L("Nobody wins.")
	case len(winners) == len(c.Players):
		c.out.Headline = c.l.L("A dead heat!")
	case slices.Contains(winners, c.seat):
		c.out.Headline = c.l.L("You win!")
	case len(winners) == 1:
		c.out.Headline = fmt.Sprintf(c.l.L("%s wins!"), c.together(winners))
	default:
		c.out.Headline = fmt.Sprintf(c.l.L("%s win!"), c.together(winners))
	}
	c.out.Prompt = c.l.Entry(c.log[0], c.Board)
	for _, st := range c.Standings() {
		left := c.l.L("All in")
		if st.DistanceLeft > 0 {
			left = fmt.Sprintf(c.l.L("Distance left: %d"), st.DistanceLeft)
		}
		c.out.News = append(c.out.News, line{c.colour(st.Seats[0]), fmt.Sprint(st.Place, ". ", c.together(st.Seats)), left})
	}
	c.out.NewsLabel = c.l.L("Standings")
	c.out.Onward = &button{Do: c.offer("rematch", rematch{}), Label: c.l.L("Rematch"), Primary: true}
}

func (c *composer) latest() []line {
	lines := make([]line, len(c.log))
	for i, e := range c.log {
		lines[i] = line{Colour: c.colour(e.Seat), Text: c.l.Entry(e, c.Board)}
	}
	return lines
}

func (c *composer) offerHelp() {
	l := c.l
	players := section{Title: l.L("Players")}
	spots := c.Spots()
	for s := range race.Seat(len(c.Players)) {
		var places []string
		if n := c.Count(s, race.Start); n > 0 {
			places = append(places, fmt.Sprintf(l.L("%d in start"), n))
		}
		for i := range race.MarblesEach {
			if m := s.Marble(i); c.Board.Hole(spots[m]).Zone == race.Track {
				places = append(places, c.where(m))
			}
		}
		if n := c.Count(s, race.Ending); n > 0 {
			places = append(places, fmt.Sprintf(l.L("%d in the ending zone"), n))
		}
		players.Lines = append(players.Lines, line{c.colour(s), words.List(c.names[s], c.team(s)), words.List(places...)})
	}
	cards := section{Title: l.L("The cards")}
	for rank := race.Ace; rank <= race.Joker; rank++ {
		rule, name := l.CardRule(c.Rules, rank), c.rankName(rank)
		if last := len(cards.Lines) - 1; last >= 0 && cards.Lines[last].Detail == rule {
			cards.Lines[last].Text += ", " + name
		} else if p := c.Rules.Power(rank); p != (race.Power{Count: int(rank)}) {
			cards.Lines = append(cards.Lines, line{Text: name, Detail: rule})
		}
	}
	cards.Lines = append(cards.Lines, line{Detail: l.L("Other cards move a marble forward by their number.")})
	c.out.Help = &help{Label: l.L("Rules and players"), Close: l.L("Close"), Buttons: c.seatButtons(),
		Sections: []section{{Title: l.L("The race"), Lines: []line{
			{Detail: l.L("Bring your five marbles out of the cross, clockwise round the track, and through your square gate into the ending zone. Land on another colour to send it back to its start.")},
			{Detail: l.L("On your turn, tap a card, then a move, then End turn. If you cannot play, you discard.")},
		}}, cards, players}}
}

// seatButtons stand under the help. What a phone can switch on, it can switch off.
func (c *composer) seatButtons() []button {
	buttons := []button{{Do: c.offer("leave", leave{}), Label: c.l.L("Give up this seat")}}
	if c.Waiting == host.Nothing {
		return buttons
	}
	on, name, label := true, "discards-on", c.l.L("Discard for me")
	if c.Players[c.seat].AutoDiscard {
		on, name, label = false, "discards-off", c.l.L("Stop discarding for me")
	}
	return slices.Insert(buttons, 0, button{Do: c.offer(name, act{host.SetDiscards{On: on}}), Label: label})
}

// where says where a marble lies, as its own colour sees it.
func (c *composer) where(m game.Marble) string {
	place := c.Marbles.At(m)
	switch toGate := c.Board.Distance(race.Owner(m), place) - race.MarblesEach; {
	case place == race.InStart:
		return c.l.L("In start")
	case place.InEnding():
		return fmt.Sprintf(c.l.L("Ending zone %d"), int(place-race.E1)+1)
	case toGate == 0:
		return c.l.L("On the gate")
	default:
		return fmt.Sprintf(c.l.L("%d before the gate"), toGate)
	}
}
