// Package screen holds the views that fill the window under its top bar.
package screen

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sakiyomi/gui/internal/board"
	"sakiyomi/gui/internal/command"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/sound"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// Game is the board with all that stands around it.
type Game struct {
	// Content is the whole view.
	Content *fyne.Container
	Board   *board.Board

	control    *control.Controller
	forms      *form.Forms
	onMoveMenu func(*history.Node, fyne.Position)
	status     *status
	navigation *navigation
	side       *sideColumn

	blindfold bool
	// sketch is what the advice on show draws.
	sketch control.Sketch
	// model is the position at the cursor, and preview the line shown in its place while the mouse is on it.
	model   board.Model
	preview []rules.Move
	// record and node are those of the model.
	record *history.Record
	node   *history.Node
}

// NewGame returns the view, which needs [Game.Build]. A right click in the move list calls onMoveMenu.
func NewGame(forms *form.Forms, onMoveMenu func(*history.Node, fyne.Position)) *Game {
	return &Game{control: forms.Control, forms: forms, onMoveMenu: onMoveMenu}
}

// Build makes the widgets, in the current language. They are blank until [Game.Update].
func (g *Game) Build(commands *command.Table) {
	c := g.control
	g.status, g.navigation, g.side = newStatus(g.forms, commands), newNavigation(c, commands), g.newSideColumn(commands)
	g.Board = board.New(board.Model{Scene: c.Record().Position().Scene()})
	g.Board.OnMove, g.Board.OnRefused = c.Move, c.Refuse
	main := container.NewBorder(g.status.box, g.navigation.box, nil, nil, parts.Pad(g.Board, 0, 2))
	g.Content = parts.Split(main, g.side.box, boardShare)
}

// boardShare is the part of an upright window's height that a board gets with its buttons.
const boardShare = 0.66

// shareFor returns more than the usual share for a board whose cells would be too small to hit.
func shareFor(game rules.Game, usual float32) float32 {
	const manyRows, more = 12, 0.12
	if game != nil && game.Start().Scene().Rows >= manyRows {
		return usual + more
	}
	return usual
}

// Update shows what the controller says has changed.
func (g *Game) Update(change control.Change) {
	switch change {
	case control.NewGame, control.NewPosition:
		sameGame := g.record == g.control.Record()
		g.record = g.control.Record()
		parts.Reshare(g.Content, shareFor(g.record.Game(), boardShare))
		g.showPosition()
		if !sameGame && g.control.Activity() == control.Exercising {
			parts.ScrollToTop(g.Content) // where the task is
		}
		g.showThought(sameGame && g.control.Settings().Animation)
	case control.NewThought:
		g.showThought(false)
	case control.Tick:
		g.side.showSeats()
	}
}

func (g *Game) showPosition() {
	c, r := g.control, g.record
	before, stepped := g.model.Scene, g.node != nil && r.Cursor().Parent() == g.node
	advice, pos := c.Advice(), r.Position()
	g.preview, g.node, g.sketch = nil, r.Cursor(), advice.Sketch
	if g.sketch.BeforeLast {
		pos = r.PositionAt(r.Cursor().Parent())
	}
	g.model = modelOf(pos, g.Style())
	g.model.Played, g.model.Better = g.sketch.Played, g.sketch.Better
	numbered := g.sketch.Numbered
	if numbered == 0 && c.Settings().MoveNumbers && g.CanNumber() {
		numbered = len(pos.Moves())
	}
	g.model.Numbers = numberLast(pos, numbered)
	g.model.Reply = g.sketch.Reply
	g.Board.OnDraw = nil
	if !g.sketch.BeforeLast {
		g.model.Drawings = r.Cursor().Drawings
		if c.CanChangeGame() {
			g.Board.OnDraw = c.Draw
		}
	}
	g.model.Options = board.OptionsOf(r.Position().State(), c.Options())
	if review := r.Cursor().Review; c.Activity() == control.Analysing && review != nil && !review.Theory {
		g.model.Badge = review.Mark.Sign()
	}
	if stepped && c.Settings().Sounds {
		sound.Play(soundOf(before, g.model.Scene, r.Outcome()))
	}
	tokens := g.model.Scene.Look
	if g.model.Scene.Neutral {
		tokens = rules.Discs // since X and O stand for neither player
	}
	g.side.showPosition(tokens, advice)
	g.navigation.update()
}

func soundOf(before, after rules.Scene, outcome rules.Outcome) sound.Effect {
	switch {
	case outcome.Over():
		return sound.End
	case len(after.Pieces) < len(before.Pieces):
		return sound.Capture
	}
	return sound.Move
}

// Style returns the way that the board is drawn now.
func (g *Game) Style() board.Style {
	s, r := g.control.Settings(), g.control.Record()
	style := board.Style{Swapped: r.Swapped, Flipped: g.control.Flipped(), Blindfold: g.blindfold, Letters: s.Letters}
	if _, hasNotations := r.Position().State().(rules.Notator); hasNotations {
		style.Notation = s.MoveNotation()
	}
	return style
}

// modelOf returns a position with its last move marked.
func modelOf(pos *history.Position, style board.Style) board.Model {
	m := board.Model{Scene: pos.Scene(), Style: style}
	if last := pos.LastMove(); last != rules.NoMove {
		before := pos.Clone()
		before.Undo()
		m.Last = before.State().Gesture(last)
	}
	return m
}

func (g *Game) showThought(animate bool) {
	analysis := g.control.Analysis()
	g.model.Values, g.model.Facts = nil, g.sketch.Facts
	if g.sketch.IsEmpty() {
		g.model.Values = board.ValuesOf(g.record.Position().State(), analysis.Report.Moves)
		g.model.Facts = analysis.Facts
	}
	g.model.Hint, g.model.Balance = analysis.Hint, nil
	if analysis.Shown {
		g.model.Balance = balance(g.record, analysis)
		g.side.showThought(analysis)
	}
	if g.preview == nil {
		g.Board.Set(g.model, animate)
	}
	g.status.update()
}

// balance returns the first side's chances.
// Until the engine speaks, the last known ones stand, so that the bar does not flicker.
func balance(r *history.Record, analysis control.Analysis) *float64 {
	if len(analysis.Report.Moves) > 0 {
		return &analysis.Report.Value().Assessment(r.Position().State().ToMove()).Score
	}
	for n := r.Cursor(); n != nil; n = n.Parent() {
		if n.Assessment != nil {
			return &n.Assessment.Score
		}
	}
	return new(0.5)
}

// onPreview shows the end of a line, with the pieces that it moved or added numbered in order.
func (g *Game) onPreview(line []rules.Move) {
	if line == nil && g.preview == nil {
		return
	}
	g.preview = line
	if line == nil {
		g.Board.Set(g.model, false)
		return
	}
	pos := g.record.Position().Clone()
	for _, m := range line {
		pos.Play(m)
	}
	m := modelOf(pos, g.Style())
	m.Numbers, m.Balance = numberLast(pos, len(line)), g.model.Balance
	g.Board.Set(m, false)
}

// numberLast gives the pieces that the last moves moved or added, by identity, their place among those moves.
func numberLast(end *history.Position, moves int) map[int]int {
	if moves == 0 {
		return nil
	}
	pos, numbers, line := end.Clone(), map[int]int{}, end.Moves()[len(end.Moves())-moves:]
	for range line {
		pos.Undo()
	}
	for i, m := range line {
		gesture := pos.State().Gesture(m)
		pos.Play(m)
		// A disc that falls into the place of a popped one has not been played.
		fellThere := func(s rules.Slide) bool { return rules.OnBoard(s.To) == gesture.To }
		if gesture.From.Area == rules.Nowhere && slices.ContainsFunc(gesture.Slides, fellThere) {
			continue
		}
		for _, piece := range pos.Scene().Pieces {
			if rules.OnBoard(piece.Cell) == gesture.To {
				numbers[piece.ID] = i + 1
			}
		}
	}
	return numbers
}

// CanNumber reports whether the game's pieces are all alike, so that only numbers tell their order.
func (g *Game) CanNumber() bool { return len(g.control.Record().Game().Info().Kinds) == 1 }

// ToggleBlindfold hides or shows the pieces.
func (g *Game) ToggleBlindfold() {
	g.blindfold = !g.blindfold
	g.Update(control.NewPosition)
}
