package board

import (
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/look"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/rules"
)

// The opacities of pieces that are not quite there.
const (
	fadingOpacity = 0.35
	ghostOpacity  = 0.45
	emptyOpacity  = 0.12
)

// roomyCell is the size from which a mark still shows around a number.
const roomyCell = 110

func (v view) drawPiece(side rules.Side, kind rules.Kind, cell paint.Box, opacity float32) {
	if v.Scene.Neutral && kind != rules.Stone {
		side, kind = rules.Side(slices.Index([]rules.Kind{rules.Cross, rules.Nought}, kind)), rules.Stone
	}
	size := [...]float32{rules.Marks: 0.72, rules.Discs: holeSize - 0.03, rules.Tiles: 0.94}[v.Scene.Look]
	if isLarge(&v.Scene) {
		size = stoneSize
	}
	margin := float32(math.Round(float64(cell.W * (1 - size) / 2))) // whole pixels keep it centred
	v.Picture(v.Style.Picture(&v.Scene, side, kind), cell.Inset(margin), opacity)
}

// hovered returns the move that a click would make now.
func (v view) hovered() (Option, bool) {
	if options := reaching(v.Options, v.mouse.picked, v.mouse.over); len(options) > 0 && v.mouse.choices == nil {
		return options[0], true
	}
	return Option{}, false
}

func (v view) drawPieces() {
	if v.Style.Blindfold {
		return
	}
	for _, p := range v.motion.leaving {
		if v.motion.left > 0 {
			v.drawPiece(p.Side, p.Kind, v.cellBox(p.Cell), v.motion.left*fadingOpacity)
		}
	}
	// Over a gravity control or a disc to pop, the discs that would slide are shown where they would land.
	var (
		slides []rules.Slide
		popped rules.Spot
	)
	sketched := len(v.Facts) > 0 || v.Played.To.Area != rules.Nowhere // which is about the discs as they stand
	if option, ok := v.hovered(); ok && option.From.Area == rules.Nowhere && v.motion.left == 0 && !sketched {
		slides, popped = option.Slides, option.To
	}
	for _, p := range v.Scene.Pieces {
		if popped == rules.OnBoard(p.Cell) {
			continue
		}
		at, opacity := v.motion.place(p)
		if i := slices.IndexFunc(slides, func(s rules.Slide) bool { return s.From == p.Cell }); i >= 0 {
			at, opacity = pointOf(slides[i].To), ghostOpacity
		} else if p.Fading || v.mouse.dragging && v.mouse.picked == rules.OnBoard(p.Cell) {
			opacity *= fadingOpacity
		}
		n, numbered := v.Numbers[p.ID]
		if numbered && v.Scene.Look == rules.Marks && v.cell < roomyCell {
			v.drawNumbered(n, p.Side, v.at(at))
			continue
		}
		v.drawPiece(p.Side, p.Kind, v.at(at), opacity)
		if numbered {
			v.drawNumber(n, v.at(at))
		}
	}
	if !v.Style.Bare {
		v.drawHands()
	}
}

func (v view) drawNumber(n int, cell paint.Box) {
	if v.onWood() {
		v.drawTag(strconv.Itoa(n), cell, paint.Shape{Fill: look.Light.Accent})
		return
	}
	size := min(0.5*v.cell, 56)
	v.Rect(paint.Around(cell.Centre(), size, size), paint.Shape{Fill: v.Colours.Panel, Radius: paint.Round})
	v.Label(strconv.Itoa(n), cell.Centre(), paint.Font{Size: 0.55 * size, Bold: true, Colour: v.Colours.Text})
}

// drawNumbered stands for a mark whose cell has no room for both: a square is X, and a disc O.
func (v view) drawNumbered(n int, side rules.Side, cell paint.Box) {
	mark := v.Style.piece(&v.Scene, side, rules.Stone)
	box, shape := cell.Scaled(0.74), paint.Shape{Fill: mark.Ink(), Radius: 2}
	if mark.Colour == rules.Second {
		box, shape.Radius = cell.Scaled(0.84), paint.Round
	}
	text, font := strconv.Itoa(n), paint.Font{Size: 0.46 * v.cell, Bold: true, Colour: look.Light.Text}
	if mark.Stone {
		box, font.Size = box.Scaled(1.18), max(font.Size, min(0.64*v.cell, 13))
	}
	v.Rect(box, shape)
	v.Label(text, cell.Centre(), font.Shrunk(text, 0.92*box.W, 5))
}

// drawTag writes a count or a mark in white at the top right of a cell.
func (v view) drawTag(text string, cell paint.Box, shape paint.Shape) {
	size := min(max(0.38*v.cell, min(0.6*v.cell, 16)), 34)
	centre := fyne.NewPos(cell.X+cell.W-0.45*size, cell.Y+0.45*size)
	shape.Radius = paint.Round
	v.Rect(paint.Around(centre, size, size), shape)
	v.Label(text, centre, paint.Font{Size: 0.6 * size, Bold: true, Colour: look.Light.OnAccent})
}

func (v view) drawHands() {
	for i, hand := range v.Scene.Hands {
		side := rules.Side(i)
		for _, held := range hand {
			box := v.handBox(side, held.Kind)
			if held.Count == 0 {
				v.drawPiece(side, held.Kind, box, emptyOpacity)
				continue
			}
			v.drawPiece(side, held.Kind, box, 1)
			if held.Count > 1 {
				v.drawTag(strconv.Itoa(held.Count), box, paint.Shape{Fill: v.Colours.Ink})
			}
		}
	}
}

// drawHeld draws, above all else, the piece being dragged or the pieces to choose from.
func (v view) drawHeld() {
	side := v.Scene.ToMove
	if v.mouse.choices != nil {
		v.Rect(v.frame, paint.Shape{Fill: look.Fade(look.RGB(0), 0.45)})
	}
	for n, choice := range v.mouse.choices {
		box := v.choiceBox(choice.To, n)
		v.Rect(box, paint.Shape{Fill: look.Light.Panel, Stroke: look.Light.Accent, Width: 2, Radius: 0.1 * v.cell})
		v.drawPiece(side, choice.Choice, box, 1)
	}
	if piece, ok := v.pieceOn(v.mouse.picked); ok && v.mouse.dragging && !v.Style.Blindfold {
		v.drawPiece(piece.Side, piece.Kind, paint.Around(v.mouse.at, v.cell, v.cell), 1)
	}
}
