package grid

import (
	"slices"

	"sakiyomi/rules"
)

// A Reflection turns a board over. Its bits say how, and 0 leaves it as it is.
type Reflection uint8

const (
	mirror Reflection = 1 << iota
	flip
	transpose
)

// Reflections returns those that change nothing about a game but its blocked cells, the identity first.
func (r Rules) Reflections() (reflections []Reflection) {
	for f := range 2 * transpose {
		fixedGravity := r.Drop && !r.Shift
		if (f&transpose == 0 || r.Width == r.Height && !r.Wrap) && (!fixedGravity || f <= mirror) {
			reflections = append(reflections, f)
		}
	}
	return reflections
}

// Cell returns the image of a cell on a board of some size.
func (f Reflection) Cell(c rules.Cell, width, height int) rules.Cell {
	if f&transpose != 0 {
		c.Col, c.Row = c.Row, c.Col
	}
	if f&mirror != 0 {
		c.Col = width - 1 - c.Col
	}
	if f&flip != 0 {
		c.Row = height - 1 - c.Row
	}
	return c
}

// Directions returns the image of each direction.
func (f Reflection) Directions() [rules.Right + 1]rules.Direction {
	down, up, left, right := rules.Down, rules.Up, rules.Left, rules.Right
	if f&mirror != 0 {
		left, right = right, left
	}
	if f&flip != 0 {
		down, up = up, down
	}
	if f&transpose != 0 {
		down, up, left, right = left, right, down, up
	}
	return [...]rules.Direction{rules.Down: down, rules.Up: up, rules.Left: left, rules.Right: right}
}

// A symmetry maps the positions of a game to others of the same value.
type symmetry struct {
	// image gives each open cell's number that of its image.
	image   [1 << stoneBits]uint8
	gravity [rules.Right + 1]rules.Direction
	// swap is 1 if X and O change places.
	swap int
	// inverse is the place in the board's list of one that moves the cells back.
	inverse int
}

// findSymmetries adds the exchange of X and O to the ways of moving the board.
func (b *Board) findSymmetries() {
	if !b.keysFit() {
		return
	}
	b.numbered = slices.Collect(b.open.all)
	for f, images := range b.images {
		sym := symmetry{gravity: f.Directions()}
		for n, c := range images {
			sym.image[n] = uint8(slices.Index(b.numbered, b.square(c)))
		}
		b.symmetries = append(b.symmetries, sym)
		if sym.swap = 1; b.Either {
			b.symmetries = append(b.symmetries, sym)
		}
	}
	for i := range b.symmetries {
		b.symmetries[i].inverse = slices.IndexFunc(b.symmetries, func(back symmetry) bool {
			return b.undoes(&back, &b.symmetries[i])
		})
	}
}

func (b *Board) undoes(back, forth *symmetry) bool {
	for n := range b.numbered {
		if int(back.image[forth.image[n]]) != n {
			return false
		}
	}
	return true
}

// images yields where the open cells go under each reflection, and each turn of a board that wraps.
// It leaves out those under which an open cell lands on a blocked one.
func (b *Board) images(yield func(Reflection, []rules.Cell) bool) {
	turns := 1
	if b.Wrap {
		turns = b.Width
	}
	isBlocked := func(c rules.Cell) bool { return !b.open.has(b.square(c)) }
	for _, f := range b.Reflections() {
		for turn := range turns {
			cells := b.cells(b.open)
			for n, c := range cells {
				c = f.Cell(c, b.Width, b.Height)
				cells[n] = rules.Cell{Col: (c.Col + turn) % b.Width, Row: c.Row}
			}
			if !slices.ContainsFunc(cells, isBlocked) && !yield(f, cells) {
				return
			}
		}
	}
}
