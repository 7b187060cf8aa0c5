package gomoku

import (
	"sakiyomi/ai/internal/engines/gomoku/board"
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/search/deepen"
)

// This file decides where the search looks less.

// cutEarly gives up on a node where the side to move is so far ahead that the opponent will avoid it.
func (w *worker) cutEarly(n *node) (s score, done bool) {
	const (
		safeDepth  = 8 * onePly
		safeMargin = 70 // for each unit of depth
	)
	static := w.frames[n.Ply].static
	if n.Depth == 0 {
		return static, static >= n.Beta
	}
	if n.Principal || n.threatened || n.Beta <= -asGoodAsWon {
		return 0, false
	}
	if n.Depth <= safeDepth && static-score(safeMargin*n.Depth) >= n.Beta {
		return (static + n.Beta) / 2, true
	}
	// A stone more never harms, but for a sixth where five must be exact. So a pass shows the least that a move gets.
	if static >= n.Beta && n.Depth >= 3*onePly && w.frames[n.Ply-1].move != board.NoCell {
		w.play(n.Ply, board.NoCell)
		s = -w.search(n.Ply+1, n.Depth-3*onePly-n.Depth/4, -n.Beta, 1-n.Beta, !n.Cut)
		w.takeBack(n.Ply)
		return min(s, max(n.Beta, static)), s >= n.Beta
	}
	return 0, false
}

// giveUpEarly ends a node at the horizon, and one near it that is too far behind to catch up.
func (w *worker) giveUpEarly(n *node) (s score, done bool) {
	const (
		hopelessDepth  = 2 * onePly
		hopelessMargin = 200 // for each unit of depth
	)
	static := w.frames[n.Ply].static
	if n.Depth == 0 {
		if n.known.Bound == 0 {
			w.table.Store(w.board.Hash(), n.Ply, entry{Score: static, Bound: search.Exactly})
		}
		return static, true
	}
	return static, !n.Principal && n.Depth <= hopelessDepth && static+score(hopelessMargin*n.Depth) <= n.Alpha
}

// cost returns the depth that a move of the node uses up.
func (n *node) cost() int {
	if n.threatened {
		return onePly / 2
	}
	return onePly
}

// enoughMoves is the number of moves after which the others are left out.
func (n *node) enoughMoves() int {
	if n.Improving || n.Principal {
		return 4 + n.Depth + n.Depth*n.Depth/8
	}
	return 3 + n.Depth/2 + n.Depth*n.Depth/12
}

// hopeless reports whether a move is a four that builds nothing, near the horizon. It only puts things off.
func (w *worker) hopeless(n *node, c board.Cell) bool {
	return n.Depth <= 4*onePly && w.isBareFour(c)
}

func (w *worker) isBareFour(c board.Cell) bool {
	us, shapes := w.board.ToMove()&1, w.board.Shapes(c)
	own := w.traits[shapes.Of(us)]
	return own.strongest == board.Four && own.second < board.OpenTwo && w.traits[shapes.Of(us^1)].strongest < board.Three
}

// reduction returns how much less deeply a late move is searched at first.
func (w *worker) reduction(n *node, c board.Cell) int {
	const unit = 1024
	r := deepen.Lateness(n.Depth/onePly+1, n.Tried)
	byCell, byShape, _ := w.meritsOf(c)
	r -= int(*byCell+*byShape) * unit / deepen.MaxMerit
	if n.Principal {
		r -= unit
	}
	if n.Cut {
		r += 2 * unit
	}
	if w.isBareFour(c) {
		r += 2 * unit
	}
	return max(r/unit, 0)
}
