package board

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/look"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
)

// drawSketch draws facts, and over them a move beside a better one. It waits until the pieces have come to rest.
func (v view) drawSketch() {
	if v.motion.left > 0 || v.Style.Blindfold {
		return
	}
	for _, f := range slices.Backward(v.Facts) {
		v.drawStrokes(f)
	}
	for _, f := range slices.Backward(v.Facts) {
		v.drawCells(f)
	}
	played, better := v.inks().Loss, v.inks().Accent
	if v.Reply.From.Area != rules.Nowhere { // a piece that is only placed would pass for the better move
		from, to := v.box(v.Reply.From).Centre(), v.box(v.Reply.To).Centre()
		v.Arrow(from, to, 0.11*v.cell, look.Fade(v.inks().Danger, 0.8))
	}
	v.drawMove(v.Played, played)
	v.drawMove(v.Better, better)
	if isLarge(&v.Scene) { // where a word would hide the stones around
		v.drawSign(v.Played.To, "?", played)
		v.drawSign(v.Better.To, "!", better)
		return
	}
	playedAt, betterAt := v.clearEnd(v.Played), v.clearEnd(v.Better)
	if v.Better.To == v.Played.To {
		betterAt = -playedAt
	}
	v.drawCaption(v.Played.To, tr.T("this move"), played, playedAt)
	v.drawCaption(v.Better.To, tr.T("better"), better, betterAt)
}

// clearEnd returns the end of a move's target, the foot (+1) or the head (-1), that its arrow does not cross.
func (v view) clearEnd(g rules.Gesture) float32 {
	if g.From.Area != rules.Nowhere && v.box(g.From).Y > v.box(g.To).Y {
		return -1
	}
	return +1
}

// colourOf returns that of the pieces that a fact is about.
// Pieces on wood have none, so there it says whether the fact helps the side to move.
func (v view) colourOf(f fact.Fact) color.NRGBA {
	switch {
	case !v.onWood():
		return look.OfSide(v.Scene.Look, v.Style.Colour(f.Owner()))
	case f.Side == v.Scene.ToMove:
		return look.Light.Estimate
	}
	return look.Light.Danger
}

func (v view) drawStrokes(f fact.Fact) {
	colour, width := v.colourOf(f), max(3, min(0.07*v.cell, 9))
	for _, stroke := range f.Strokes {
		from, to := v.box(stroke.From).Centre(), v.box(stroke.To).Centre()
		if stroke.Arrow {
			v.Arrow(from, to, 0.11*v.cell, look.Fade(colour, 0.8))
			continue
		}
		// A dark edge keeps the line in sight over pieces of its own colour.
		v.drawRod(from, to, width+4, look.Light.Text)
		v.drawRod(from, to, width, colour)
	}
}

// drawRod draws a line with round ends.
func (v view) drawRod(from, to fyne.Position, width float32, colour color.NRGBA) {
	v.Line(from, to, width, colour)
	for _, end := range []fyne.Position{from, to} {
		v.Rect(paint.Around(end, width, width), paint.Shape{Fill: colour, Radius: paint.Round})
	}
}

// drawCells rings a fact's cells.
// Where pieces have colours, an empty one gets a small piece too, so that it is not told by colour alone.
func (v view) drawCells(f fact.Fact) {
	for i, cell := range f.Cells {
		spot := rules.OnBoard(cell)
		_, taken := v.pieceOn(spot)
		width := max(2, min(0.035*v.cell, 4))
		switch {
		case v.onWood():
			box, shape := v.cellBox(cell), paint.Shape{Stroke: v.colourOf(f), Width: 1.4 * width, Radius: paint.Round}
			v.Rect(box.Inset(1), shape)
		case i == 0 && !taken:
			v.ring(spot, v.colourOf(f), 1.4*width)
			shift := 0.16 * v.cell * v.sharing(f, cell)
			centre := v.cellBox(cell).Centre().AddXY(shift, 0)
			v.drawPiece(f.Owner(), v.markOf(f), paint.Around(centre, 0.42*v.cell, 0.42*v.cell), 1)
		case i == 0 || !taken:
			v.ring(spot, v.colourOf(f), width)
		}
	}
}

// markOf returns what would stand on a fact's first cell.
func (v view) markOf(f fact.Fact) rules.Kind {
	switch {
	case !v.Scene.Neutral:
		return rules.Stone
	case len(f.Pieces) > 0:
		return f.Pieces[0]
	}
	return rules.Cross
}

// sharing returns -1 or +1, by the fact's owner, if a fact of the other side starts on the same cell, and otherwise 0.
func (v view) sharing(f fact.Fact, cell rules.Cell) float32 {
	rival := func(other fact.Fact) bool {
		return other.Owner() != f.Owner() && len(other.Cells) > 0 && other.Cells[0] == cell
	}
	if !slices.ContainsFunc(v.Facts, rival) {
		return 0
	}
	return 2*float32(f.Owner()) - 1
}

// drawMove draws a move that has not been made: an arrow, or the piece faintly where it would land.
func (v view) drawMove(g rules.Gesture, colour color.NRGBA) {
	switch {
	case g.To.Area == rules.Nowhere:
	case g.From.Area != rules.Nowhere:
		v.Arrow(v.box(g.From).Centre(), v.box(g.To).Centre(), 0.17*v.cell, look.Fade(colour, 0.85))
	default:
		startsThere := func(f fact.Fact) bool { return len(f.Cells) > 0 && rules.OnBoard(f.Cells[0]) == g.To }
		if g.To.Area == rules.Board && !slices.ContainsFunc(v.Facts, startsThere) {
			v.drawPiece(v.Scene.ToMove, g.Choice, v.box(g.To), ghostOpacity)
		}
		v.ring(g.To, colour, max(2, min(0.05*v.cell, 5)))
	}
}

// drawSign puts an annotator's mark on a spot.
func (v view) drawSign(spot rules.Spot, sign string, colour color.NRGBA) {
	if spot.Area != rules.Nowhere {
		box := v.box(spot).Scaled(0.8)
		v.Rect(box, paint.Shape{Fill: colour, Radius: 0.2 * box.W})
		v.Label(sign, box.Centre(), paint.Font{Size: 0.8 * box.H, Bold: true, Colour: v.inks().OnAccent})
	}
}

// drawCaption writes a word at the foot (+1) or the head (-1) of a spot.
func (v view) drawCaption(spot rules.Spot, text string, colour color.NRGBA, end float32) {
	if spot.Area == rules.Nowhere {
		return
	}
	font := paint.Font{Size: max(9, min(0.2*v.cell, 16)), Bold: true, Colour: v.inks().OnAccent}
	box := v.box(spot)
	height := 1.35 * font.Size
	reach := box.H/2 - 0.25*height // so that it covers little of what stands there
	box = paint.Around(box.Centre().AddXY(0, end*reach), font.Width(text)+8, height)
	v.Rect(box, paint.Shape{Fill: colour, Radius: 5})
	v.Label(text, box.Centre(), font)
}
