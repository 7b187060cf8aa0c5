package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/gui/internal/parts"
)

// status is the two lines above the board, and the field for typing a move.
type status struct {
	box   *fyne.Container
	forms *form.Forms
	lines *paint.Surface
	field *parts.Entry
	slot  *fyne.Container
	mate  *parts.Button
	// shown is what the lines say, kept to spare the window needless redraws.
	shown statusText
}

type statusText struct {
	headline, notice string
	warning          bool
}

func newStatus(forms *form.Forms) *status {
	s := &status{forms: forms, field: parts.NewEntry("")}
	s.lines = paint.NewSurface(fyne.NewSize(100, 54), s.draw)
	s.field.PlaceHolder = "Type a move"
	s.field.OnFocusLost = func() { s.showField(false) }
	s.field.OnSubmitted = func(text string) {
		if text == "" || forms.Control.MoveText(text) {
			forms.Window.Canvas().Unfocus()
		} else {
			s.field.TypedShortcut(&fyne.ShortcutSelectAll{})
		}
	}
	s.slot = container.NewCenter(parts.AtLeast(130, 0, s.field))
	s.slot.Hide()
	s.mate = parts.NewButton("Find mate", forms.Control.FindMate)
	s.box = container.NewBorder(nil, nil, nil, container.NewHBox(s.slot, container.NewCenter(s.mate)), s.lines)
	return s
}

func (s *status) update() {
	if c := s.forms.Control; s.mate.Visible() != (c.Analysing() && c.CanFindMate()) {
		parts.Show(s.mate, !s.mate.Visible())
		s.box.Refresh()
	}
	now := statusText{headline: s.forms.Control.Status()}
	if now.notice, now.warning = s.forms.Control.Notice(); now != s.shown {
		s.shown = now
		s.lines.Refresh()
	}
}

func (s *status) draw(p *paint.Painter) {
	line := paint.Box{X: 8, W: p.Size.Width - 8, H: 30}
	p.Text(s.shown.headline, line, paint.Font{Size: 20, Bold: true, Colour: p.Colours.Text}.Shrunk(s.shown.headline, line.W, 13))
	font := paint.Font{Size: 13, Colour: p.Colours.Muted}
	if s.shown.warning {
		font.Colour, font.Bold = p.Colours.Loss, true
	}
	line.Y, line.H = 30, 20
	p.Text(s.shown.notice, line, font.Shrunk(s.shown.notice, line.W, 11))
}

func (s *status) openField(start string) {
	s.field.SetText(start)
	s.field.CursorColumn = len([]rune(start))
	s.showField(true)
	s.forms.Window.Canvas().Focus(s.field)
}

func (s *status) showField(shown bool) {
	parts.Show(s.slot, shown)
	s.box.Refresh()
}
