package shogiai

import (
	"sakiyomi/ai/internal/engines/shogiai/eval"
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/ai/internal/search/hugepages"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

const (
	maxPly = deepen.MaxPly
	// framesBeforeRoot lets any ply look back three.
	framesBeforeRoot = 3

	noMove shogi.Move = 0
)

// A worker is one thread of the search, with all the memory that it needs.
type worker struct {
	deepen.Meter
	table       *table
	evaluator   *eval.Evaluator
	pos         shogi.Position
	past        trail
	frames      [framesBeforeRoot + maxPly + 2]frame
	merits      merits
	corrections [2]deepen.Corrections
	// scratch receives moves from the generator, and sense judges them.
	scratch [rules.MaxMoves]rules.Move
	sense   sense
	// rootDepth is the depth that the root is being searched to.
	rootDepth int
	sight     *search.Sight
}

// A frame belongs to one ply of the current line.
type frame struct {
	sums    eval.Sums
	inCheck bool
	// static is the evaluation, which there is none of in check. It includes the corrections.
	static     score
	correction deepen.Correction
	killers    [2]shogi.Move
	// excluded is left out, to see how the other moves do without it.
	excluded shogi.Move
	// refuted counts the nodes at this ply that have failed high, below the node two plies up.
	refuted int

	// move is being searched, by a mover of that kind. Sequels are the merits of the moves that follow it.
	move    shogi.Move
	mover   shogi.Kind
	quiet   bool
	undo    rules.Undo
	sequels *placements

	line deepen.Line[shogi.Move]
	// survey comes with the evaluation.
	survey      eval.Survey
	queue       queue
	badCaptures [rules.MaxMoves]shogi.Move
}

func newWorker(t *table, evaluator *eval.Evaluator) *worker {
	memory := make([]worker, 1)
	hugepages.Advise(memory) // the merits are megabytes, read at random
	w := &memory[0]
	w.table, w.evaluator = t, evaluator
	return w
}

func (w *worker) frame(ply int) *frame { return &w.frames[framesBeforeRoot+ply] }

func (w *worker) begin(pos *history.Position) {
	w.pos = *pos.State().(*shogi.Position)
	w.past.begin(pos)
	for ply := -framesBeforeRoot; ply < framesBeforeRoot; ply++ {
		f := w.frame(ply)
		w.noteNoMove(f)
		f.static, f.killers, f.refuted = -infinite, [2]shogi.Move{}, 0
	}
	root := w.frame(0)
	root.inCheck = w.pos.InCheck()
	w.evaluator.Count(&root.sums, &w.pos)
	w.evaluate(0)
}

// evaluate fills in the static score of the current ply.
func (w *worker) evaluate(ply int) {
	f := w.frame(ply)
	if f.inCheck {
		f.static = -infinite
		return
	}
	f.static = score(w.evaluator.Evaluate(&w.pos, &f.sums, &f.survey)) + w.correction(ply)
}

func (w *worker) overlooks(m shogi.Move) bool { return w.sight.Overlooks(&w.pos, rules.Move(m)) }

// givesCheck is [shogi.Position.GivesCheck], which the frame's survey mostly spares.
func (w *worker) givesCheck(f *frame, m shogi.Move) bool {
	exposed := f.survey.Exposed[w.pos.ToMove().Other()&1]
	return (f.inCheck || exposed.Meets(m.To().Set().Or(min(m.From(), shogi.NoSquare).Set()))) && w.pos.GivesCheck(m)
}

// play makes a move, which counts as a node. The caller knows whether it checks.
func (w *worker) play(ply int, m shogi.Move, checks bool) {
	f, next, p := w.frame(ply), w.frame(ply+1), &w.pos
	moved, captured := p.Mover(m).Of(p.ToMove()), p.At(m.To())
	f.move, f.mover, f.quiet = m, moved.Kind(), captured == shogi.NoPiece
	f.sequels = w.merits.after(moved, m.To())
	f.undo = p.Play(rules.Move(m))
	w.table.Prefetch(p.Hash())
	next.inCheck = checks
	w.evaluator.Update(&next.sums, &f.sums, p, m, moved, captured)
	w.past.push(p, checks)
	w.Count()
}

func (w *worker) takeBack(ply int) {
	f := w.frame(ply)
	w.past.pop()
	w.pos.Undo(rules.Move(f.move), f.undo)
}

// pass gives the opponent two moves in a row.
func (w *worker) pass(ply int) {
	f, next := w.frame(ply), w.frame(ply+1)
	w.noteNoMove(f)
	next.sums, next.inCheck = f.sums, false
	w.pos.Pass()
	w.table.Prefetch(w.pos.Hash())
	w.past.pushPass(&w.pos)
}

func (w *worker) noteNoMove(f *frame) {
	f.move, f.mover, f.quiet, f.sequels = noMove, shogi.NoKind, false, w.merits.afterPass()
}

func (w *worker) takeBackPass() {
	w.past.pop()
	w.pos.Pass()
}
