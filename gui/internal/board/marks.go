package board

import (
	"image/color"

	"sakiyomi/gui/internal/look"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/rules"
)

// inks returns the palette for what is drawn on the cells.
func (v view) inks() *look.Palette {
	if v.onWood() {
		return &look.Light
	}
	return v.Colours
}

func (v view) shapeOf(spot rules.Spot) (paint.Box, paint.Shape) {
	if spot.Area == rules.Board {
		return v.outline(spot.Cell)
	}
	return v.box(spot), paint.Shape{Radius: 0.14 * v.cell}
}

func (v view) tint(spot rules.Spot, colour color.NRGBA) {
	if spot.Area != rules.Nowhere {
		box, shape := v.shapeOf(spot)
		shape.Fill = colour
		v.Rect(box, shape)
	}
}

func (v view) ring(spot rules.Spot, colour color.NRGBA, width float32) {
	if spot.Area != rules.Nowhere {
		box, shape := v.shapeOf(spot)
		shape.Stroke, shape.Width = colour, width
		v.Rect(box.Inset(-width*0.8), shape)
	}
}

// drawHighlights colours cells under the pieces.
func (v view) drawHighlights() {
	trail := look.RGB(0x3d9a4c)
	if v.Last.From.Area == rules.Board {
		v.tint(v.Last.From, look.Fade(trail, 0.25))
	}
	switch {
	case v.onWood():
		v.tint(v.Last.To, look.Fade(trail, 0.55))
	case v.Last.From.Area == rules.Board:
		v.tint(v.Last.To, look.Fade(v.Colours.Accent, 0.25))
	}
	for _, c := range v.Scene.Danger {
		v.tint(rules.OnBoard(c), look.Fade(look.RGB(0xe8261d), 0.75))
	}
	v.tint(v.mouse.picked, look.Fade(v.inks().Accent, 0.5))
}

// drawMarks rings the last move and the winning line, once the pieces have come to rest.
func (v view) drawMarks() {
	if v.motion.left > 0 {
		return
	}
	width := min(max(0.035*v.cell, 1), 4)
	bright, winning := look.RGB(0xffffff), look.RGB(0x7dffb0)
	if isLarge(&v.Scene) { // whose rings lie on no frame, and must be found among many stones
		winning, width = v.Colours.Estimate, max(0.06*v.cell, 1.4)
	}
	switch {
	case v.onWood() || v.Style.Bare:
	case isLarge(&v.Scene):
		v.ring(v.Last.To, v.Colours.Text, width)
	case v.Last.To.Area == rules.Edge:
		v.ring(v.Last.To, v.Colours.Text, 0.8*width)
	default:
		v.ring(v.Last.To, bright, 0.8*width)
	}
	for _, c := range v.Scene.Line {
		v.ring(rules.OnBoard(c), winning, 1.8*width)
		if len(v.Numbers) > 0 {
			continue // which stand in the middle
		}
		v.Rect(paint.Around(v.cellBox(c).Centre(), 0.14*v.cell, 0.14*v.cell),
			paint.Shape{Fill: bright, Stroke: v.Colours.Frame, Width: width / 2, Radius: paint.Round})
	}
}

func (v view) drawBadge() {
	if v.Badge != "" && v.Last.To.Area != rules.Nowhere {
		badge := paint.Shape{Fill: look.Light.Loss, Stroke: look.Light.OnAccent, Width: 1.5}
		v.drawTag(v.Badge, v.box(v.Last.To), badge)
	}
}

// drawTargets shows where a move can go: after picking a piece up, under the mouse, and when blindfold.
func (v view) drawTargets() {
	dot := paint.Shape{Fill: look.Fade(v.inks().Accent, 0.65), Radius: paint.Round}
	for _, o := range v.Options {
		switch {
		case o.From == v.mouse.picked && o.To.Area == rules.Board && (v.Style.Blindfold || o.From.Area != rules.Nowhere):
			v.Rect(v.box(o.To).Scaled(0.24), dot)
		case v.Style.Blindfold && v.mouse.picked.Area == rules.Nowhere && o.From.Area != rules.Nowhere:
			v.Rect(v.box(o.From).Scaled(0.24), dot)
		}
	}
	option, ok := v.hovered()
	_, pops := v.pieceOn(option.To)
	switch {
	case !ok || option.To.Area != rules.Board || v.motion.left > 0:
	case option.From.Area != rules.Nowhere:
		v.tint(option.To, look.Fade(v.inks().Accent, 0.25))
	case len(v.Values) > 0 || pops || len(reaching(v.Options, option.From, option.To)) > 1:
		v.ring(option.To, look.OfSide(v.Scene.Look, v.Style.Colour(v.Scene.ToMove)), 3)
	default:
		v.drawPiece(v.Scene.ToMove, option.Choice, v.box(option.To), ghostOpacity)
	}
}

// drawHint points at a move.
// One with a source and no target shows just the piece to move, and one with only a lane where to look.
func (v view) drawHint() {
	hint, accent := v.Hint, v.inks().Accent
	if hint.From.Area != rules.Nowhere && hint.To.Area != rules.Nowhere {
		v.Arrow(v.box(hint.From).Centre(), v.box(hint.To).Centre(), 0.18*v.cell, look.Fade(accent, 0.8))
		return
	}
	if hint.To.Area == rules.Nowhere {
		for _, c := range hint.Lane {
			if _, taken := v.pieceOn(rules.OnBoard(c)); !taken {
				v.tint(rules.OnBoard(c), look.Fade(accent, 0.25))
			}
		}
	}
	for _, spot := range []rules.Spot{hint.From, hint.To} {
		v.tint(spot, look.Fade(accent, 0.3))
		v.ring(spot, accent, 4)
	}
}
