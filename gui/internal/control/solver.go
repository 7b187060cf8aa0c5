package control

import (
	"context"
	"errors"
	"slices"

	"sakiyomi/ai"
	"sakiyomi/ai/solutions"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// Solver solves the workshop's game, or that in hand.
type Solver struct {
	c        *Controller
	game     rules.Game
	task     Task
	progress solutions.Progress
	solution solutions.Solution
	err      error
	// changed tells the views that it has begun, come further, ended or been cancelled.
	changed func()
}

func (s *Solver) begin(game rules.Game) {
	s.task.Stop()
	*s = Solver{c: s.c, game: game, changed: s.c.changed}
	if game != nil && solutions.Kept(game, s.c.Home()) {
		s.start() // which has only to read the answer
	}
}

// Running reports whether it is at work.
func (s *Solver) Running() bool { return s.task.Running() }

// CanStart reports whether there is something left to solve.
func (s *Solver) CanStart() bool {
	return s.game != nil && !s.Running() && (s.solution.Verdict == "" || s.err != nil)
}

// Start begins to solve.
func (s *Solver) Start() {
	s.start()
	s.changed()
}

func (s *Solver) start() {
	*s = Solver{c: s.c, game: s.game, changed: s.changed}
	game, home, limits := s.game, s.c.Home(), s.c.Limits()
	limits.Time = solutions.OutcomeTime(game)
	var solution solutions.Solution
	s.task = s.c.Tasks.Go(func(ctx context.Context, post func(func())) (err error) {
		post = Throttle(post)
		solution, err = solutions.SolveWithin(ctx, game, home, limits, func(p solutions.Progress) {
			post(func() {
				s.progress = p
				s.changed()
			})
		})
		return err
	}, func(err error) {
		s.solution, s.err = solution, err
		clear(s.c.solveOffer.standings)
		s.changed()
	})
}

// Cancel gives up.
func (s *Solver) Cancel() {
	s.task.Stop()
	s.changed()
}

// Progress returns how far it has come, from 0 to 1 and in words.
func (s *Solver) Progress() (float64, words.Message) { return s.progress.Fraction, s.progress.Say() }

// TooLarge returns why it seeks the outcome alone, if it does.
func (s *Solver) TooLarge() error {
	if !s.progress.Weak {
		return nil
	}
	return s.progress.TooLarge
}

// Answer returns what it has found, if anything, and what went wrong.
func (s *Solver) Answer() (answer []words.Message, err error) {
	if s.solution.Verdict != "" {
		answer = append(answer, words.Say("%s.", s.solution.Message))
	}
	if s.solution.Positions > 0 {
		answer = append(answer, words.Say("The table holds %d positions.", s.solution.Positions))
	}
	if s.solution.Weak {
		answer = append(answer, words.Say("Only this outcome is proved, not every move. Best never does worse."))
	}
	if errors.Is(s.err, ai.ErrTooLarge) {
		answer = append(answer, words.Say("It can still be played, with estimates."))
	}
	return answer, s.err
}

// Moves returns the first moves that it has proved. Estimates beside a verdict would pass for part of it.
func (s *Solver) Moves() []ai.Evaluation {
	isNoise := func(e ai.Evaluation) bool { return s.solution.Verdict == "" || e.Value.Verdict == ai.Unknown }
	return slices.DeleteFunc(slices.Clone(s.solution.Moves), isNoise)
}
