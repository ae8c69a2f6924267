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

// card is one of the hand. A tap on one with no Do shows its Tell, which for a dimmed one is why it has no play.
type card struct {
	race.CardChoice
	Do, Name, Caption, Tell string
	// Crossed marks the one that is to be discarded.
	Crossed bool
}

// choice is a large button for a seat, a marble or a destination.
type choice struct {
	Do string
	// Tag is also on the board, at the marble or the hole that is meant.
	Tag string
	// Colour is that of the marble on the button, if it has one. Whose tells a screen reader that it is a partner's.
	Colour, Whose string
	Title, Detail string
	Consequences  []remark
	Partners      line
	// Taken marks a name that is on a phone already.
	Harm, Taken bool
}

func (c *composer) showHand() {
	for _, one := range c.view.Cards {
		shown := card{CardChoice: one, Name: c.l.Rank(one.Card.Rank()), Caption: c.l.CardCaption(one, c.Rules)}
		shown.Tell, shown.Crossed = c.l.Card(one, c.Rules), one.Picked && c.view.Next == race.EndDiscard
		// Even a card with one play is only picked, or the big screen would give it away by moving its marble.
		if one.Pick != nil {
			shown.Do = c.offer(fmt.Sprint("card-", one.Slot), host.Stage{Steps: one.Pick, Afresh: true})
		}
		c.out.Hand = append(c.out.Hand, shown)
	}
}

func (c *composer) offerTurn() {
	v, l, out := c.view, c.l, c.out
	out.Style, out.Headline, out.Turn = "playing", l.L("Your turn"), fmt.Sprint(c.deal, ".", v.Moment.Turn)
	out.Prompt.Text, out.Prompt.Harm = l.Advice(v, c.Status)
	switch picked, _ := v.Picked(); {
	case picked.Why != nil && v.MayUndo:
		out.Prompt.Text = sentences(l.Card(picked, c.Rules), l.L("Discard the marked card, or pick another."))
	case out.Prompt.Text == "" && v.MayDiscard:
		out.Prompt.Text = l.L("Tap a card to play it or to discard it.")
	case out.Prompt.Text == "":
		out.Prompt.Text = l.L("Tap a card to play it.")
	}
	if v.MayPlayOn {
		out.Aid = button{c.offer("play-on", host.PlayOn{}), l.L("Discard until I can play")}
	} else if v.MaySuggest {
		out.Aid = button{c.offer("suggest", host.Suggest{}), l.L("Suggest")}
	}
	if v.MayUndo {
		delete(out.actions, out.Back.Do)
		out.Back = button{c.offer("undo", host.Undo{}), l.L("Undo")}
	}
	if v.Whole() {
		out.Main = button{c.offer("end", host.End{}), l.EndTurn(v.Choices)}
	}
	if v.Next != race.Begin && len(v.Ways) > 0 {
		c.offerMoves(v.Ways.ByMarble(c.Board, c.seat))
	}
}

// offerMoves offers the marbles that the picked card can move, or the ways of one of them.
func (c *composer) offerMoves(marbles []race.Ways) {
	lifted := slices.IndexFunc(marbles, func(ways race.Ways) bool { return ways[0].Marble == c.lift.marble })
	switch {
	case lifted >= 0 && c.lift.at == c.view.Moment:
		c.offer("undo", putBack{})
		c.offerWays(marbles[lifted])
		if c.out.Prompt.Text = c.l.L("Where does this marble go?"); c.out.Counts && c.view.Next == race.MoveMarble && slices.ContainsFunc(marbles[lifted], isPart) {
			c.out.Prompt.Text = c.l.L("How far does this marble go? Another one moves what is left.")
		}
		return
	case len(marbles) == 1 && len(marbles[0]) > 1:
		c.offerWays(marbles[0])
	default:
		c.offerMarbles(marbles)
	}
	if steps, why := c.view.Discard(); why == nil && len(c.view.Made) == 0 {
		do := c.offer("discard", host.Stage{Steps: steps, Afresh: true})
		c.out.Choices = append(c.out.Choices, choice{Do: do, Title: c.l.L("Discard")})
	}
}

func isPart(way race.Choice) bool { return way.Rests != nil }

// letter is the i-th of A to Z, then AA to ZZ.
func letter(i int) string { return strings.Repeat(string(rune('A'+i%26)), i/26+1) }

// offerMarbles has a tap move a marble that has only one way to go, and lift any other.
func (c *composer) offerMarbles(marbles []race.Ways) {
	for i, ways := range marbles {
		way, one := ways[0], choice{Title: c.l.L("Where to?"), Detail: c.l.Where(ways[0].Begins)}
		mark := tag{spot: way.From, beside: true}
		if len(ways) == 1 {
			one, mark.path = c.offerMove(way), way.Path
		} else {
			one.Do = c.offer(fmt.Sprint("lift-", way.Marble), liftMarble(way.Marble))
		}
		owner := race.Owner(way.Marble)
		if one.Tag, one.Colour = letter(i), c.colour(owner); owner != c.seat {
			one.Whose = c.names[owner]
		}
		c.add(one, mark)
	}
}

// offerWays offers where one marble can go: holes by their count, and any other by letter.
func (c *composer) offerWays(ways race.Ways) {
	c.lifted = &ways[0]
	spots, letters := c.Spots(), 0
	for _, way := range ways {
		one, met := c.offerMove(way), slices.Index(spots, way.To)
		if met >= 0 {
			one.Colour = c.colour(race.Owner(game.Marble(met)))
		}
		if one.Tag = words.Count(way); one.Tag == "" {
			one.Tag = letter(letters)
			letters++
		}
		c.add(one, tag{spot: way.To, beside: met >= 0})
	}
	c.out.Counts = letters == 0
}

func (c *composer) offerMove(way race.Choice) choice {
	do := c.offer("move-"+way.Step.String(), host.Stage{Steps: way.Steps})
	one := choice{Do: do, Title: c.l.Move(way, c.short), Detail: c.l.Ends(way), Harm: way.Harms()}
	c.out.Wide = c.out.Wide || way.Kind == race.Swap || way.Kind == race.Jump
	for _, k := range way.Consequences {
		one.Consequences = append(one.Consequences, remark{c.l.Consequence(k, c.short), k.Harms()})
	}
	return one
}

func (c *composer) add(one choice, mark tag) {
	mark.choice = one
	c.out.Choices, c.tags = append(c.out.Choices, one), append(c.tags, mark)
}
