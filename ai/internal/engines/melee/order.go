package melee

import (
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/rules"
)

// list ranks the moves in the frame's queue: the table's move, gains that hold, the killer, and the rest by merit.
func (w *worker) list(n *node, moves []rules.Move) {
	const safeThreat, killer, gaining, known = deepen.MaxMerit, 5 * deepen.MaxMerit, 6 * deepen.MaxMerit, 1 << 28
	f := w.frame(n.Ply)
	f.queue.length = len(moves)
	for i, m := range moves {
		priority := &f.queue.priorities[i]
		switch gain := w.state.Gain(m); {
		case m == n.known.Move:
			*priority = urgent(known)
		case gain > 0 && w.state.Yield(m) >= 0:
			*priority = urgent(gaining + gain)
		case m == f.killer:
			*priority = urgent(killer)
		case gain > 0:
			*priority = urgent(w.meritsOf(n.Ply, m).sum())
		case w.state.Threatens(m) && w.state.Yield(m) >= 0:
			*priority = urgent(w.meritsOf(n.Ply, m).sum() + safeThreat)
		default:
			*priority = quiet(w.meritsOf(n.Ply, m).sum())
		}
	}
}

// A priority is a rank, and below that a bit for a move that is tried however late it comes.
type priority int32

func quiet(rank int) priority  { return priority(rank << 1) }
func urgent(rank int) priority { return quiet(rank) | 1 }

// A queue yields moves by priority. Picking one at a time beats sorting, because most are left early.
type queue struct {
	length     int
	moves      [rules.MaxMoves]rules.Move
	priorities [rules.MaxMoves]priority
}

// next returns noMove when there are no more.
func (q *queue) next() rules.Move {
	if q.length == 0 {
		return noMove
	}
	best := 0
	for i, priority := range q.priorities[:q.length] {
		if priority > q.priorities[best] {
			best = i
		}
	}
	m := q.moves[best]
	q.length--
	q.moves[best], q.priorities[best] = q.moves[q.length], q.priorities[q.length]
	return m
}

// dropQuiets leaves out the quiet moves that are still to come.
func (q *queue) dropQuiets() {
	kept := 0
	for i, priority := range q.priorities[:q.length] {
		if priority&1 == 1 {
			q.moves[kept], q.priorities[kept] = q.moves[i], priority
			kept++
		}
	}
	q.length = kept
}
