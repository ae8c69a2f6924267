package phone

import (
	"testing"

	"marbles/ui/internal/words"
)

func BenchmarkAViewOfEightSeats(b *testing.B) {
	at := seated(b, "seats=8 first=1 headstart=yes", "A", "B", "C", "D", "E", "F", "G", "H")
	token := cookieOf(b, at.join(0)).Value
	now := read(at, func() snapshot { return at.snapshot(token) })
	for b.Loop() {
		render("view", compose(now, words.In(words.German)))
	}
}
