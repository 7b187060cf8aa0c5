package screen

import (
	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/look"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/rules"
)

const (
	diagramSide  = 2*control.SlideReach + 1
	diagramLeast = 29 * diagramSide
)

// gaitDiagram shows a piece amid the squares that it reaches, which clicks mark.
type gaitDiagram struct {
	*paint.Panel
	design  control.PieceDesign
	picture string
	// use is what a click marks a square with.
	use    rules.Use
	onMark func(control.PieceDesign)
}

func newGaitDiagram(onMark func(control.PieceDesign)) *gaitDiagram {
	d := &gaitDiagram{use: rules.Moves | rules.Captures, onMark: onMark}
	d.Panel = paint.NewPanel(fyne.NewSquareSize(diagramLeast), d.draw)
	return d
}

func (d *gaitDiagram) set(design control.PieceDesign, picture string) {
	d.design, d.picture = design, picture
	d.Refresh()
}

func (d *gaitDiagram) square(offset rules.Cell) paint.Box {
	size := d.Size()
	side := float32(int(min(size.Width, size.Height) / diagramSide))
	left := float32(int(size.Width-side*diagramSide) / 2)
	col, row := control.SlideReach+offset.Col, control.SlideReach-offset.Row
	return paint.Box{X: left + float32(col)*side, Y: float32(row) * side, W: side, H: side}
}

func (d *gaitDiagram) draw(p *paint.Painter) {
	if d.picture == "" {
		return
	}
	gait := d.design.Faces()[d.design.Chosen].Gait
	// What a click would change is lit, since it is often more than the one square.
	var offsets []rules.Cell
	next := gait
	for i := range diagramSide * diagramSide {
		offset := rules.Cell{Col: i%diagramSide - control.SlideReach, Row: i/diagramSide - control.SlideReach}
		if _, markable := control.UseAt(gait, offset); markable {
			offsets = append(offsets, offset)
		}
		if d.Hovering(d.square(offset)) {
			next = d.design.Mark(offset, d.use).Faces()[d.design.Chosen].Gait
		}
	}
	for _, offset := range offsets {
		use, _ := control.UseAt(gait, offset)
		box, shape := d.square(offset), paint.Shape{Fill: p.Colours.Wood, Radius: 3}
		if after, _ := control.UseAt(next, offset); after != use {
			shape.Stroke, shape.Width = look.Light.Accent, 2
		}
		p.Rect(box.Inset(1), shape)
		p.Zone(paint.Zone{Box: box, Tap: func() { d.onMark(d.design.Mark(offset, d.use)) }})
	}
	for _, offset := range offsets { // the slides run under the other marks
		if control.IsSlide(offset) {
			d.drawSlide(p, gait, offset)
		}
	}
	for _, offset := range offsets {
		if use, _ := control.UseAt(gait, offset); !control.IsSlide(offset) {
			drawUse(p, d.square(offset).Scaled(0.5), use)
		}
	}
	p.Picture(d.picture, d.square(rules.Cell{}).Scaled(1.1), 1)
}

// drawSlide draws an arrow to a square of the rim, or there a faint point that invites one.
func (d *gaitDiagram) drawSlide(p *paint.Painter, gait rules.Gait, offset rules.Cell) {
	use, _ := control.UseAt(gait, offset)
	step, _ := control.SlideThrough(offset)
	box := d.square(offset)
	out := fyne.NewPos(0.3*box.W*float32(step.Col), -0.3*box.W*float32(step.Row))
	if use == 0 {
		p.Arrow(box.Centre().Subtract(out), box.Centre().Add(out), 0.1*box.W, look.Fade(p.Colours.Ink, 0.3))
		return
	}
	p.Arrow(d.square(step).Centre(), box.Centre().Add(out), 0.16*box.W, look.Light.Accent)
	if first, _ := control.UseAt(gait, step); use != first { // which otherwise speaks for the whole slide
		drawUse(p, box.Scaled(0.4), use)
	}
}

// drawUse draws as a piece's face does: a dot, which is hollow if it only moves, or a cross if it only captures.
func drawUse(p *paint.Painter, box paint.Box, use rules.Use) {
	ink := p.Colours.Ink
	switch use {
	case rules.Moves | rules.Captures:
		p.Rect(box, paint.Shape{Fill: ink, Radius: paint.Round})
	case rules.Moves:
		p.Rect(box, paint.Shape{Fill: look.Light.Panel, Stroke: ink, Width: 2.5, Radius: paint.Round})
	case rules.Captures:
		p.Line(fyne.NewPos(box.X, box.Y), fyne.NewPos(box.X+box.W, box.Y+box.H), 3, ink)
		p.Line(fyne.NewPos(box.X+box.W, box.Y), fyne.NewPos(box.X, box.Y+box.H), 3, ink)
	}
}
