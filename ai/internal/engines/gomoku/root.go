package gomoku

import (
	"cmp"
	"slices"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/gomoku/board"
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// rootMoves returns the moves to search, the likeliest first. In play it sets aside those that are far from all stones.
func (w *worker) rootMoves(pos *history.Position, limits ai.Limits) (searched, aside []ai.Evaluation) {
	moves, lively := search.RootMoves(pos), w.livelyCells()
	for _, e := range moves {
		if limits.Goal == ai.Play && !lively.Empty() && !lively.Has(w.names.cells[e.Move]) {
			e.Value = ai.Estimate(0)
			aside = append(aside, e)
		} else {
			searched = append(searched, e)
		}
	}
	ai.Rank(searched, limits)
	slices.SortStableFunc(searched, func(a, b ai.Evaluation) int {
		return cmp.Compare(w.priority(w.names.cells[b.Move]), w.priority(w.names.cells[a.Move]))
	})
	return searched, aside
}

// Try implements [deepen.Tree].
func (w *worker) Try(m rules.Move, depth, nth int, alpha, beta score) score {
	n := node{Node: deepen.RootNode(depth*onePly, nth, alpha, beta)}
	n.threatened = !w.board.Moves(w.board.ToMove().Other(), board.Winning).Empty()
	return w.try(&n, w.names.cells[m])
}

// AppendLine implements [deepen.Tree].
func (w *worker) AppendLine(line []rules.Move) []rules.Move {
	for _, c := range w.frames[1].line.Moves() {
		line = append(line, w.names.moves[c])
	}
	return line
}
