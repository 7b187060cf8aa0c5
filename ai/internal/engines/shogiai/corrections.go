package shogiai

import (
	"encoding/binary"

	"sakiyomi/ai/internal/engines/shogiai/eval"
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/rules/shogi"
)

// The things that positions may have in common, and that the network may misjudge in them all.
const (
	byHands = iota
	byOwnCastle
	byEnemyCastle
	byLastMove
	likenesses
)

const correctionBits = 13

// corrections hold how much better than its evaluation a position has lately turned out,
// for each side to move and for each thing that it may share with others.
type corrections [2][likenesses][1 << correctionBits]merit

// correction finds the frame's entries, and returns what they add to its evaluation.
func (w *worker) correction(ply int) (total score) {
	const (
		spread, otherSpread = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f
		meritsPerPoint      = 48
	)
	p, f := &w.pos, w.frame(ply)
	us, them := p.ToMove()&1, p.ToMove().Other()&1
	own, enemy := p.Hand(us), p.Hand(them)
	for likeness, key := range [likenesses]uint64{
		byHands:       binary.LittleEndian.Uint64(own[:])*otherSpread + binary.LittleEndian.Uint64(enemy[:]),
		byOwnCastle:   eval.CastleKey(p, us),
		byEnemyCastle: eval.CastleKey(p, them),
		byLastMove:    uint64(w.frame(ply-1).move.To())*shogi.Kinds + uint64(w.frame(ply-1).mover),
	} {
		f.corrections[likeness] = &w.corrections[us][likeness][key*spread>>(64-correctionBits)]
		total += score(*f.corrections[likeness])
	}
	return total / meritsPerPoint
}

// correct learns from a search, if it shows on which side of the evaluation the truth lies.
func (w *worker) correct(ply int, result entry) {
	f := w.frame(ply)
	shown := result.Score > f.static && result.Bound&search.AtLeast != 0 ||
		result.Score < f.static && result.Bound&search.AtMost != 0
	if f.inCheck || !shown || result.Move != noMove && w.pos.At(result.Move.To()) != shogi.NoPiece {
		return
	}
	const most = deepen.MaxMerit / 4
	bonus := min(max(int(result.Score-f.static)*result.Depth/2, -most), most)
	for _, c := range f.corrections {
		c.Adjust(bonus)
	}
}
