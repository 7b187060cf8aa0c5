package shogiai

import (
	"sakiyomi/ai/internal/shogiai/eval"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// mateInOne looks for a mate from a square next to the king, or by a dropped knight. It picks
// candidates by what each side attacks, so it misses a few mates, and plays each, so it invents none.
func (w *worker) mateInOne(s *eval.Survey) shogi.Move {
	p := &w.pos
	us, them := p.ToMove()&1, p.ToMove()&1^1
	king := p.King(them)
	if king == shogi.NoSquare {
		return noMove
	}
	ring := eval.Reach(shogi.King.Of(them), king).And(p.Board())
	escapes := ring.Minus(p.Pieces(them)).Minus(s.Once[us])
	seeThrough, hand := p.Occupied().Minus(king.Set()), p.Hand(us)
	traps := func(k shogi.Kind, m shogi.Move) bool {
		attacks := shogi.Attacks(k.Of(us), m.To(), seeThrough)
		return attacks.Has(king) && escapes.Minus(attacks).Empty() && w.mates(m)
	}

	for b := ring.And(s.Once[us]).Minus(s.Once[them]).Minus(p.Pieces(us)); !b.Empty(); b = b.Rest() {
		to := b.First()
		for _, k := range [...]shogi.Kind{shogi.Gold, shogi.Silver, shogi.Rook, shogi.Bishop, shogi.Lance} {
			if m := shogi.DropMove(k, to); hand[k] > 0 && p.At(to) == shogi.NoPiece && traps(k, m) {
				return m
			}
		}
		if !s.Twice[us].Has(to) {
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
		for b := shogi.Attacks(shogi.Knight.Of(them), king, seeThrough).Minus(s.Once[them]); !b.Empty(); b = b.Rest() {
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
