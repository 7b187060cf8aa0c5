// Package screen holds the views that fill the window under its top bar.
package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sakiyomi/ai"
	"sakiyomi/gui/internal/board"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/form"
	"sakiyomi/gui/internal/panel"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/gui/internal/sound"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// Game is the board with all that stands around it.
type Game struct {
	// Content is the whole view.
	Content fyne.CanvasObject
	Board   *board.Board

	control    *control.Controller
	forms      *form.Forms
	status     *status
	navigation *navigation
	side       *fyne.Container
	players    *panel.Players
	best       *panel.BestMoves
	graph      *panel.Graph
	advice     *panel.Advice
	moves      *panel.Moves
	comment    *panel.Comment

	flipped, blindfold bool
	// model is the position at the cursor, and preview the line shown in its place while the mouse is on it.
	model   board.Model
	preview []rules.Move
	// shown is the node of the model.
	shown *history.Node
}

// NewGame returns the view. It is blank until the first [Game.Update].
func NewGame(forms *form.Forms) *Game {
	g := &Game{control: forms.Control, forms: forms}
	g.Build()
	return g
}

// Build makes the widgets, in the current language.
func (g *Game) Build() {
	c, forms := g.control, g.forms
	g.status, g.navigation = newStatus(forms), newNavigation(c)
	g.Board = board.New(board.Model{Scene: c.Record().Position().Scene()})
	g.Board.OnMove, g.Board.OnRefused = c.Move, c.Refuse
	g.players, g.graph, g.comment = panel.NewPlayers(c, forms.Player), panel.NewGraph(c), panel.NewComment()
	g.moves, g.advice = panel.NewMoves(c, g.onMoveMenu), panel.NewAdvice()
	g.best = panel.NewBestMoves(c)
	g.best.OnEngine, g.best.OnPreview = forms.Analyst, g.onPreview
	g.side = parts.Column(g.moves.Card, g.players.Panel, g.advice.Card, g.best.Panel, g.graph.Panel, g.moves.Card, g.comment.Card)
	g.Content = parts.Split(container.NewBorder(g.status.box, g.navigation.box, nil, nil, parts.Pad(g.Board, 0, 2)), g.side, 0.66)
}

// Update shows what the controller says has changed.
func (g *Game) Update(change control.Change) {
	switch change {
	case control.NewGame:
		// A person who plays the second side of a board that has a near side sits there.
		r := g.control.Record()
		second := r.Players[rules.First].Engine != "" && r.Players[rules.Second].Engine == ""
		if g.control.Practising() {
			second = r.Position().State().ToMove() == rules.Second
		}
		g.flipped = second && r.Position().State().Scene().Look == rules.Tiles
		fallthrough
	case control.NewPosition:
		g.announce()
		g.showPosition()
		g.showThought(change == control.NewPosition && g.control.Settings().Animation)
	case control.NewThought:
		g.showThought(false)
	case control.Tick:
		g.players.Refresh()
	}
}

// announce makes a sound if the cursor has gone one move on from the position on show.
func (g *Game) announce() {
	r := g.control.Record()
	if !g.control.Settings().Sounds || g.shown == nil || r.Cursor().Parent() != g.shown {
		return
	}
	switch {
	case r.Outcome().Over():
		sound.Play(sound.End)
	case len(r.Position().Scene().Pieces) < len(g.model.Scene.Pieces):
		sound.Play(sound.Capture)
	default:
		sound.Play(sound.Move)
	}
}

func (g *Game) showPosition() {
	c, r := g.control, g.control.Record()
	pos := r.Position()
	g.preview, g.shown = nil, r.Cursor()
	g.model = modelOf(pos, g.Style())
	g.model.Options = board.OptionsOf(pos.State(), c.Options())
	if c.Analysing() {
		g.model.Badge = r.Cursor().Mark().Sign()
	}
	parts.Show(g.best.Panel, c.ShowsValues())
	parts.Show(g.graph.Panel, c.ShowsValues())
	g.players.Update()
	g.comment.Update(r)
	g.advice.Update(c.Advice(), g.side.Size().Width)
	parts.Rearrange(g.side)
	g.moves.Update()
	g.navigation.update()
}

// Style returns the way that the board is drawn now.
func (g *Game) Style() board.Style {
	s := g.control.Settings()
	return board.Style{
		Swapped: g.control.Record().Swapped, Flipped: g.flipped, Blindfold: g.blindfold,
		Letters: s.Letters, Kanji: s.MoveNotation() == rules.Japanese,
	}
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
	c, r := g.control, g.control.Record()
	state := r.Position().State()
	report, _ := c.Report()
	g.model.Values, g.model.Hint, g.model.Balance = board.ValuesOf(state, report.Moves), c.Hinted(), nil
	if c.ShowsValues() {
		g.model.Balance = balance(r, report)
		g.best.Refresh()
		g.graph.Refresh()
	}
	if g.preview == nil {
		g.Board.Set(g.model, animate)
	}
	g.status.update()
}

// balance returns the first side's chances. Until the engine speaks, the last known ones stand, so that the bar does not flicker.
func balance(r *history.Record, report ai.Report) *float64 {
	if len(report.Moves) > 0 {
		return &report.Value().Assessment(r.Position().State().ToMove()).Score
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
	if g.preview = line; line == nil {
		g.Board.Set(g.model, false)
		return
	}
	pos, numbers := g.control.Record().Position().Clone(), map[int]int{}
	for i, m := range line {
		to := pos.State().Gesture(m).To
		pos.Play(m)
		for _, piece := range pos.Scene().Pieces {
			if rules.OnBoard(piece.Cell) == to {
				numbers[piece.ID] = i + 1
			}
		}
	}
	m := modelOf(pos, g.Style())
	m.Numbers, m.Balance = numbers, g.model.Balance
	g.Board.Set(m, false)
}

func (g *Game) onMoveMenu(n *history.Node, at fyne.Position) {
	c := g.control
	promote := parts.MenuItem("Make this the main line", func() { c.Promote(n) })
	promote.Disabled = n.OnMainLine()
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("",
		parts.MenuItem("Play from here", func() {
			c.Jump(n)
			c.PlayFromHere()
		}),
		parts.MenuItem("Comment…", func() { g.forms.Comment(n) }),
		promote,
		parts.MenuItem("Delete from here…", func() { g.forms.Delete(n) }),
	), g.forms.Window.Canvas(), at)
}

// Flip turns the board round.
func (g *Game) Flip() {
	g.flipped = !g.flipped
	g.Update(control.NewPosition)
}

// ToggleBlindfold hides or shows the pieces.
func (g *Game) ToggleBlindfold() {
	g.blindfold = !g.blindfold
	g.Update(control.NewPosition)
}
