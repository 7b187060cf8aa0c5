package screen

import (
	"fyne.io/fyne/v2"

	"sakiyomi/gui/internal/command"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/panel"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/rules"
)

// sideColumn gives each card beside the board what it shows.
type sideColumn struct {
	box     *fyne.Container
	game    *Game
	review  command.Command
	sides   panel.Sides
	players *panel.Players
	advice  *panel.Advice
	// questions are the buttons that ask the coach.
	questions *fyne.Container
	best      *panel.BestMoves
	explorer  *panel.Explorer
	problems  *panel.Problems
	graph     *panel.Graph
	moves     *panel.Moves
	notes     *panel.Notes
}

func (g *Game) newSideColumn(commands *command.Table) *sideColumn {
	s := &sideColumn{
		game: g, review: commands.Find("Review game"),
		players: panel.NewPlayers(), advice: panel.NewAdvice(), best: panel.NewBestMoves(),
		graph: panel.NewGraph(g.control.Visit), moves: panel.NewMoves(), notes: panel.NewNotes(g.control),
	}
	s.best.OnMove, s.best.OnEngine, s.best.OnPreview = g.control.Move, g.forms.Analyst, g.onPreview
	s.explorer, s.problems = panel.NewExplorer(g.control), panel.NewProblems()
	s.explorer.OnFilter, s.explorer.OnPreview = g.forms.ExplorerFilter, g.onPreview
	s.explorer.OnImport = commands.Find("Import a folder…").Run
	s.problems.OnStartOver, s.problems.OnRefused = g.forms.StartOver, g.forms.RefusedProblems
	s.questions = parts.Flow(
		commands.Button("What is going on?"), commands.Button("Why not this?"), commands.Button("Explorer"),
	)
	s.box = parts.Column(s.moves.Card, s.players.Panel, s.advice.Card, s.questions, s.explorer.Card, s.best.Panel,
		s.graph.Panel, s.moves.Card, s.problems.Card, s.notes.Card)
	s.notes.OnBookmark, s.notes.OnClear, s.notes.OnDetails = g.forms.Bookmark, g.forms.ClearComment, g.forms.Details
	s.notes.OnResized = func() { g.Content.Refresh() }
	return s
}

func (s *sideColumn) showPosition(equipment rules.Look, advice control.Advice) {
	g, c, r := s.game, s.game.control, s.game.record
	s.sides = panel.SidesOf(r, equipment)
	// What cannot be done does not answer the mouse.
	s.players.OnTap, s.moves.OnMenu, s.moves.OnJump, s.moves.OnReview = nil, nil, nil, nil
	if c.CanChangeGame() {
		s.players.OnTap, s.moves.OnMenu = g.forms.Player, g.onMoveMenu
	}
	if c.CanJump() {
		s.moves.OnJump = c.Visit
	}
	if s.review.IsEnabled() {
		s.moves.OnReview = s.review.Run
	}
	s.notes.Update()
	s.chooseCards(advice)
	s.orderCards(advice.Leads)
	s.showSeats()
	s.advice.Update(advice, s.box.Size().Width)
	set := c.ProblemSet()
	parts.Show(s.problems.Card, set != nil)
	parts.Stretch(s.box, s.moves.Card)
	if set != nil {
		parts.Stretch(s.box, s.problems.Card)
	}
	parts.Rearrange(s.box)
	if set != nil {
		s.problems.Update(set)
	}
	s.moves.Update(r, s.sides, c.Settings().MoveNotation())
}

// orderCards puts advice that leads above the players, where a narrow window shows all of it.
func (s *sideColumn) orderCards(adviceLeads bool) {
	top := s.box.Objects
	if adviceLeads != (top[0] == s.advice.Card) {
		top[0], top[1] = top[1], top[0]
		parts.ScrollToTop(s.game.Content)
	}
}

// chooseCards decides which cards show, since the column has no room for all at once.
func (s *sideColumn) chooseCards(advice control.Advice) {
	c := s.game.control
	analysing, written := c.Activity() == control.Analysing, s.notes.Wanted()
	// Advice about one move, or with a list of points, takes the room of the best moves.
	room := advice.Sketch.Played.To.Area == rules.Nowhere && advice.Points == nil && !advice.Busy &&
		!c.Record().Outcome().Over()
	crowded := written && !advice.Title.IsZero()
	// The explorer takes that of the questions, the graph and an empty comment.
	exploring := c.Exploration().Shown
	parts.Show(s.questions, room && !crowded && !exploring && analysing && !c.Can(control.Return))
	parts.Show(s.best.Panel, room && c.Analysis().Shown)
	parts.Show(s.explorer.Card, exploring)
	s.explorer.Shorten(written || !advice.Title.IsZero())
	parts.Show(s.graph.Panel, c.Analysis().Shown && !exploring)
	parts.Show(s.notes.Card, written || analysing && c.CanChangeGame() && !exploring)
	s.moves.KeepInView(5)
	width := s.game.Content.Size().Width // which is 0 before the first layout
	besideBoard := width == 0 || s.box.Size().Width < width/2
	if besideBoard && (s.notes.Card.Visible() || exploring) || c.ProblemSet() != nil {
		s.moves.KeepInView(3) // so that the other cards are seen without scrolling
	}
}

func (s *sideColumn) showSeats() {
	c := s.game.control
	s.players.Update(c.Seats(), s.sides, s.game.record.Clock.Timed(), c.Standing())
}

func (s *sideColumn) showThought(analysis control.Analysis) {
	s.best.Update(analysis, s.game.record, s.game.control.Settings().MoveNotation())
	s.explorer.Update(s.sides)
	s.graph.Update(s.game.record, s.sides)
}
