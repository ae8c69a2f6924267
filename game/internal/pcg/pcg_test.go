package pcg

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestMatchesTheReferenceImplementation(t *testing.T) {
	r := New(42, 54)
	for _, want := range []uint32{0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e} {
		assert.Equal(t, want, r.Uint32())
	}
}

func TestShuffleIsPinned(t *testing.T) {
	r, items := New(42, 54), []int{0, 1, 2, 3, 4, 5}
	Shuffle(&r, items)
	assert.Equal(t, []int{0, 5, 1, 4, 2, 3}, items)
}
