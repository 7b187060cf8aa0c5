package solutions

import (
	"cmp"
	"context"
	"errors"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/players"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// afterTable is the time for a search of a game whose table ran out of memory.
const afterTable = 10 * time.Second

type engineMaker func(rules.Game, players.Options) (ai.Engine, error)

func newBest(game rules.Game, o players.Options) (ai.Engine, error) {
	return players.New("best", game, o)
}

// solveUntabled does what can be done for a game whose table, tried or not, is too large.
func solveUntabled(
	ctx context.Context, pos *history.Position, home string, limits ai.Limits, tried bool, tooLarge error,
	progress func(Progress),
) (Solution, error) {
	tell := func(p Progress) {
		p.TooLarge = tooLarge
		progress(p)
	}
	tell(Progress{})
	newEngine, within := players.NewSolver, ai.Limits{Memory: limits.Memory, Threads: limits.Threads}
	if tried { // the solver would only try it again
		newEngine, within.Time = newBest, afterTable
	}
	solution, err := prove(ctx, pos, newEngine, within, tell)
	unsaved := keep(home, pos.Game(), solution)
	if errors.Is(err, ai.ErrTooLarge) {
		if err = tooLarge; limits.Time > 0 {
			solution, err = solveWeakly(ctx, pos, home, ai.Report{Moves: solution.Moves}, limits, tooLarge, tell)
		}
	}
	return solution, cmp.Or(unsaved, err)
}

// prove searches a game without a table. That succeeds where it has a solver of its own, or is won quickly.
func prove(
	ctx context.Context, pos *history.Position, newEngine engineMaker, limits ai.Limits, progress func(Progress),
) (Solution, error) {
	engine, err := newEngine(pos.Game(), players.Options{})
	if err != nil {
		return Solution{}, err
	}
	defer ai.Close(engine)
	report, err := engine.Search(ctx, pos, limits, func(r ai.Report) {
		progress(Progress{Positions: r.Nodes, Fraction: r.Fraction})
	})
	if ctx.Err() != nil {
		return Solution{}, ctx.Err()
	}
	if err == nil && !report.Solved() {
		err = ai.ErrTooLarge
	}
	return newSolution(pos.Game(), report, 0), err
}

// keep saves what a search found, if that is a verdict.
func keep(home string, game rules.Game, solution Solution) error {
	if home == "" || solution.Verdict == "" {
		return nil
	}
	return savingError(saveProof(home, game, solution.Moves))
}

// recall answers from a kept proof as the search did.
func recall(game rules.Game, report ai.Report) (Solution, error) {
	if !report.Solved() {
		return newSolution(game, report, 0), ai.ErrTooLarge
	}
	return newSolution(game, report, 0), nil
}
