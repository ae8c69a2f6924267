//go:build window

package window

import (
	"bufio"
	"bytes"
	"io/fs"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race"
	"marbles/ui/internal/phone/phonetest"
)

const endgame = "marbles=69,0,E3,E4,E5/S,S,S,S,71 turn=1 hand=7,A,5"

// playAsSuggested makes a turn with whatever the table suggests.
func (h *handset) playAsSuggested() {
	h.t.Helper()
	h.see("Your turn")
	if !evaluate[bool](h, `!!document.querySelector("[data-do=end]")`) {
		h.tap("Suggest")
	}
	h.touch(`document.querySelector("[data-do=end]")`)
}

// spoken lists the names that a screen reader has for the things of a role.
func (h *handset) spoken(role string) (names []string) {
	tree, err := chromedp.Call(h.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	require.NoError(h.t, err)
	for _, n := range tree.Nodes {
		if !n.Ignored && n.Name != nil && string(n.Role.Value) == `"`+role+`"` {
			names = append(names, strings.TrimSpace(strings.Trim(string(n.Name.Value), `"`)))
		}
	}
	return names
}

func TestAFamilyPlaysOnPhonesThroughAReloadAndADroppedConnectionToARematch(t *testing.T) {
	t.Parallel()
	shape, err := race.NewBoard(2)
	require.NoError(t, err)
	d := newDesk(t, 1280, 800)
	p := d.openWithPhones(named(t, endgame, "Ann", "<i>Ben</i>"))
	link := d.scan()
	p.see(link)
	b := d.browse(link)
	ann, ben := b.phone(smallPhone, "en"), b.phone(largePhone, "en")
	ann.tap("Ann")
	p.see("Joined")
	ben.tap("<i>Ben</i>")
	p.expect("the sheet has closed itself", func(s snapshot) bool { return !s.says(link) && s.says("Ann is playing on a phone.") })
	ben.see("Ann is playing")
	assert.Empty(t, evaluate[string](ann, "document.cookie"))

	// A tap on the board's label does what its button does.
	ann.tap("7")
	ann.touch(`document.querySelector("[data-near=lift-0] circle, [data-near=lift-1] circle")`)
	ann.see("How far does this marble go?")
	assert.Subset(t, ann.spoken("button"), []string{
		"Forward 1 Ends 2 before the gate", "Forward 4 Goes in Ends in hole 1 of 5", "7 7, or split", "Ace Out, or 1", "Undo",
	})
	assert.Contains(t, evaluate[string](ann, `document.querySelector("[aria-live]").textContent`), "Your turn. How far")
	ann.tap("Forward 1")
	p.lying("the first part shows on the big screen", 1, 69)
	ann.tap("Undo")
	p.lying("it is undone", 0, 69)
	ann.tap("6 before the gate")
	ann.tap("Captures <i>Ben</i>")
	p.lying("Ben is captured", 71, shape.Start(race.Seat(1).Marble(0)))

	ann.do(chromedp.Reload())
	ann.see("Now move another marble 5 forward.")
	b.cut()
	ann.see("Reconnecting")
	assert.False(t, p.see("The phone of Ann is away.").showsCards())
	b.down.Store(false)
	assert.False(t, p.see("Ann is playing on a phone.").showsCards())
	ann.expect(`document.getElementById("lost").hidden`)
	ann.tap("Forward 5")
	ann.tap("End turn")
	p.see("Ann played a 7: forward 2, into the ending zone.")

	ben.see("Ann sent you back.")
	ben.playAsSuggested()
	ann.tap("5")
	ann.tap("Goes in")
	ann.tap("End turn")
	ann.see("Ann wins!")
	ben.see("Ann wins!")
	p.see("Ann wins!")
	ben.fitsEverywhere("ending")
	ben.tap("Rematch")
	for _, h := range []*handset{ann, ben} {
		h.expect(`document.querySelectorAll(".card").length >= 5`)
	}
	assert.False(t, p.see("is playing on a phone.").showsCards())

	p.press("Leave")
	ann.see("The table has closed")
	address, err := url.Parse(link)
	require.NoError(t, err)
	_, err = net.Dial("tcp", address.Host)
	require.ErrorIs(t, err, syscall.ECONNREFUSED)
	p.stop(syscall.SIGTERM)
	require.NoError(t, filepath.WalkDir(d.data, func(path string, entry fs.DirEntry, err error) error {
		if data, _ := os.ReadFile(path); err == nil && !entry.IsDir() {
			assert.NotContains(t, string(data), strings.Trim(address.Path, "/"), path)
		}
		return err
	}))
}

func TestTheCommandPrintsTheLinkOrSaysWhyNot(t *testing.T) {
	t.Parallel()
	d, program := newDesk(t, 1024, 640), build(t, "marbles")
	c := d.command(program, "open", "--phones", "127.0.0.1:0", d.file(endgame))
	out, err := c.StdoutPipe()
	require.NoError(t, err)
	d.run(c)
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	link := strings.TrimSpace(line)
	assert.Equal(t, link, d.scan())
	assert.Equal(t, []string{"sit-0", "sit-1"}, phonetest.New(t, link).Load().Actions())

	taken, err := url.Parse(link)
	require.NoError(t, err)
	for why, args := range map[string][]string{
		"address already in use":        {taken.Host, d.file(endgame)},
		"phones are for Pegs & Marbles": {"127.0.0.1:0", d.file("d2-d4")},
	} {
		var stderr bytes.Buffer
		refused := d.command(program, append([]string{"open", "--phones"}, args...)...)
		refused.Stderr = &stderr
		printed, err := refused.Output()
		var exit *exec.ExitError
		require.ErrorAs(t, err, &exit)
		assert.Equal(t, 2, exit.ExitCode())
		assert.Contains(t, stderr.String(), why)
		assert.Empty(t, printed)
	}
}
