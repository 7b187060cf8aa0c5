package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Column stacks the visible objects at their least height, a [Gap] apart, and gives the rest to one of them.
func Column(stretched fyne.CanvasObject, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(column{stretched}, objects...)
}

// Stretch gives the rest of a [Column] to another of its objects.
func Stretch(c *fyne.Container, stretched fyne.CanvasObject) { c.Layout = column{stretched} }

type column struct{ stretched fyne.CanvasObject }

func (column) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(0, -Gap)
	for _, o := range objects {
		if o.Visible() {
			size = fyne.NewSize(max(size.Width, o.MinSize().Width), size.Height+o.MinSize().Height+Gap)
		}
	}
	return size
}

func (c column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	spare, y := max(0, size.Height-c.MinSize(objects).Height), float32(0)
	for _, o := range objects {
		if !o.Visible() {
			continue
		}
		height := o.MinSize().Height
		if o == c.stretched {
			height += spare
		}
		place(o, 0, y, size.Width, height)
		y += height + Gap
	}
}

// Split puts a side column to the right of the main part or, in an upright window, under it.
// There the main part takes at most a share of the height.
func Split(main, side fyne.CanvasObject, share float32) *fyne.Container {
	return container.New(split{share}, main, container.NewVScroll(side))
}

// Reshare gives the main part of a [Split] another share.
func Reshare(c *fyne.Container, share float32) {
	if c.Layout != (split{share}) {
		c.Layout = split{share}
		Rearrange(c)
	}
}

type split struct{ share float32 }

const leastSideWidth = 280

func (split) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().AddWidthHeight(2*Gap, 8*Gap)
}

func (s split) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	main, side := objects[0], objects[1]
	width, height := size.Width-2*Gap, size.Height-2*Gap
	if width < height || width < main.MinSize().Width+leastSideWidth+Gap {
		top := max(main.MinSize().Height, min(width+130, s.share*height))
		place(main, Gap, Gap, width, top)
		place(side, Gap, top+2*Gap, width, height-top-Gap)
		return
	}
	sideWidth := min(max(0.34*width, leastSideWidth), 520)
	place(main, Gap, Gap, width-sideWidth-2*Gap, height)
	place(side, size.Width-sideWidth-Gap, Gap, sideWidth, height)
}

// Rearrange lays a container out again without redrawing all that is in it, as Refresh would.
func Rearrange(c *fyne.Container) { c.Layout.Layout(c.Objects, c.Size()) }

func place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
}
