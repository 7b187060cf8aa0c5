package melee

import "sakiyomi/ai/internal/search/deepen"

// This file decides where the search looks less, or more. A pawn is about 100, and twice that if it changes hands.

// cutEarly gives up on a node where the side to move is so far ahead that the opponent will avoid it.
func (w *worker) cutEarly(n *node) (s score, done bool) {
	const (
		safeDepth  = 6
		safeMargin = 170 // a ply
	)
	static := n.known.Refine(w.frame(n.Ply).static)
	if n.Depth <= safeDepth && static-score(safeMargin*n.Depth) >= n.Beta {
		return (static + n.Beta) / 2, true
	}
	if static < n.Beta || n.Depth < 2 || w.frame(n.Ply-1).move == noMove || !w.state.MovesFreely() {
		return 0, false
	}
	w.play(n.Ply, noMove)
	s = -w.search(n.Ply+1, n.Depth-4-n.Depth/4, -n.Beta, 1-n.Beta, !n.Cut)
	w.takeBack(n.Ply)
	return min(s, static), s >= n.Beta
}

// hopeless reports whether a move is too unlikely to raise alpha to be searched.
func (w *worker) hopeless(n *node, t trial) bool {
	const (
		futileDepth  = 5
		futileBase   = 200
		futileMargin = 150  // a ply
		sacrifice    = 400  // a ply, for a threat to the king or a capture
		demerit      = 2500 // a ply
		giveaway     = 60   // times the square of the depth
	)
	f := w.frame(n.Ply)
	if n.Depth == 0 && f.endangered {
		return t.yield < 0 || t.gain == 0 && n.Tried > 2
	}
	if t.threatens || t.gain > 0 && n.Depth > 0 {
		return t.yield < -sacrifice*n.Depth
	}
	if t.merit < -demerit*n.Depth && n.Depth > 0 {
		return true
	}
	depth := max(n.Depth-1-n.reduction(t), 0)
	futile := !f.endangered && depth <= futileDepth && f.static+score(t.gain+futileBase+futileMargin*depth) <= n.Alpha
	return futile || t.yield < -giveaway*depth*depth
}

// enoughMoves is the number of moves after which the remaining quiet ones are left out.
func (n *node) enoughMoves() int {
	if n.Improving || n.Principal {
		return 5 + 3*n.Depth*n.Depth/2
	}
	return 3 + 3*n.Depth*n.Depth/4
}

// reduction returns by how many plies a late move is searched less deeply at first.
func (n *node) reduction(t trial) int {
	const ply = 1024
	r := ply/2 + deepen.Lateness(n.Depth, n.Tried)/2 - t.merit*ply/deepen.MaxMerit
	if t.gain > 0 || t.threatens {
		r -= ply
	}
	if n.Principal {
		r -= ply
	}
	if n.Cut {
		r += ply
	}
	if !n.Improving {
		r += ply / 2
	}
	return max(r/ply, 0)
}

// extension adds plies for a singular move, and one for a likely threat to the king that loses nothing.
func (w *worker) extension(n *node, t trial) int {
	switch {
	case n.Depth == 0 || n.Ply >= 2*w.rootDepth:
	case t.move == n.known.Move && n.singularity != 0:
		return n.singularity
	case t.threatens && t.yield >= 0 && (n.Principal || n.Tried == 1):
		return 1
	}
	return 0
}

var singular = deepen.Singular{LeastDepth: 6, MarginPerPly: 8}

// singleOut finds whether the table's move is far better than all others. If instead
// several moves reach beta, the node needs no more search.
func (w *worker) singleOut(n *node) (s score, done bool) {
	bar, worthIt := n.SingularBar(singular, n.known.Score, n.known.Bound, n.known.Depth)
	if !worthIt || n.known.Move == noMove || n.Ply >= 2*w.rootDepth {
		return 0, false
	}
	f := w.frame(n.Ply)
	f.excluded = n.known.Move
	others := w.search(n.Ply, (n.Depth-1)/2, bar-1, bar, n.Cut)
	f.excluded = noMove
	n.singularity, done = n.Singularity(n.known.Score, bar, others)
	return n.Beta, done
}
