package notation

import "marbles/game/solitaire/notation/internal/form"

// A tally is all that a reading is judged by: how much of the text it accounts for, and how likely that is by chance.
type tally struct {
	// jumps counts those that are legal, and talk their holes that are only words in a sentence.
	jumps, talk int
	// played counts the holes of the legal jumps. After a mistake, fit counts those that still lie along
	// the board's lines, and misfit those that do not.
	played, fit, misfit int
	// covered counts the tokens of the played and fitting holes, and left the others that could name a hole.
	covered, left int
	// length is the characters of those holes.
	length int
	// firm says that a hole of its jumps is linked to another or stands outside prose. The others are the candidate's.
	firm, rare, distinct, counted bool
	// legal says that nothing goes wrong, and solves that one marble is then left.
	legal, solves bool
}

// cover notes holes that the reading accounts for.
func (t *tally) cover(holes []form.Mention) {
	for _, m := range holes {
		t.covered, t.length, t.firm = t.covered+m.Covers, t.length+m.End-m.Start, t.firm || !m.Loose
	}
}

// beyondChance is the legal jumps in a row that no text in another form makes.
const beyondChance = 6

// isCredible tells a game, even one with a mistake in it, from a text in some other form.
func (t tally) isCredible() bool {
	const slips = 4
	holes := t.played + t.fit
	switch sure := t.firm && !t.rare; {
	case t.jumps >= beyondChance && (t.firm || t.solves):
		return true
	case !t.legal && 3*t.misfit > holes && (t.misfit > slips || !sure):
		return false
	case sure:
		return t.left <= 2*(holes+slips)
	case t.rare:
		return t.left <= holes && (t.jumps >= 2 || holes >= 2*beyondChance)
	}
	return t.left <= holes+1 && holes > 0
}

// isSlight marks a jump or two in a rare form, which may be a slip in a common one.
func (t tally) isSlight() bool { return t.rare && t.jumps < 3 }

// isClean reports whether a reading is legal and leaves nothing out, so that no other form need be tried. One jump may be chance.
func (t tally) isClean() bool {
	return t.legal && t.jumps > 1 && t.left+t.talk == 0 && !t.isSlight()
}

// sense ranks readings. A hole counts twice if it is played, once if it only fits, and against the reading if it does neither.
func (t tally) sense() int {
	const legal, label = 6, 7
	sense := 2*t.played + t.fit - t.misfit
	if t.isSlight() {
		return sense
	}
	if t.talk > 0 && 2*t.talk <= t.played && !t.solves {
		sense -= 2*t.talk + 1 // in a text that is not written that way, a sentence is better reported than played
	}
	if t.counted {
		sense -= label // one more jump is no reason to play a move's number
	}
	if t.distinct {
		sense = max(sense, 2*sense) // the numbers of a text may be anything
	}
	if t.solves {
		sense *= 2
	}
	if t.legal {
		sense += legal
	}
	return sense
}
