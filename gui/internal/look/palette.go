// Package look holds the colours and fonts of the light and dark themes.
package look

import "image/color"

// Palette names every colour that the window draws with.
type Palette struct {
	Background, Panel, Raised, Border color.NRGBA
	Text, Muted                       color.NRGBA
	// Accent marks what is chosen or best, and OnAccent is text on any filled colour.
	Accent, OnAccent color.NRGBA
	// The colours of values. A win has the accent.
	Draw, Loss, Estimate color.NRGBA
	Danger               color.NRGBA
	// Frame and Hole make the board of discs and marks.
	Frame, Hole color.NRGBA
	// Wood and Ink make the board of tiles.
	Wood, Ink color.NRGBA
}

var dark = Palette{
	Background: RGB(0x161a22), Panel: RGB(0x1f2430), Raised: RGB(0x2e3544), Border: RGB(0x444d60),
	Text: RGB(0xe9ebf1), Muted: RGB(0x9ba3b4),
	Accent: RGB(0x4db5f7), OnAccent: RGB(0x10141b),
	Draw: RGB(0xb4bac6), Loss: RGB(0xe59550), Estimate: RGB(0x6fd3b8), Danger: RGB(0xff7b76),
	Frame: RGB(0x2b3a5a), Hole: RGB(0x141821),
	Wood: RGB(0xdcb472), Ink: RGB(0x3d2a12),
}

// Light is also the palette of whatever is drawn on wood, which is light in both themes.
var Light = Palette{
	Background: RGB(0xeceef3), Panel: RGB(0xffffff), Raised: RGB(0xdde1ea), Border: RGB(0xb4bccb),
	Text: RGB(0x1a2030), Muted: RGB(0x596276),
	Accent: RGB(0x0a66b8), OnAccent: RGB(0xffffff),
	Draw: RGB(0x566074), Loss: RGB(0xab4a06), Estimate: RGB(0x08745c), Danger: RGB(0xc2231d),
	Frame: RGB(0x4a6cb3), Hole: RGB(0xf7f8fb),
	Wood: RGB(0xe6c283), Ink: RGB(0x3d2a12),
}

// RGB returns the opaque colour 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Fade returns c with its opacity scaled by a factor from 0 to 1.
func Fade(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(float32(c.A) * opacity)
	return c
}

// Mix returns the opaque colour that lies a fraction of the way from a to b.
func Mix(a, b color.NRGBA, fraction float32) color.NRGBA {
	between := func(x, y uint8) uint8 { return uint8(float32(x) + fraction*(float32(y)-float32(x))) }
	return color.NRGBA{R: between(a.R, b.R), G: between(a.G, b.G), B: between(a.B, b.B), A: 0xff}
}
