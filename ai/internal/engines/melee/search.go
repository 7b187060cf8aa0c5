package melee

import (
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/rules"
)

type node struct {
	deepen.Node
	known entry
	// singularity is the plies by which the table's move is searched deeper, or less deep.
	singularity int
}

// search is a [deepen.Search]. Once the worker has stopped, the result means nothing.
func (w *worker) search(ply, depth int, alpha, beta score, cut bool) score {
	n := node{Node: deepen.NewNode(ply, min(max(depth, 0), deepen.MaxPly), alpha, beta, search.LossAt(ply), cut)}
	if s, done := w.enter(&n); done {
		return s
	}
	if n.Depth == 0 {
		return w.quiesce(&n)
	}
	f := w.frame(ply)
	w.frame(ply + 1).killer = noMove
	n.Improving = !f.endangered && f.static > w.frame(ply-2).static
	w.learnFromEvaluation(ply)
	if !n.Principal && !f.endangered && f.excluded == noMove && !beta.Decided() {
		if s, done := w.cutEarly(&n); done {
			return s
		}
	}
	// With no move to try first the search would be slow. A shallower one finds a move for next time.
	if n.known.Move == noMove && n.Depth >= 4 && (n.Principal || cut) {
		n.Depth--
	}
	if s, done := w.singleOut(&n); done {
		return s
	}
	w.list(&n, w.state.AppendMoves(f.queue.moves[:0]))
	return w.searchMoves(&n)
}

// enter scores a node that needs no search. Otherwise it leaves the node evaluated, with what the table knows.
func (w *worker) enter(n *node) (s score, done bool) {
	f := w.frame(n.Ply)
	f.line.Clear()
	if f.excluded != noMove {
		return 0, false // the node has been entered already
	}
	if w.Stopped || n.Ply >= deepen.MaxPly || w.repeats(n.Ply) {
		return 0, true
	}
	if outcome := w.state.Outcome(); outcome.Over() {
		return search.Ending(outcome.Status, w.state.ToMove(), n.Ply), true
	}
	// No end from here can beat one that is nearer the root.
	if soonest := search.WinAt(n.Ply + 1); soonest <= n.Alpha {
		return soonest, true
	} else if -soonest >= n.Beta {
		return -soonest, true
	}
	n.known = w.table.Probe(f.hash, n.Ply)
	if settled := n.known.Bound.Settles(n.known.Score, n.Alpha, n.Beta); settled && !n.Principal &&
		(n.known.Depth >= n.Depth || n.known.Bound.Proves(n.known.Score)) {
		return n.known.Score, true
	}
	w.evaluate(n.Ply)
	return 0, false
}

// quiesce plays out the captures and the answers to danger beyond the horizon, so that only calm positions are judged.
func (w *worker) quiesce(n *node) score {
	f := w.frame(n.Ply)
	if f.endangered {
		w.list(n, w.state.AppendMoves(f.queue.moves[:0]))
		return w.searchMoves(n)
	}
	if n.Best = n.known.Refine(f.static); n.Best >= n.Beta {
		return n.Best
	}
	n.Alpha = max(n.Alpha, n.Best)
	w.list(n, w.state.AppendCaptures(f.queue.moves[:0]))
	return w.searchMoves(n)
}

// searchMoves tries those of the frame's queue.
func (w *worker) searchMoves(n *node) score {
	f := w.frame(n.Ply)
	result := entry{Depth: n.Depth, Bound: search.AtMost}
	var room [24]rules.Move
	failed := room[:0]
	for m := f.queue.next(); m != noMove; m = f.queue.next() {
		if m == f.excluded {
			continue
		}
		n.Tried++
		t := w.trialOf(n.Ply, m)
		// Nothing is pruned until some move avoids a loss. That is what makes a loss a proof.
		if !n.Best.IsLoss() {
			if n.Depth > 0 && n.Tried >= n.enoughMoves() {
				f.queue.dropQuiets()
			}
			if w.hopeless(n, t) {
				continue
			}
		}
		s := w.try(n, t)
		if w.Stopped {
			return 0
		}
		n.Best = max(n.Best, s)
		if s >= n.Beta {
			result.Move, result.Bound = m, search.AtLeast
			w.learn(n, m, failed)
			break
		}
		if s > n.Alpha {
			n.Alpha, result.Move, result.Bound = s, m, search.Exactly
			f.line.Extend(m, &w.frame(n.Ply+1).line)
		} else if len(failed) < len(room) {
			failed = append(failed, m)
		}
	}
	if result.Score = n.Best; n.Tried > 0 && f.excluded == noMove {
		w.table.Store(f.hash, n.Ply, result)
		w.learnFromResult(n, result)
	}
	return result.Score
}

// A trial is a move about to be searched.
type trial struct {
	move               rules.Move
	gain, yield, merit int
	threatens          bool
}

func (w *worker) trialOf(ply int, m rules.Move) trial {
	return trial{m, w.state.Gain(m), w.state.Yield(m), w.meritsOf(ply, m).sum(), w.state.Threatens(m)}
}

func (w *worker) try(n *node, t trial) score {
	f := w.frame(n.Ply)
	if f.merits = (moveMerits{}); t.gain == 0 {
		f.merits = w.meritsOf(n.Ply, t.move)
	}
	w.play(n.Ply, t.move)
	s := n.Descend(w.search, n.Depth-1+w.extension(n, t), n.reduction(t))
	w.takeBack(n.Ply)
	return s
}
