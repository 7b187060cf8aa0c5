package gomoku

import (
	"sakiyomi/ai/internal/engines/gomoku/board"
	"sakiyomi/ai/internal/engines/gomoku/eval"
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/rules"
)

type (
	score = search.Score
	merit = deepen.Merit
	table = deepen.Table[board.Cell]
	entry = search.Entry[board.Cell]
)

const maxPly = 100

// A worker is one thread of the search, with all the memory that it needs.
type worker struct {
	deepen.Meter
	table     *table
	evaluator *eval.Evaluator
	names     *names
	board     board.Board
	frames    [maxPly + 2]frame
	merits    merits
	traits    *[1 << 16]traits
	// stones are on the board at the root.
	stones int
}

// A frame belongs to one ply of the current line.
type frame struct {
	// sums are worked out only when they are needed, and counted says that they have been.
	sums    eval.Sums
	counted bool
	// mark is the length of the board's journal.
	mark   int
	static score
	killer board.Cell
	// move is being searched, or is NoCell for a pass.
	move  board.Cell
	queue queue
	line  deepen.Line[board.Cell]
}

func newWorker(t *table, evaluator *eval.Evaluator) *worker {
	return &worker{table: t, evaluator: evaluator, traits: traitTable()}
}

func (w *worker) begin(scene rules.Scene, exact bool) {
	w.board.Set(scene, exact)
	w.stones = len(scene.Pieces)
	root := &w.frames[0]
	w.evaluator.Count(&root.sums, &w.board)
	root.counted = true
	root.static = w.evaluate(0)
}

// evaluate returns the network's score of the current ply.
func (w *worker) evaluate(ply int) score {
	f := &w.frames[ply]
	if !f.counted {
		last := ply - 1
		for !w.frames[last].counted {
			last--
		}
		w.evaluator.Update(&f.sums, &w.frames[last].sums, w.board.Journal()[w.frames[last].mark:])
		f.counted = true
	}
	return score(w.evaluator.Lead(&f.sums, w.board.ToMove()))
}

// play makes a move, which counts as a node, or with NoCell passes.
func (w *worker) play(ply int, c board.Cell) {
	if c == board.NoCell {
		w.board.Pass()
	} else {
		w.table.Prefetch(w.board.HashAfter(c))
		w.board.Play(c)
		w.Count()
	}
	next := &w.frames[ply+1]
	w.frames[ply].move, next.counted, next.mark = c, false, len(w.board.Journal())
}

func (w *worker) takeBack(ply int) {
	if f := &w.frames[ply]; f.move == board.NoCell {
		w.board.Pass()
	} else {
		w.board.Undo(f.mark)
	}
}

// extendLine makes c, followed by the best line of the next ply, the best line of this one.
func (w *worker) extendLine(ply int, c board.Cell) {
	w.frames[ply].line.Extend(c, &w.frames[ply+1].line)
}
