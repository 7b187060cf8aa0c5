package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Bar puts a middle part between two ends or, where they do not fit in one row, on a row of its own under them.
func Bar(left, middle, right fyne.CanvasObject) *fyne.Container {
	return container.New(&bar{}, left, middle, right)
}

// A bar's height follows its last width, as a wrapping label's does.
type bar struct{ folded bool }

const barGap = 4

func (b *bar) MinSize(objects []fyne.CanvasObject) fyne.Size {
	left, middle, right := objects[0].MinSize(), objects[1].MinSize(), objects[2].MinSize()
	size := fyne.NewSize(left.Width+barGap+right.Width, max(left.Height, right.Height)).Max(middle)
	if b.folded {
		size.Height = 2*size.Height + barGap
	}
	return size
}

func (b *bar) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	left, middle, right := objects[0].MinSize(), objects[1].MinSize(), objects[2].MinSize()
	height, between := max(left.Height, middle.Height, right.Height), size.Width-left.Width-right.Width-2*barGap
	place(objects[0], 0, 0, left.Width, height)
	place(objects[2], size.Width-right.Width, 0, right.Width, height)
	b.folded = between < wantedWidth(objects[1])
	if b.folded {
		place(objects[1], 0, height+barGap, size.Width, height)
	} else {
		place(objects[1], left.Width+barGap, 0, between, height)
	}
}

// wantedWidth is more than the least for a shelf, which would rather have a row of its own than leave something off.
func wantedWidth(o fyne.CanvasObject) (width float32) {
	if c, ok := o.(*fyne.Container); ok {
		if _, isShelf := c.Layout.(shelf); isShelf {
			return shelf{len(c.Objects) - 1}.MinSize(c.Objects).Width
		}
	}
	return o.MinSize().Width
}

// Shelf puts objects in a row, and the last of them at its right end. Of the others, those after the first few
// are left off where they do not fit, so they must be in a menu too.
func Shelf(needed int, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(shelf{needed}, objects...)
}

type shelf struct{ needed int }

func (s shelf) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := objects[len(objects)-1].MinSize()
	for _, o := range objects[:s.needed] {
		size.Width += o.MinSize().Width + barGap
	}
	return size
}

func (s shelf) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	last, x := objects[len(objects)-1], float32(0)
	end := size.Width - last.MinSize().Width
	place(last, end, 0, last.MinSize().Width, size.Height)
	for i, o := range objects[:len(objects)-1] {
		place(o, x, 0, o.MinSize().Width, size.Height)
		x += o.MinSize().Width + barGap
		Show(o, i < s.needed || x <= end)
	}
}
