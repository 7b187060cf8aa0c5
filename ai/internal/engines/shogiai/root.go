package shogiai

import (
	"math/rand/v2"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/shogiai/eval"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// plan says how the root is searched.
func (c Config) plan(pos *history.Position, limits ai.Limits) deepen.Plan {
	p, planned := pos.State().(*shogi.Position), noMove
	if c.Formations && limits.Goal == ai.Play {
		planned = formationMove(pos, rand.New(limits.Source(2)))
	}
	plan := deepen.Plan{
		Moves: c.Sight.RootMoves(pos, rules.Move(planned)), Limits: limits,
		Depth: c.Depth, Nodes: c.Nodes, CentipawnsPerLogit: eval.CentipawnsPerLogit(pos.Game()),
	}
	ai.Rank(plan.Moves, limits)
	if limits.Goal == ai.Play {
		plan.Noise = c.Noise
		if len(pos.Moves()) < p.Size() { // a larger board has a longer opening
			plan.Noise += c.OpeningNoise
		}
	}
	plan.Nudge = func(m rules.Move, noise score) score {
		if declinesForNothing(p, shogi.Move(m)) {
			noise = -score(plan.Noise/2) - 1 // below the same move with promotion, where the two come to the same
		}
		if shogi.Move(m) == planned {
			noise += formationBonus + score(c.Habit)
		}
		return noise
	}
	return plan
}

// Try implements [deepen.Tree].
func (w *worker) Try(move rules.Move, depth, nth int, alpha, beta score) score {
	m := shogi.Move(move)
	w.rootDepth = depth
	w.frame(1).line.Clear()
	n := node{Node: deepen.RootNode(depth, nth, alpha, beta)}
	t := trial{move: m, quiet: w.pos.At(m.To()) == shogi.NoPiece, checks: w.pos.GivesCheck(m)}
	t.extension, _ = w.extension(&n, t)
	return w.try(&n, t)
}

// AppendLine implements [deepen.Tree].
func (w *worker) AppendLine(line []rules.Move) []rules.Move {
	for _, m := range w.frame(1).line.Moves() {
		line = append(line, rules.Move(m))
	}
	return line
}
