package lobby

import (
	"fmt"
	"image"
	"image/draw"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/skip2/go-qrcode"

	"marbles/game/race"
	"marbles/theme"
	"marbles/ui/internal/desktop"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/phone"
	"marbles/ui/internal/raceui/scene"
	"marbles/ui/internal/words"
)

// codeSide is large enough to scan from a sofa, and leaves room for the rest in the smallest window.
const codeSide = 300

// sheet shows the code, and who has joined.
type sheet struct {
	*Lobby
	rows []seatRow
	// foot holds the help, or in its place a question.
	foot, help *fyne.Container
}

type seatRow struct {
	seat  race.Seat
	state *kit.Text
	free  *kit.Button
}

func (p *Lobby) openSheet(networks []phone.Network) {
	if p.server == nil {
		why := words.L("This computer is on no home network. Connect it to the same Wi-Fi as the phones, or to one phone's hotspot. No internet is needed.")
		if p.fault != nil {
			why = p.trouble()
		}
		p.env.OpenSheet(kit.Sheet{Title: words.L("Use phones"), Body: kit.Body(why), Buttons: []*kit.Button{kit.NewPrimary(words.L("Try again"), p.use)}})
		return
	}
	s := &sheet{Lobby: p}
	s.help = s.advice(networks)
	s.foot = container.NewStack(s.help)
	lead := kit.Body(words.L("Scan the code with each phone's camera, and tap your name. Whoever has no phone plays here."))
	if p.link == renewed {
		lead = kit.NewText(p.link.words(), kit.Style{Bold: true, Ink: kit.Accent})
	}
	right := kit.Column(lead, s.seats(), kit.Rule(), s.foot)
	off := kit.NewButton(words.L("Switch phones off"), func() {
		p.env.CloseSheet()
		p.switchOff()
	})
	play := kit.NewPrimary(words.L("Start playing"), p.env.CloseSheet)
	open := p.env.OpenSheet(kit.Sheet{Title: words.L("Use phones"), Width: 990, Buttons: []*kit.Button{off, play},
		Body: kit.Row(kit.Wide(codeSide, s.code()), kit.Wide(4, kit.Column()), kit.Grow(right))})
	p.gather(open, s)
	p.Refresh()
}

// code is the link to scan, unless that leads nowhere just now.
func (s *sheet) code() fyne.CanvasObject {
	if s.link == broken {
		why := kit.NewText(s.link.words(), kit.Style{Bold: true, Ink: kit.Accent, Align: fyne.TextAlignCenter})
		return kit.Well(20, kit.Column(kit.Spring(), why, kit.Spring()))
	}
	link := s.server.Link()
	return kit.Spaced(6, kit.Tall(codeSide, kit.NewPicture(s.env, "code "+link, func(on *theme.Painting, _ theme.Look) { paintCode(on, link) })),
		kit.NewText(link, kit.Style{Size: 13, Align: fyne.TextAlignCenter}))
}

// showQuestion puts a question in the place of the help, which a phone that can ask does not need. Nil takes it away.
func (s *sheet) showQuestion(card fyne.CanvasObject) {
	if card == nil {
		card = s.help
	}
	kit.Replace(s.foot, card)
}

func (p *Lobby) trouble() string {
	return fmt.Sprintf(words.L("Phones cannot be let in: %s"), p.fault)
}

func (s *sheet) seats() fyne.CanvasObject {
	players := scene.Players(s.at.host.Status().Players)
	var rows []fyne.CanvasObject
	for _, seat := range players.Humans() {
		row := seatRow{seat, kit.NewText("", kit.Style{Size: 12, Lines: 1}), kit.NewButton(words.L("Free seat"), func() { s.server.Free(seat) })}
		s.rows = append(s.rows, row)
		rows = append(rows, kit.Row(kit.Wide(32, scene.NewMarble(s.env, players.Colour(seat))),
			kit.Grow(kit.Spaced(0, kit.NewText(players[seat].Name, kit.Style{Bold: true, Lines: 1}), row.state)), row.free))
	}
	if len(rows) == 0 {
		return kit.Body(words.L("Computers play every seat. Give one to a person in the table's options."))
	}
	return kit.Grid(1+len(rows)/5, rows...)
}

func (s *sheet) drawSeats() {
	now := s.at.host.Status()
	var requests []*phone.Request
	if s.server != nil {
		requests = s.server.Requests()
	}
	for _, row := range s.rows {
		row.free.SetEnabled(now.Remote[row.seat])
		switch {
		case slices.ContainsFunc(requests, func(r *phone.Request) bool { return r.Seat == row.seat }):
			row.state.Say(words.L("Asks to be let in"), kit.Accent)
		case now.Away[row.seat]:
			row.state.Say(words.L("Joined, but away"), kit.Accent)
		case now.Remote[row.seat]:
			row.state.Say(words.L("Joined"), kit.Good)
		default:
			row.state.Say(words.L("No phone"), kit.Faint)
		}
	}
}

// mostOthers is how many addresses fit a row.
const mostOthers = 4

// system is where the program runs.
var system = desktop.This

func (s *sheet) advice(networks []phone.Network) *fyne.Container {
	firewall := words.L("If the firewall asks, let Marbles in on private networks.")
	if system.DistrustsNewNetworks() {
		firewall = words.L("In Windows' settings, mark the Wi-Fi as Private, and tick Marbles under “Allow an app through firewall”.")
	}
	help := kit.Spaced(4, kit.Heading(words.L("Nothing connects?")),
		kit.Note(words.L("The phones must be on the same Wi-Fi as this computer, and not on a guest network.")+" "+firewall))
	if s.fault != nil {
		help.Add(kit.NewText(s.trouble(), kit.Style{Size: 12.5, Ink: kit.Bad}))
	}
	others := slices.DeleteFunc(slices.Clone(networks), s.servesAt)
	if len(others) == 0 {
		return help
	}
	row := kit.Row()
	for _, other := range others[:min(len(others), mostOthers)] {
		row.Add(kit.NewButton(other.Address.String(), func() {
			s.listen(other.Address)
			s.openSheet(networks)
		}))
	}
	help.Add(kit.Note(words.L("Or try another of this computer's addresses, and scan again:")))
	help.Add(row)
	return help
}

// paintCode keeps to whole pixels and to black on white, which any camera reads.
func paintCode(on *theme.Painting, link string) {
	code, err := qrcode.New(link, qrcode.Medium)
	if err != nil {
		panic(err) // a link is far shorter than the longest code
	}
	modules, bounds := code.Bitmap(), on.Image.Rect
	side := min(bounds.Dx(), bounds.Dy()) / len(modules)
	corner := bounds.Max.Sub(image.Pt(side, side).Mul(len(modules))).Div(2)
	draw.Draw(on.Image, bounds, image.White, image.Point{}, draw.Src)
	for y, row := range modules {
		for x, dark := range row {
			if dark {
				draw.Draw(on.Image, image.Rect(x*side, y*side, (x+1)*side, (y+1)*side).Add(corner), image.Black, image.Point{}, draw.Src)
			}
		}
	}
}
