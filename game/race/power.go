package race

// Split says whether a card's count is shared between two marbles.
type Split uint8

// The kinds of split.
const (
	NoSplit Split = iota
	MaySplit
	MustSplit
	// MustSplitBack moves one marble forward and the other backward.
	MustSplitBack
)

// Power is what a card does.
type Power struct {
	// Count is the number of holes: negative for an 8, and 0 for a joker.
	Count    int
	Split    Split
	Releases bool
}

// Power is what a rank does under these rules.
func (r Rules) Power(rank Rank) Power {
	p := Power{Count: int(rank)}
	switch rank {
	case Ace:
		p.Releases = true
	case 7:
		p.Split = MaySplit
	case 8:
		p.Count = -8
	case 9:
		p.Split = [...]Split{NineSplit: MustSplit, NinePlain: NoSplit, NineBack: MustSplitBack}[r.Nine]
	case Jack, Queen, King:
		p.Releases = r.FacesRelease
		if !r.FacesRise {
			p.Count = 10
		}
	case Joker:
		p.Count = 0
	}
	return p
}

// rest is the signed count that a first move leaves for a second marble.
func (p Power) rest(first move) int {
	count := int(first.count)
	switch {
	case p.Split == NoSplit || count == 0:
		return 0
	case p.Split == MustSplitBack && count > 0:
		return count - p.Count
	}
	return p.Count - max(count, -count)
}

// powers holds Rules.Power for every rank, since the search for plays asks so often.
type powers struct {
	of [Joker + 2]Power
	// notOnlyForward has a bit for each rank that can do something other than move forward.
	notOnlyForward uint16
}

var allPowers = func() (all [2][2][NineBack + 1]powers) {
	for i := range 2 * 2 * (NineBack + 1) {
		r := Rules{FacesRelease: i&1 != 0, FacesRise: i&2 != 0, Nine: i / 4}
		table := &all[i&1][i/2&1][r.Nine]
		for rank := Ace; rank <= Joker; rank++ {
			if table.of[rank] = r.Power(rank); table.of[rank].Releases || table.of[rank].Count <= 0 {
				table.notOnlyForward |= 1 << rank
			}
		}
	}
	return all
}()

func (r *Rules) powers() *powers { return &allPowers[bit(r.FacesRelease)][bit(r.FacesRise)][r.Nine] }

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
