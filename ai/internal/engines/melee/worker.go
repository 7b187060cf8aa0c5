package melee

import (
	"slices"

	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/history"
	"sakiyomi/rules"
)

type (
	score = search.Score
	table = deepen.Table[rules.Move]
	entry = search.Entry[rules.Move]
)

type state interface {
	rules.State
	rules.Capturer
}

const (
	noMove rules.Move = 0
	// framesBeforeRoot lets any ply look back two.
	framesBeforeRoot = 2
)

// A worker is one thread of the search, with all the memory that it needs.
type worker struct {
	deepen.Meter
	table       *table
	state       state
	frames      [framesBeforeRoot + deepen.MaxPly + 2]frame
	merits      merits
	corrections [2]deepen.Corrections
	// barred holds the hashes of the positions that end the game if they come once more.
	barred []uint64
	// rootDepth is the depth that the root is being searched to.
	rootDepth int
}

// A frame belongs to one ply of the current line.
type frame struct {
	hash       uint64
	endangered bool
	// static is the evaluation, which there is none of in danger.
	static     score
	correction deepen.Correction
	killer     rules.Move
	// excluded is left out, to see how the other moves do without it.
	excluded rules.Move
	// move is being searched, or is noMove for a pass. If it gains nothing, merits are its own.
	move   rules.Move
	merits moveMerits
	undo   rules.Undo

	line  deepen.Line[rules.Move]
	queue queue
}

func (w *worker) frame(ply int) *frame { return &w.frames[framesBeforeRoot+ply] }

func (w *worker) begin(pos *history.Position, barred []uint64) {
	w.state, w.barred = pos.State().Clone().(state), barred
	w.arrive(0)
	w.evaluate(0)
}

// arrive notes the position that a ply starts from.
func (w *worker) arrive(ply int) {
	f := w.frame(ply)
	f.hash = w.state.Hash()
	w.table.Prefetch(f.hash)
	f.endangered = w.state.Endangered()
}

func (w *worker) evaluate(ply int) {
	f := w.frame(ply)
	if f.static = -search.Infinite; !f.endangered {
		traits := w.state.Traits()
		keys := [deepen.Traits]uint64{traits[0], traits[1], traits[2], uint64(w.frame(ply - 1).move)}
		lead := score(w.state.Standing()) + f.correction.Find(&w.corrections[w.state.ToMove()&1], &keys)
		f.static = min(max(lead, -search.MaxLead), search.MaxLead)
	}
}

// play makes a move, which counts as a node, or with noMove passes.
func (w *worker) play(ply int, m rules.Move) {
	f := w.frame(ply)
	if f.move = m; m == noMove {
		f.merits = moveMerits{}
		w.state.Pass()
	} else {
		f.undo = w.state.Play(m)
		w.Count()
	}
	w.arrive(ply + 1)
}

func (w *worker) takeBack(ply int) {
	if f := w.frame(ply); f.move == noMove {
		w.state.Pass()
	} else {
		w.state.Undo(f.move, f.undo)
	}
}

// repeats reports whether a position counts as a draw by repetition.
// Within the search once is enough, since what was best then is best again.
func (w *worker) repeats(ply int) bool {
	hash := w.frame(ply).hash
	for then := ply - 1; then > 0 && w.frame(then).move != noMove; then-- {
		if w.frame(then).hash == hash {
			return true
		}
	}
	return slices.Contains(w.barred, hash)
}

// Try implements [deepen.Tree].
func (w *worker) Try(m rules.Move, depth, nth int, alpha, beta score) score {
	w.rootDepth = depth
	n := node{Node: deepen.RootNode(depth, nth, alpha, beta)}
	return w.try(&n, w.trialOf(0, m))
}

// AppendLine implements [deepen.Tree].
func (w *worker) AppendLine(line []rules.Move) []rules.Move {
	return append(line, w.frame(1).line.Moves()...)
}
