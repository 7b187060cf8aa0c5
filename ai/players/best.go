package players

import (
	"context"
	"errors"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/solve/exact"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// standInTime is what estimates get before the rest of an analysis goes to the table that will replace them.
const standInTime = 150 * time.Millisecond

// best answers from a table of exact values where there is one, and otherwise estimates.
type best struct {
	oracle    *exact.Oracle
	estimator ai.Engine
}

func newBest(game rules.Game, o Options) ai.Engine {
	if engine, solves := findSpecialist(game, o); solves {
		return engine
	}
	return &best{oracle: exact.NewOracle(game, o.Home, exact.Unasked), estimator: newKeeper(game, o)}
}

// Search implements [ai.Engine].
func (b *best) Search(
	ctx context.Context, pos *history.Position, limits ai.Limits, progress func(ai.Report),
) (ai.Report, error) {
	began := time.Now()
	limits = shareMemory(b.oracle, pos.Game(), limits)
	report, hasTable := b.lookUp(ctx, pos, limits)
	if report.Solved() {
		return report, nil
	}
	if limits.Time > 0 {
		limits.Time, began = max(limits.Time-time.Since(began), 2), time.Now()
	}
	if hasTable || b.oracle.Admit(pos.State()) != nil {
		return b.estimator.Search(ctx, pos, limits, progress)
	}

	brief := limits
	brief.Time = limits.Time / 2
	if limits.Time == 0 || limits.Goal == ai.Analyse && brief.Time > standInTime {
		brief.Time = standInTime
	}
	standIn, err := b.estimator.Search(ctx, pos, brief, progress)
	if err != nil || suffices(standIn, limits.Goal) {
		return standIn, err
	}
	rest := limits
	if limits.Time > 0 {
		rest.Time = max(limits.Time-time.Since(began), 1)
	}
	ctx, cancel := rest.Context(ctx)
	defer cancel()
	report, err = tabulate(ctx, b.oracle, pos, limits, standIn, progress)
	if errors.Is(err, ai.ErrTooLarge) && ctx.Err() == nil && limits.Goal == ai.Analyse {
		return b.estimator.Search(ctx, pos, limits, progress)
	}
	return report, nil
}

// suffices reports whether a table could add nothing that the goal needs.
func suffices(report ai.Report, goal ai.Goal) bool {
	first := report.Moves[0]
	return report.Solved() || goal == ai.Play && first.Value.Exact() && search.IsWin(first)
}

// lookUp answers from a table that has pos, if one is at hand or quickly made, and the game's past is not too
// much for it. Perfect play is worth that moment whatever the time limit, unless a clock is running.
func (b *best) lookUp(ctx context.Context, pos *history.Position, limits ai.Limits) (_ ai.Report, hasTable bool) {
	var patience ai.Limits
	if limits.Clocked {
		patience.Time = limits.Time - limits.Time/4
	}
	ctx, cancel := patience.Context(ctx)
	defer cancel()
	table := b.oracle.Find(ctx, pos.State())
	if table == nil && exact.Instant(pos.State()) {
		table, _ = b.oracle.Build(ctx, pos, func(uint64, float64) {}) // without it, estimates do
	}
	if table == nil {
		return ai.Report{}, false
	}
	report, _ := table.Report(ctx, pos, limits) // which is empty after an error
	return report, true
}

// shareMemory gives the oracle half of the memory, in a game where it may need it,
// and returns the limits that are left.
func shareMemory(oracle *exact.Oracle, game rules.Game, limits ai.Limits) ai.Limits {
	if exact.Listable(game) {
		limits.Memory /= 2
		oracle.Limit(limits.Memory)
	}
	return limits
}

// tabulate builds the table for pos and answers from it. Until then, and with
// any error, its report is the moves of standIn with the progress of the table.
func tabulate(
	ctx context.Context, oracle *exact.Oracle, pos *history.Position, limits ai.Limits,
	standIn ai.Report, progress func(ai.Report),
) (ai.Report, error) {
	table, err := oracle.Build(ctx, pos, func(positions uint64, fraction float64) {
		standIn.Nodes, standIn.Fraction = max(standIn.Nodes, positions), fraction
		if progress != nil {
			progress(standIn)
		}
	})
	if err != nil {
		return standIn, err
	}
	report, err := table.Report(ctx, pos, limits)
	if err != nil {
		return standIn, err
	}
	return report, nil
}
