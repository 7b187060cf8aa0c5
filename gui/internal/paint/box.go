package paint

import "fyne.io/fyne/v2"

// Box is a rectangle.
type Box struct{ X, Y, W, H float32 }

// Around returns the box of this size with its centre at c.
func Around(c fyne.Position, w, h float32) Box { return Box{c.X - w/2, c.Y - h/2, w, h} }

// Centre returns the middle of the box.
func (b Box) Centre() fyne.Position { return fyne.NewPos(b.X+b.W/2, b.Y+b.H/2) }

// Inset returns the box with every side moved in by d.
func (b Box) Inset(d float32) Box { return Box{b.X + d, b.Y + d, b.W - 2*d, b.H - 2*d} }

// Scaled returns the box shrunk or grown about its centre.
func (b Box) Scaled(factor float32) Box { return Around(b.Centre(), b.W*factor, b.H*factor) }

// Contains reports whether p is in the box.
func (b Box) Contains(p fyne.Position) bool {
	return p.X >= b.X && p.X < b.X+b.W && p.Y >= b.Y && p.Y < b.Y+b.H
}

// Overlaps reports whether the boxes share any room.
func (b Box) Overlaps(o Box) bool {
	return b.X < o.X+o.W && o.X < b.X+b.W && b.Y < o.Y+o.H && o.Y < b.Y+b.H
}

func (b Box) place(object fyne.CanvasObject) {
	object.Resize(fyne.NewSize(b.W, b.H))
	object.Move(fyne.NewPos(b.X, b.Y))
}
