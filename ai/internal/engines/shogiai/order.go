package shogiai

import (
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

// listQuiets ranks them by their merits and by common sense.
func (w *worker) listQuiets(ply int) {
	p, f := &w.pos, w.frame(ply)
	// These arrive while the moves are generated.
	w.frame(ply - 1).sequels.prefetch()
	w.frame(ply - 2).sequels.prefetch()
	w.sense.take(p, &f.survey)
	f.queue.clear()
	vacant := p.Board().Minus(p.Occupied())
	w.listSteps(ply, vacant)
	for k, hand := shogi.Pawn, p.Hand(p.ToMove()); k <= shogi.Gold; k++ {
		if hand[k] > 0 {
			w.listDrops(ply, k, p.Drops(k, vacant))
		}
	}
}

func (w *worker) listSteps(ply int, ends shogi.Bitboard) {
	p, q := &w.pos, &w.frame(ply).queue
	plain, reply, sequel := &w.merits.plain[p.ToMove()&1], w.frame(ply-1).sequels, w.frame(ply-2).sequels
	for _, generated := range p.AppendCandidates(w.scratch[:0], p.Board(), ends) {
		m := shogi.Move(generated)
		k, to := p.At(m.From()).Kind(), m.To()
		q.add(m, w.sense.priority(plain[m%(1<<moveBits)], reply[k][to], sequel[k][to], w.sense.ofStep(m, k)))
	}
}

func (w *worker) listDrops(ply int, k shogi.Kind, squares shogi.Bitboard) {
	first, stake, f := shogi.DropMove(k, 0), stakeOf[k], w.frame(ply)
	plain := (*[shogi.Squares]merit)(w.merits.plain[w.pos.ToMove()&1][first:])
	reply, sequel := &w.frame(ply - 1).sequels[k], &w.frame(ply - 2).sequels[k]
	exposed := f.survey.Exposed[w.pos.ToMove().Other()&1]
	for danger, squares := range w.sense.sortDrops(squares, stake) {
		// Only a check makes up for giving away more than a pawn, so the others are not looked at.
		plainGift := danger == int(hanging) && stake != pawnStake
		for to := range squares.All() {
			tenths := dropping[stake][danger]
			if !plainGift || exposed.Has(to) {
				tenths += w.sense.ofAttacks(k, to, stake)
			}
			f.queue.add(first+shogi.Move(to), w.sense.priority(plain[to], reply[to], sequel[to], tenths))
		}
	}
}
