package kit

import (
	"context"
	"fmt"
	"image"
	"sync"

	"marbles/theme"
)

// Art is a picture that can be painted at any size. Paint must be safe to call from any goroutine.
type Art struct {
	// Key tells this picture from every other, in whatever Paint depends on besides its size.
	Key   string
	Size  theme.Point
	Paint func(*theme.Painting)
}

// galleryBytes bounds the pictures kept for reuse: the front page and both boards, at 1280 by 800.
const galleryBytes = 16 << 20

// Gallery keeps the pictures painted most recently. It is safe for concurrent use.
type Gallery struct {
	mu       sync.Mutex
	pictures map[string]*cached
	bytes    int
	uses     uint64
}

type cached struct {
	image   *image.RGBA
	lastUse uint64
}

func (a Art) id(scale float64) string {
	return fmt.Sprintf("%s %.1fx%.1f@%.2f", a.Key, a.Size.X, a.Size.Y, scale)
}

// Find returns the picture if it is at hand, and otherwise nil.
func (g *Gallery) Find(a Art, scale float64) *image.RGBA {
	g.mu.Lock()
	defer g.mu.Unlock()
	h := g.pictures[a.id(scale)]
	if h == nil {
		return nil
	}
	g.uses++
	h.lastUse = g.uses
	return h.image
}

// Get returns the picture, painting it first if it must.
func (g *Gallery) Get(a Art, scale float64) *image.RGBA {
	if found := g.Find(a, scale); found != nil {
		return found
	}
	p := theme.NewPainting(a.Size.X, a.Size.Y, scale)
	a.Paint(p)
	g.keep(a.id(scale), p.Image)
	return p.Image
}

// Stock is Get for several pictures. It returns nil if ctx ends first.
func (g *Gallery) Stock(ctx context.Context, arts []Art, scale float64) []*image.RGBA {
	return collect(arts, func(a Art) *image.RGBA {
		if ctx.Err() != nil {
			return nil
		}
		return g.Get(a, scale)
	})
}

// collect gets each picture, or returns nil at the first that cannot be had.
func collect(arts []Art, get func(Art) *image.RGBA) []*image.RGBA {
	images := make([]*image.RGBA, len(arts))
	for i, a := range arts {
		if images[i] = get(a); images[i] == nil {
			return nil
		}
	}
	return images
}

func (g *Gallery) keep(id string, picture *image.RGBA) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.pictures == nil {
		g.pictures = map[string]*cached{}
	}
	// A picture that would push out nearly everything else is not worth keeping.
	if g.pictures[id] != nil || len(picture.Pix) > galleryBytes*3/4 {
		return
	}
	g.uses++
	g.pictures[id], g.bytes = &cached{picture, g.uses}, g.bytes+len(picture.Pix)
	for g.bytes > galleryBytes {
		oldest := id
		for other, h := range g.pictures {
			if h.lastUse < g.pictures[oldest].lastUse {
				oldest = other
			}
		}
		g.bytes -= len(g.pictures[oldest].image.Pix)
		delete(g.pictures, oldest)
	}
}
