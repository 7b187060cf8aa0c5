package connect4

import (
	"context"
	"math/rand/v2"
	"slices"

	"sakiyomi/ai"
)

// play proves one best move, chosen at random among equals.
func (a *analysis) play(ctx context.Context) ai.Report {
	columns := rand.New(a.limits.Source(0)).Perm(a.root.board.width)
	score, err := a.prover.solve(ctx, a.root)
	if err != nil {
		return a.report()
	}
	column, err := a.prover.bestMove(ctx, a.root, score, columns)
	if err != nil {
		return a.report()
	}
	chosen := &a.moves[slices.IndexFunc(a.moves, func(m move) bool { return m.column == column })]
	chosen.known = exactly(-score)

	// The chosen move leads even if it loses, and so ranks below mere estimates.
	report := a.report()
	i := slices.IndexFunc(report.Moves, func(e ai.Evaluation) bool { return e.Move == chosen.standIn.Move })
	first := report.Moves[i]
	report.Moves = slices.Insert(slices.Delete(report.Moves, i, i+1), 0, first)
	return report
}
