package tactics

import (
	"iter"
)

func isCapture(p Board, m Move) bool { return occupied(p).Has(m.To()) }

// gain returns what a move wins at once, by capture and by promotion.
func gain(p Board, m Move) int {
	if m.IsPromotion() {
		return p.Price(m.To()) + p.Premium(m.From())
	}
	return p.Price(m.To())
}

// captures yields the legal moves that take the piece on sq, by the cheapest piece first.
// Declining to promote is left out unless it checks or keeps a dearer piece, since it can then win no more.
func captures(p Board, sq Square) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for takers := p.Attackers(sq, p.ToMove(), occupied(p)); !takers.Empty(); {
			from := cheapest(p, takers)
			takers = takers.Minus(from.Set())
			m := BoardMove(from, sq)
			promotes := p.Allows(m.Promoting())
			if promotes && !yield(m.Promoting()) {
				return
			}
			if p.Allows(m) && (!promotes || p.Premium(from) < 0 || p.GivesCheck(m)) && !yield(m) {
				return
			}
		}
	}
}

func cheapest(p Board, pieces Squares) Square {
	best := pieces.First()
	for sq := range pieces.All() {
		if p.Price(sq) < p.Price(best) {
			best = sq
		}
	}
	return best
}

func canTake(p Board, sq Square) bool {
	for range captures(p, sq) {
		return true
	}
	return false
}

// exchange returns what a move wins when both sides go on taking on its square for as long as it pays.
func exchange(p Board, m Move) int {
	return exchangeBetween(p, m, -Priceless, Priceless)
}

// yields reports whether the exchange that a move starts wins at least so much, which is far quicker to tell.
func yields(p Board, m Move, least int) bool {
	return exchangeBetween(p, m, least-1, least) >= least
}

// exchangeBetween is [exchange] by alpha-beta: a result that is not between the bounds is only on the right side of them.
func exchangeBetween(p Board, m Move, floor, ceiling int) int {
	won := gain(p, m)
	next, net := p.After(m), won
	for reply := range captures(next, m.To()) {
		if net <= floor {
			break
		}
		net = min(net, won-exchangeBetween(next, reply, won-min(net, ceiling), won-floor))
	}
	return net
}

// bestCapture returns the capture on sq that wins most, and what it wins. That is 0 if none wins anything.
func bestCapture(p Board, sq Square) (best Move, won int) {
	for m := range captures(p, sq) {
		if net := exchangeBetween(p, m, won, Priceless); net > won {
			best, won = m, net
		}
	}
	return best, won
}

// canGain reports whether the side to move wins at least so much by taking on sq.
func canGain(p Board, sq Square, least int) bool {
	for m := range captures(p, sq) {
		if yields(p, m, least) {
			return true
		}
	}
	return false
}

// isSafe reports whether the side to move can take on sq only at a loss.
func isSafe(p Board, sq Square) bool { return !canGain(p, sq, 0) }

// prey returns the pieces of the side that waits, without its king.
func prey(p Board) Squares {
	them := p.ToMove().Other()
	return p.Pieces(them).Minus(p.King(them).Set())
}

// canGainAnywhere is [canGain] for any square.
func canGainAnywhere(p Board, least int) bool {
	for sq := range prey(p).All() {
		if canGain(p, sq, least) {
			return true
		}
	}
	return false
}
