package solutions

import (
	"context"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/search"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// A Guide returns the move that was chosen if that is shown to keep a proved outcome, and otherwise one that is.
// If none is found in the time of the limits, the chosen one stands. It takes one position at a time.
type Guide func(ctx context.Context, pos *history.Position, chosen ai.Evaluation, limits ai.Limits) rules.Move

// Guide returns one for an outcome that a search has proved, and otherwise nil.
// It goes on from that search, as long as its limits have the same memory.
func (p Proof) Guide() Guide {
	if p.prover == nil {
		return nil
	}
	return func(ctx context.Context, pos *history.Position, chosen ai.Evaluation, limits ai.Limits) rules.Move {
		const glance = 50 // parts of the time
		brief, wanted := limits, ai.Win
		brief.Time /= glance
		switch winner, decided := p.Outcome.Winner(); {
		case search.IsWin(chosen), decided && winner != pos.State().ToMove():
			return chosen.Move
		case !decided && p.prover.IsSafe(ctx, pos, chosen.Move, brief):
			return chosen.Move
		case !decided:
			wanted = ai.Draw
		}
		if move, _, ok := p.prover.Secure(ctx, pos, wanted, limits); ok {
			return move
		}
		return chosen.Move
	}
}
