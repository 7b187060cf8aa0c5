package solutions

import (
	"context"
	"math"
	"runtime/debug"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/solve/weak"
	"sakiyomi/ai/players"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// solveWeakly adds the outcome to what is known of the first moves, and keeps its proof.
func solveWeakly(
	ctx context.Context, pos *history.Position, home string, known ai.Report, limits ai.Limits, tooLarge error,
	progress func(Progress),
) (Solution, error) {
	game := pos.Game()
	_, kept := loadOutcome(home, game)
	p := newProving(pos, players.Options{Home: home}, limits, func(p Proof) {
		progress(Progress{Positions: p.Report.Nodes, Weak: true})
	})
	if prover := p.recall(); p.Outcome == rules.Ongoing {
		p.search(ctx, prover, limits.Time)
		defer debug.FreeOSMemory()
	}
	if ctx.Err() != nil {
		return Solution{}, ctx.Err()
	}
	report := weak.Merge(ai.Report{Moves: weak.Complete(known.Moves, pos)}, p.Report)
	if p.Outcome == rules.Ongoing {
		solution, seconds := newSolution(game, report, 0), int(math.Ceil(limits.Time.Seconds()))
		if solution.Outcome != rules.Ongoing {
			return solution, tooLarge
		}
		return solution, words.Errorf("%w; no proof of who wins was found in %d s", tooLarge, seconds)
	}
	if p.Outcome == rules.Draw { // estimates may rank above the move that is known to draw
		report.Moves = weak.Prefer(report.Moves, p.Report.Moves[0].Move)
	}
	message := Say(game, p.Outcome)
	solution := Solution{
		Verdict: message.String(), Message: message, Moves: report.Moves, Outcome: p.Outcome, Weak: true,
	}
	if home == "" || kept {
		return solution, nil
	}
	return solution, p.Keep(ctx, game, home)
}
