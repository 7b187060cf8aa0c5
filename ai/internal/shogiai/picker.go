package shogiai

import (
	"sakiyomi/rules/shogi"
)

// ranked is a move with its priority above it, so that the greater number is tried first.
type ranked int64

func rank(m shogi.Move, priority int) ranked { return ranked(priority)<<16 | ranked(m) }
func (r ranked) move() shogi.Move            { return shogi.Move(uint16(r)) }

// The stages of a picker, in their order. In check, the hint is followed by the evasions alone.
type stage uint8

const (
	theHint stage = iota
	listCaptures
	goodCaptures
	firstKiller
	secondKiller
	listQuiets
	quiets
	listGifts
	gifts
	badCaptures
	evasions
)

// A picker yields the legal moves, likeliest first. It lists them in stages, since an early one often ends the search.
type picker struct {
	ply   int
	stage stage
	// hint is the table's move.
	hint    shogi.Move
	killers [2]shogi.Move
	// skipQuiets leaves out the quiet moves that are still to come, and skipBad the captures that lose material.
	skipQuiets, skipBad bool
	// The frame's queue holds the bad captures up to bad, and the waiting moves from first to end.
	bad, first, end int
}

// next returns noMove when there are no more.
func (k *picker) next(w *worker) shogi.Move {
	p, f := &w.pos, w.frame(k.ply)
	for {
		switch k.stage {
		case theHint:
			if k.stage++; k.hint != noMove && p.Allows(k.hint) {
				return k.hint
			}
		case listCaptures:
			if f.inCheck {
				k.listEvasions(w)
				k.stage = evasions
				continue
			}
			k.listCaptures(w)
			k.stage++
		case goodCaptures:
			for m := k.best(f); m != noMove; m = k.best(f) {
				if exchangeYields(p, m, 0) {
					return m
				}
				f.queue[k.bad] = rank(m, 0)
				k.bad++
			}
			if k.skipBad {
				return noMove
			}
			k.stage++
		case firstKiller, secondKiller:
			i := k.stage - firstKiller
			m := f.killers[i]
			if k.stage++; !k.skipQuiets && m != noMove && m != k.hint && m != k.killers[0] && p.At(m.To()) == shogi.NoPiece && p.Allows(m) {
				k.killers[i] = m
				return m
			}
		case listQuiets, listGifts:
			if !k.skipQuiets {
				k.listQuiets(w, k.stage == listGifts)
			}
			k.stage++
		case quiets, gifts:
			if !k.skipQuiets && k.first < k.end {
				return k.best(f)
			}
			if k.stage++; k.stage == badCaptures {
				k.first = 0
			}
		case badCaptures:
			if k.first == k.bad {
				return noMove
			}
			k.first++
			return f.queue[k.first-1].move()
		case evasions:
			return k.best(f)
		}
	}
}

// best takes the first in rank from the waiting moves. That beats sorting, because most lists are left early.
func (k *picker) best(f *frame) shogi.Move {
	waiting := f.queue[k.first:k.end]
	if len(waiting) == 0 {
		return noMove
	}
	top, at := waiting[0], 0
	for i, r := range waiting {
		if r > top {
			top, at = r, i
		}
	}
	waiting[at] = waiting[0]
	k.first++
	return top.move()
}

func (k *picker) enqueue(f *frame, m shogi.Move, priority int) {
	if m != k.hint && m != k.killers[0] && m != k.killers[1] {
		f.queue[k.end] = rank(m, priority)
		k.end++
	}
}

// capturePriority puts the dearest victim first, and then the cheapest taker.
func capturePriority(p *shogi.Position, m shogi.Move) int {
	return int(8*gain(p, m) - min(prices[p.Mover(m)], prices[shogi.Dragon]))
}

func (k *picker) listCaptures(w *worker) {
	p, f := &w.pos, w.frame(k.ply)
	for _, m := range p.AppendMovesTo(w.scratch[:0], p.Pieces(p.ToMove().Other())) {
		k.enqueue(f, shogi.Move(m), capturePriority(p, shogi.Move(m)))
	}
}

func (k *picker) listEvasions(w *worker) {
	const (
		capturesFirst = 8 * maxMerit
		// An interposed piece is often lost, so the cheapest goes first.
		kingStep = 2000
	)
	p, f := &w.pos, w.frame(k.ply)
	for _, generated := range p.AppendMoves(w.scratch[:0]) {
		switch m := shogi.Move(generated); {
		case p.At(m.To()) != shogi.NoPiece:
			k.enqueue(f, m, capturesFirst+capturePriority(p, m))
		case p.Mover(m) == shogi.King:
			k.enqueue(f, m, w.meritOf(k.ply, m)+kingStep)
		default:
			k.enqueue(f, m, w.meritOf(k.ply, m)-int(prices[p.Mover(m)]))
		}
	}
}

// listQuiets ranks by merit, and by common sense for the many moves that have none yet. The numbers are on the scale of merits.
// Gifts, the moves to squares that only the enemy attacks, are a third of all and rarely needed, so they are listed apart.
func (k *picker) listQuiets(w *worker, gifts bool) {
	const (
		checkBonus     = 4000
		promotionBonus = 3000
		dropCost       = 400
		riskPerPrice   = 4
	)
	p, f := &w.pos, w.frame(k.ply)
	us, them := p.ToMove(), p.ToMove().Other()
	s := &f.survey
	guarded := s.Once[them]
	var checks [shogi.Kinds]shogi.Bitboard
	if king := p.King(them); king != shogi.NoSquare {
		for kind := shogi.Pawn; kind <= shogi.Dragon; kind++ {
			checks[kind] = shogi.Attacks(kind.Of(them), king, p.Occupied())
		}
		guarded = guarded.Or(checks[shogi.King])
	}
	threatened := s.Once[them].Minus(s.Once[us]).Or(s.Pawns[them])
	ends := p.Board().Minus(p.Occupied())
	if lost := guarded.Minus(s.Once[us]); gifts {
		ends = ends.And(lost)
	} else {
		ends = ends.Minus(lost)
	}
	for _, generated := range p.AppendMovesTo(w.scratch[:0], ends) {
		m := shogi.Move(generated)
		kind, to, priority := p.Mover(m), m.To(), w.meritOf(k.ply, m)
		risk, supported := riskPerPrice*int(min(prices[kind], prices[shogi.Dragon])), s.Twice[us]
		switch {
		case m.IsDrop():
			priority, supported = priority-dropCost, s.Once[us]
		case threatened.Has(m.From()):
			priority += risk
		}
		if m.IsPromotion() {
			priority, kind = priority+promotionBonus, kind.Promoted()
		}
		switch {
		case guarded.Has(to) && (!supported.Has(to) || kind != shogi.Pawn && s.Pawns[them].Has(to)):
			priority -= risk
		case checks[kind%shogi.Kinds].Has(to):
			priority += checkBonus
		}
		k.enqueue(f, m, priority)
	}
}
