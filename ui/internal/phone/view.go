package phone

import (
	"fmt"
	"slices"
	"strings"

	"marbles/game/race"
	"marbles/game/race/host"
	"marbles/ui/internal/words"
)

// view is what a page shows, in words. Every part but the headline may be missing.
type view struct {
	// State is what taps must name, and Turn changes whenever the seat is called on to play.
	State, Turn string
	// Style is joining, waiting, playing or over.
	Style string
	// Name and Colour are the seat's own.
	Name, Colour string
	Partners     line
	Headline     string
	// Fates is what the others have done to the seat's marbles.
	Fates, Prompt remark
	// Series is its score, and Champions who has just won it.
	Series    string
	Champions line
	// Onward begins a game. It stands at the top, far from End turn and from the names.
	Onward button
	// Code is that of a request to be let in.
	Code     string
	Board    *board
	Question string
	Answers  []button
	// Choices are the buttons for marbles, destinations or seats. Counts says that each is just a number,
	// and Wide that some have a name in their title, and so need a whole row.
	Choices      []choice
	Counts, Wide bool
	News         []line
	// The labels are for screen readers, and Spoken is what they announce when the view changes.
	HandLabel, NewsLabel, MoreLabel, Spoken string
	Hand                                    []card
	// Each of these keeps its place under the hand, so that nothing moves under a thumb.
	Aid, Back, Main button
	Help            *help

	actions map[string]action
}

// button is not shown without a Do, which names its action.
type button struct{ Do, Label string }

// remark is red if it tells of harm.
type remark struct {
	Text string
	Harm bool
}

// line is a sentence beside some seats' marbles.
type line struct {
	Colours      []string
	Text, Detail string
}

// buttonLetters is how much of a name goes on a button, or into a list of names.
const buttonLetters = 10

// composer lays a snapshot out.
type composer struct {
	snapshot
	l            *words.Localizer
	names, short []string
	out          *view
	// tags tie the choices to the board, which is enlarged around the ways of a lifted marble.
	tags   []tag
	lifted *race.Choice
}

func compose(s snapshot, l *words.Localizer) *view {
	v := &view{State: s.state(), Style: "joining", MoreLabel: l.L("More choices"), actions: map[string]action{}}
	c := &composer{snapshot: s, l: l, names: s.Names(), short: words.Short(s.Names(), buttonLetters), out: v}
	switch {
	case s.request != nil:
		c.awaitAnswer()
	case s.seat == host.Nobody:
		c.offerSeats()
	default:
		c.showTable()
	}
	var first []string
	if !s.view.MayUndo { // once the turn is under way, these have been heard
		first = append(first, v.Fates.Text, v.Champions.Text)
		if len(v.News) > 0 && s.Waiting != host.Nothing {
			first = append(first, v.News[0].Text)
		}
	}
	headline := strings.TrimRight(v.Headline, ".!? \u00a0\u202f") + "."
	v.Spoken = sentences(append(first, headline, v.Prompt.Text, v.Code, v.Question)...)
	return v
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// farewell is the last view.
func farewell(l *words.Localizer) *view {
	again := remark{Text: l.L("To play again, scan the new code on the big screen.")}
	return &view{Style: "joining", Headline: l.L("The table has closed"), Prompt: again}
}

// offer makes an action possible, and returns its name.
func (c *composer) offer(name string, a action) string {
	c.out.actions[name] = a
	return name
}

func (c *composer) colour(s race.Seat) string { return c.Players[s].Colour }

func (c *composer) colours(seats ...race.Seat) (colours []string) {
	for _, s := range seats {
		colours = append(colours, c.colour(s))
	}
	return colours
}

func (c *composer) partners(of race.Seat) line {
	seats := c.Teams.Partners(of, len(c.names))
	if len(seats) == 0 {
		return line{}
	}
	return line{Colours: c.colours(seats...), Text: fmt.Sprintf(c.l.L("With %s"), c.l.Seats(seats, c.short))}
}

func (c *composer) showTable() {
	v, l := c.out, c.l
	v.Style, v.Name, v.Colour, v.Partners = "waiting", c.names[c.seat], c.colour(c.seat), c.partners(c.seat)
	v.HandLabel, v.NewsLabel, v.Series = l.L("Your cards"), l.L("What has happened"), l.Series(c.Status, c.short)
	if c.Waiting == host.Nothing {
		c.tellResult()
	} else {
		c.showPlay()
	}
	c.offerHelp()
	c.drawBoard()
}

func (c *composer) showPlay() {
	v, l := c.out, c.l
	v.Fates.Text, v.Fates.Harm = l.Fates(c.round.Fates(c.seat))
	if c.Retractor == c.seat {
		v.Back = button{c.offer("take-back", host.TakeBack{}), l.L("Take back")}
	}
	if c.view.Next == race.Wait {
		c.awaitTurn()
	} else {
		c.offerTurn()
	}
	if len(v.Choices) == 0 {
		for _, e := range c.log {
			v.News = append(v.News, line{Colours: c.colours(e.Seat), Text: l.Entry(e, c.Board)})
		}
	}
	c.showHand()
	c.ask(c.view.Question)
}

func (c *composer) awaitTurn() {
	v, l := c.out, c.l
	v.Headline, v.Prompt.Text = fmt.Sprintf(l.L("%s is playing"), c.names[c.Turn]), l.L("Tap a card to see what it does.")
	if c.Waiting == host.Dealing {
		v.Headline, v.Prompt.Text = l.L("You are in"), l.L("Watch the big screen: the cards are about to be dealt.")
	} else if c.Turn == c.seat {
		v.Headline = l.L("The table plays for you")
	}
	c.awaitOthers()
}

// ask names each answer after its question, since an answer is taken however far the game has moved on.
func (c *composer) ask(q host.Question) {
	if q.Topic == host.NoTopic {
		return
	}
	text, yes, no := c.l.Question(q, c.Table, c.short)
	answer := func(name, label string, a host.Answer) button {
		return button{c.offer(fmt.Sprintf("%s-%d-%d", name, q.Topic, q.Seat), a), label}
	}
	c.out.Question, c.out.Answers = text, []button{answer("no", no, host.Answer{To: q.Topic})}
	if yes != "" {
		c.out.Answers = append(c.out.Answers, answer("yes", yes, host.Answer{To: q.Topic, Yes: true}))
	}
}

func (c *composer) tellResult() {
	v, l := c.out, c.l
	v.Style, v.Headline, v.Prompt.Text = "over", l.Winners(c.Table, c.short), l.Length(c.Table, c.Helped)
	if side, taken := c.Series.Winner(); taken {
		winners := c.Teams.Groups(len(c.names))[side]
		v.Champions = line{Colours: c.colours(winners...), Text: l.SeriesWinners(c.Status, c.short)}
	}
	for _, s := range c.Standings() {
		side := fmt.Sprint(s.Place, ". ", l.Seats(s.Seats, c.names))
		v.News = append(v.News, line{c.colours(s.Seats...), side, l.Standing(s)})
	}
	v.NewsLabel, v.Onward = l.L("Standings"), button{c.offer("rematch", rematch{}), l.Onward(c.Series, c.OfDay)}
}
