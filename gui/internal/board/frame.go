package board

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/art"
	"sakiyomi/gui/internal/look"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/rules"
)

// holeSize is the part of a cell that a hole takes.
const holeSize = 0.85

func (v view) drawFrame() {
	if v.onWood() {
		v.drawWood()
		return
	}
	v.Rect(v.frame, paint.Shape{Fill: v.Colours.Frame, Radius: min(0.025*max(v.frame.W, v.frame.H), 0.3*v.cell)})
	if isLarge(&v.Scene) {
		v.drawLattice()
	} else {
		v.drawHoles()
	}
	for _, c := range v.Scene.Blocked {
		v.Rect(v.cellBox(c).Scaled(0.3), paint.Shape{Fill: look.Mix(v.Colours.Frame, v.Colours.Hole, 0.45)})
	}
	if v.Scene.Wraps {
		v.drawJoins()
	}
}

func (v view) drawHoles() {
	// A picture is quicker to draw than a rounded shape, above all without a graphics card.
	box, shape := v.outline(rules.Cell{})
	hole := art.Hole(box.W/v.cell, shape.Radius/v.cell, v.Colours.Hole)
	for _, c := range v.cells() {
		if !slices.Contains(v.Scene.Blocked, c) {
			v.Picture(hole, v.cellBox(c), 1)
		}
	}
}

// drawJoins points out of the board at both ends of each row, which goes on at the other side.
func (v view) drawJoins() {
	rim, colour := v.grid.X-v.frame.X, look.Mix(v.Colours.Frame, look.RGB(0xffffff), 0.75)
	for row := range v.Scene.Rows {
		y := v.cellBox(rules.Cell{Row: row}).Centre().Y
		for _, out := range []float32{-1, 1} {
			x := v.grid.Centre().X + out*v.grid.W/2
			base, tip := fyne.NewPos(x+0.05*out*rim, y), fyne.NewPos(x+0.75*out*rim, y)
			v.Polygon(colour, base.AddXY(0, -0.6*rim), tip, base.AddXY(0, 0.6*rim))
		}
	}
}

// outline returns the visible shape of a cell.
func (v view) outline(c rules.Cell) (paint.Box, paint.Shape) {
	switch box := v.cellBox(c); {
	case v.Scene.Look == rules.Discs:
		return box.Scaled(holeSize), paint.Shape{Radius: paint.Round}
	case isLarge(&v.Scene):
		return box.Scaled(stoneSize), paint.Shape{Radius: paint.Round}
	case v.Scene.Look == rules.Marks:
		return box.Scaled(0.94), paint.Shape{Radius: 0.06 * v.cell}
	default:
		return box.Inset(0.5), paint.Shape{}
	}
}

func (v view) drawWood() {
	v.Backdrop(art.Wood(v.Colours.Wood), v.frame)
	g, ink := v.grid, paint.Shape{Fill: v.Colours.Ink}
	if v.Style.Bare {
		ink.Fill = look.Fade(ink.Fill, 0.35)
	}
	for col := range v.Scene.Cols + 1 {
		v.Rect(paint.Box{X: g.X + float32(col)*v.cell, Y: g.Y, W: 1, H: g.H + 1}, ink)
	}
	for row := range v.Scene.Rows + 1 {
		v.Rect(paint.Box{X: g.X, Y: g.Y + float32(row)*v.cell, W: g.W, H: 1}, ink)
	}
	if v.Scene.Cols%3 != 0 || v.Scene.Rows != v.Scene.Cols || v.Scene.Cols == 3 {
		return
	}
	// Star points divide the board into thirds.
	ink.Radius = paint.Round
	for i := range 4 {
		star := fyne.NewPos(g.X+g.W*float32(1+i%2)/3+0.5, g.Y+g.H*float32(1+i/2)/3+0.5)
		v.Rect(paint.Around(star, 0.11*v.cell, 0.11*v.cell), ink)
	}
}

func (v view) drawLabels() {
	font := paint.Font{Size: min(13, 0.66*v.cell), Colour: v.Colours.Muted}
	colsAt, rowsAt := v.frame.Y+v.frame.H+labelRoom/2+2, v.frame.X-labelRoom/2
	if v.onWood() {
		rim := v.grid.X - v.frame.X
		font = paint.Font{Size: min(15, 0.68*rim), Colour: v.Colours.Ink}
		colsAt, rowsAt = v.frame.Y+rim/2, v.frame.X+v.frame.W-rim/2
	}
	for col, label := range v.Scene.ColLabels {
		v.Label(label, fyne.NewPos(v.cellBox(rules.Cell{Col: col}).Centre().X, colsAt), font)
	}
	for row, label := range v.Scene.RowLabels {
		switch rank := v.Scene.Rows - row; v.Style.Notation {
		case rules.Japanese:
			label = string([]rune("一二三四五六七八九")[rank-1])
		case rules.Western:
			label = strconv.Itoa(rank)
		}
		v.Label(label, fyne.NewPos(rowsAt, v.cellBox(rules.Cell{Row: row}).Centre().Y), font)
	}
}

// drawEdges draws the floor as a lit strip of arrows, and the other sides as buttons that turn gravity.
func (v view) drawEdges() {
	if !v.Scene.Turnable {
		return
	}
	for _, d := range edges {
		box, out := v.edgeBox(d), v.outwards(d)
		along := func(cells float32) fyne.Position {
			return box.Centre().AddXY(out.Y*out.Y*cells*v.cell, out.X*out.X*cells*v.cell)
		}
		shape, ink := paint.Shape{Fill: v.Colours.Panel, Radius: 0.14 * v.cell}, v.Colours.Muted
		arrows := []float32{-1, 1}
		switch {
		case d == v.Scene.Gravity:
			shape.Fill, ink = look.Mix(v.Colours.Frame, v.Colours.Accent, 0.3), look.RGB(0xffffff)
			lanes := int(max(box.W, box.H) / v.cell)
			arrows = nil
			for lane := range lanes {
				arrows = append(arrows, float32(lane)-float32(lanes-1)/2)
			}
		case v.mouse.over == rules.AtEdge(d) && len(v.Options) > 0:
			shape.Fill, ink = v.Colours.Raised, v.Colours.Text
		}
		v.Rect(box, shape)
		if d != v.Scene.Gravity {
			font := paint.Font{Size: min(22, 0.24*v.cell), Bold: true, Colour: ink}
			v.Label(strings.ToUpper(d.String()[:1]), box.Centre(), font)
			ink = look.Fade(ink, 0.55)
		}
		for _, offset := range arrows {
			reach := fyne.NewPos(out.X*0.15*v.cell, out.Y*0.15*v.cell)
			v.Arrow(along(offset).Subtract(reach), along(offset).Add(reach), 0.075*v.cell, ink)
		}
	}
}

func (v view) drawStands() {
	stand := paint.Shape{Fill: look.Mix(v.Colours.Wood, v.Colours.Ink, 0.22), Radius: 0.06 * v.cell}
	for side, hand := range v.Scene.Hands {
		if hand != nil {
			v.Rect(v.standBox(rules.Side(side)), stand)
		}
	}
}

// drawBar fills the bar from the near end in proportion to the near side's chances.
func (v view) drawBar() {
	if v.Balance == nil {
		return
	}
	near, share := rules.First, float32(*v.Balance)
	if v.Style.Flipped {
		near, share = rules.Second, 1-share
	}
	fill := func(box paint.Box, side rules.Side) {
		if box.H >= 1 {
			v.Rect(box, paint.Shape{Fill: look.OfSide(v.Scene.Look, v.Style.Colour(side)), Radius: min(4, box.H/2)})
		}
	}
	bar := v.bar
	// The bar has a border, since a side's colour may be close to the background's.
	v.Rect(bar.Inset(-1), paint.Shape{Fill: v.Colours.Border, Radius: 5})
	far := bar.H * (1 - share)
	fill(paint.Box{X: bar.X, Y: bar.Y, W: bar.W, H: far}, near.Other())
	fill(paint.Box{X: bar.X, Y: bar.Y + far, W: bar.W, H: bar.H - far}, near)
	v.Rect(paint.Around(bar.Centre(), bar.W, 2), paint.Shape{Fill: look.Fade(v.Colours.Background, 0.7)})
}
