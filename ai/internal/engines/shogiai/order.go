package shogiai

import (
	"sakiyomi/ai/internal/engines/shogiai/eval"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/rules/shogi"
)

// This file lists the moves of each of a picker's stages with their priorities.
// Except among evasions, some may leave the king in check.

// capturePriority puts the dearest victim first, and then the cheapest taker.
func (w *worker) capturePriority(m shogi.Move) int {
	p := &w.pos
	return int(8*gain(p, m)-min(prices[p.Mover(m)], prices[shogi.Dragon])) + int(*w.captureMerit(m))/2
}

func (w *worker) listCaptures(f *frame) {
	p := &w.pos
	us := p.ToMove() & 1
	f.queue.clear()
	victims := f.survey.Defended[us].And(p.Pieces(us.Other()))
	if victims.Empty() {
		return
	}
	var takers shogi.Bitboard
	for b := victims; !b.Empty(); b = b.Rest() {
		takers = takers.Or(p.Attackers(b.First(), us, p.Occupied()))
	}
	for _, m := range p.AppendCandidates(w.scratch[:0], takers, victims) {
		f.queue.add(shogi.Move(m), w.capturePriority(shogi.Move(m)))
	}
}

func (w *worker) listEvasions(ply int) {
	const (
		capturesFirst = 4 * deepen.MaxMerit
		// An interposed piece is often lost, so the cheapest goes first.
		kingStep = 2000
	)
	p, q := &w.pos, &w.frame(ply).queue
	q.clear()
	for _, generated := range p.AppendMoves(w.scratch[:0]) {
		switch m := shogi.Move(generated); {
		case p.At(m.To()) != shogi.NoPiece:
			q.add(m, capturesFirst+w.capturePriority(m))
		case p.Mover(m) == shogi.King:
			q.add(m, w.meritOf(ply, m)+kingStep)
		default:
			q.add(m, w.meritOf(ply, m)-int(prices[p.Mover(m)]))
		}
	}
}

// Quiet moves rank by merit, and by common sense for the many that have none yet. These are on the scale of merits.
const (
	checkBonus     = 4000
	promotionBonus = 3000
	dropCost       = 400
	riskPerPrice   = 4
)

func risk(k shogi.Kind) int {
	return riskPerPrice * int(min(prices[k%shogi.Kinds], prices[shogi.Dragon]))
}

// listQuiets lists either the unsafe quiet moves or the others.
// The unsafe ones, to squares that only the enemy attacks, are a third of all and rarely needed.
func (w *worker) listQuiets(ply int, unsafe bool) {
	p, f := &w.pos, w.frame(ply)
	us, them := p.ToMove()&1, p.ToMove().Other()&1
	// These arrive while the moves are generated.
	w.frame(ply - 1).sequels.prefetch()
	w.frame(ply - 2).sequels.prefetch()
	ends := p.Board().Minus(p.Occupied())
	if lost := f.survey.Defended[them].Minus(f.survey.Once[us]); unsafe {
		ends = ends.And(lost)
	} else {
		ends = ends.Minus(lost)
	}
	f.queue.clear()
	w.listSteps(ply, ends)
	w.listDrops(ply, ends)
}

func (w *worker) listSteps(ply int, ends shogi.Bitboard) {
	p, f := &w.pos, w.frame(ply)
	us, them, s := p.ToMove()&1, p.ToMove().Other()&1, &f.survey
	moves := p.AppendCandidates(w.scratch[:0], p.Board(), ends)
	entries := f.queue.entries[:len(moves)]
	f.queue.length = len(moves)

	// The merits get a loop without branches, which can wait for many loads at once.
	plain, reply, sequel := &w.merits.plain[us], w.frame(ply-1).sequels, w.frame(ply-2).sequels
	for i, generated := range moves {
		m := shogi.Move(generated)
		k, to := p.At(m.From()).Kind(), m.To()
		entries[i] = rank(m, int(plain[m%(1<<moveBits)])+int(reply[k][to])+int(sequel[k][to]))
	}

	threatened, unsupported := s.Once[them].Minus(s.Once[us]).Or(s.Pawns[them]), s.Defended[them].Minus(s.Twice[us])
	for i, generated := range moves {
		m := shogi.Move(generated)
		k, to, bonus := p.At(m.From()).Kind(), m.To(), 0
		stake := risk(k)
		if threatened.Has(m.From()) {
			bonus = stake
		}
		if m.IsPromotion() {
			bonus, k = bonus+promotionBonus, k.Promoted()
		}
		switch {
		case unsupported.Has(to) || s.Pawns[them].Has(to) && k != shogi.Pawn:
			bonus -= stake
		case s.Exposed[them].Has(to) && eval.Reach(k.Of(them), p.King(them)).Has(to):
			bonus += checkBonus
		}
		entries[i] += rank(noMove, bonus)
	}
}

func (w *worker) listDrops(ply int, ends shogi.Bitboard) {
	p, f := &w.pos, w.frame(ply)
	us, them, s := p.ToMove()&1, p.ToMove().Other()&1, &f.survey
	hand, unsupported := p.Hand(us), s.Defended[them].Minus(s.Once[us])
	for k := shogi.Pawn; k <= shogi.Gold; k++ {
		if hand[k] == 0 {
			continue
		}
		squares, risky := p.Drops(k, ends), unsupported
		if k != shogi.Pawn {
			risky = risky.Or(s.Pawns[them])
		}
		safe, checks := squares.Minus(risky), s.Exposed[them].And(eval.Reach(k.Of(them), p.King(them)))
		w.addDrops(ply, k, safe.Minus(checks), -dropCost)
		w.addDrops(ply, k, safe.And(checks), checkBonus-dropCost)
		w.addDrops(ply, k, squares.And(risky), -risk(k)-dropCost)
	}
}

func (w *worker) addDrops(ply int, k shogi.Kind, squares shogi.Bitboard, bonus int) {
	if squares.Empty() {
		return
	}
	first, q := shogi.DropMove(k, 0), &w.frame(ply).queue
	plain := (*[shogi.Squares]merit)(w.merits.plain[w.pos.ToMove()&1][first:])
	reply, sequel := &w.frame(ply - 1).sequels[k], &w.frame(ply - 2).sequels[k]
	n, base := q.length, rank(first, bonus)
	for to := range squares.All() {
		q.entries[n] = base + rank(shogi.Move(to), int(plain[to])+int(reply[to])+int(sequel[to]))
		n++
	}
	q.length = n
}
