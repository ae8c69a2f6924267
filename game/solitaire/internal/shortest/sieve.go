package shortest

import (
	"math"
	"math/bits"
	"sync"
	"sync/atomic"

	"marbles/game/internal/cores"
	"marbles/game/solitaire/internal/pages"
)

const (
	// Two goroutines seldom want the same one of so many shards.
	mostShardBits = 6
	// A smaller shard would fill up by chance.
	leastShard = 1 << 11
	// keepsAll is the cutoff of a sieve that has dropped nothing.
	keepsAll = math.MaxUint16
)

// sieve gathers a level. It merges the nodes of one position, and whenever it is full drops those of the highest ranks.
type sieve struct {
	shards []shard
	bits   uint
	// cutoff is the lowest rank that has been dropped.
	cutoff atomic.Uint32
}

// shard is a hash table of the positions whose hashes begin alike.
type shard struct {
	sync.Mutex
	slots []node
	count int
	// fetched keeps the compiler from leaving out the loads that warm the cache.
	fetched uint8
	_       [16]byte
}

// slotsFor is the room that a sieve of some width needs, for one slot must always be empty.
func slotsFor(width int) int { return width + width/2 + 3 }

// newSieve takes empty slots, and collect leaves them so.
func newSieve(slots []node) *sieve {
	s := &sieve{bits: uint(min(bits.Len(uint(len(slots)/(2*leastShard))), mostShardBits))}
	s.cutoff.Store(keepsAll)
	s.shards = make([]shard, 1<<s.bits)
	for i, size := 0, len(slots)>>s.bits; i < len(s.shards); i++ {
		s.shards[i].slots = slots[i*size : (i+1)*size]
	}
	return s
}

func (s *sieve) shardOf(hash uint64) int { return int(hash >> (63 - s.bits) >> 1) }

func (s *sieve) home(h *shard, n *node) int {
	i, _ := bits.Mul64(n.at.Hash()<<(s.bits&63), uint64(len(h.slots)))
	return int(i)
}

// slot is where the position of n is, or would go.
func (s *sieve) slot(h *shard, n *node) *node {
	i := s.home(h, n)
	for h.slots[i].at != n.at && h.slots[i].at != 0 {
		if i++; i == len(h.slots) {
			i = 0
		}
	}
	return &h.slots[i]
}

// add takes nodes of one shard.
func (s *sieve) add(shard int, batch []node) {
	h := &s.shards[shard]
	h.Lock()
	defer h.Unlock()
	// Memory answers many reads at once, if none waits for another.
	for i := range batch {
		h.fetched |= h.slots[s.home(h, &batch[i])].moves
	}
	for i := range batch {
		n := &batch[i]
		if uint32(n.rank) >= s.cutoff.Load() {
			continue
		}
		switch old := s.slot(h, n); {
		case old.at == 0:
			*old = *n
			if h.count++; 3*h.count > 2*len(h.slots) {
				s.shed(h)
			}
		case n.moves < old.moves:
			old.moves, old.chains, old.rank = n.moves, n.chains, min(old.rank, n.rank)
		case n.moves == old.moves:
			old.chains, old.rank = old.chains|n.chains, min(old.rank, n.rank)
		}
	}
}

// shed lowers the cutoff until a third of a shard is gone.
func (s *sieve) shed(h *shard) {
	var counts [1024]int32
	lowest, empty := uint16(keepsAll), 0
	for i := range h.slots {
		if h.slots[i].at != 0 {
			lowest = min(lowest, h.slots[i].rank)
		} else {
			empty = i
		}
	}
	for i := range h.slots {
		if h.slots[i].at != 0 {
			counts[min(int(h.slots[i].rank-lowest), len(counts)-1)]++
		}
	}
	above := 0
	for room := int32(2 * h.count / 3); counts[above] <= room; above++ {
		room -= counts[above]
	}
	cutoff := s.lower(uint32(lowest) + uint32(above))
	// From an empty slot on, each node that stays moves as near to its home as it can.
	for _, part := range [][]node{h.slots[empty:], h.slots[:empty]} {
		for i, n := range part {
			if n.at == 0 {
				continue
			}
			if part[i] = (node{}); uint32(n.rank) < cutoff {
				*s.slot(h, &n) = n
			} else {
				h.count--
			}
		}
	}
}

func (s *sieve) lower(cutoff uint32) uint32 {
	for {
		if old := s.cutoff.Load(); old <= cutoff || s.cutoff.CompareAndSwap(old, cutoff) {
			return min(old, cutoff)
		}
	}
}

// collect takes out the nodes below the cutoff, in the order of their hashes.
func (s *sieve) collect() (entries []entry, release func()) {
	cutoff, shards := s.cutoff.Load(), make([]*shard, len(s.shards))
	for i := range shards {
		shards[i] = &s.shards[i]
	}
	cores.Each(shards, true, func(h *shard) {
		h.count = 0
		for i, n := range h.slots {
			if h.slots[i] = (node{}); n.at == 0 || uint32(n.rank) >= cutoff {
				continue
			}
			// They are nearly in order already.
			place, hash := h.count, n.at.Hash()
			for ; place > 0 && h.slots[place-1].at.Hash() > hash; place-- {
				h.slots[place] = h.slots[place-1]
			}
			h.slots[place] = n
			h.count++
		}
	})
	starts, total := map[*shard]int{}, 0
	for _, h := range shards {
		starts[h], total = total, total+h.count
	}
	entries, release = pages.New[entry](total)
	cores.Each(shards, true, func(h *shard) {
		to := entries[starts[h]:]
		for i, n := range h.slots[:h.count] {
			to[i] = n.entry()
		}
		clear(h.slots[:h.count])
	})
	return entries, release
}
