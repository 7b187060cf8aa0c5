package shogiai

import (
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/rules/shogi"
)

type node struct {
	deepen.Node
	known entry
}

// search is a [deepen.Search]. Once the worker has stopped, the result means nothing.
func (w *worker) search(ply, depth int, alpha, beta score, cut bool) score {
	if depth <= 0 {
		return w.quiesce(ply, 0, alpha, beta)
	}
	f := w.frame(ply)
	n := node{Node: deepen.NewNode(ply, min(depth, maxPly), alpha, beta, -infinite, cut)}
	n.Surprise = surprise
	if s, done := w.enter(&n); done {
		return s
	}
	w.frame(ply+1).killers, w.frame(ply+2).refuted = [2]shogi.Move{}, 0
	w.learnFromEvaluation(ply)
	n.Improving = !f.inCheck && f.static > w.frame(ply-2).static
	if !n.Principal && !f.inCheck && f.excluded == noMove && !beta.Decided() {
		if s, done := w.cutEarly(&n); done {
			return s
		}
	}
	// With no move to try first the search would be slow. A shallower one finds a move for next time.
	if n.known.Move == noMove && n.Depth >= 4 && (n.Principal || cut) {
		n.Depth--
	}
	return w.searchMoves(&n)
}

// enter scores a node that needs no search. Otherwise it leaves the node evaluated, with what the table knows.
func (w *worker) enter(n *node) (s score, done bool) {
	p, f := &w.pos, w.frame(n.Ply)
	f.line.Clear()
	if f.excluded != noMove {
		return 0, false // the node has been entered already
	}
	if s, found := w.past.cycle(p); found {
		return s, true
	}
	if w.Stopped || n.Ply >= maxPly {
		return 0, true
	}
	// No mate from here can beat one that is nearer the root.
	if search.LossAt(n.Ply) >= n.Beta {
		return search.LossAt(n.Ply), true
	}
	if search.WinAt(n.Ply) <= n.Alpha {
		return search.WinAt(n.Ply), true
	}
	n.known = w.table.Probe(p.Hash(), n.Ply)
	if !n.Principal && settles(n.known, n.Beta) && (n.known.Depth >= n.Depth || proves(n.known, n.Beta)) {
		return n.known.Score, true
	}
	w.evaluate(n.Ply)
	if f.inCheck {
		return 0, false
	}
	entered := p.Zone(p.ToMove()).Meets(p.King(p.ToMove()).Set()) // spares nearly every node two calls
	if entered && p.CanDeclare() {
		return search.WinAt(n.Ply), true
	}
	if m := w.mateInOne(&f.survey); m != noMove && !w.overlooks(m) {
		f.line.End(m)
		win := search.WinAt(n.Ply + 1)
		w.table.Store(p.Hash(), n.Ply, entry{Move: m, Score: win, Depth: n.Depth, Bound: search.Exactly})
		return win, true
	}
	if entered && p.CanDeclareDraw() { // the moves are searched only for something better
		n.Best, n.Alpha = 0, max(n.Alpha, 0)
		return 0, n.Beta <= 0
	}
	return 0, false
}

func (w *worker) searchMoves(n *node) score {
	p, f := &w.pos, w.frame(n.Ply)
	moves := picker{ply: n.Ply, hint: n.known.Move}
	result := entry{Depth: n.Depth, Bound: search.AtMost}
	var failed failures
	for m := moves.next(w); m != noMove; m = moves.next(w) {
		if m == f.excluded || w.overlooks(m) {
			continue
		}
		n.Tried++
		t := trial{move: m, quiet: p.At(m.To()) == shogi.NoPiece, checks: w.givesCheck(f, m)}
		if t.quiet {
			t.merit = moves.merit(w, m)
		}
		// Nothing is pruned until some move avoids a loss. That is what makes a mate score a proof.
		if !n.Best.IsLoss() {
			moves.skipQuiets = n.Tried >= n.enoughMoves()
			if w.hopeless(n, t) {
				continue
			}
		}
		var severalRefute bool
		if t.extension, severalRefute = w.extension(n, t); severalRefute {
			return n.Beta
		}
		s := w.try(n, t)
		if w.Stopped {
			return 0
		}
		n.Best = max(n.Best, s)
		if s >= n.Beta {
			result.Move, result.Bound = m, search.AtLeast
			f.refuted++
			w.learn(n, t, &failed)
			break
		}
		if s > n.Alpha {
			n.Alpha, result.Move, result.Bound = s, m, search.Exactly
			f.line.Extend(m, &w.frame(n.Ply+1).line)
		} else {
			failed.add(m)
		}
	}
	result.Score = max(n.Best, search.LossAt(n.Ply))
	if f.excluded == noMove {
		w.table.Store(p.Hash(), n.Ply, result)
		w.correct(n.Ply, result)
		if result.Bound == search.AtMost {
			w.creditLast(n.Ply, depthBonus(n.Depth)/2)
		}
	}
	return result.Score
}

// A trial is a move about to be searched.
type trial struct {
	move          shogi.Move
	quiet, checks bool
	merit         int
	// extension is the plies that it is searched deeper.
	extension int
}

func (w *worker) try(n *node, t trial) score {
	w.play(n.Ply, t.move, t.checks)
	s := n.Descend(w.search, n.Depth-1+t.extension, w.reduction(n, t))
	w.takeBack(n.Ply)
	return s
}
