package deepen

import (
	"cmp"
	"fmt"
	"slices"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/network"
	"sakiyomi/ai/internal/search"
	"sakiyomi/rules"
)

// trustedDepth is the least depth that sees simple combinations.
const trustedDepth = 4

// report lists every move in the order of the search, except that proofs go to their ends of the list.
func (r *root) report() ai.Report {
	candidates := slices.Clone(r.candidates)
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Compare(proofIn(b.score), proofIn(a.score))
	})
	report := ai.Report{Nodes: r.Nodes, Depth: r.depth, Moves: make([]ai.Evaluation, len(candidates))}
	ceiling := search.Infinite
	for i, c := range candidates {
		// A deeper search has found the move no better than those before it, whatever its own last score was.
		if !c.score.Decided() && !c.ending.Exact() {
			c.score = min(c.score, ceiling)
		}
		ceiling = c.score
		report.Moves[i] = c.evaluation(r.centipawnsPerLogit)
		if !r.valuesAll && i >= r.lines && !report.Moves[i].Value.Exact() {
			report.Moves[i].Doubtful = !c.score.Decided()
		}
	}
	return report
}

// proofIn returns a score if it is decided, and otherwise 0.
func proofIn(s score) score {
	if s.Decided() {
		return s
	}
	return 0
}

func (c candidate) evaluation(centipawnsPerLogit int) ai.Evaluation {
	e := ai.Evaluation{Move: c.move, Value: c.ending, Line: append([]rules.Move{c.move}, c.continuation...)}
	switch {
	case c.ending.Exact():
	case c.score.Decided():
		// Pruning may hide a shorter win.
		// Only moves that end the game at once are all known, which makes a loss in 2 and a win in 3 exact.
		if e.Value = c.score.Value(1, false); c.score.IsWin() {
			e.Value = c.score.Value(2, false)
		}
		e.Line = e.Line[:min(len(e.Line), max(e.Value.Plies, 1))]
	default:
		lead := int(c.score)
		if centipawnsPerLogit > 0 {
			e.Centipawns, e.View.Details = lead, []string{fmt.Sprintf("%+d cp", lead)}
			lead = lead * network.PointsPerLogit / centipawnsPerLogit
		}
		e.Value, e.Doubtful = ai.EstimateLead(lead), c.depth < trustedDepth
	}
	return e
}
