// Package art draws the pieces, as SVG on a square of 100.
package art

import (
	"fmt"
	"image/color"
	"sync"

	"sakiyomi/gui/internal/look"
	"sakiyomi/rules"
)

// Piece says which picture is wanted.
type Piece struct {
	Look rules.Look
	// Colour is the side whose mark or colour the piece has.
	Colour rules.Side
	Kind   rules.Kind
	// Own says that the game defines its own pieces, and Face is then this one's.
	Own  bool
	Face rules.Face
	// Inverted turns a tile to point down, and Letters gives it a face without kanji.
	Inverted, Letters bool
	// Neutral is for a mark that is nobody's, and so has neither side's colour.
	Neutral bool
	// Stone sets a mark in a disc of its colour, for a board whose cells are small.
	Stone bool
}

var drawn sync.Map

// SVG returns the picture of the piece. A tile of kind [rules.Stone] is the plain token of its side.
func (p Piece) SVG() string {
	if svg, ok := drawn.Load(p); ok {
		return svg.(string)
	}
	body := [...]func() string{rules.Marks: p.mark, rules.Discs: p.disc, rules.Tiles: p.tile}[p.Look]()
	svg := Document(100, 100, body)
	drawn.Store(p, svg)
	return svg
}

// Document wraps SVG elements.
func Document(width, height float32, body string) string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %g %g">%s</svg>`, width, height, body)
}

// Hex writes a colour for SVG.
func Hex(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// Shapes are filled, never stroked, because the rasteriser does not scale the width of a stroke.

func circle(radius float32, c color.NRGBA) string {
	return fmt.Sprintf(`<circle cx="50" cy="50" r="%g" fill="%s"/>`, radius, Hex(c))
}

func polygon(points string, c color.NRGBA) string {
	return fmt.Sprintf(`<polygon points="%s" fill="%s"/>`, points, Hex(c))
}

// disc carries a ring or a diamond, so that colour is never the only difference.
func (p Piece) disc() string {
	face := look.OfSide(p.Look, p.Colour)
	relief := look.Mix(face, look.RGB(0), 0.27)
	body := circle(50, look.Mix(face, look.RGB(0), 0.1)) + circle(47, face)
	if p.Colour == rules.First {
		return body + circle(24, relief) + circle(18.5, face)
	}
	return body + polygon("50,24 76,50 50,76 24,50", relief) + polygon("50,32 68,50 50,68 32,50", face)
}

// Ink returns the colour of a mark. Neutral ones differ too, so that a line of one of them stands out.
func (p Piece) Ink() color.NRGBA {
	if p.Neutral {
		return [...]color.NRGBA{look.RGB(0x8a97b0), look.RGB(0xa98be0)}[p.Colour]
	}
	return look.OfSide(p.Look, p.Colour)
}

func (p Piece) mark() string {
	if !p.Stone {
		return p.sign(p.Ink())
	}
	relief := p.sign(look.Mix(p.Ink(), look.RGB(0), 0.35))
	return circle(50, look.Mix(p.Ink(), look.RGB(0), 0.15)) + circle(46, p.Ink()) + scaled(relief, 22, 22, 0.56)
}

func (p Piece) sign(ink color.NRGBA) string {
	fill := Hex(ink)
	if p.Colour == rules.First {
		const bar = `<rect x="2" y="43" width="96" height="14" rx="7" ry="7" fill="%s" transform="rotate(%d 50 50)"/>`
		return fmt.Sprintf(bar, fill, 45) + fmt.Sprintf(bar, fill, -45)
	}
	// The inner circle runs the other way round, which leaves it empty.
	const ring = `<path fill="%s" d="M50 11A39 39 0 0 1 50 89A39 39 0 0 1 50 11Z` +
		`M50 24A26 26 0 0 0 50 76A26 26 0 0 0 50 24Z"/>`
	return fmt.Sprintf(ring, fill)
}

// Hole returns an empty cell, with its size and the radius of its corners as parts of the cell's.
func Hole(size, radius float32, fill color.NRGBA) string {
	margin, radius := 50*(1-size), 100*min(radius, size/2)
	return Document(100, 100, fmt.Sprintf(`<rect x="%g" y="%g" width="%g" height="%g" rx="%g" ry="%g" fill="%s"/>`,
		margin, margin, 100*size, 100*size, radius, radius, Hex(fill)))
}
