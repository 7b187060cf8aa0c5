package picture

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"

	"sakiyomi/history/safefile"
)

// Times in hundredths of a second.
const (
	frameDelay = 80
	finalDelay = 300
)

// Film collects the frames of an animated GIF.
type Film struct {
	gif      gif.GIF
	previous image.Image
}

// Add appends a frame. Only the part that differs from the frame before is stored.
func (f *Film) Add(frame image.Image) {
	changed := frame.Bounds()
	if f.previous != nil {
		changed = difference(f.previous, frame)
	}
	f.previous = frame
	f.gif.Image, f.gif.Delay = append(f.gif.Image, reduce(frame, changed)), append(f.gif.Delay, frameDelay)
}

// Write writes the film, which lingers on its last frame.
func (f *Film) Write(path string) error {
	f.gif.Delay[len(f.gif.Delay)-1] = finalDelay
	var data bytes.Buffer
	if err := gif.EncodeAll(&data, &f.gif); err != nil {
		return err
	}
	return safefile.Write(path, data.Bytes())
}

func rgbaAt(img image.Image, x, y int) color.RGBA {
	return color.RGBAModel.Convert(img.At(x, y)).(color.RGBA)
}

func difference(a, b image.Image) (changed image.Rectangle) {
	for y := range b.Bounds().Dy() {
		for x := range b.Bounds().Dx() {
			if rgbaAt(a, x, y) != rgbaAt(b, x, y) {
				changed = changed.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return cmp.Or(changed, image.Rect(0, 0, 1, 1))
}

// reduce gives part of a frame its own commonest colours. A board has few, which
// the library's fixed palettes would miss and dither.
func reduce(frame image.Image, part image.Rectangle) *image.Paletted {
	counts := map[color.RGBA]int{}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			counts[rgbaAt(frame, x, y)]++
		}
	}
	var palette color.Palette
	for _, c := range slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return counts[b] - counts[a] }) {
		if len(palette) < 256 {
			palette = append(palette, c)
		}
	}
	index := make(map[color.RGBA]uint8, len(counts))
	for c := range counts {
		index[c] = uint8(palette.Index(c))
	}
	reduced := image.NewPaletted(part, palette)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			reduced.SetColorIndex(x, y, index[rgbaAt(frame, x, y)])
		}
	}
	return reduced
}
