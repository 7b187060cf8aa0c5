// Package panel holds the cards of the column beside the board. Each draws
// straight from the controller, and has no state of its own that could go stale.
package panel

import (
	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/art"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// token returns the picture that stands for a side.
func token(r *history.Record, side rules.Side) string {
	return art.Piece{Look: lookOf(r), Colour: r.Colour(side)}.SVG()
}

func lookOf(r *history.Record) rules.Look { return r.Position().State().Scene().Look }

var linkFont = paint.Font{Size: 13, Align: fyne.TextAlignTrailing}

// link writes text that can be clicked at the right end of a box.
func link(panel *paint.Panel, p *paint.Painter, text string, box paint.Box, tap func()) {
	font := linkFont.Shrunk(text, box.W, 10)
	font.Colour = p.Colours.Accent
	width := min(font.Width(text), box.W)
	box.X, box.W = box.X+box.W-width, width
	if panel.Hovering(box) {
		font.Colour = p.Colours.Text
	}
	p.Text(text, box, font)
	p.Zone(paint.Zone{Box: box, Tap: tap})
}
