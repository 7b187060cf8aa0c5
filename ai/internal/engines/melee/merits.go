package melee

import (
	"sakiyomi/ai/internal/search"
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

// moveMerits are those of one move. The zero value stands for a move that has none.
type moveMerits struct{ plain, reply, sequel *deepen.Merit }

func (w *worker) meritsOf(ply int, m rules.Move) moveMerits {
	us := w.state.ToMove() & 1
	return moveMerits{
		&w.merits.plain[us][uint16(m)],
		&w.merits.sequels[us][0][slot(w.frame(ply-1).move)][slot(m)],
		&w.merits.sequels[us][1][slot(w.frame(ply-2).move)][slot(m)],
	}
}

func (m moveMerits) sum() int { return int(*m.plain) + int(*m.reply) + int(*m.sequel) }

func (m moveMerits) credit(bonus int) {
	if m.plain != nil {
		m.plain.Adjust(bonus)
		m.reply.Adjust(bonus)
		m.sequel.Adjust(bonus)
	}
}

func depthBonus(depth int) int { return min(160*depth, 1400) }

// learn notes that a move refuted the opponent's, after others had failed to.
func (w *worker) learn(n *node, refutation rules.Move, failed []rules.Move) {
	if n.Depth == 0 || w.state.Gain(refutation) > 0 {
		return
	}
	w.frame(n.Ply).killer = refutation
	w.meritsOf(n.Ply, refutation).credit(depthBonus(n.Depth))
	for _, m := range failed {
		w.meritsOf(n.Ply, m).credit(-depthBonus(n.Depth) / 2)
	}
}

// learnFromResult corrects the evaluation, and credits a move to which there was no good answer.
func (w *worker) learnFromResult(n *node, result entry) {
	f := w.frame(n.Ply)
	if n.Depth == 0 {
		return
	}
	if !f.endangered && (result.Move == noMove || w.state.Gain(result.Move) == 0) {
		f.correction.Learn(f.static, result.Score, result.Bound, n.Depth)
	}
	if result.Bound == search.AtMost {
		w.frame(n.Ply - 1).merits.credit(depthBonus(n.Depth) / 2)
	}
}

// learnFromEvaluation credits the quiet move that led to this ply with what it seems to have gained.
func (w *worker) learnFromEvaluation(ply int) {
	const tempo, most = 60, 400
	last, f := w.frame(ply-1), w.frame(ply)
	if last.merits.plain != nil && !last.endangered && !f.endangered && f.excluded == noMove {
		last.merits.plain.Adjust(min(max(int(tempo-last.static-f.static), -most), most))
	}
}
