package school

import (
	"marbles/game/solitaire/course"
	"marbles/ui/internal/words"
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
		words.L("Out: the helper jumps over the end of the line."),
		words.L("Along: the far marble jumps into the gap."),
		words.L("Home: the helper jumps back to where it began."),
	}
	return chapterText{words.L("The line"), words.L("Three marbles in a row, gone in three jumps."), map[string]StepText{
		"line-shown": {
			Label: words.L("Watch"), Captions: captions,
			Text:   words.L("The secret is to clear whole shapes. Here is a line of three. It needs a helper: a marble beside one end, with an empty hole opposite. Both are ringed."),
			Praise: words.L("The line is gone, and nothing else has changed. That is called a purge."),
		},
		"line-guided": {
			Label: words.L("With help"), Captions: captions,
			Text:   words.L("Your turn. Drag a marble along the arrow, or click it and then the hole."),
			Praise: words.L("Your first purge! Remember it as out, along, home."),
		},
		"line-alone": {
			Label:  words.L("On your own"),
			Text:   words.L("This line stands upright. Clear it, and bring the helper home."),
			Praise: words.L("Just so. A purge works whichever way it is turned."),
		},
		"line-crowd": {
			Label:  words.L("In a crowd"),
			Text:   words.L("Clear only the coloured line, and leave the rest as it is. Which marble is the helper?"),
			Praise: words.L("You found it. That is all there is to the line."),
		},
	}}
}

func blockTexts() chapterText {
	corner, back := words.L("Corner: the marble in the corner jumps out of the block."), words.L("Back row: the other corner jumps across to take its place.")
	again, front := words.L("Corner again: the very same jump as the first."), words.L("Front row: it jumps across, just as the back row did.")
	captions := []string{
		corner, back, words.L("Helper: it jumps into the block."), again, front,
		words.L("Home: the last marble jumps to the helper's hole."),
	}
	return chapterText{words.L("The block"), words.L("Two rows of three: a whole arm of the board."), map[string]StepText{
		"block-shown": {
			Label: words.L("Watch"), Captions: captions,
			Text:   words.L("A block is two rows of three, and takes six jumps. Its helper waits in line with one side, beyond an empty hole."),
			Praise: words.L("A whole arm is empty, and the helper's hole is full again."),
		},
		"block-guided": {
			Label: words.L("With help"), Captions: captions,
			Text:   words.L("Your turn. Say it as you go: corner, back row, helper; corner, front row, home."),
			Praise: words.L("Well done. The centre game has three blocks, and this is one of them."),
		},
		"block-alone": {
			Label:  words.L("On your own"),
			Text:   words.L("The same block, on its side. Start with the corner that is in line with the helper."),
			Praise: words.L("That was the second block of the centre game."),
		},
		"block-crowd": {
			Label:  words.L("In a crowd"),
			Text:   words.L("Clear only the coloured block. Find its helper first, and then the corner in line with it."),
			Praise: words.L("Six marbles gone, and the crowd never noticed."),
		},
		"block-side": {
			Label: words.L("From the side"),
			Captions: []string{
				corner, back, words.L("Helper: this time it jumps sideways, out of the way."), front, again,
				words.L("Home: the helper jumps back to where it began."),
			},
			Text:   words.L("A helper can also stand in front of the block's middle. It then steps aside, and comes back at the end."),
			Praise: words.L("Aside, and home again. Now try it without the arrows."),
		},
		"block-side-alone": {
			Label:  words.L("No arrows"),
			Text:   words.L("The same block, turned. Its helper stands in front of the middle, so it will have to step aside."),
			Praise: words.L("Now you know all three blocks of the centre game."),
		},
	}}
}

func ellTexts() chapterText {
	long, short := words.L("Tip: the end of the long leg jumps inwards."), words.L("Tip: the end of the short leg jumps into the corner.")
	captions := []string{
		words.L("Out: the helper jumps over the long leg."), words.L("Corner: it jumps into the gap."), long, short,
		words.L("Corner again: along the long leg, as before."), words.L("Home: the helper jumps back to where it began."),
	}
	return chapterText{words.L("The ell"), words.L("Six marbles in the shape of an L."), map[string]StepText{
		"ell-shown": {
			Label: words.L("Watch"), Captions: captions,
			Text:   words.L("An ell has a long leg and a short one. Its helper stands beside the long leg, two holes from the corner, with an empty hole opposite."),
			Praise: words.L("As with the line, the helper goes out first and comes home last."),
		},
		"ell-guided": {
			Label: words.L("With help"), Captions: captions,
			Text:   words.L("Your turn. It reads the same both ways: out, corner, tip, tip, corner, home."),
			Praise: words.L("Well done. This very ell comes at the end of the centre game."),
		},
		"ell-alone": {
			Label:  words.L("On your own"),
			Text:   words.L("This ell is turned round. Begin by sending the helper over the long leg."),
			Praise: words.L("Out, corner, tip, tip, corner, home. You have it."),
		},
		"ell-crowd": {
			Label:  words.L("In a crowd"),
			Text:   words.L("Clear only the coloured ell. This time its helper stands on the outside."),
			Praise: words.L("Line, block and ell: you can do all three on your own."),
		},
		"ell-opening": {
			Label: words.L("The opening"),
			Captions: []string{
				words.L("Out: the top helper jumps into the centre."), words.L("In: the left helper jumps into the gap."),
				words.L("Home: the top helper jumps back."), long, short, words.L("Home: one more jump fills the left helper's hole."),
			},
			Text:   words.L("The centre game opens with an ell too. The full board is tight, so two marbles help: out, in, home; tip, tip, home."),
			Praise: words.L("Out, in, home; tip, tip, home. Now try it without the arrows."),
		},
		"ell-opening-alone": {
			Label:  words.L("No arrows"),
			Text:   words.L("The same opening, turned. Clear only the coloured ell, and bring both helpers home."),
			Praise: words.L("That is the opening. You now know every piece of the solution."),
		},
	}}
}

func centreTexts() chapterText {
	last := words.L("And one last jump, into the centre.")
	names := []string{
		words.L("First, the opening ell."), words.L("Second, the top block."), words.L("Third, the left block."),
		words.L("Fourth, the bottom block."), words.L("Fifth, the closing ell."), last,
	}
	rhymes := []string{
		words.L("The opening ell: out, in, home; tip, tip, home."),
		words.L("The top block: corner, back row, helper; corner, front row, home."),
		words.L("The left block: corner, back row, helper; corner, front row, home."),
		words.L("The bottom block: corner, back row, helper aside; front row, corner, home."),
		words.L("The closing ell: out, corner, tip, tip, corner, home."), last,
	}
	return chapterText{words.L("The centre game"), words.L("Five purges and a jump, until you need no colours."), map[string]StepText{
		"centre-shown": {
			Label: words.L("The plan"), Captions: names,
			Text:   words.L("Nobody needs to remember 31 jumps. The whole board is five shapes that you already know, and one jump."),
			Praise: words.L("Ell, three blocks round the board, ell, jump. Now it is your turn."),
		},
		"centre-guided": {
			Label: words.L("With arrows"), Captions: rhymes,
			Text:   words.L("Round one of three. Clear the shapes in order, and try to guess each jump before you look at its arrow."),
			Praise: words.L("One marble, in the centre! Next, the arrows go."),
		},
		"centre-faded": {
			Label: words.L("Faint colours"), Captions: rhymes,
			Text:   words.L("Round two. The arrows are gone and the colours are fading. For each shape, find its helper first."),
			Praise: words.L("Solved again, and this time without arrows. One round to go."),
		},
		"centre-unmarked": {
			Label:  words.L("Nothing marked"),
			Text:   words.L("The last round: just you and the board. Nothing is said until the game is over. Take back as much as you like, but finish without a hint."),
			Praise: words.L("From 32 marbles to one, in the centre, with nothing marked. You can now do it on any board like this, anywhere."),
		},
	}}
}

// recallText is the words of the last round when it is asked for again.
func recallText() StepText {
	return StepText{
		Label:  words.L("Can you still do it?"),
		Text:   words.L("The centre game once more, from memory. Take back as much as you like. If you get stuck or need a hint, it comes back on another day."),
		Praise: words.L("From 32 marbles to one, and all from memory."),
	}
}
