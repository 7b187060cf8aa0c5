// Package paint lets a widget describe its whole picture each time it changes.
// The painter reuses the canvas objects of the picture before, so only what is
// different costs anything.
package paint

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"sakiyomi/gui/internal/look"
)

// Painter draws one picture, back to front.
type Painter struct {
	// Size is the room to draw in, and Colours the theme to draw with.
	Size    fyne.Size
	Colours *look.Palette

	// scale is the number of screen pixels to a unit.
	scale    float32
	objects  []fyne.CanvasObject
	zones    []Zone
	rects    pool[canvas.Rectangle]
	lines    pool[canvas.Line]
	polygons pool[canvas.ArbitraryPolygon]
	texts    pool[canvas.Text]
	pictures map[pictureKey]*picture
}

// A pool hands out the same objects in the same order for each picture.
type pool[T any] struct {
	items []*T
	used  int
}

func (p *pool[T]) take() *T {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1]
}

func (p *Painter) begin(size fyne.Size, scale float32) {
	p.Size, p.scale, p.Colours = size, scale, look.Current()
	p.objects, p.zones = nil, nil
	p.rects.used, p.lines.used, p.polygons.used, p.texts.used = 0, 0, 0, 0
	p.recyclePictures()
}

// Bounds returns the whole room as a box.
func (p *Painter) Bounds() Box { return Box{W: p.Size.Width, H: p.Size.Height} }

// Round is the radius that makes a square a circle.
const Round = canvas.RadiusMaximum

// Shape says how a box is filled and outlined.
type Shape struct {
	Fill, Stroke  color.NRGBA
	Width, Radius float32
}

// Rect draws a box.
func (p *Painter) Rect(box Box, shape Shape) {
	// A rounded box is several times slower to fill than a plain one, so a tall one is rounded only at its ends.
	if r := shape.Radius; r > 0 && box.H > 8*r && shape.Fill.A == 0xff && shape.Width == 0 {
		p.Rect(Box{box.X, box.Y, box.W, 2*r + 2}, shape)
		p.Rect(Box{box.X, box.Y + box.H - 2*r - 2, box.W, 2*r + 2}, shape)
		box.Y, box.H, shape.Radius = box.Y+r, box.H-2*r, 0
	}
	r := p.rects.take()
	r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = shape.Fill, shape.Stroke, shape.Width, shape.Radius
	box.place(r)
	p.objects = append(p.objects, r)
}

// Line draws a straight line.
func (p *Painter) Line(from, to fyne.Position, width float32, colour color.NRGBA) {
	l := p.lines.take()
	l.Position1, l.Position2, l.StrokeWidth, l.StrokeColor = from, to, width, colour
	p.objects = append(p.objects, l)
}

// Polygon fills a shape of a few corners.
func (p *Painter) Polygon(colour color.NRGBA, corners ...fyne.Position) {
	low, high := corners[0], corners[0]
	for _, c := range corners {
		low, high = fyne.NewPos(min(low.X, c.X), min(low.Y, c.Y)), fyne.NewPos(max(high.X, c.X), max(high.Y, c.Y))
	}
	polygon := p.polygons.take()
	polygon.FillColor, polygon.Points = colour, polygon.Points[:0]
	for _, c := range corners {
		polygon.Points = append(polygon.Points, c.Subtract(low))
	}
	Box{low.X, low.Y, high.X - low.X, high.Y - low.Y}.place(polygon)
	p.objects = append(p.objects, polygon)
}

// Arrow draws an arrow whose shaft has this width.
func (p *Painter) Arrow(from, to fyne.Position, width float32, colour color.NRGBA) {
	length := float32(math.Hypot(float64(to.X-from.X), float64(to.Y-from.Y)))
	if length == 0 {
		return
	}
	dx, dy := (to.X-from.X)/length, (to.Y-from.Y)/length
	at := func(along, across float32) fyne.Position {
		return fyne.NewPos(from.X+along*dx-across*dy, from.Y+along*dy+across*dx)
	}
	neck, shaft, barb := max(0, length-2.2*width), width/2, 1.5*width
	p.Polygon(colour, at(0, -shaft), at(neck, -shaft), at(neck, -barb), to, at(neck, barb), at(neck, shaft), at(0, shaft))
}
