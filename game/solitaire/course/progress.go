package course

import "slices"

// Recall names the last round as an exercise that a graduate is asked for again on a later day.
const Recall = "centre-again"

// Optional reports whether a step locks no other. These came after the course's release, when some had got past them.
func (s Step) Optional() bool { return s.ID == "block-side-alone" || s.ID == "ell-opening-alone" }

// Next is the index of the step after the furthest that is finished, or after the last the number of steps.
func Next(finished []string) int {
	for i, s := range slices.Backward(Steps()) {
		if slices.Contains(finished, s.ID) {
			return i + 1
		}
	}
	return 0
}

// Open reports whether the step with an index may be taken.
func Open(finished []string, number int) bool {
	next := Next(finished)
	return number <= next || number == next+1 && Steps()[next].Optional()
}

// Place is the index of the step to carry on with. It is Next, unless the step that was last begun lies beyond that.
func Place(finished []string, begun string) int {
	next := Next(finished)
	if i := slices.IndexFunc(Steps(), func(s Step) bool { return s.ID == begun }); i > next && Open(finished, i) {
		return i
	}
	return next
}

// Count is how many of the steps are finished.
func Count(finished []string) int {
	return len(slices.DeleteFunc(Steps(), func(s Step) bool { return !slices.Contains(finished, s.ID) }))
}

// Graduated reports whether the last round is among the steps that are finished.
func Graduated(finished []string) bool { return Next(finished) == len(Steps()) }
