package shogi

import "sakiyomi/rules"

// Values in hundredths of a pawn, in the proportions that shogi primers teach.
// A Piece is worth more in hand, from where it can go anywhere.
var (
	boardValues = [Kinds]int{
		Pawn: 100, Lance: 320, Knight: 380, Silver: 520, Gold: 580, Bishop: 830, Rook: 980,
		Tokin: 560, PromotedLance: 550, PromotedKnight: 550, PromotedSilver: 570, Horse: 1080, Dragon: 1300,
	}
	handValues = [King]int{Pawn: 115, Lance: 360, Knight: 420, Silver: 580, Gold: 640, Bishop: 920, Rook: 1100}
)

// Placement is kept small beside a pawn, so that it chooses among quiet moves but pays for no sacrifice.
var (
	// guardValues and siegeValues are for a general, by its distance from its own king and from the other.
	guardValues = [maxSize]int{1: 40, 2: 22, 3: 6}
	siegeValues = [maxSize]int{1: 50, 2: 45, 3: 24, 4: 12, 5: 5}
)

const (
	mobilityValue = 4  // for each square that a rook or bishop attacks: opens their lines
	advanceValue  = 3  // for each rank that a pawn has gone
	flankValue    = 14 // for each file between the king and the middle: castles
	exposureCost  = 25 // for each rank that the king has left home by
)

// Evaluate counts material, and a little for where it stands.
func (p *Position) Evaluate() int { return p.worth(p.toMove) - p.worth(p.toMove.Other()) }

func (p *Position) worth(s rules.Side) (total int) {
	for k, n := range p.hands[s] {
		total += handValues[k] * int(n)
	}
	last := p.game.size - 1
	for sq := range p.bySide[s].All() {
		pc := p.board[sq]
		total += boardValues[pc.Kind()]
		advance := last - p.game.ranksAhead(s, sq)
		switch gaits[pc.Kind()] {
		case Pawn:
			total += advanceValue * advance
		case Silver, Gold:
			total += guardValues[distance(sq, p.kings[s])] + siegeValues[distance(sq, p.kings[s.Other()])]
		case Bishop, Rook, Horse, Dragon:
			total += mobilityValue * Attacks(pc, sq, p.Occupied()).And(p.game.board).Count()
		case King:
			// The edge file is no safer than the one beside it.
			total += flankValue*min(apart(sq.File(), last/2), last/2-1) - exposureCost*max(0, advance-1)
		}
	}
	return total
}

// distance counts king's steps from sq to a king. It is 0 if there is no such king.
func distance(sq, kingAt Square) int {
	if kingAt == NoSquare {
		return 0
	}
	return max(apart(sq.File(), kingAt.File()), apart(sq.Rank(), kingAt.Rank()))
}

func apart(a, b int) int { return max(a-b, b-a) }
