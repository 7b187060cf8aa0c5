package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sakiyomi/gui/internal/board"
	"sakiyomi/gui/internal/command"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/tr"
	"sakiyomi/rules"
)

// trialBoard is the workshop's live board, with a line above it and its buttons below. It is played on, or set up.
type trialBoard struct {
	box *fyne.Container

	control          *control.Controller
	board            *board.Board
	headline         *paint.Surface
	mode             *parts.Switch
	playing, shaping *fyne.Container
	restart, analyse *parts.Button
	clear            *parts.Button
	typed            *parts.Entry
	// line is the design's when the board was last played on: pieces travel only within one game.
	line string
	// refused says that the last try was no move.
	refused bool
	// family is the one that the switch is labelled for.
	family control.Family
}

// The modes, as positions of the switch.
const (
	onTrial = iota
	onSetUp
)

func modeLabels(family control.Family) [2]string {
	if family == control.RowFamily {
		return [2]string{"Try it", "Block cells"}
	}
	return [2]string{"Try it", "Set up"}
}

func newTrialBoard(c *control.Controller, commands *command.Table) *trialBoard {
	w := c.Workshop()
	t := &trialBoard{control: c, board: board.New(board.Model{Scene: w.Design().Outline()})}
	t.board.Least = fyne.NewSquareSize(180)
	t.board.OnMove, t.board.OnRefused = w.Trial.Move, w.Trial.Refuse
	t.headline = paint.NewSurface(fyne.NewSize(100, 36), t.drawHeadline)
	t.mode = parts.NewSwitch(modeLabels(t.family), func(mode int) { w.SetShaping(mode == onSetUp) })
	t.restart = parts.NewIconButton(theme.MediaSkipPreviousIcon(), w.Trial.Restart)
	t.analyse = parts.NewIconButton(theme.SearchIcon(), w.Trial.Analyse)
	t.typed = parts.NewEntry("")
	t.typed.PlaceHolder, t.typed.OnSubmitted = tr.T("Move"), func(text string) {
		if w.Trial.MoveText(text) {
			t.typed.SetText("")
		}
	}
	undo := func() fyne.CanvasObject { return commands.IconButton(theme.ContentUndoIcon(), "Undo") }
	t.playing = container.NewHBox(t.restart, undo(), t.analyse, parts.AtLeast(70, 0, t.typed),
		parts.NewCheck("Computer replies", w.Trial.Replies(), w.Trial.SetReplies))
	t.clear = parts.NewButton("Clear", func() { w.Set(w.Design().Clear()) })
	t.shaping = container.NewHBox(undo(), commands.IconButton(theme.ContentRedoIcon(), "Redo"), t.clear)
	above := container.NewBorder(nil, nil, nil, t.mode.Box, t.headline)
	t.box = container.NewBorder(above, container.NewCenter(t.playing, t.shaping), nil, nil, t.board)
	return t
}

func (t *trialBoard) update() {
	w, settings := t.control.Workshop(), t.control.Settings()
	style, pos, design := board.Style{Letters: settings.Letters}, w.Trial.Position(), w.Design()
	if pos == nil || w.Shaping() {
		t.showOutline(design, style)
	} else {
		model := modelOf(pos, style)
		model.Options = board.OptionsOf(pos.State(), w.Trial.Options())
		t.board.Editor = nil
		t.board.Set(model, settings.Animation && design.Line() == t.line)
		t.line = design.Line()
	}
	if family := design.Family(); family != t.family {
		t.family = family
		t.mode.SetLabels(modeLabels(family))
	}
	if w.Trial.Problem() == nil && t.refused { // the move that was refused belongs to another position
		t.typed.SetText("")
	}
	t.refused = w.Trial.Problem() != nil
	t.mode.Set(map[bool]int{false: onTrial, true: onSetUp}[w.Shaping()])
	parts.Show(t.mode.Box, design.Family() != control.NoFamily)
	parts.Show(t.playing, !w.Shaping())
	parts.Show(t.shaping, w.Shaping())
	t.headline.Refresh()
	parts.Enable(t.restart, w.Trial.HasMoves())
	parts.Enable(t.analyse, pos != nil)
	parts.Enable(t.clear, w.Shaping() && design.Clear().Line() != design.Line())
}

func (t *trialBoard) showOutline(design control.Design, style board.Style) {
	w, model := t.control.Workshop(), board.Model{Scene: design.Outline(), Style: style}
	if d, ok := design.(control.PieceDesign); ok {
		model.Last.To = rules.InHand(rules.First, control.PlainKind(d.Chosen))
	}
	t.board.Editor = &board.Editor{
		OnClick: func(spot rules.Spot, secondary bool) {
			if spot.Area != rules.Nowhere {
				w.Shape(design.Click(spot, secondary))
			}
		},
		OnCarry: func(from, to rules.Spot) { w.Shape(design.Carry(from, to)) },
	}
	t.board.Set(model, false)
	t.line = ""
}

func (t *trialBoard) drawHeadline(p *paint.Painter) {
	w := t.control.Workshop()
	text, font := tr.Say(w.Trial.Status()), paint.Font{Size: 18, Bold: true, Colour: p.Colours.Text}
	switch problem := w.Trial.Problem(); {
	case w.Game() == nil:
		text, font.Colour = tr.Error(w.Refusal()), p.Colours.Danger
	case w.Shaping():
		text = tr.Say(w.Design().Instructions())
	case problem != nil:
		text, font.Colour = tr.Error(problem), p.Colours.Loss
	}
	p.Fitted(text, paint.Box{X: 8, W: p.Size.Width - 8, H: p.Size.Height}, font)
}
