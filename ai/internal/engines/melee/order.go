package melee

import (
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/rules"
)

const slotBits = 9

// slot hashes a move, which is opaque.
func slot(m rules.Move) uint32 { return uint32(m) * 0x9e3779b1 >> (32 - slotBits) }

// merits are kept for each side's moves by themselves, and after each move of the two plies before.
type merits struct {
	plain   [2][1 << 16]deepen.Merit
	sequels [2][2][1 << slotBits][1 << slotBits]deepen.Merit
}

func (w *worker) meritsOf(ply int, m rules.Move) (plain, reply, sequel *deepen.Merit) {
	us := w.state.ToMove() & 1
	return &w.merits.plain[us][uint16(m)],
		&w.merits.sequels[us][0][slot(w.frame(ply-1).move)][slot(m)],
		&w.merits.sequels[us][1][slot(w.frame(ply-2).move)][slot(m)]
}

func (w *worker) meritOf(ply int, m rules.Move) int {
	plain, reply, sequel := w.meritsOf(ply, m)
	return int(*plain) + int(*reply) + int(*sequel)
}

// learn notes that a move refuted the opponent's, after others had failed to.
func (w *worker) learn(n *node, refutation rules.Move, failed []rules.Move) {
	if n.Depth == 0 || w.state.Gain(refutation) > 0 {
		return
	}
	credit := func(m rules.Move, bonus int) {
		plain, reply, sequel := w.meritsOf(n.Ply, m)
		plain.Adjust(bonus)
		reply.Adjust(bonus)
		sequel.Adjust(bonus)
	}
	bonus := min(160*n.Depth, 1400)
	w.frame(n.Ply).killer = refutation
	credit(refutation, bonus)
	for _, m := range failed {
		credit(m, -bonus/2)
	}
}

// list ranks the moves in the frame's queue: the table's move, gains that hold, the killer, and the rest by merit.
func (w *worker) list(n *node, moves []rules.Move) {
	const killer, gaining, known = 4 * deepen.MaxMerit, 5 * deepen.MaxMerit, 1 << 30
	f := w.frame(n.Ply)
	f.queue.length = len(moves)
	for i, m := range moves {
		priority := &f.queue.priorities[i]
		switch gain := w.state.Gain(m); {
		case m == n.known.Move:
			*priority = known
		case gain > 0 && w.state.Yield(m) >= 0:
			*priority = int32(gaining + gain)
		case m == f.killer:
			*priority = killer
		default:
			*priority = int32(w.meritOf(n.Ply, m))
		}
	}
}

// A queue yields moves by priority. Picking one at a time beats sorting, because most are left early.
type queue struct {
	length     int
	moves      [rules.MaxMoves]rules.Move
	priorities [rules.MaxMoves]int32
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
