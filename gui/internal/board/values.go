package board

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"sakiyomi/ai"
	"sakiyomi/gui/internal/look"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
)

// A large board has room for only the best few values.
const arrowCount, fewValues = 3, 8

// drawValues puts a value on each target of the next click. Moves that begin by
// picking up a piece would share targets, so until then the best are arrows.
func (v view) drawValues() {
	if len(v.Values) == 0 {
		return
	}
	best := v.Values[0]
	if v.Style.Blindfold && best.From.Area != rules.Nowhere {
		return // they would give the pieces away
	}
	if v.mouse.picked.Area == rules.Nowhere && best.From.Area != rules.Nowhere {
		v.drawArrows(v.Values[:min(arrowCount, len(v.Values))])
		return
	}
	if v.Shaded {
		v.drawShades()
		return
	}
	taken := map[rules.Spot]bool{}
	for i, value := range v.Values {
		// Where every move loses, many do so equally late.
		needlessLoss := value.Value.Verdict == ai.Loss && (best.Value.Verdict != ai.Loss || i >= arrowCount)
		if isLarge(&v.Scene) && (len(taken) == fewValues || needlessLoss) {
			break
		}
		if value.From == v.mouse.picked && !taken[value.To] {
			taken[value.To] = true
			v.drawChip(value, i == 0 || value.Value.Exact() && value.Value.Compare(best.Value) == 0)
		}
	}
}

// drawShades sizes the marks from the worst value to the best, since those of first moves are often close.
func (v view) drawShades() {
	const least, most = 0.2, 0.9
	best, worst := v.Values[0].Value.Score, v.Values[len(v.Values)-1].Value.Score
	taken := map[rules.Spot]bool{}
	for _, value := range v.Values {
		if taken[value.To] || value.To.Area != rules.Board {
			continue
		}
		taken[value.To] = true
		worth, shape := 0.5, paint.Shape{Fill: v.inks().OfValue(value.Value)}
		if best > worst {
			worth = min(max((value.Value.Score-worst)/(best-worst), 0), 1)
		}
		if value.Value.Verdict != ai.Unknown {
			shape.Radius = paint.Round
		}
		v.Rect(v.box(value.To).Scaled(least+(most-least)*float32(worth)), shape)
	}
}

func (v view) drawArrows(values []Value) {
	for rank, value := range slices.Backward(values) {
		colour := look.Fade(v.inks().OfValue(value.Value), 0.85-0.2*float32(rank))
		v.Arrow(v.box(value.From).Centre(), v.box(value.To).Centre(), (0.18-0.04*float32(rank))*v.cell, colour)
	}
	// A value that would cover a better one moves up.
	var placed []paint.Box
	for rank, value := range values {
		text := cmp.Or(tr.Text(value.View.Headline), value.Value.Figure())
		if word := value.Value.Word(); word != "" {
			text = tr.Text(word) + " " + value.Value.Figure()
		}
		font := paint.Font{Size: min(max(10, 0.2*v.cell), 17), Bold: true} // a larger one would hide the piece
		box := paint.Around(v.box(value.To).Centre().AddXY(0, 0.33*v.cell), font.Width(text)+8, 1.4*font.Size)
		for slices.ContainsFunc(placed, box.Overlaps) {
			box.Y -= box.H + 1
		}
		placed = append(placed, box)
		var shape paint.Shape
		shape, font.Colour = v.chipColours(value, rank == 0)
		shape.Radius, shape.Width = 4, 1
		v.Rect(box, shape)
		v.Label(text, box.Centre(), font)
	}
}

// chipColours fills the best move's chip, and outlines the others.
func (v view) chipColours(value Value, best bool) (shape paint.Shape, ink color.NRGBA) {
	inks := v.inks()
	colour := inks.OfValue(value.Value)
	switch {
	case best:
		return paint.Shape{Fill: colour}, inks.OnAccent
	case value.Doubtful:
		colour = look.Mix(inks.Hole, colour, 0.55)
		return paint.Shape{Fill: inks.Hole}, colour
	}
	return paint.Shape{Fill: look.Mix(inks.Hole, colour, 0.13), Stroke: colour, Width: min(2, 0.03*v.cell)}, colour
}

// drawChip draws a proved value in a circle, and an estimate in a square.
func (v view) drawChip(value Value, best bool) {
	shape, ink := v.chipColours(value, best)
	lines := chipLines(value)
	if isLarge(&v.Scene) && v.cell < 48 && len(lines) == 1 && value.Value.Verdict == ai.Unknown {
		lines = []chipLine{{strings.TrimSuffix(lines[0].text, "%"), 0.56}} // the sign would halve the figure's size
	}
	if word := []rune(tr.Text(value.Value.Word())); isLarge(&v.Scene) && v.cell < 28 && len(word) > 0 {
		lines = []chipLine{{string(word[0]), 0.7}} // its length is in the card
	}
	size := min(max(0.7*v.cell, min(0.9*v.cell, 40)), 132) // on a small board, legibility comes first
	shape.Radius = paint.Round
	if value.Value.Verdict == ai.Unknown {
		shape.Radius, shape.Width = 0.2*size, shape.Width/2
		size *= 0.9
	}
	if len(value.View.Details) > 0 {
		size, shape.Radius = min(0.82*v.cell, 150), 0.22*min(v.cell, 150)
	}
	box := paint.Around(v.box(value.To).Centre(), size, size)
	if edge := v.box(value.To); value.To.Area == rules.Edge {
		box = paint.Around(edge.Centre(), min(edge.W, 1.2*v.cell), min(edge.H, 0.8*v.cell)).Inset(2)
	}
	v.Rect(box, shape)
	v.drawLines(lines, box, ink)
}

// A chipLine is a line of text with its height as a part of the chip's.
type chipLine struct {
	text   string
	height float32
}

func chipLines(value Value) (lines []chipLine) {
	const large, medium, small = 0.32, 0.24, 0.17
	word, figure := tr.Text(value.Value.Word()), value.Value.Figure()
	switch {
	case word == "":
		lines = []chipLine{{cmp.Or(tr.Text(value.View.Headline), figure), large}}
	case figure == "":
		lines = []chipLine{{word, medium}}
	case len(value.View.Details) > 0:
		lines = []chipLine{{word + " " + figure, medium}}
	default:
		lines = []chipLine{{word, 0.23}, {figure, large}}
	}
	for _, detail := range value.View.SayDetails() {
		lines[0].height = medium
		lines = append(lines, chipLine{tr.Say(detail), small})
	}
	return lines
}

func (v view) drawLines(lines []chipLine, box paint.Box, ink color.NRGBA) {
	const leading, smallest = 1.12, 7
	scale := max(min(box.W, box.H), min(0.66*v.cell, 120))
	var total float32
	for _, line := range lines {
		total += line.height * leading
	}
	scale = min(scale, 0.92*box.H/total)
	y := box.Centre().Y - total*scale/2
	for i, line := range lines {
		font := paint.Font{Size: line.height * scale, Bold: i == 0 || line.height > 0.3, Colour: ink}
		height := line.height * leading * scale
		v.Label(line.text, fyne.NewPos(box.Centre().X, y+height/2), font.Shrunk(line.text, 0.88*box.W, smallest))
		y += height
	}
}
