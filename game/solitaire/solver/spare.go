package solver

import "marbles/game/solitaire/solver/internal/pages"

// boundsMemory is how many bounds on moves a coach remembers: 32 MiB of them.
const boundsMemory = 1 << 22

// spare is the memory that a coach has beyond its aims' own. Whoever uses it takes the lock first.
type spare struct {
	lock
	held bounds
	free func()
}

// bounds is kept from one job to the next, unless someone needs the room.
func (s *spare) bounds() bounds {
	if s.held == nil {
		s.held, s.free = pages.New(boundsMemory)
	}
	return s.held
}

func (s *spare) vacate() {
	if s.held != nil {
		s.free()
		s.held = nil
	}
}
