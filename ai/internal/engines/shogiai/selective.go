package shogiai

import (
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/rules/shogi"
)

// This file decides where the search looks less, or more. Margins are in centipawns, and
// wider than in chess because a capture counts twice: off the board and into the hand.

const (
	// Up to safeDepth, a lead of safeMargin for each ply is trusted to last.
	safeDepth  = 7
	safeMargin = 125
	// surprise is the [deepen.Node.Surprise].
	surprise = 140
)

// cutEarly gives up on a node where the side to move is so far ahead that the opponent will avoid it.
func (w *worker) cutEarly(n *node) (s score, done bool) {
	f := w.frame(n.Ply)
	guess, plies := n.known.Refine(f.static), n.Depth
	if n.Improving {
		plies--
	}
	if n.Depth <= safeDepth && guess-score(safeMargin*plies+safeMargin/4) >= n.Beta {
		return (guess + n.Beta) / 2, true
	}
	// Donninger, "Null move and deep search", 1993. With pieces in hand, having to move is hardly ever a burden.
	if guess >= n.Beta && w.frame(n.Ply-1).move != noMove {
		reduction := 5 + n.Depth/4 + min(int(guess-n.Beta)/300, 2)
		w.pass(n.Ply)
		s = -w.search(n.Ply+1, n.Depth-reduction, -n.Beta, 1-n.Beta, !n.Cut)
		w.takeBackPass()
		if s >= asGoodAsWon {
			return n.Beta, true
		}
		return s, s >= n.Beta
	}
	return 0, false
}

// enoughMoves is the number of moves after which the remaining quiet ones are left out.
func (n *node) enoughMoves() int {
	if n.Improving || n.Principal {
		return 9 + 9*n.Depth*n.Depth/8
	}
	return 5 + 9*n.Depth*n.Depth/16
}

// hopeless reports whether a move is too unlikely to raise alpha
// to be searched (Heinz, "Extended futility pruning", 1998).
func (w *worker) hopeless(n *node, t trial) bool {
	const (
		futileDepth   = 6
		futileBase    = 80
		futileMargin  = 130  // a ply
		sacrifice     = 450  // a ply, for a check or a capture
		demerit       = 3800 // a ply
		quietGiveaway = 55   // times the square of the depth
		evasions      = 2    // a ply, and as many besides
	)
	p, f := &w.pos, w.frame(n.Ply)
	if declinesForNothing(p, t.move) || t.quiet && f.inCheck && n.Tried > evasions*(n.Depth+1) {
		return true
	}
	if !t.quiet || t.checks {
		return !w.yields(f, t.move, score(-sacrifice*n.Depth))
	}
	if t.merit < -demerit*n.Depth {
		return true
	}
	depth := max(n.Depth-1-w.reduction(n, t), 0)
	if !f.inCheck && depth <= futileDepth && f.static+gain(p, t.move)+score(futileBase+futileMargin*depth) <= n.Alpha {
		return true
	}
	return !w.yields(f, t.move, score(-quietGiveaway*depth*depth))
}

// declinesForNothing reports whether m leaves unpromoted a piece that would only gain by promotion.
// That pays only to get round the ban on mating with a dropped pawn.
func declinesForNothing(p *shogi.Position, m shogi.Move) bool {
	if m.IsDrop() || m.IsPromotion() {
		return false
	}
	k, zone := p.Mover(m), p.Zone(p.ToMove())
	return (k == shogi.Pawn || k == shogi.Bishop || k == shogi.Rook) && (zone.Has(m.To()) || zone.Has(m.From()))
}

// reduction returns by how many plies a late move is searched less deeply at first.
func (w *worker) reduction(n *node, t trial) int {
	const ply = 1024
	r := 2*ply/3 + deepen.Lateness(n.Depth, n.Tried)*17/32 - t.merit*ply/deepen.MaxMerit
	if !t.quiet {
		r -= 3 * ply / 2
	}
	if n.Principal {
		r -= ply
	}
	if n.Cut {
		r += ply
	}
	if !n.Improving {
		r += ply / 3
	}
	if n.Ply > 0 && w.frame(n.Ply+1).refuted > 2 {
		r += 2 * ply / 3
	}
	return max(r/ply, 0)
}

var singular = deepen.Singular{LeastDepth: 5, MarginPerPly: 12}

// extension returns the plies to add for a check that loses nothing, or for a singular move. In finding
// that out it may see that several moves reach beta, and then the node needs no more search.
func (w *worker) extension(n *node, t trial) (plies int, severalRefute bool) {
	if n.Ply >= 2*w.rootDepth {
		return 0, false // checks can go on for very long in shogi
	}
	if known := n.known; t.move == known.Move {
		if bar, worthIt := n.SingularBar(singular, known.Score, known.Bound, known.Depth); worthIt {
			f := w.frame(n.Ply)
			f.excluded = t.move
			others := w.search(n.Ply, (n.Depth-1)/2, bar-1, bar, n.Cut)
			f.excluded = noMove
			if plies, severalRefute = n.Singularity(known.Score, bar, others); plies != 0 || severalRefute {
				return plies, severalRefute
			}
		}
	}
	if t.checks && (n.Principal || n.Tried == 1) && exchangeYields(&w.pos, t.move, 0) {
		return 1, false
	}
	return 0, false
}
