package solitaire

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func board(t testing.TB, name string) *Board {
	t.Helper()
	b, err := BoardNamed(name)
	require.NoError(t, err)
	return b
}

func hole(t testing.TB, b *Board, name string) Hole {
	t.Helper()
	h, err := b.ParseHole(name)
	require.NoError(t, err)
	return h
}

// picture reads a position drawn with o for a marble and a dot for an empty hole.
func picture(t testing.TB, b *Board, drawing string) Position {
	t.Helper()
	holes := strings.Join(strings.Fields(drawing), "")
	require.Len(t, holes, b.Holes())
	var p Position
	for h, mark := range holes {
		if mark == 'o' {
			p = p.With(Hole(h))
		}
	}
	return p
}

func TestEachBoardHasItsRowsVacancyAndGoal(t *testing.T) {
	type shape struct {
		name, vacancy, goal string
		rows                []int
	}
	var got []shape
	for _, b := range Boards() {
		p, _ := b.Classic()
		_, rows := b.Size()
		s := shape{b.Name(), b.HoleName(p.Vacancy()), b.HoleName(p.Goal), make([]int, rows)}
		for h := range b.Full().Holes() {
			s.rows[b.Cell(h).Row]++
		}
		got = append(got, s)
	}
	assert.Equal(t, []shape{
		{"english", "d4", "d4", []int{3, 3, 7, 7, 7, 3, 3}},
		{"triangle", "a1", "a1", []int{1, 2, 3, 4, 5}},
		{"triangle6", "a1", "a1", []int{1, 2, 3, 4, 5, 6}},
		{"french", "c1", "e7", []int{3, 5, 7, 7, 7, 5, 3}},
		{"diamond", "d2", "f2", []int{1, 3, 5, 7, 9, 7, 5, 3, 1}},
		{"wiegleb", "e5", "e5", []int{3, 3, 3, 9, 9, 9, 3, 3, 3}},
		{"square6", "b2", "b2", []int{6, 6, 6, 6, 6, 6}},
		{"asymmetric", "d5", "d5", []int{3, 3, 3, 8, 8, 8, 3, 3}},
		{"hexagon", "c4", "e4", []int{4, 5, 6, 7, 6, 5, 4}},
	}, got)
	assert.Len(t, Classics(), 6)
}

func TestSquareBoardsAreCentred(t *testing.T) {
	for _, b := range Boards()[:Traditional] {
		cols, _ := b.Size()
		for h := range b.Full().Holes() {
			c := b.Cell(h)
			_, flipped := b.At(Cell{cols - 1 - c.Col, c.Row})
			_, turned := b.At(Cell{c.Row, c.Col})
			assert.True(t, b.Grid() == Triangular || flipped && turned, "%s %s", b.Name(), c)
		}
	}
}

func TestNineEnglishHolesCanBeEnteredFromFourDirections(t *testing.T) {
	b, ways := English(), map[Hole]int{}
	var open Position
	for _, j := range b.Lines() {
		if ways[j.To]++; ways[j.To] == 4 {
			open = open.With(j.To)
		}
	}
	assert.Equal(t, []string{"c3", "d3", "e3", "c4", "d4", "e4", "c5", "d5", "e5"}, b.HoleNames(open))
}

func TestHolesAreFoundByNameInEitherCase(t *testing.T) {
	for _, b := range Boards()[:Traditional] {
		for h := range b.Full().Holes() {
			assert.Equal(t, h, hole(t, b, b.HoleName(h)))
			assert.Equal(t, h, hole(t, b, strings.ToUpper(b.HoleName(h))))
		}
	}
	for _, name := range []string{"", "d", "4", "4d", "d0", "d-4", "d+4", "d4 ", "d999", "é4", "a1", "h4"} {
		_, err := English().ParseHole(name)
		assert.Error(t, err, name)
	}
}

func TestAHoleCannotHoldTwoMarbles(t *testing.T) {
	_, err := English().ParsePosition("d4, c3, D4")
	assert.EqualError(t, err, "hole d4 is given twice")
}

func TestAnUnknownBoardListsTheKnownOnes(t *testing.T) {
	assert.Same(t, English(), board(t, "ENGLISH"))
	_, err := BoardNamed("star")
	assert.EqualError(t, err, `there is no board "star": choose english, triangle, triangle6, french, diamond, wiegleb, square6, asymmetric, hexagon`)
}

func TestPatternsLookLikeTheirNames(t *testing.T) {
	names := []string{"cross", "plus", "fireplace", "pyramid", "arrow", "diamond"}
	rows := []string{
		"  ...      ...      ooo      ...      .o.      .o.  ",
		"  .o.      .o.      ooo      .o.      ooo      ooo  ",
		"..ooo..  ...o...  ..ooo..  ..ooo..  .ooooo.  .ooooo.",
		"...o...  .ooooo.  ..o.o..  .ooooo.  ...o...  ooo.ooo",
		"...o...  ...o...  .......  ooooooo  ...o...  .ooooo.",
		"  ...      .o.      ...      ...      ooo      ooo  ",
		"  ...      ...      ...      ...      ooo      .o.  ",
	}
	require.Len(t, Patterns(), len(names))
	for i, p := range Patterns() {
		drawing := ""
		for _, row := range rows {
			drawing += strings.Fields(row)[i]
		}
		assert.Equal(t, Puzzle{Board: English(), Start: picture(t, English(), drawing), Goal: hole(t, English(), "d4"), Name: "pattern-" + names[i]}, p)
	}
}

func TestPositionsReachTheLastHoleOfTheLargestBoard(t *testing.T) {
	p := PositionOf(224, 0, 64, 63)
	assert.Equal(t, 4, p.Count())
	assert.Equal(t, PositionOf(0, 63, 224), p.Without(64))
	b := board(t, "15x15:"+strings.Repeat("H", 225))
	assert.Equal(t, []string{"a1", "d5", "e5", "o15"}, b.HoleNames(p))
}

func TestTheUsualGoalIsTheVacancyExceptInAClassicGameThatNamesAnother(t *testing.T) {
	for _, c := range []struct{ board, vacancy, key string }{
		{"english", "c1", "board=english vacate=c1 goal=c1"},
		{"french", "c1", "board=french vacate=c1 goal=e7"},
		{"french", "e1", "board=french vacate=e1 goal=e1"},
		{"diamond", "d2", "board=diamond vacate=d2 goal=f2"},
		{"3x1:HHH", "a1", "board=3x1:HHH vacate=a1 goal=a1"},
	} {
		b, err := BoardNamed(c.board)
		require.NoError(t, err)
		assert.Equal(t, c.key, b.UsualGame(hole(t, b, c.vacancy)).Key())
	}
}
