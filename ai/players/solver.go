package players

import (
	"cmp"
	"context"
	"errors"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/solve/endgame"
	"sakiyomi/ai/internal/solve/exact"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// briefSearch is how long the solver searches a position that has no table. It may be won quickly.
const briefSearch = 1500 * time.Millisecond

// NewSolver returns an engine that runs until every move is exact. Where that is
// out of reach, its Search returns what it knows with an error that wraps [ai.ErrTooLarge].
func NewSolver(game rules.Game, o Options) (ai.Engine, error) {
	o.solving = true
	if engine, solves := findSpecialist(game, o); solves {
		return engine, nil
	}
	return &solver{oracle: exact.NewOracle(game, o.Home, exact.Asked), searcher: newEstimator(game, o)}, nil
}

// HasSolver reports whether [NewSolver] gives an engine that was written for this game.
func HasSolver(game rules.Game) bool {
	engine, solves := findSpecialist(game, Options{})
	ai.Close(engine)
	return solves
}

// A solver tries a listed table, then a brief search, near the end of the game a proof, and last a lengthy table.
type solver struct {
	oracle   *exact.Oracle
	searcher ai.Engine
}

// Search implements [ai.Engine].
func (s *solver) Search(
	ctx context.Context, pos *history.Position, limits ai.Limits, progress func(ai.Report),
) (ai.Report, error) {
	ctx, cancel := limits.Context(ctx)
	defer cancel()
	limits = shareMemory(s.oracle, pos.Game(), limits)
	s.oracle.Threads = limits.Threads
	report, err := s.try(ctx, pos, limits, progress)
	if ctx.Err() != nil || report.Solved() && err == nil || !s.oracle.Lengthy(pos.State()) {
		return report, err
	}
	report, err = tabulate(ctx, s.oracle, pos, limits, report, progress)
	return report, unlessEnded(ctx, err)
}

// try does all but build a lengthy table.
func (s *solver) try(
	ctx context.Context, pos *history.Position, limits ai.Limits, progress func(ai.Report),
) (ai.Report, error) {
	standIn := ai.Report{Moves: search.RootMoves(pos)}
	ai.Rank(standIn.Moves, limits)
	var tooLarge error
	if s.wantsTable(ctx, pos) {
		report, err := tabulate(ctx, s.oracle, pos, limits, standIn, progress)
		if !errors.Is(err, ai.ErrTooLarge) {
			return report, nil
		}
		tooLarge = err
	}

	limits.Goal, limits.Time = ai.Analyse, briefSearch
	report, err := s.searcher.Search(ctx, pos, limits, progress)
	complete := len(report.Moves) == len(standIn.Moves)
	switch {
	case err != nil || complete && report.Solved():
		return report, err
	case errors.Is(ctx.Err(), context.Canceled): // stopped by the user, and not by the time limit
		return report, nil
	case !endgame.Near(pos.State()):
		return report, tooLarge
	case !complete:
		report.Moves = standIn.Moves
	}
	report, err = endgame.Solve(ctx, pos, report, cmp.Or(limits.Memory, exact.Asked.Memory), progress)
	return report, unlessEnded(ctx, err)
}

// unlessEnded drops an error once ctx has ended, which for an engine is no failure.
func unlessEnded(ctx context.Context, err error) error {
	select {
	case <-ctx.Done():
		return nil
	default:
		return err
	}
}

// wantsTable is false for a lengthy one, and where the table would be that of the whole
// game, as it is when positions recur, and the end is too near for that to be worth the wait.
func (s *solver) wantsTable(ctx context.Context, pos *history.Position) bool {
	state, recurs := pos.State(), pos.Game().Repetition().Limit > 0
	worthIt := (!recurs || !endgame.Near(state)) && !s.oracle.Lengthy(state)
	return worthIt || exact.Instant(state) || s.oracle.Find(ctx, state) != nil
}
