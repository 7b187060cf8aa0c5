package look

import (
	"image/color"
	"math"
	"testing"
)

// contrast is the ratio of WCAG 2.
func contrast(a, b color.NRGBA) float64 {
	linear := func(c uint8) float64 {
		if v := float64(c) / 255; v > 0.04045 {
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		return float64(c) / 255 / 12.92
	}
	luminance := func(c color.NRGBA) float64 {
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}

func TestEveryInkIsLegibleOnEveryGround(t *testing.T) {
	const legible = 4.5
	for _, p := range []*Palette{&Light, &dark} {
		pairs := [][2]color.NRGBA{{p.Ink, p.Wood}, {p.Text, p.Raised}, {p.Muted, p.Raised}}
		for _, ink := range []color.NRGBA{p.Text, p.Muted, p.Accent, p.Draw, p.Loss, p.Estimate, p.Danger} {
			for _, ground := range []color.NRGBA{p.Background, p.Panel, p.Hole, p.OnAccent} {
				pairs = append(pairs, [2]color.NRGBA{ink, ground})
			}
		}
		for _, pair := range pairs {
			if ratio := contrast(pair[0], pair[1]); ratio < legible {
				t.Errorf("%v on %v has a contrast of %.1f", pair[0], pair[1], ratio)
			}
		}
	}
}
