package paint

import (
	"image/color"
	"math"
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/rivo/uniseg"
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

// Fitted writes text in a box, shrinking it as needed. Rather than make it small, it breaks it into lines.
func (p *Painter) Fitted(text string, box Box, font Font) {
	const comfortable, least, leading = 14, 9, 1.2
	font = font.Shrunk(text, box.W, comfortable)
	lines := font.wrap(text, box.W)
	for font.Size > least && float32(len(lines))*leading*font.Size > box.H {
		font.Size--
		lines = font.wrap(text, box.W)
	}
	height := leading * font.Size
	if most := max(1, int(box.H/height)); len(lines) > most {
		lines = append(lines[:most-1], strings.Join(lines[most-1:], ""))
	}
	top := box.Centre().Y - float32(len(lines))*height/2
	for i, line := range lines {
		p.Text(strings.TrimSpace(line), Box{box.X, top + float32(i)*height, box.W, height}, font)
	}
}

// wrap breaks text where Unicode allows it.
func (f Font) wrap(text string, width float32) []string {
	lines := []string{""}
	for rest, state := text, -1; rest != ""; {
		var piece string
		piece, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		if last := &lines[len(lines)-1]; *last == "" || f.Width(strings.TrimSpace(*last+piece)) <= width {
			*last += piece
		} else {
			lines = append(lines, piece)
		}
	}
	return lines
}

// Label writes one line around a point, however long it is.
func (p *Painter) Label(text string, centre fyne.Position, font Font) {
	p.Text(text, Around(centre, font.Width(text), 0), font)
}
