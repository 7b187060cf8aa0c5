package form

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sakiyomi/ai"
	"sakiyomi/ai/solutions"
	"sakiyomi/gui/internal/board"
	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/paint"
	"sakiyomi/gui/internal/parts"
	"sakiyomi/rules"
)

// solver is the workshop's preview with its Solve button, which puts the value of each first move on it.
type solver struct {
	control *control.Controller
	board   *paint.Surface
	box     *fyne.Container
	button  *parts.Button
	bar     *widget.ProgressBar
	answer  *widget.Label

	game  rules.Game
	model board.Model
	// stop is set while solving.
	stop func()
}

func (f *Forms) newSolver() *solver {
	s := &solver{control: f.Control, bar: widget.NewProgressBar(), answer: parts.Paragraph("")}
	s.board = paint.NewSurface(fyne.NewSize(120, 290), func(p *paint.Painter) {
		if s.game != nil {
			board.Draw(p, s.model)
		}
	})
	s.button = parts.NewButton("Solve", func() {
		if s.stop == nil {
			s.solve()
		} else {
			s.cancel()
		}
	})
	s.box = container.NewBorder(nil, nil, container.NewVBox(parts.AtLeast(80, 0, s.button)), nil, container.NewStack(container.NewVBox(s.bar), s.answer))
	return s
}

// setGame shows another game, or none.
func (s *solver) setGame(game rules.Game) {
	s.game = game
	s.cancel()
	parts.Enable(s.button, game != nil)
	if game != nil {
		s.model = board.Model{Scene: game.Start().Scene()}
	}
	s.board.Refresh()
}

func (s *solver) cancel() {
	if s.stop != nil {
		s.stop()
	}
	s.rest("Who wins this game? Once it is solved, its analysis is exact.", widget.LowImportance)
}

func (s *solver) rest(answer string, importance widget.Importance) {
	s.stop = nil
	s.button.SetText("Solve")
	s.bar.Hide()
	s.answer.Importance = importance
	s.answer.SetText(answer)
}

func (s *solver) solve() {
	s.button.SetText("Cancel")
	s.answer.SetText("")
	s.showProgress(solutions.Progress{})
	s.bar.Show()
	game, home := s.game, s.control.Home()
	s.stop = s.control.Go(func(ctx context.Context, post func(func())) {
		progress := control.Throttle(post)
		solution, err := solutions.Solve(ctx, game, home, func(p solutions.Progress) { progress(func() { s.showProgress(p) }) })
		post(func() { s.showSolution(solution, err) })
	})
}

func (s *solver) showProgress(p solutions.Progress) {
	s.bar.TextFormatter = func() string { return parts.Numbers.Sprintf("%d positions so far", p.Positions) }
	s.bar.SetValue(p.Fraction)
}

func (s *solver) showSolution(solution solutions.Solution, err error) {
	answer, importance := "", widget.MediumImportance
	if solution.Verdict != "" {
		answer = solution.Verdict + ". "
	}
	if solution.Positions > 0 {
		answer += parts.Numbers.Sprintf("The game has %d positions. ", solution.Positions)
	}
	if err != nil {
		answer, importance = answer+control.Sentence(err.Error())+".", widget.WarningImportance
	}
	if errors.Is(err, ai.ErrTooLarge) {
		answer += " It can still be played, with estimates."
	}
	s.rest(answer, importance)
	s.model.Values = board.ValuesOf(s.game.Start(), solution.Moves)
	s.board.Refresh()
}
