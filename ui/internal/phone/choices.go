package phone

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"marbles/game"
	"marbles/game/race"
	"marbles/game/race/host"
)

// choice is a large button for a seat, a marble or a destination.
type choice struct {
	Do string
	// Tag is also on the board, at the marble or the hole that is meant.
	Tag string
	// Colour is that of the marble on the button, if it has one. Whose tells a screen reader that it is a partner's.
	Colour, Whose string
	Title, Detail string
	// Effect is what else the move does, and Hits says that this is a capture.
	Effect string
	Hits   bool
	// Dim marks a name that is taken.
	Dim bool
}

func (c *composer) offerTurn() {
	v, l := c.view, c.l
	c.out.Style, c.out.Headline = playing, l.L("Your turn")
	c.out.Turn = fmt.Sprint(c.deal, ".", v.Moment.Turn)
	slot, discarding := c.chosen()
	_, picked := v.Picked()

	undo := button{Label: l.L("Undo"), Tell: l.Refusal(game.NothingStaged)}
	end := button{Label: l.L("End turn"), Tell: l.Refusal(race.PickACard)}
	if picked {
		undo = button{Label: undo.Label, Do: c.offer("undo", act{host.Undo{}})}
	}
	switch {
	case discarding:
		steps := []race.Step{v.TurnStart.Pick(slot), race.Discard()}
		end = button{Label: l.L("Discard"), Do: c.offer("end", act{host.Stage{Steps: steps, Afresh: true, End: true}})}
		if picked {
			c.offer("undo", act{host.Stage{Afresh: true}}) // one tap marked it, so one unmarks it
		}
		c.adviseDiscard()
	case v.Whole():
		end = button{Label: end.Label, Do: c.offer("end", act{host.Stage{End: true}})}
		c.adviseEnd()
	case picked:
		if end.Tell = l.Refusal(race.PlayOrDiscard); v.Rest() != 0 {
			end.Tell = l.Refusal(race.SplitUnfinished)
		}
		c.offerMoves(v.Hand[slot].Rank())
	case v.MayDiscard():
		c.out.Prompt = l.L("Tap a card to play it or to discard it.")
	default:
		c.out.Prompt = l.L("Tap a card to play it.")
	}
	if s := v.Suggestion; s != nil {
		c.out.Prompt, c.out.Warning = l.Suggestion(*s, c.names), false
	}
	if v.OfferDiscards {
		c.ask(l.L("Shall the table discard for you whenever you have no play at all? It keeps your best cards."), l.L("Discard for me"))
	}
	c.setButtons(button{Do: c.offer("suggest", act{host.Suggest{}})}, undo, end)
}

func (c *composer) adviseDiscard() {
	switch {
	case c.view.Spare == nil:
		c.out.Prompt = c.l.L("Discard the marked card, or tap another.")
	case c.Count(c.seat, race.Track) == 0 && c.Count(c.seat, race.Start) > 0:
		c.out.Prompt = c.l.NeedToComeOut(c.Rules) + " " + c.l.L("Discard the marked card, or tap another.")
	default:
		c.out.Prompt = c.l.L("Nothing to play. Discard the marked card, or tap another.")
	}
}

func (c *composer) adviseEnd() {
	var said []string
	for _, p := range c.view.Moved {
		for _, b := range p.Bumps {
			said, c.out.Warning = append(said, c.l.Threat(b, c.names[race.Owner(b.Marble)])), true
		}
	}
	c.out.Prompt = strings.Join(append(said, c.l.L("End the turn, or undo.")), " ")
}

// offerMoves offers the marbles that the picked card can move, or the destinations of one of them.
func (c *composer) offerMoves(rank race.Rank) {
	v, marbles := c.view, c.movable()
	lifted := slices.IndexFunc(marbles, func(parts []race.Part) bool { return c.lift.at == v.Moment && parts[0].Marble == c.lift.marble })
	switch {
	case lifted >= 0:
		c.offer("undo", putBack{})
		c.offerDestinations(marbles[lifted])
		return
	case len(marbles) == 1 && len(marbles[0]) > 1:
		c.offerDestinations(marbles[0])
	default:
		c.offerMarbles(marbles)
		switch rest := v.Rest(); {
		case rest > 0:
			c.out.Prompt = fmt.Sprintf(c.l.L("Now move another marble %d forward."), rest)
		case rest < 0:
			c.out.Prompt = fmt.Sprintf(c.l.L("Now move another marble %d backward."), -rest)
		default:
			c.out.Prompt = c.l.CardRule(c.Rules, rank)
		}
	}
	if v.MayDiscard() {
		c.out.Choices = append(c.out.Choices, choice{Title: c.l.L("Discard"), Do: c.offer("discard", act{host.Stage{Steps: []race.Step{race.Discard()}}})})
	}
}

// movable groups the moves by marble: the seat's own first, and of a colour the furthest on.
// Those in one start are alike, so one stands for them all.
func (c *composer) movable() [][]race.Part {
	var marbles [][]race.Part
	waits := map[race.Seat]bool{}
	for m := range game.Marble(c.Board.Marbles()) {
		inStart := c.Marbles.At(m) == race.InStart
		if parts, _ := c.view.PartsOf(m); len(parts) > 0 && (!inStart || !waits[race.Owner(m)]) {
			marbles, waits[race.Owner(m)] = append(marbles, parts), waits[race.Owner(m)] || inStart
		}
	}
	order := func(m game.Marble) []int {
		owner := race.Owner(m)
		return []int{(int(owner-c.seat) + len(c.Players)) % len(c.Players), c.Board.Distance(owner, c.Marbles.At(m))}
	}
	slices.SortStableFunc(marbles, func(a, b []race.Part) int { return slices.Compare(order(a[0].Marble), order(b[0].Marble)) })
	return marbles
}

// letter is the i-th of A to Z, then AA to ZZ.
func letter(i int) string { return strings.Repeat(string(rune('A'+i%26)), i/26+1) }

// offerMarbles has a tap move a marble that has only one way to go, and lift any other.
func (c *composer) offerMarbles(marbles [][]race.Part) {
	for i, parts := range marbles {
		p := parts[0]
		owner := race.Owner(p.Marble)
		one := choice{Tag: letter(i), Colour: c.colour(owner), Title: c.l.L("Where to?"), Detail: c.where(p.Marble)}
		if owner != c.seat {
			one.Whose = c.names[owner]
		}
		mark := tag{text: one.Tag, spot: p.From, beside: true}
		if len(parts) == 1 {
			one.Do, one.Title, mark.path = c.offerPart(p), c.move(p), p.Path
			one.Effect, one.Hits = c.effect(p)
		} else {
			one.Do = c.offer(fmt.Sprint("lift-", p.Marble), liftMarble(p.Marble))
		}
		mark.do = one.Do
		c.out.Choices, c.tags = append(c.out.Choices, one), append(c.tags, mark)
	}
}

func (c *composer) offerPart(p race.Part) string {
	return c.offer("move-"+p.Step.String(), act{host.Stage{Steps: []race.Step{p.Step}}})
}

// offerDestinations offers where one marble can go: holes by their count, and other marbles by letter.
func (c *composer) offerDestinations(parts []race.Part) {
	slices.SortStableFunc(parts, func(a, b race.Part) int {
		return slices.Compare([]int{rankOfCount(a.Count), a.Count * a.Count}, []int{rankOfCount(b.Count), b.Count * b.Count})
	})
	c.closeUp, c.out.Counts = true, !slices.ContainsFunc(parts, func(p race.Part) bool { return p.Count == 0 })
	c.tags = append(c.tags, tag{spot: parts[0].From})
	spots, letters := c.Spots(), 0
	for _, p := range parts {
		one := choice{Do: c.offerPart(p), Tag: strings.Replace(strconv.Itoa(p.Count), "-", "−", 1), Title: c.move(p)}
		one.Effect, one.Hits = c.effect(p)
		met := slices.Index(spots, p.To)
		if met >= 0 {
			one.Colour = c.colour(race.Owner(game.Marble(met)))
		}
		if p.Count == 0 {
			one.Tag = letter(letters)
			letters++
		}
		if p.Count == 0 && met >= 0 {
			one.Detail = c.where(game.Marble(met))
		}
		c.out.Choices = append(c.out.Choices, one)
		c.tags = append(c.tags, tag{do: one.Do, text: one.Tag, spot: p.To, beside: met >= 0, hits: one.Hits})
	}
	if c.out.Prompt = c.l.L("Where does this marble go?"); c.out.Counts {
		c.out.Prompt = c.l.L("How far does this marble go? Another one moves what is left.")
	}
}

// rankOfCount puts forward before backward, and both before the moves that count no holes.
func rankOfCount(count int) int {
	switch {
	case count > 0:
		return 0
	case count < 0:
		return 1
	}
	return 2
}

func (c *composer) move(p race.Part) string {
	switch {
	case p.Kind == race.Swap:
		return fmt.Sprintf(c.l.L("Swap with %s"), c.names[race.Owner(p.With)])
	case p.Kind == race.JokerJump:
		return fmt.Sprintf(c.l.L("Jump on %s"), c.names[race.Owner(p.Bumps[0].Marble)])
	case p.Count == 0:
		return c.l.L("Come out")
	case p.Count < 0:
		return fmt.Sprintf(c.l.L("Back %d"), -p.Count)
	}
	return fmt.Sprintf(c.l.L("Forward %d"), p.Count)
}

// effect is what a move does that its name does not say.
func (c *composer) effect(p race.Part) (text string, hits bool) {
	from, to := c.Board.Hole(p.From).Zone, c.Board.Hole(p.To).Zone
	switch {
	case len(p.Bumps) > 0 && p.Bumps[0].Partner:
		return fmt.Sprintf(c.l.L("Hits partner %s"), c.names[race.Owner(p.Bumps[0].Marble)]), true
	case len(p.Bumps) > 0 && p.Kind != race.JokerJump:
		return fmt.Sprintf(c.l.L("Captures %s"), c.names[race.Owner(p.Bumps[0].Marble)]), true
	case from == race.Track && to == race.Ending:
		return c.l.L("Goes in"), false
	case from == race.Ending && to == race.Track:
		return c.l.L("Leaves the ending zone"), true
	}
	return "", false
}
