package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sakiyomi/gui/internal/board"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
)

// Editor sets up a position, from which a new game can begin.
type Editor struct {
	// Content is the whole view.
	Content fyne.CanvasObject

	forms *form.Forms
	leave func()
	draft draft
	style board.Style
	// tool is the piece that a click puts down.
	tool rules.Piece

	board         *board.Board
	palette       *paint.Panel
	toMove        *parts.Switch
	text          *parts.Entry
	problem       *parts.Prose
	play, analyse *parts.Button
}

// NewEditor returns an editor that starts from the position on the board.
func NewEditor(forms *form.Forms, style board.Style, leave func()) *Editor {
	r := forms.Control.Record()
	style.Blindfold = false
	e := &Editor{forms: forms, style: style, draft: draft{game: r.Game()}, leave: leave}
	e.draft.load(r.Position().State())
	e.tool = rules.Piece{Side: e.draft.ToMove, Kind: r.Game().Info().Kinds[0]}
	e.Build()
	return e
}

// Build makes the widgets, in the current language.
func (e *Editor) Build() {
	r := e.forms.Control.Record()
	e.problem, e.text = parts.Paragraph(""), parts.NewEntry("")
	e.board = board.New(board.Model{Scene: e.draft.Scene})
	e.board.OnSpot = func(spot rules.Spot, secondary bool) { e.edit(func() { e.draft.click(spot, e.tool, secondary) }) }
	paletteRows := 2 * ((len(r.Game().Info().Kinds) + paletteColumns - 1) / paletteColumns)
	e.palette = paint.NewPanel(fyne.NewSize(paletteColumns*paletteCell, float32(paletteRows)*paletteCell), e.drawPalette)
	e.toMove = parts.NewSwitch(r.SideNames(), func(side int) { e.edit(func() { e.draft.ToMove = rules.Side(side) }) })
	e.text.PlaceHolder, e.text.OnSubmitted = tr.T("A position as text, then Enter"), e.Read
	e.play = parts.NewButton("Play it", func() { e.begin(false) }).Primary()
	e.analyse = parts.NewButton("Analyse it", func() { e.begin(true) })
	clipboard := fyne.CurrentApp().Clipboard()
	side := parts.Card(container.NewVBox(
		parts.Heading("Position editor"), parts.Paragraph(e.draft.instructions()), e.palette,
		container.NewHBox(parts.Label("To move"), e.toMove.Box),
		container.NewGridWithColumns(2,
			parts.NewButton("Clear", func() { e.edit(e.draft.clear) }),
			parts.NewButton("First position", func() { e.edit(func() { e.draft.load(r.Game().Start()) }) }),
			parts.NewButton("Copy", func() { clipboard.SetContent(e.text.Text) }),
			parts.NewButton("Paste", func() { e.Read(clipboard.Content()) }),
		),
		e.text, e.problem,
		container.NewGridWithColumns(3, parts.NewButton("Cancel", e.leave), e.analyse, e.play),
	))
	e.Content = parts.Split(e.board, side, 0.45)
	e.edit(func() {})
}

// edit changes the draft, and shows it with its text or with the reason why it is impossible.
func (e *Editor) edit(change func()) {
	change()
	e.board.Set(board.Model{Scene: e.draft.Scene, Style: e.style, Numbers: e.draft.ages()}, false)
	e.toMove.Set(int(e.draft.ToMove))
	state, err := e.draft.state()
	if e.text.SetText(""); err == nil {
		e.text.SetText(state.String())
	}
	e.complain(err)
	parts.Enable(e.play, err == nil)
	parts.Enable(e.analyse, err == nil)
}

func (e *Editor) complain(err error) {
	e.problem.Complain(err)
	parts.Show(e.problem, err != nil)
}

// Read replaces the draft with a position given as text.
func (e *Editor) Read(text string) {
	state, err := e.draft.game.ParsePosition(text)
	if err != nil {
		e.complain(err)
		return
	}
	e.edit(func() { e.draft.load(state) })
}

// begin starts a new game with the players of the last, so the game that was on the board is kept.
func (e *Editor) begin(analysing bool) {
	setup := e.forms.Control.Setup()
	var err error
	if setup.Start, err = e.draft.state(); err == nil {
		err = e.forms.Control.NewGame(setup, analysing)
	}
	e.complain(err)
}

const (
	paletteColumns = 7
	paletteCell    = 36
)

func (e *Editor) drawPalette(p *paint.Painter) {
	kinds := e.draft.game.Info().Kinds
	rowsEach := (len(kinds) + paletteColumns - 1) / paletteColumns
	for _, side := range []rules.Side{rules.First, rules.Second} {
		for i, kind := range kinds {
			col, row, size := i%paletteColumns, int(side)*rowsEach+i/paletteColumns, float32(paletteCell)
			if len(kinds) == 1 {
				col, row, size = int(side), 0, 1.8*paletteCell
			}
			box, tool := paint.Box{X: 4 + float32(col)*size, Y: float32(row) * size, W: size, H: size}, rules.Piece{Side: side, Kind: kind}
			if tool == e.tool {
				p.Rect(box, paint.Shape{Fill: p.Colours.Raised, Stroke: p.Colours.Accent, Width: 2, Radius: 6})
			}
			p.Picture(e.style.Picture(e.draft.Look, side, kind), box.Scaled(0.84), 1)
			p.Zone(paint.Zone{Box: box, Tap: func() {
				e.tool = tool
				e.palette.Refresh()
			}})
		}
	}
}
