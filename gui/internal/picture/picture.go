// Package picture turns boards into PNG and GIF files.
package picture

import (
	"bytes"
	"image"
	"image/png"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/software"

	"sakiyomi/gui/internal/board"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/history/safefile"
)

// Camera draws boards off the screen, on the window's thread.
type Camera struct {
	canvas  software.WindowlessCanvas
	surface *paint.Surface
	model   board.Model
}

// NewCamera returns a camera whose pictures are this many pixels high, and as wide as boards like m need.
func NewCamera(m board.Model, height float32) *Camera {
	c := &Camera{canvas: software.NewCanvas(), model: m}
	c.surface = paint.NewSurface(fyne.Size{}, func(p *paint.Painter) { board.Draw(p, c.model) })
	c.canvas.SetContent(c.surface)
	c.canvas.Resize(fyne.NewSize(board.WidthFor(m, height), height))
	return c
}

// Shoot returns the picture of a board.
func (c *Camera) Shoot(m board.Model) image.Image {
	c.model = m
	c.surface.Refresh()
	return c.canvas.Capture()
}

// WritePNG writes a picture of a board.
func WritePNG(path string, m board.Model) error {
	var data bytes.Buffer
	if err := png.Encode(&data, NewCamera(m, 800).Shoot(m)); err != nil {
		return err
	}
	return safefile.Write(path, data.Bytes())
}
