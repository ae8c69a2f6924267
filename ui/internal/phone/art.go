package phone

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"marbles/game/race"
	"marbles/game/race/host"
)

// Art is the window's painters and geometry, which live with Fyne. It is called from any goroutine.
type Art interface {
	Palette() Palette
	// Colours names the seats' colours, and Marbles paints one of each in that order, in a row of squares that they fill.
	Colours() []string
	Marbles() image.Image
	// Card fills its picture. NoCard is the back.
	Card(race.Card) image.Image
	// Plan lays a board out with one seat's side at the bottom.
	Plan(board race.Board, bottom race.Seat, colours []string) Plan
}

// Palette maps the names of the style sheet's variables to colours. It also has one for each of the Colours.
type Palette map[string]color.NRGBA

func (p Palette) css() (css []byte) {
	for _, name := range slices.Sorted(maps.Keys(p)) {
		c := p[name]
		css = fmt.Appendf(css, ":root{--%s:#%02x%02x%02x}.ink-%[1]s{stroke:var(--%[1]s)}\n", name, c.R, c.G, c.B)
	}
	return css
}

// The sizes that a Plan is made for, in units that are about a phone's pixels. The template draws them so.
const (
	BoardWidth  = 400
	BoardHeight = 300
	PlateWidth  = 74
	PlateHeight = 18
	PileWidth   = 40
	PileHeight  = 56
)

// Point is a place on a Plan.
type Point struct{ X, Y float64 }

// Plan is a board's geometry.
type Plan struct {
	// Spots is the centre of each game.Spot, and Plates of each seat's name.
	Spots, Plates []Point
	// Middle is where the discards lie.
	Middle Point
	// Radius is a marble's.
	Radius float64
	// Paint paints the wood on its felt.
	Paint func() image.Image
}

// drawing is one seat's board, worked out when it is first needed and off the host's goroutine.
type drawing struct {
	key     string
	plan    func() Plan
	picture func() []byte
}

// of is d if that still fits the table, and otherwise a new drawing.
func (d *drawing) of(art Art, now host.Status, bottom race.Seat) *drawing {
	colours := make([]string, len(now.Players))
	for i, p := range now.Players {
		colours[i] = p.Colour
	}
	key := fmt.Sprint(bottom, "-", strings.Join(colours, "-"))
	if d != nil && d.key == key {
		return d
	}
	plan := sync.OnceValue(func() Plan { return art.Plan(now.Board, bottom, colours) })
	return &drawing{key: key, plan: plan, picture: sync.OnceValue(func() []byte { return picture(plan().Paint, 58) })}
}

// easel has one picture painted at a time, so that eight phones need no more memory than one.
var easel sync.Mutex

func picture(paint func() image.Image, quality int) []byte {
	easel.Lock()
	defer easel.Unlock()
	var data bytes.Buffer
	_ = jpeg.Encode(&data, paint(), &jpeg.Options{Quality: quality}) // a buffer takes any picture of this size
	return data.Bytes()
}

func (s *Server) marblesPicture(w http.ResponseWriter, _ *http.Request) {
	keep(w, "image/jpeg", picture(s.Art.Marbles, 78))
}

// cardPicture paints afresh each time: a quicker answer would tell that someone holds the card.
func (s *Server) cardPicture(w http.ResponseWriter, r *http.Request) {
	n, err := strconv.ParseUint(r.PathValue("card"), 10, 8)
	card := race.Card(n)
	if err != nil || card.Rank() > race.Joker {
		refuse(w, r, http.StatusNotFound)
		return
	}
	keep(w, "image/jpeg", picture(func() image.Image { return s.Art.Card(card) }, 70))
}

func (s *Server) boardPicture(w http.ResponseWriter, r *http.Request) {
	d, _ := ask(r.Context(), s, func() *drawing { return s.snapshot(tokenOf(r)).drawing })
	if d == nil || d.key != r.PathValue("key") {
		refuse(w, r, http.StatusNotFound)
		return
	}
	keep(w, "image/jpeg", d.picture())
}
