package shogiai

import (
	"unsafe"

	"sakiyomi/ai/internal/search"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// placements hold a merit for each kind arriving on each square.
type placements [shogi.Kinds][shogi.Squares]merit

// prefetch starts to bring the merits of the unpromoted kinds into the cache.
func (p *placements) prefetch() {
	search.Prefetch(unsafe.Pointer(&p[shogi.Pawn]), uintptr(shogi.King)*unsafe.Sizeof(p[0]))
}

// merits are what a worker has learned about moves.
type merits struct {
	// plain is for quiet moves, and indexed by the side and the move.
	plain [2][1 << 15]merit
	// sequels are indexed by an earlier move's piece and square.
	sequels [2 * shogi.Kinds][shogi.Squares]placements
	// captures are indexed by the side and the victim.
	captures [2][shogi.Kinds]placements
}

func (h *merits) after(pc shogi.Piece, to shogi.Square) *placements { return &h.sequels[pc][to] }
func (h *merits) afterPass() *placements                            { return h.after(shogi.NoPiece, 0) }

// meritOf sums up a quiet move by itself, as a reply to the last move, and as a sequel to the mover's previous one.
func (w *worker) meritOf(ply int, m shogi.Move) int {
	k, to := w.pos.Mover(m), m.To()
	return int(w.merits.plain[w.pos.ToMove()&1][m]) +
		int(w.frame(ply - 1).sequels[k][to]) + int(w.frame(ply - 2).sequels[k][to])
}

func (w *worker) captureMerit(m shogi.Move) *merit {
	p := &w.pos
	return &w.merits.captures[p.ToMove()&1][p.At(m.To()).Kind()][p.At(m.From()).Kind()][m.To()]
}

// credit adjusts the merits of a move that can be played at this ply.
func (w *worker) credit(ply int, m shogi.Move, bonus int) {
	if w.pos.At(m.To()) != shogi.NoPiece {
		w.captureMerit(m).Adjust(bonus)
	} else {
		w.creditQuiet(ply, w.pos.ToMove(), w.pos.Mover(m), m, bonus)
	}
}

// creditLast adjusts those of the move that led to this ply, if it was quiet.
func (w *worker) creditLast(ply, bonus int) {
	if last := w.frame(ply - 1); last.quiet {
		w.creditQuiet(ply-1, w.pos.ToMove().Other(), last.mover, last.move, bonus)
	}
}

func (w *worker) creditQuiet(ply int, side rules.Side, k shogi.Kind, m shogi.Move, bonus int) {
	w.merits.plain[side&1][m].Adjust(bonus)
	w.frame(ply - 1).sequels[k][m.To()].Adjust(bonus)
	w.frame(ply - 2).sequels[k][m.To()].Adjust(bonus)
}

func depthBonus(depth int) int { return min(280*depth-70, 2450) }

// failures are the first moves of a node that did not raise alpha.
type failures struct {
	count int
	moves [40]shogi.Move
}

func (f *failures) add(m shogi.Move) {
	if f.count < len(f.moves) {
		f.moves[f.count] = m
		f.count++
	}
}

// learn notes that a move refuted the opponent's, after others had failed to.
func (w *worker) learn(n *node, refutation trial, failed *failures) {
	if f := w.frame(n.Ply); refutation.quiet && f.killers[0] != refutation.move {
		f.killers = [2]shogi.Move{refutation.move, f.killers[0]}
	}
	bonus := depthBonus(n.Depth)
	w.credit(n.Ply, refutation.move, bonus)
	for _, m := range failed.moves[:failed.count] {
		if refutation.quiet || w.pos.At(m.To()) != shogi.NoPiece {
			w.credit(n.Ply, m, -bonus)
		}
	}
}

// learnFromEvaluation credits the quiet move that led to this ply with what the network thinks that it gained.
func (w *worker) learnFromEvaluation(ply int) {
	const tempo, most = 100, 400
	if last, f := w.frame(ply-1), w.frame(ply); last.quiet && !last.inCheck && !f.inCheck && f.excluded == noMove {
		gained := int(tempo - last.static - f.static)
		w.merits.plain[w.pos.ToMove().Other()&1][last.move].Adjust(min(max(gained, -most), most))
	}
}
