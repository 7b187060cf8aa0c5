package shogiai

import (
	"encoding/binary"

	"sakiyomi/ai/internal/engines/shogiai/eval"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/rules/shogi"
)

// correction finds the frame's entries, and returns what they add to its evaluation.
// The traits are the hands, the two castles and the last move.
func (w *worker) correction(ply int) score {
	const spread = 0xc2b2ae3d27d4eb4f
	p, last := &w.pos, w.frame(ply-1)
	us, them := p.ToMove()&1, p.ToMove().Other()&1
	own, enemy := p.Hand(us), p.Hand(them)
	return w.frame(ply).correction.Find(&w.corrections[us], &[deepen.Traits]uint64{
		binary.LittleEndian.Uint64(own[:])*spread + binary.LittleEndian.Uint64(enemy[:]),
		eval.CastleKey(p, us), eval.CastleKey(p, them), uint64(last.move.To())*shogi.Kinds + uint64(last.mover),
	})
}

// correct learns from a search, unless that ended in a capture.
func (w *worker) correct(ply int, result entry) {
	if f := w.frame(ply); !f.inCheck && (result.Move == noMove || w.pos.At(result.Move.To()) == shogi.NoPiece) {
		f.correction.Learn(f.static, result.Score, result.Bound, result.Depth)
	}
}
