package race

import (
	"fmt"
	"slices"
	"strings"
)

// Option is a house rule other than what a card does, as set-ups and positions name it.
type Option struct {
	Name string
	// Values lists the choices in their natural order, and Usual is the standard game's.
	Values []string
	Usual  string
	get    func(*Rules) int
	set    func(*Rules, int)
}

// flag is an option that is off or on.
func flag(name, off, on string, field func(*Rules) *bool) Option {
	return Option{name, []string{off, on}, off, func(r *Rules) int { return bit(*field(r)) }, func(r *Rules, i int) { *field(r) = i == 1 }}
}

// scale is an option whose field counts the values from the usual one.
func scale[N ~int8](name, values, usual string, field func(*Rules) *N) Option {
	o := Option{Name: name, Values: strings.Fields(values), Usual: usual}
	zero := slices.Index(o.Values, usual)
	o.get, o.set = func(r *Rules) int { return zero + int(*field(r)) }, func(r *Rules, i int) { *field(r) = N(i - zero) }
	return o
}

// The options that a screen treats apart.
var (
	MercyOption = scale("mercy", "no 1 2 yes 4 5 6 7 8 9", "no", func(r *Rules) *int8 { return &r.Mercy })
	InOption    = scale("in", "0 1 2 3", "0", func(r *Rules) *int8 { return &r.In })
)

// Options lists them all.
func Options() []Option { return slices.Clone(options) }

// MoveOptions lists those that are about the moves.
func MoveOptions() []Option { return slices.Clone(moveOptions) }

// DealOptions lists those that are about the cards dealt and where the marbles begin.
func DealOptions() []Option { return slices.Clone(dealOptions) }

var options = slices.Concat(moveOptions, dealOptions)

var moveOptions = []Option{
	flag("own", "pass", "block", func(r *Rules) *bool { return &r.OwnBlocks }),
	flag("gate", "wait", "overshoot", func(r *Rules) *bool { return &r.Overshoot }),
	flag("retreat", "yes", "no", func(r *Rules) *bool { return &r.NoRetreat }),
	flag("joker", "track", "start", func(r *Rules) *bool { return &r.JumpFromStart }),
	flag("jokers", "keep", "play", func(r *Rules) *bool { return &r.MustJump }),
	flag("partner", "start", "gate", func(r *Rules) *bool { return &r.PartnerToGate }),
	scale("help", "always finished left", "always", func(r *Rules) *Help { return &r.Help }),
	MercyOption,
}

var dealOptions = []Option{
	flag("headstart", "no", "yes", func(r *Rules) *bool { return &r.HeadStart }),
	InOption,
	flag("draw", "before", "after", func(r *Rules) *bool { return &r.DrawAfter }),
	scale("deal", "3 4 5 6", "5", func(r *Rules) *int8 { return &r.moreDealt }),
	scale("decks", "auto 1 2 3 4 5 6 7 8", "auto", func(r *Rules) *int8 { return &r.decks }),
	scale("deckjokers", "0 1 2 3 4", "2", func(r *Rules) *int8 { return &r.moreJokers }),
}

// Get is the option's value in r.
func (o Option) Get(r Rules) string { return o.Values[o.get(&r)] }

// Set returns r with the option at one of its Values.
func (o Option) Set(r Rules, value string) (Rules, error) {
	if o.Name == MercyOption.Name && value == fmt.Sprint(usualMercy) {
		value = o.Values[usualMercy]
	}
	i, err := indexOf(o.Name, o.Values, value)
	if err == nil {
		o.set(&r, i)
	}
	return r, err
}

// Choose is Set for one of the option's own Values. If the cards dealt no longer suit the draw, it brings them within bounds.
func (o Option) Choose(r Rules, value string) Rules {
	o.set(&r, slices.Index(o.Values, value))
	r.moreDealt += int8(max(FewestCards, min(r.HandSize(), MostCards)) - r.HandSize())
	return r
}

// Choices lists the Values that suit the other rules.
func (o Option) Choices(r Rules) []string {
	return slices.DeleteFunc(slices.Clone(o.Values), func(value string) bool { return o.Get(o.Choose(r, value)) != value })
}

func indexOf(name string, values []string, value string) (int, error) {
	i := slices.Index(values, strings.ToLower(value))
	if i < 0 {
		return 0, fmt.Errorf("%s must be %s, not %.12q", name, strings.Join(values, " or "), value)
	}
	return i, nil
}
