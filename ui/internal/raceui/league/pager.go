package league

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"marbles/theme"
	"marbles/ui/internal/kit"
	"marbles/ui/internal/words"
)

const rowGap = 5

// pager shows as many rows of a list as fit, so that years of games cost no more than a few.
// It is the fyne.Layout of its rows.
type pager struct {
	content *fyne.Container
	count   int
	height  float32
	row     func(int) fyne.CanvasObject
	// first is the top row, and outlives the pager.
	first *int

	rows          *fyne.Container
	fit           int
	back, forward *kit.Button
	position      *kit.Text
	turners       *fyne.Container
}

// newPager takes the rows' height at the usual size of text, and anything to set beside the buttons that turn the page.
func newPager(count int, height float32, first *int, row func(int) fyne.CanvasObject, foot fyne.CanvasObject) *pager {
	p := &pager{count: count, height: height, row: row, first: first}
	p.rows = container.New(p)
	p.back, p.forward = kit.NewButton("‹", func() { p.turn(-1) }).Stepper(), kit.NewButton("›", func() { p.turn(1) }).Stepper()
	p.position = kit.NewText("", kit.Style{Size: 12.5, Ink: kit.Faint, Lines: 1, Align: fyne.TextAlignCenter})
	p.turners = kit.Row(kit.Wide(44, p.back), kit.Wide(150, p.position), kit.Wide(44, p.forward))
	p.content = kit.Column(kit.Grow(p.rows), kit.Tall(34, kit.Row(kit.Grow(foot), kit.Wide(254, p.turners))))
	return p
}

func (p *pager) turn(pages int) {
	*p.first += pages * p.fit
	p.fill()
	p.rows.Refresh()
}

func (p *pager) key(key fyne.KeyName) {
	if pages, ok := map[fyne.KeyName]int{fyne.KeyPageUp: -1, fyne.KeyPageDown: 1, fyne.KeyHome: -p.count, fyne.KeyEnd: p.count}[key]; ok && p.fit > 0 {
		p.turn(pages)
	}
}

func (p *pager) fill() {
	first := max(0, min(*p.first, p.count-1)) / p.fit * p.fit
	end := min(p.count, first+p.fit)
	kit.Release(p.rows)
	*p.first, p.rows.Objects = first, nil
	for i := first; i < end; i++ {
		p.rows.Objects = append(p.rows.Objects, p.row(i))
	}
	p.back.SetEnabled(first > 0)
	p.forward.SetEnabled(end < p.count)
	p.position.Set(fmt.Sprintf(words.L("%d–%d of %d"), first+1, end, p.count))
	kit.Reveal(p.turners, p.count > p.fit)
}

// MinSize is part of fyne.Layout.
func (*pager) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

// Layout is part of fyne.Layout.
func (p *pager) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size.Height < 1 {
		return
	}
	height := float32(int(p.height * theme.Current().TextScale()))
	if fit := max(1, int((size.Height+rowGap)/(height+rowGap))); fit != p.fit {
		p.fit = fit
		p.fill()
	}
	for i, row := range p.rows.Objects {
		row.Move(fyne.NewPos(0, float32(i)*(height+rowGap)))
		row.Resize(fyne.NewSize(size.Width, height))
	}
}
