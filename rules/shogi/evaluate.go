package shogi

import "sakiyomi/rules"

// Values in hundredths of a pawn, in the proportions that shogi primers teach.
// A piece is worth more in hand, from where it can go anywhere.
var (
	boardValues = [kinds]int{
		pawn: 100, lance: 320, knight: 380, silver: 520, gold: 580, bishop: 830, rook: 980,
		tokin: 560, promotedLance: 550, promotedKnight: 550, promotedSilver: 570, horse: 1080, dragon: 1300,
	}
	handValues = [king]int{pawn: 115, lance: 360, knight: 420, silver: 580, gold: 640, bishop: 920, rook: 1100}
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
func (p *position) Evaluate() int { return p.worth(p.toMove) - p.worth(p.toMove.Other()) }

func (p *position) worth(s rules.Side) (total int) {
	for k, n := range p.hands[s] {
		total += handValues[k] * int(n)
	}
	last := p.game.size - 1
	for sq := range p.bySide[s].all() {
		pc := p.board[sq]
		total += boardValues[pc.kind()]
		advance := last - p.game.ranksAhead(s, sq)
		switch gaits[pc.kind()] {
		case pawn:
			total += advanceValue * advance
		case silver, gold:
			total += guardValues[distance(sq, p.kings[s])] + siegeValues[distance(sq, p.kings[s.Other()])]
		case bishop, rook, horse, dragon:
			total += mobilityValue * attacks(pc, sq, p.occupied()).and(p.game.board).count()
		case king:
			// The edge file is no safer than the one beside it.
			total += flankValue*min(apart(sq.file(), last/2), last/2-1) - exposureCost*max(0, advance-1)
		}
	}
	return total
}

// distance counts king's steps from sq to a king. It is 0 if there is no such king.
func distance(sq, kingAt square) int {
	if kingAt == noSquare {
		return 0
	}
	return max(apart(sq.file(), kingAt.file()), apart(sq.rank(), kingAt.rank()))
}

func apart(a, b int) int { return max(a-b, b-a) }
