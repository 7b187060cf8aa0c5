package art

import (
	"fmt"
	"image/color"
	"strings"

	"sakiyomi/gui/internal/look"
	"sakiyomi/rules"
)

// A shogiFace is what a tile of shogi shows.
type shogiFace struct {
	kanji rune
	// size is the tile's scale: as in a real set, stronger pieces are larger.
	size float32
	// keypad is the piece's moves as seen by its owner, forward at the top: o steps, | slides, and ^ jumps as a knight.
	keypad string
}

const goldKeypad = "ooo" + "o o" + " o "

var shogiFaces = map[rules.Kind]shogiFace{
	"P": {'歩', 0.86, " o " + "   " + "   "}, "+P": {'と', 0.86, goldKeypad},
	"L": {'香', 0.89, " | " + "   " + "   "}, "+L": {'杏', 0.89, goldKeypad},
	"N": {'桂', 0.91, "^ ^" + "   " + "   "}, "+N": {'圭', 0.91, goldKeypad},
	"S": {'銀', 0.94, "ooo" + "   " + "o o"}, "+S": {'全', 0.94, goldKeypad},
	"B": {'角', 0.97, "| |" + "   " + "| |"}, "+B": {'馬', 0.97, "|o|" + "o o" + "|o|"},
	"R": {'飛', 0.97, " | " + "| |" + " | "}, "+R": {'龍', 0.97, "o|o" + "| |" + "o|o"},
	"G": {'金', 0.94, goldKeypad}, "K": {'玉', 1, "ooo" + "o o" + "ooo"},
}

func (f shogiFace) gait() (gait rules.Gait) {
	for i, how := range f.keypad {
		switch offset := (rules.Cell{Col: i%3 - 1, Row: 1 - i/3}); how {
		case 'o':
			*gait.At(offset) = step
		case '|':
			*gait.At(offset) = step | rules.SlidesToMove | rules.SlidesToCapture
		case '^':
			*gait.At(rules.Cell{Col: offset.Col, Row: 2}) = step
		}
	}
	return gait
}

// An outline is the edge of a tile, and its top within that. The broad one has room for marks.
type outline struct{ edge, top string }

var (
	slender = outline{"50,2 83,13 93,97 7,97 17,13", "50,4.2 81.2,14.6 90.7,94 9.3,94 18.8,14.6"}
	broad   = outline{"50,0 93,13 97,99 3,99 7,13", "50,2.2 91,14.6 94.6,95.5 5.4,95.5 9,14.6"}
)

// A timber is the colours of a tile at its point and at its base.
type timber [2]color.NRGBA

var (
	boxwood = timber{look.RGB(0xfdf1d2), look.RGB(0xf1d79d)}
	slate   = timber{look.RGB(0xdfe7f2), look.RGB(0xb9c8de)}
)

func (o outline) of(t timber) string {
	const grain = `<defs><linearGradient id="g" x1="0" y1="0" x2="0" y2="1"><stop offset="0" stop-color="%s"/>` +
		`<stop offset="1" stop-color="%s"/></linearGradient></defs><polygon points="%s" fill="url(#g)"/>`
	return polygon(o.edge, look.RGB(0x6b4a1c)) + fmt.Sprintf(grain, Hex(t[0]), Hex(t[1]), o.top)
}

func (p Piece) tile() string {
	f, isShogi := shogiFaces[p.Kind]
	switch {
	case p.Own:
		return p.markedTile(p.Face.Gait)
	case !isShogi:
		const inner = "50,10 77,19 85,90 15,90 23,19"
		fill := [...]color.NRGBA{look.RGB(0x14161c), look.RGB(0xffffff)}[p.Colour]
		return polygon(slender.edge, look.RGB(0x8b93a3)) + polygon(inner, fill)
	case p.Letters:
		return p.markedTile(f.gait())
	}
	margin := 50 * (1 - f.size)
	return p.turned(scaled(slender.of(boxwood)+glyph(p.kanji(), 60, p.ink()), margin, margin, f.size), 50)
}

// markedTile shows how the piece moves, around its animal, its kanji or its letter.
func (p Piece) markedTile(gait rules.Gait) string {
	size := 44
	if isCrowded(gait) {
		size = 28
	}
	// The second side's tiles are of another timber, unless kanji tell the sides apart as they do in shogi.
	wood := [...]timber{boxwood, slate}[p.Colour]
	var emblem string
	switch animal := animals[p.Face.Name]; {
	case animal != nil:
		emblem = scaled(animal(), 50, tileCentre, float32(size)/82)
	case p.Face.Name != "" && gait == shogiFaces[p.Kind].gait() && !p.Letters:
		wood, emblem = boxwood, glyph(p.kanji(), size, p.ink())
	default:
		letter := rune(p.Kind[len(p.Kind)-1])
		emblem = p.turned(glyph(letter, size, p.ink()), tileCentre) // so that it stays upright
	}
	return p.turned(broad.of(wood)+emblem+gaitMarks(gait, p.ink(), wood[0]), 50)
}

func (p Piece) kanji() rune {
	if p.Kind == "K" && p.Colour == rules.Second {
		return '王'
	}
	return shogiFaces[p.Kind].kanji
}

func (p Piece) ink() color.NRGBA {
	if strings.HasPrefix(string(p.Kind), "+") {
		return look.RGB(0xc0170f)
	}
	return look.RGB(0x17110a)
}

// scaled shrinks elements towards their origin, and puts that at x and y.
func scaled(elements string, x, y, size float32) string {
	return fmt.Sprintf(`<g transform="translate(%g %g) scale(%g %g)">%s</g>`, x, y, size, size, elements)
}

// turned puts elements upside down about a point on the middle line, if the piece is inverted.
func (p Piece) turned(elements string, y int) string {
	if !p.Inverted {
		return elements
	}
	return fmt.Sprintf(`<g transform="rotate(180 50 %d)">%s</g>`, y, elements)
}
