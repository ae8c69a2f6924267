package school

import (
	"marbles/game/solitaire/course"
	"marbles/ui/internal/lang"
)

// StepText is the words of a step of the course.
type StepText struct {
	Label, Text string
	// Captions has one for each purge of the centre game, or else for each jump. It may be empty.
	Captions []string
	// Praise is said at the end.
	Praise string
}

// chapterText is the words of a chapter, and of its steps by their IDs.
type chapterText struct {
	title, about string
	steps        map[string]StepText
}

// TextOf is a step's words in the window's language.
func TextOf(s course.Step) StepText { return chapterOf(s).steps[s.ID] }

// chapterOf is the words of the chapter that a step is in.
func chapterOf(s course.Step) chapterText {
	for _, c := range []chapterText{lineTexts(), blockTexts(), ellTexts(), centreTexts()} {
		if _, ok := c.steps[s.ID]; ok {
			return c
		}
	}
	return chapterText{}
}

func lineTexts() chapterText {
	captions := []string{
		lang.L("Out: the helper jumps over the end of the line."),
		lang.L("Along: the far marble jumps into the gap."),
		lang.L("Home: the helper jumps back to where it began."),
	}
	return chapterText{lang.L("The line"), lang.L("Three marbles in a row, gone in three jumps."), map[string]StepText{
		"line-shown": {
			Label: lang.L("Watch"), Captions: captions,
			Text:   lang.L("The secret is to clear whole shapes. Here is a line of three. It needs a helper: a marble beside one end, with an empty hole opposite. Both are ringed."),
			Praise: lang.L("The line is gone, and nothing else has changed. That is called a purge."),
		},
		"line-guided": {
			Label: lang.L("With help"), Captions: captions,
			Text:   lang.L("Your turn. Drag a marble along the arrow, or click it and then the hole."),
			Praise: lang.L("Your first purge! Remember it as out, along, home."),
		},
		"line-alone": {
			Label:  lang.L("On your own"),
			Text:   lang.L("This line stands upright. Clear it, and bring the helper home."),
			Praise: lang.L("Just so. A purge works whichever way it is turned."),
		},
		"line-crowd": {
			Label:  lang.L("In a crowd"),
			Text:   lang.L("Clear only the coloured line, and leave the rest as it is. Which marble is the helper?"),
			Praise: lang.L("You found it. That is all there is to the line."),
		},
	}}
}

func blockTexts() chapterText {
	corner, back := lang.L("Corner: the marble in the corner jumps out of the block."), lang.L("Back row: the other corner jumps across to take its place.")
	again, front := lang.L("Corner again: the very same jump as the first."), lang.L("Front row: it jumps across, just as the back row did.")
	captions := []string{
		corner, back, lang.L("Helper: it jumps into the block."), again, front,
		lang.L("Home: the last marble jumps to the helper's hole."),
	}
	return chapterText{lang.L("The block"), lang.L("Two rows of three: a whole arm of the board."), map[string]StepText{
		"block-shown": {
			Label: lang.L("Watch"), Captions: captions,
			Text:   lang.L("A block is two rows of three, and takes six jumps. Its helper waits in line with one side, beyond an empty hole."),
			Praise: lang.L("A whole arm is empty, and the helper's hole is full again."),
		},
		"block-guided": {
			Label: lang.L("With help"), Captions: captions,
			Text:   lang.L("Your turn. Say it as you go: corner, back row, helper; corner, front row, home."),
			Praise: lang.L("Well done. The centre game has three blocks, and this is one of them."),
		},
		"block-alone": {
			Label:  lang.L("On your own"),
			Text:   lang.L("The same block, on its side. Start with the corner that is in line with the helper."),
			Praise: lang.L("That was the second block of the centre game."),
		},
		"block-crowd": {
			Label:  lang.L("In a crowd"),
			Text:   lang.L("Clear only the coloured block. Find its helper first, and then the corner in line with it."),
			Praise: lang.L("Six marbles gone, and the crowd never noticed."),
		},
		"block-side": {
			Label: lang.L("From the side"),
			Captions: []string{
				corner, back, lang.L("Helper: this time it jumps sideways, out of the way."), front, again,
				lang.L("Home: the helper jumps back to where it began."),
			},
			Text:   lang.L("A helper can also stand in front of the block's middle. It then steps aside, and comes back at the end."),
			Praise: lang.L("Now you know all three blocks of the centre game."),
		},
	}}
}

func ellTexts() chapterText {
	long, short := lang.L("Tip: the end of the long leg jumps inwards."), lang.L("Tip: the end of the short leg jumps into the corner.")
	captions := []string{
		lang.L("Out: the helper jumps over the long leg."), lang.L("Corner: it jumps into the gap."), long, short,
		lang.L("Corner again: along the long leg, as before."), lang.L("Home: the helper jumps back to where it began."),
	}
	return chapterText{lang.L("The ell"), lang.L("Six marbles in the shape of an L."), map[string]StepText{
		"ell-shown": {
			Label: lang.L("Watch"), Captions: captions,
			Text:   lang.L("An ell has a long leg and a short one. Its helper stands beside the long leg, two holes from the corner, with an empty hole opposite."),
			Praise: lang.L("As with the line, the helper goes out first and comes home last."),
		},
		"ell-guided": {
			Label: lang.L("With help"), Captions: captions,
			Text:   lang.L("Your turn. It reads the same both ways: out, corner, tip, tip, corner, home."),
			Praise: lang.L("Well done. This very ell comes at the end of the centre game."),
		},
		"ell-alone": {
			Label:  lang.L("On your own"),
			Text:   lang.L("This ell is turned round. Begin by sending the helper over the long leg."),
			Praise: lang.L("Out, corner, tip, tip, corner, home. You have it."),
		},
		"ell-crowd": {
			Label:  lang.L("In a crowd"),
			Text:   lang.L("Clear only the coloured ell. This time its helper stands on the outside."),
			Praise: lang.L("Line, block and ell: you can do all three on your own."),
		},
		"ell-opening": {
			Label: lang.L("The opening"),
			Captions: []string{
				lang.L("Out: the top helper jumps into the centre."), lang.L("In: the left helper jumps into the gap."),
				lang.L("Home: the top helper jumps back."), long, short, lang.L("Home: one more jump fills the left helper's hole."),
			},
			Text:   lang.L("The centre game opens with an ell too. The full board is tight, so two marbles help: out, in, home; tip, tip, home."),
			Praise: lang.L("That is the opening. You now know every piece of the solution."),
		},
	}}
}

func centreTexts() chapterText {
	last := lang.L("And one last jump, into the centre.")
	names := []string{
		lang.L("First, the opening ell."), lang.L("Second, the top block."), lang.L("Third, the left block."),
		lang.L("Fourth, the bottom block."), lang.L("Fifth, the closing ell."), last,
	}
	rhymes := []string{
		lang.L("The opening ell: out, in, home; tip, tip, home."),
		lang.L("The top block: corner, back row, helper; corner, front row, home."),
		lang.L("The left block: corner, back row, helper; corner, front row, home."),
		lang.L("The bottom block: corner, back row, helper aside; front row, corner, home."),
		lang.L("The closing ell: out, corner, tip, tip, corner, home."), last,
	}
	return chapterText{lang.L("The centre game"), lang.L("Five purges and a jump, until you need no colours."), map[string]StepText{
		"centre-shown": {
			Label: lang.L("The plan"), Captions: names,
			Text:   lang.L("Nobody needs to remember 31 jumps. The whole board is five shapes that you already know, and one jump."),
			Praise: lang.L("Ell, three blocks round the board, ell, jump. Now it is your turn."),
		},
		"centre-guided": {
			Label: lang.L("With arrows"), Captions: rhymes,
			Text:   lang.L("Round one of three. Clear the shapes in order, and try to guess each jump before you look at its arrow."),
			Praise: lang.L("One marble, in the centre! Next, the arrows go."),
		},
		"centre-faded": {
			Label: lang.L("Faint colours"), Captions: rhymes,
			Text:   lang.L("Round two. The arrows are gone and the colours are fading. For each shape, find its helper first."),
			Praise: lang.L("Solved again, and this time without arrows. One round to go."),
		},
		"centre-unmarked": {
			Label:  lang.L("Nothing marked"),
			Text:   lang.L("The last round: just you and the board. Ell, three blocks, ell, jump. Take back as much as you like, but finish without a hint."),
			Praise: lang.L("From 32 marbles to one, in the centre, with nothing marked. You can now do it on any board like this, anywhere."),
		},
	}}
}
