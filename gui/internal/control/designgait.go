package control

import "sakiyomi/rules"

// SlideReach is how far from a piece the square lies that stands for a slide, on the diagram of its moves.
const SlideReach = 3

const (
	stepUses = rules.Moves | rules.Captures
	// slideFactor turns the uses of a step into those of a slide.
	slideFactor = rules.SlidesToMove / rules.Moves
)

// SlideThrough returns the first step of the slide that passes an offset from a piece, if one can.
func SlideThrough(offset rules.Cell) (step rules.Cell, ok bool) {
	distance := max(offset.Col, -offset.Col, offset.Row, -offset.Row)
	if distance == 0 {
		return step, false
	}
	step = rules.Cell{Col: offset.Col / distance, Row: offset.Row / distance}
	return step, offset == rules.Cell{Col: step.Col * distance, Row: step.Row * distance}
}

// UseAt returns what a square of the diagram is marked with: moving, capturing or both. It reports whether
// the square can be marked at all.
func UseAt(gait rules.Gait, offset rules.Cell) (use rules.Use, markable bool) {
	if !IsSlide(offset) {
		return *gait.At(offset) & stepUses, offset != rules.Cell{}
	}
	if step, ok := SlideThrough(offset); ok {
		return *gait.At(step) / slideFactor, true
	}
	return 0, false
}

// IsSlide reports whether a square is on the rim of the diagram.
func IsSlide(offset rules.Cell) bool {
	return max(offset.Col, -offset.Col, offset.Row, -offset.Row) == SlideReach
}

// Mark gives the chosen piece a square of the diagram with a use, or takes it away if it has just that.
func (d PieceDesign) Mark(offset rules.Cell, use rules.Use) PieceDesign {
	gait := d.Faces()[d.Chosen].Gait
	old, markable := UseAt(gait, offset)
	if !markable {
		return d
	}
	if use == old {
		use = 0
	}
	if IsSlide(offset) {
		offset, _ = SlideThrough(offset)
		use = *gait.At(offset)&stepUses&^old | use*slideFactor
	} else {
		use |= *gait.At(offset) & (use * slideFactor) // a slide lasts as far as its first step does
	}
	d.Draft = d.WithUse(d.Chosen, offset, use)
	return d
}
