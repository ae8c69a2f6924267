package table

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	racelesson "marbles/game/race/lesson"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/uitest"
	"marbles/ui/internal/words"
)

func TestTheLessonTeachesSixTurnsAndSavesNoGame(t *testing.T) {
	b := &bench{Bench: uitest.New(t, app.Settings{LargeText: true}), t: t}
	b.Window.Resize(kit.LeastSize)
	Lesson(b.Env, race.Rules{}, b.doors())
	step := func(title string, play func()) {
		b.pass(title, func() bool { return strings.Contains(b.Words(), title) })
		assert.Empty(t, b.Cramped(), title)
		play()
		b.Press("End turn")
		b.Wait(time.Second)
	}
	step("Coming out", func() { b.pick("A") })
	step("The shortcut", func() { b.pick("8") })
	step("An exact count", func() {
		b.pick("10")
		b.See("That would go past the last hole of the ending zone.")
		b.pick("6")
	})
	step("A split", func() {
		b.pick("7")
		b.Drag(12, 19)
		b.See("Press Undo and try again.")
	})
	step("A split", func() { b.pick("7"); b.Drag(12, 15); b.Drag(26, 30) })
	step("The jump", func() { b.pick("JK"); b.Drag(19, 66) })
	step("Partners", func() { b.Drag(36, b.table().status.Board.Ending(2, 1)) })
	b.Press("Play")
	b.See("set-up page")
	assert.False(t, b.Covered())
	assert.Empty(t, b.saved())
	assert.Empty(t, b.Store.Book().Results)
}

func TestAFirstPartThatCouldBeAWholePlayIsNoMistakeInTheLesson(t *testing.T) {
	b := newBench(t, app.Settings{})
	rules, err := race.ParseRules("card.7=3,split7 nine=plain")
	require.NoError(t, err)
	(&lesson{env: b.Env, exercises: racelesson.Exercises(rules), step: 3}).show()
	b.pick("7")
	b.Drag(12, 15)
	b.See("End the turn, or move another marble 4 forward.")
	assert.NotContains(t, b.Words(), "Press Undo")
	b.Drag(26, 30)
	b.See("Either part of a split can capture")
}

func TestTheLessonFollowsAChangeOfLanguage(t *testing.T) {
	b := newBench(t, app.Settings{})
	Lesson(b.Env, race.Rules{}, b.doors())
	defer words.Use(words.English)
	words.Use("de")
	b.Screen().Reopen()
	assert.Contains(t, b.Words(), words.L("Click one."))
	assert.NotContains(t, b.Words(), "Coming out")
}
