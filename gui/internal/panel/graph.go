package panel

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/art"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/look"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// Graph shows who is ahead along the current line.
type Graph struct {
	*paint.Panel
	control *control.Controller
}

// NewGraph returns the card.
func NewGraph(c *control.Controller) *Graph {
	card := &Graph{control: c}
	card.Panel = paint.NewPanel(fyne.NewSize(240, 116), card.draw)
	return card
}

func (card *Graph) draw(p *paint.Painter) {
	const shortestAxis = 10 // plies, so that the first moves do not span the card
	parts.DrawCard(p, "Who is ahead")
	r := card.control.Record()
	plot := paint.Box{X: parts.CardPadding + 22, Y: parts.TitleHeight + 2, W: p.Size.Width - 2*parts.CardPadding - 26, H: p.Size.Height - parts.TitleHeight - 14}
	p.Picture(token(r, rules.First), paint.Box{X: parts.CardPadding, Y: plot.Y, W: 13, H: 13}, 1)
	p.Picture(token(r, rules.Second), paint.Box{X: parts.CardPadding, Y: plot.Y + plot.H - 13, W: 13, H: 13}, 1)
	p.Rect(paint.Around(plot.Centre(), plot.W, 1), paint.Shape{Fill: p.Colours.Border})

	line := r.Line()
	step := plot.W / float32(max(len(line)-1, shortestAxis))
	// The curve breaks where positions have no assessment, since nothing is known there.
	runs := [][]fyne.Position{nil}
	var marks []fyne.Position
	for i, n := range line {
		column := paint.Around(fyne.NewPos(plot.X+float32(i)*step, plot.Centre().Y), step, plot.H)
		p.Zone(paint.Zone{Box: column, Tap: func() { card.control.Jump(n) }})
		if n == r.Cursor() {
			p.Rect(paint.Around(column.Centre(), 2, plot.H+6), paint.Shape{Fill: p.Colours.Accent})
		} else if card.Hovering(column) {
			p.Rect(paint.Around(column.Centre(), 1, plot.H+6), paint.Shape{Fill: p.Colours.Muted})
		}
		if n.Assessment == nil {
			runs = append(runs, nil)
			continue
		}
		at := fyne.NewPos(column.Centre().X, plot.Y+float32(int(float32(1-n.Assessment.Score)*plot.H)))
		runs[len(runs)-1] = append(runs[len(runs)-1], at)
		if n.Mark() != history.Sound {
			marks = append(marks, at)
		}
	}
	var curves string
	for _, run := range runs {
		if len(run) == 1 {
			p.Rect(paint.Around(run[0], 4, 4), paint.Shape{Fill: p.Colours.Text, Radius: paint.Round})
		} else if len(run) > 1 {
			curves += curveSVG(r, p, run, plot.Centre().Y)
		}
	}
	p.Picture(art.Document(p.Size.Width, p.Size.Height, curves), p.Bounds(), 1)
	for _, at := range marks {
		p.Rect(paint.Around(at, 9, 9), paint.Shape{Fill: p.Colours.Loss, Stroke: p.Colours.Panel, Width: 1, Radius: paint.Round})
	}
}

// curveSVG draws the curve, and shades each side's lead in its colour.
func curveSVG(r *history.Record, p *paint.Painter, curve []fyne.Position, level float32) string {
	var areas [2]strings.Builder
	var stroke strings.Builder
	add := func(x, y float32) {
		fmt.Fprintf(&areas[rules.First], "%.1f,%.1f ", x, min(y, level))
		fmt.Fprintf(&areas[rules.Second], "%.1f,%.1f ", x, max(y, level))
	}
	add(curve[0].X, level)
	for i, at := range curve {
		if before := curve[max(i-1, 0)]; (before.Y-level)*(at.Y-level) < 0 {
			add(before.X+(at.X-before.X)*(level-before.Y)/(at.Y-before.Y), level)
		}
		add(at.X, at.Y)
		fmt.Fprintf(&stroke, "%.1f,%.1f ", at.X, at.Y)
	}
	add(curve[len(curve)-1].X, level)
	var body string
	for side := range areas {
		colour := look.OfSide(lookOf(r), r.Colour(rules.Side(side)))
		body += fmt.Sprintf(`<polygon points="%s" fill="%s" fill-opacity="0.45"/>`, areas[side].String(), art.Hex(colour))
	}
	body += fmt.Sprintf(`<polyline points="%s" fill="none" stroke="%s" stroke-width="2" stroke-linejoin="round"/>`, stroke.String(), art.Hex(p.Colours.Text))
	return body
}
