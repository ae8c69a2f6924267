// Package pages takes large tables straight from the operating system. On Go's heap a table would
// let as much garbage again pile up between collections, and would linger after it was dropped.
package pages

// New returns n zeroed words, and the function that gives them back. They must not be touched after that.
func New(n int) (words []uint64, free func()) {
	const worthwhile = 1 << 17
	if n >= worthwhile {
		if words, free = fromSystem(n); words != nil {
			return words, free
		}
	}
	return make([]uint64, n), func() {}
}
