package paint

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

// Pictures are rasterised here, once for each size, since Fyne's cache holds one size of an SVG at a time.
type pictureKey struct {
	svg           string
	width, height int
}

type picture struct {
	pixels image.Image
	images pool[canvas.Image]
}

// Picture draws an SVG stretched over a box, with an opacity from 0 to 1.
func (p *Painter) Picture(svg string, box Box, opacity float32) {
	key := pictureKey{svg, int(box.W*p.scale + 0.5), int(box.H*p.scale + 0.5)}
	p.draw(key, Box{box.X, box.Y, float32(key.width) / p.scale, float32(key.height) / p.scale}, opacity)
}

// Backdrop draws an SVG whose detail runs only across, such as the grain of
// wood. One small copy serves every size, so resizing the window stays quick.
func (p *Painter) Backdrop(svg string, box Box) { p.draw(pictureKey{svg, 640, 24}, box, 1) }

func (p *Painter) draw(key pictureKey, box Box, opacity float32) {
	if key.width < 1 || key.height < 1 {
		return
	}
	if p.pictures[key] == nil {
		p.pictures[key] = &picture{pixels: rasterise(key.svg, key.width, key.height)}
	}
	img := p.pictures[key].images.take()
	img.Image, img.ScaleMode, img.Translucency = p.pictures[key].pixels, canvas.ImageScaleFastest, float64(1-opacity)
	box.place(img)
	p.objects = append(p.objects, img)
}

// recyclePictures frees the images for the next picture, and forgets unused ones once there are many.
func (p *Painter) recyclePictures() {
	const worthKeeping = 48
	if p.pictures == nil {
		p.pictures = map[pictureKey]*picture{}
	}
	for key, picture := range p.pictures {
		if picture.images.used == 0 && len(p.pictures) > worthKeeping {
			delete(p.pictures, key)
		}
		picture.images.used = 0
	}
}

func rasterise(svg string, width, height int) *image.RGBA {
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	icon, err := oksvg.ReadIconStream(strings.NewReader(svg))
	if err != nil {
		fyne.LogError("A picture cannot be drawn", err)
		return pixels
	}
	icon.SetTarget(0, 0, float64(width), float64(height))
	icon.Draw(rasterx.NewDasher(width, height, rasterx.NewScannerGV(width, height, pixels, pixels.Bounds())), 1)
	return pixels
}
