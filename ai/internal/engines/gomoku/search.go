package gomoku

import (
	"sakiyomi/ai/internal/engines/gomoku/board"
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/search/deepen"
)

// onePly is the depth that a free move costs. A defence against a three costs less, and a block of a four nothing.
const onePly = 2

type node struct {
	deepen.Node
	// threatened says that the opponent would win by force after a move that is no four or defence.
	threatened bool
	known      entry
}

// search is a [deepen.Search]. Once the worker has stopped, the result means nothing.
func (w *worker) search(ply, depth int, alpha, beta score, cut bool) score {
	b, f := &w.board, &w.frames[ply]
	// Four plies to a loss is what any move gets that does not meet a threat.
	n := node{Node: deepen.NewNode(ply, min(max(depth, 0), maxPly), alpha, beta, search.LossAt(ply+4), cut)}
	if s, done := w.playForced(&n); done {
		return s
	}
	n.known = w.table.Probe(b.Hash(), ply)
	if settled := n.known.Bound.Settles(n.known.Score, alpha, beta); settled && !n.Principal &&
		(n.known.Depth >= n.Depth || n.known.Bound.Proves(n.known.Score)) {
		return n.known.Score
	}
	f.static = w.evaluate(ply)
	n.threatened = !b.Moves(b.ToMove().Other(), board.Winning).Empty()
	n.Improving = ply >= 2 && f.static > w.frames[ply-2].static
	if s, done := w.cutEarly(&n); done {
		return s
	}
	if n.known.Bound == 0 || n.known.Score.IsWin() { // otherwise this has failed before
		if s := w.winByFours(ply, board.NoCell, 0); s != 0 {
			w.table.Store(b.Hash(), ply, entry{Move: f.line.Moves()[0], Score: s, Depth: maxPly, Bound: search.AtLeast})
			return s
		}
	}
	if s, done := w.giveUpEarly(&n); done {
		return s
	}
	w.frames[ply+1].killer = board.NoCell
	return w.searchMoves(&n)
}

// playForced scores a node in which a side can win at once or in three plies, or in which there is no choice.
func (w *worker) playForced(n *node) (s score, done bool) {
	b, f := &w.board, &w.frames[n.Ply]
	us := b.ToMove()
	f.line.Clear()
	switch fives, threats := b.Moves(us, board.Completing), b.Moves(us.Other(), board.Completing); {
	case !fives.Empty():
		f.line.End(fives.First())
		return search.WinAt(n.Ply + 1), true
	case w.Stopped || n.Ply >= maxPly || b.Vacant().Empty():
		return 0, true
	case !threats.Empty():
		block := threats.First()
		if threats.Count() > 1 {
			f.line.End(block)
			return search.LossAt(n.Ply + 2), true
		}
		f.static = -w.frames[n.Ply-1].static
		w.play(n.Ply, block)
		s = -w.search(n.Ply+1, n.Depth, -n.Beta, -n.Alpha, !n.Principal && !n.Cut)
		w.takeBack(n.Ply)
		w.extendLine(n.Ply, block)
		return s, true
	case !b.Moves(us, board.Winning).Empty():
		f.line.End(b.Moves(us, board.Winning).First())
		return search.WinAt(n.Ply + 3), true
	}
	// No win from here can beat one that is nearer the root.
	const quickest = 4
	if search.LossAt(n.Ply+quickest) >= n.Beta {
		return search.LossAt(n.Ply + quickest), true
	}
	return search.WinAt(n.Ply + quickest), search.WinAt(n.Ply+quickest) <= n.Alpha
}

func (w *worker) searchMoves(n *node) score {
	f := &w.frames[n.Ply]
	result := entry{Depth: n.Depth, Bound: search.AtMost}
	var failed [24]board.Cell
	failures, listed := 0, false
	f.queue.length = 0
	for c := n.known.Move; ; c = f.queue.next() {
		if c == board.NoCell && !listed {
			w.listMoves(n, n.known.Move)
			c, listed = f.queue.next(), true
		}
		if c == board.NoCell {
			break
		}
		if !w.board.Vacant().Has(c) {
			continue // the table has confused two positions
		}
		n.Tried++
		// Nothing is pruned until some move avoids a loss.
		if n.Best > -asGoodAsWon {
			if !n.threatened && n.Tried > n.enoughMoves() {
				break
			}
			if w.hopeless(n, c) {
				continue
			}
		}
		s := w.try(n, c)
		if w.Stopped {
			return 0
		}
		n.Best = max(n.Best, s)
		if s >= n.Beta {
			result.Move, result.Bound = c, search.AtLeast
			w.learn(n, c, failed[:failures])
			break
		}
		if s > n.Alpha {
			n.Alpha, result.Move, result.Bound = s, c, search.Exactly
			w.extendLine(n.Ply, c)
		} else if failures < len(failed) {
			failed[failures] = c
			failures++
		}
	}
	result.Score = w.conclude(n)
	w.table.Store(w.board.Hash(), n.Ply, result)
	return result.Score
}

// asGoodAsWon and above are for an end that is foreseen but not proved: the fewer stones by then, the larger.
const asGoodAsWon = search.MaxLead - board.Cells

// conclude returns the score of a node whose moves have been searched.
func (w *worker) conclude(n *node) score {
	switch {
	case n.threatened || !n.Best.IsLoss():
		return n.Best
	case n.Tried == 0: // no stone matters any more
		return 0
	}
	return score(w.stones+n.Best.Plies()) - search.MaxLead // the idle cells have not been tried
}

func (w *worker) try(n *node, c board.Cell) score {
	reduction := 0
	if n.Tried > 1 {
		reduction = w.reduction(n, c)
	}
	w.play(n.Ply, c)
	s := n.Descend(w.search, n.Depth-n.cost(), reduction)
	w.takeBack(n.Ply)
	return s
}
