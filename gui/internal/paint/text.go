package paint

import (
	"image/color"
	"math"
	"sort"

	"fyne.io/fyne/v2"
)

// Font says how text is written.
type Font struct {
	Size   float32
	Bold   bool
	Colour color.NRGBA
	Align  fyne.TextAlign
}

// Width returns the room that text needs.
func (f Font) Width(text string) float32 { return f.measure(text).Width }

// measure rounds the size, since Fyne keeps a texture for each text at each size.
func (f Font) measure(text string) fyne.Size {
	return fyne.MeasureText(text, f.wholeSize(), fyne.TextStyle{Bold: f.Bold})
}

func (f Font) wholeSize() float32 { return float32(math.Round(float64(max(f.Size, 1)))) }

// Shrunk returns the font, made smaller if text would be wider than width, but no smaller than least.
func (f Font) Shrunk(text string, width, least float32) Font {
	for f.Size > least && f.Width(text) > width {
		f.Size--
	}
	return f
}

// clip ends text with an ellipsis where it would be wider than width.
func (f Font) clip(text string, width float32) string {
	const longest = 300 // more than fits on any screen
	runes := []rune(text)
	if len(runes) <= longest && f.Width(text) <= width+0.5 {
		return text
	}
	fits := sort.Search(min(len(runes), longest), func(n int) bool { return f.Width(string(runes[:n+1])+"…") > width })
	return string(runes[:fits]) + "…"
}

// Text writes one line in the middle of a box's height, and returns its width.
func (p *Painter) Text(text string, box Box, font Font) float32 {
	if text == "" || box.W <= 0 {
		return 0
	}
	text = font.clip(text, box.W)
	size := font.measure(text)
	x := box.X
	switch font.Align {
	case fyne.TextAlignCenter:
		x += (box.W - size.Width) / 2
	case fyne.TextAlignTrailing:
		x += box.W - size.Width
	}
	t := p.texts.take()
	t.Text, t.TextSize, t.TextStyle.Bold, t.Color = text, font.wholeSize(), font.Bold, font.Colour
	Box{x, box.Y + (box.H-size.Height)/2, size.Width, size.Height}.place(t)
	p.objects = append(p.objects, t)
	return size.Width
}

// Label writes one line around a point, however long it is.
func (p *Painter) Label(text string, centre fyne.Position, font Font) {
	p.Text(text, Around(centre, font.Width(text), 0), font)
}
