package replay

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"marbles/theme"
	"marbles/ui/internal/app"
	"marbles/ui/internal/kit"
)

// The chart's margins. The left one may hold the levels' labels, and the right one holds each line's marble.
const (
	chartEdge, chartLabels, chartRight = 14, 52, 34
	// levels is how many bands the chart is ruled into.
	levels = 5
)

// Graph is what a Chart shows.
type Graph struct {
	// Key tells this graph from every other.
	Key string
	// Top is the value at the top of the chart, and Bottom that at its foot. Left out, Top is a round number above every value.
	Top, Bottom float64
	// Label, if set, words a value for the margin.
	Label func(float64) string
	// Lines gives the lines, which need no more than most points each. It runs off the UI goroutine.
	Lines func(most int) []Line
	// Blank is the share of the width, on the right, that the lines have yet to reach.
	Blank float64
	// Flags are numbered from 1.
	Flags []Flag
}

// Flag marks a value, some share of the way across the chart.
type Flag struct{ Across, Value float64 }

// Line is values, evenly spaced across the chart.
type Line struct {
	Values []float64
	// Marble, if set, colours the line and stands at its end. Any other line has a dot for each value.
	Marble *theme.Glass
	// Faint puts a line that has a Marble in the background.
	Faint bool
	// Starred lists the indices of the values that have a star for their dot.
	Starred []int
}

// Chart plots lines on paper. If it can seek, it has a needle, which a click or a drag moves.
type Chart struct {
	widget.BaseWidget
	picture  *kit.Picture
	needle   canvas.Rectangle
	left     float32
	at, last int
	seek     func(int)
}

// NewChart makes an empty chart. seek may be nil.
func NewChart(env *app.Env, seek func(int)) *Chart {
	c := &Chart{picture: kit.NewPicture(env, "", nil), last: 1, seek: seek}
	c.needle.FillColor, c.needle.Hidden = theme.Fade(theme.Soot, 0.6), seek == nil
	c.ExtendBaseWidget(c)
	return c
}

// Set plots a graph.
func (c *Chart) Set(g Graph) {
	c.left = float32(g.left())
	c.picture.Set("chart "+g.Key, func(p *theme.Painting, _ theme.Look) { g.paint(p) })
}

// Point moves the needle to a step of a game.
func (c *Chart) Point(at, last int) {
	c.at, c.last = at, max(1, last)
	c.needle.Resize(fyne.NewSize(1.5, c.Size().Height-8))
	c.needle.Move(fyne.NewPos(c.left+c.span()*float32(at)/float32(c.last), 4))
}

func (c *Chart) span() float32 { return c.Size().Width - c.left - chartRight }

// Tapped is part of fyne.Tappable.
func (c *Chart) Tapped(e *fyne.PointEvent) {
	if !kit.Doubled(c) {
		c.seekAt(e.Position)
	}
}

func (c *Chart) seekAt(at fyne.Position) {
	if c.seek != nil {
		c.seek(int(0.5 + float32(c.last)*(at.X-c.left)/c.span()))
	}
}

// Dragged is part of fyne.Draggable.
func (c *Chart) Dragged(e *fyne.DragEvent) { c.seekAt(e.Position) }

// DragEnd is part of fyne.Draggable.
func (*Chart) DragEnd() {}

// Release frees the picture.
func (c *Chart) Release() { c.picture.Release() }

// CreateRenderer is part of fyne.Widget.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer {
	return &kit.Renderer{
		Parts:   kit.Fixed(c.picture, &c.needle),
		Arrange: func(size fyne.Size) { c.picture.Resize(size); c.Point(c.at, c.last) },
		Redraw:  c.picture.Refresh,
	}
}

func (g Graph) left() float64 {
	if g.Label != nil {
		return chartLabels
	}
	return chartEdge
}

func (g Graph) paint(p *theme.Painting) {
	size, middle := p.Size(), p.Size().Mul(0.5)
	// A point every other unit is as fine as the eye needs, however long the game.
	lines := g.Lines(int(size.X / 2))
	if len(lines) == 0 {
		return
	}
	if g.Top == 0 {
		for _, line := range lines {
			g.Top = max(g.Top, levels, levels*math.Ceil(slices.Max(line.Values)/levels))
		}
	}
	paper := theme.Box(middle, size.X, size.Y, 8)
	p.Fill(paper, middle, max(size.X, size.Y), theme.Ivory)
	p.Seam(paper.Grow(-0.5), 1, theme.Fade(theme.Soot, 0.3))
	at := func(across, value float64) theme.Point {
		return theme.Pt(g.left()+across*(size.X-g.left()-chartRight), size.Y-chartEdge-(value-g.Bottom)/(g.Top-g.Bottom)*(size.Y-2*chartEdge))
	}
	for level := range levels + 1 {
		value := g.Bottom + (g.Top-g.Bottom)*float64(level)/levels
		p.Stroke(1, theme.Fade(theme.Soot, 0.15), at(0, value), at(1, value))
		// A low chart has room for only the outer labels.
		if g.Label != nil && (level%levels == 0 || size.Y > 2*chartEdge+levels*17) {
			p.Letter(g.Label(value), theme.Pt(chartLabels/2, at(0, value).Y), 14, theme.Soot)
		}
	}
	var ends []lineEnd
	for _, line := range lines {
		points := make([]theme.Point, len(line.Values))
		for i, value := range line.Values {
			points[i] = at((1-g.Blank)*float64(i)/float64(max(1, len(points)-1)), value)
		}
		line.paint(p, points)
		if line.Marble != nil {
			ends = append(ends, lineEnd{points[len(points)-1], *line.Marble})
		}
	}
	paintEnds(p, ends)
	var heads []theme.Point
	for _, f := range g.Flags {
		foot := at(f.Across, f.Value)
		rise := theme.Pt(0, math.Copysign(20, middle.Y-foot.Y))
		head := foot.Add(rise)
		for slices.ContainsFunc(heads, func(other theme.Point) bool { return other.Dist(head) < 19 }) {
			head = head.Add(rise.Mul(0.25))
		}
		p.Stroke(1.2, theme.Soot, foot, head)
		heads = append(heads, head)
	}
	for i, head := range heads {
		PaintFlag(p, i+1, head)
	}
}

// PaintFlag paints the disc with a flag's number.
func PaintFlag(p *theme.Painting, number int, at theme.Point) {
	p.Fill(theme.Circle(at, 9.5), at, 11, theme.Soot)
	p.Fill(theme.Circle(at, 8.3), at, 11, theme.Gold)
	p.Letter(strconv.Itoa(number), at, 14, theme.Soot)
}

func (l Line) paint(p *theme.Painting, points []theme.Point) {
	if l.Faint {
		p.Stroke(1.9, theme.Fade(theme.Soot, 0.2), points...)
		p.Stroke(1.2, theme.Fade(l.Marble.Body, 0.75), points...)
		return
	}
	if l.Marble != nil {
		p.Stroke(3, theme.Fade(theme.Soot, 0.45), points...)
		p.Stroke(2, l.Marble.Body, points...)
		return
	}
	if len(points) > 1 {
		p.Stroke(1.5, theme.Rust, points...)
	}
	for i, dot := range points {
		if slices.Contains(l.Starred, i) {
			p.Fill(theme.Star.Shape().At(dot, 8), dot, 10, theme.Leaf)
		} else {
			p.Fill(theme.Circle(dot, 3.5), dot, 5, theme.Rust)
		}
	}
}

type lineEnd struct {
	at     theme.Point
	marble theme.Glass
}

// paintEnds names each line with its marble. Those of a close finish stand one below the other.
func paintEnds(p *theme.Painting, ends []lineEnd) {
	const radius = 7
	slices.SortStableFunc(ends, func(a, b lineEnd) int { return cmp.Compare(a.at.Y, b.at.Y) })
	y, pitch := math.Inf(-1), min(2*radius+1, (p.Size().Y-2*chartEdge)/float64(max(1, len(ends)-1)))
	for i, end := range ends {
		y = min(max(end.at.Y, y+pitch), p.Size().Y-chartEdge-float64(len(ends)-1-i)*pitch)
		at := theme.Pt(end.at.X+18, y)
		p.Stroke(1, theme.Fade(theme.Soot, 0.45), end.at, at)
		p.Marble(end.marble, at, radius, 0)
	}
}
