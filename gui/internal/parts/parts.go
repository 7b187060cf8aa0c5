// Package parts holds the small widgets that several views are made of.
package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"sakiyomi/gui/internal/board"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// Measures that all cards share.
const (
	Gap         = 10
	CardPadding = 14
	TitleHeight = 38
)

// Numbers writes large numbers with separators.
var Numbers = message.NewPrinter(language.English)

// DrawCard fills the painter with a card, and writes its title if it has one.
func DrawCard(p *paint.Painter, title string) {
	p.Rect(p.Bounds(), paint.Shape{Fill: p.Colours.Panel, Radius: 10})
	p.Text(title, TitleBox(p), paint.Font{Size: 14, Bold: true, Colour: p.Colours.Text})
}

// TitleBox returns the first line of a card.
func TitleBox(p *paint.Painter) paint.Box {
	return paint.Box{X: CardPadding, Y: 2, W: p.Size.Width - 2*CardPadding, H: TitleHeight - 2}
}

// Card puts content on a card.
func Card(content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(paint.NewSurface(fyne.Size{}, func(p *paint.Painter) { DrawCard(p, "") }), Pad(content, 6, 6))
}

// Pad puts room beside content, and above and below it.
func Pad(content fyne.CanvasObject, beside, above float32) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(above, above, beside, beside), content)
}

// AtLeast keeps content from being smaller than a size.
func AtLeast(width, height float32, content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(paint.NewSurface(fyne.NewSize(width, height), func(*paint.Painter) {}), content)
}

// Paragraph returns a label that wraps.
func Paragraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

// Heading returns a bold label.
func Heading(text string) *widget.Label {
	return &widget.Label{Text: text, TextStyle: fyne.TextStyle{Bold: true}}
}

// Complain shows an error in a label, or clears it for nil.
func Complain(label *widget.Label, err error) {
	label.Importance, label.Text = widget.DangerImportance, ""
	if err != nil {
		label.Text = control.Sentence(err.Error())
	}
	label.Refresh()
}

// Show shows or hides an object.
func Show(object fyne.CanvasObject, shown bool) {
	if shown && !object.Visible() {
		object.Show()
	} else if !shown && object.Visible() {
		object.Hide()
	}
}

// Enable enables or disables a widget, and spares it a redraw if that changes nothing.
func Enable(w fyne.Disableable, enabled bool) {
	if enabled && w.Disabled() {
		w.Enable()
	} else if !enabled && !w.Disabled() {
		w.Disable()
	}
}

// Thumbnail is a small still board.
type Thumbnail struct {
	*paint.Surface
	model board.Model
}

// NewThumbnail returns an empty thumbnail.
func NewThumbnail(size float32) *Thumbnail {
	t := &Thumbnail{}
	t.Surface = paint.NewSurface(fyne.NewSquareSize(size), func(p *paint.Painter) {
		if t.model.Scene.Cols > 0 {
			board.Draw(p, t.model)
		}
	})
	return t
}

// Set shows a scene, or nothing for the zero scene.
func (t *Thumbnail) Set(scene rules.Scene, style board.Style) {
	style.Bare = true
	t.model = board.Model{Scene: scene, Style: style}
	t.Refresh()
}

// SampleOf returns a scene that shows what a game looks like.
func SampleOf(game rules.Game) rules.Scene {
	pos := history.NewPosition(game.Start())
	_ = pos.PlayText(game.Info().Sample) // the conformance tests check every sample
	return pos.State().Scene()
}
