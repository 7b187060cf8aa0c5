package players

import (
	"context"
	"errors"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/exact"
	"sakiyomi/ai/internal/search"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// NewSolver returns an engine that runs until every move is exact. Where that is
// out of reach, its Search returns what it knows with an error that wraps [ai.ErrTooLarge].
func NewSolver(game rules.Game, o Options) (ai.Engine, error) {
	if engine, solves := findSpecialist(game, o); solves {
		return engine, nil
	}
	return &solver{oracle: exact.NewOracle(game, o.Home, exact.Asked)}, nil
}

type solver struct{ oracle *exact.Oracle }

// Search implements [ai.Engine].
func (s *solver) Search(ctx context.Context, pos *history.Position, limits ai.Limits, progress func(ai.Report)) (ai.Report, error) {
	ctx, cancel := limits.Context(ctx)
	defer cancel()
	standIn := ai.Report{Moves: search.Glance(pos)}
	ai.Rank(standIn.Moves, limits)
	report, err := tabulate(ctx, s.oracle, pos, limits, standIn, progress)
	if errors.Is(err, ai.ErrTooLarge) {
		return report, err
	}
	return report, nil
}
