package gravity

import (
	"context"
	"math"
	"slices"

	"sakiyomi/ai/internal/engines/gravity/board"
	"sakiyomi/ai/internal/engines/gravity/eval"
	"sakiyomi/ai/internal/search"
)

const (
	// maxPly is the longest line that is searched, and maxDepth leaves it room for forced moves.
	maxPly   = 128
	maxDepth = 64
	// pollInterval is the nodes between two looks at the clock: about 0.1 ms.
	pollInterval = 256
)

type score = search.Score

// A frame is a worker's memory for one ply.
type frame struct {
	board.Node
	// turns counts the turns of gravity in a row that led here. Only they can repeat a position.
	turns int
	// line is the best play found from here.
	line   [maxPly]board.Move
	length int
}

// A worker is one thread of a search.
type worker struct {
	*root
	ctx     context.Context
	stack   [maxPly + 1]frame
	ratings ratings
	judge   eval.Evaluator
	// The worker is halted, and its results mean nothing, once its nodes pass budget or the search is over.
	nodes, budget uint64
	halted        bool
}

func newWorker(ctx context.Context, r *root) *worker {
	w := &worker{root: r, ctx: ctx, judge: eval.Evaluator{Net: r.Network}, budget: math.MaxUint64}
	w.stack[0].Node = r.node
	return w
}

// visit counts a node, and reports whether the worker may go on.
func (w *worker) visit() bool {
	w.nodes++
	if w.nodes%pollInterval == 0 {
		w.totalNodes.Add(pollInterval)
		w.halted = w.nodes > w.budget || w.isOver()
	}
	return !w.halted
}

func (w *worker) isOver() bool {
	return search.Expired(w.ctx) || w.Nodes > 0 && w.totalNodes.Load() >= w.Nodes
}

// within runs a task that may take only so many nodes, and reports whether it finished.
func (w *worker) within(nodes uint64, task func()) bool {
	w.budget = w.nodes + nodes
	task()
	finished := !w.halted
	w.budget, w.halted = math.MaxUint64, w.isOver()
	return finished
}

// step sets up the frame after a move at ply. Its node is still to be opened.
func (w *worker) step(ply int, m board.Move) {
	from, to := &w.stack[ply], &w.stack[ply+1]
	to.Position, to.turns, to.length = from.After(m), 0, 0
	if m.IsTurn() {
		to.turns = from.turns + 1
	}
}

// open opens the node at ply. It is settled if the mover wins at once, or if the next soonest win would not beat alpha.
func (w *worker) open(ply int, alpha score) (s score, settled bool) {
	f := &w.stack[ply]
	f.Open(w.node.Shape, f.Position)
	if f.Wins != 0 {
		f.endWith(f.Wins.First())
		return search.WinAt(ply + 1), true
	}
	return search.WinAt(ply + 3), search.WinAt(ply+3) <= alpha
}

// isBarred reports whether the position at ply has stood twice in the game, so that the rules call it a draw.
func (w *worker) isBarred(ply int) bool {
	return w.stack[ply].turns == ply && slices.Contains(w.barred, w.stack[ply].Position)
}

// isCycle reports whether the position at ply has come before in the line below
// the root. If both players want that once, they will want it again.
func (w *worker) isCycle(ply int) bool {
	for earlier := ply - 2; earlier >= max(ply-w.stack[ply].turns, 1); earlier -= 2 {
		if w.stack[earlier].Position == w.stack[ply].Position {
			return true
		}
	}
	return false
}

// drawAt returns the worth of a draw to the player who moves at ply.
func (w *worker) drawAt(ply int) score {
	cost := max(w.contempt-score(contemptPerPly*ply), w.contempt/4)
	if ply%2 == 0 {
		return -cost
	}
	return cost
}

// fallback returns what the mover at ply is sure of without any viable move: a
// draw if a move ends the game so, and else a drop that loses to the reply.
func (w *worker) fallback(ply int) (score, board.Move) {
	f := &w.stack[ply]
	if f.Draws != 0 {
		return w.drawAt(ply), f.endWith(f.Draws.First())
	}
	return search.LossAt(ply + 2), board.NoMove
}

// endWith makes m the whole line.
func (f *frame) endWith(m board.Move) board.Move {
	f.line[0], f.length = m, 1
	return m
}

// follow makes the line m and then that of the next frame.
func (f *frame) follow(m board.Move, next *frame) {
	f.line[0] = m
	f.length = 1 + copy(f.line[1:], next.line[:next.length])
}

// lineAfter returns a copy of the best play that starts with m, the last move searched at the root.
func (w *worker) lineAfter(m board.Move) []board.Move {
	return append([]board.Move{m}, w.stack[1].line[:w.stack[1].length]...)
}
