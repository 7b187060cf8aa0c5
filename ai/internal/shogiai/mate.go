package shogiai

import (
	"sakiyomi/ai/internal/shogiai/eval"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// mateInOne looks for a mate from a square next to the king, or by a dropped knight. It picks
// candidates by what each side attacks, so it misses a few mates, and plays each, so it invents none.
func (w *worker) mateInOne(control *[2]eval.Control) shogi.Move {
	p := &w.pos
	us, them := p.ToMove(), p.ToMove().Other()
	king := p.King(them)
	if king == shogi.NoSquare {
		return noMove
	}
	ours, theirs := &control[us&1], &control[them&1]
	ring := shogi.Attacks(shogi.King.Of(them), king, shogi.Bitboard{}).And(p.Board())
	escapes := ring.Minus(p.Pieces(them)).Minus(ours.Once)
	seeThrough, hand := p.Occupied().Minus(king.Set()), p.Hand(us)
	traps := func(k shogi.Kind, m shogi.Move) bool {
		attacks := shogi.Attacks(k.Of(us), m.To(), seeThrough)
		return attacks.Has(king) && escapes.Minus(attacks).Empty() && w.mates(m)
	}

	for b := ring.And(ours.Once).Minus(theirs.Once).Minus(p.Pieces(us)); !b.Empty(); b = b.Rest() {
		to := b.First()
		for _, k := range [...]shogi.Kind{shogi.Gold, shogi.Silver, shogi.Rook, shogi.Bishop, shogi.Lance} {
			if m := shogi.DropMove(k, to); hand[k] > 0 && p.At(to) == shogi.NoPiece && traps(k, m) {
				return m
			}
		}
		if !ours.Twice.Has(to) {
			continue
		}
		for movers := p.Attackers(to, us, p.Occupied()); !movers.Empty(); movers = movers.Rest() {
			k, m := p.At(movers.First()).Kind(), shogi.BoardMove(movers.First(), to)
			if k.Promotable() && traps(k.Promoted(), m.Promoting()) {
				return m.Promoting()
			}
			if traps(k, m) {
				return m
			}
		}
	}
	if hand[shogi.Knight] > 0 && escapes.Empty() {
		for b := shogi.Attacks(shogi.Knight.Of(them), king, seeThrough).Minus(theirs.Once); !b.Empty(); b = b.Rest() {
			if m := shogi.DropMove(shogi.Knight, b.First()); w.mates(m) {
				return m
			}
		}
	}
	return noMove
}

// mates reports whether m is legal and leaves no reply.
func (w *worker) mates(m shogi.Move) bool {
	if !w.pos.Allows(m) {
		return false
	}
	undo := w.pos.Play(rules.Move(m))
	replies := w.pos.AppendMoves(w.scratch[:0])
	w.pos.Undo(rules.Move(m), undo)
	return len(replies) == 0
}
