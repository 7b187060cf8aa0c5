package pieces

import (
	"math"

	"sakiyomi/rules"
)

// worth is what a piece counts for, in hundredths of a pawn.
type worth struct {
	// value is for having it on the board, and inHand for holding it.
	value, inHand int
	// race adds to the value on each square, if the piece wins on the far rank.
	race [maxSquares]int16
}

// A piece is valued by the squares that it reaches, on average over a board on which slides are often blocked.
// With these weights shogi's pieces come out in the order that its primers teach.
const (
	squareValue   = 100
	forwardWeight = 1.3 // the fight is ahead, so a step back counts less by as much
	captureShare  = 0.6 // of a square's value; moving there is the rest
	openChance    = 0.7 // that a slide can go on from a square
	handPremium   = 1.1 // a piece in hand can go anywhere
)

const (
	raceValue = 240 // for a piece one rank from winning; each rank further off halves it
	// decisive is for a lion that can be captured.
	decisive = 3000
	// lightValue is the most for a piece that counts as a pawn.
	lightValue = 200
)

func (g *game) appraise(pc piece) (w worth) {
	total, gait := 0.0, g.gaitOf(pc)
	for sq := range g.board.all() {
		for offset, use := range gait.All() {
			weight := 1 + (forwardWeight-1)*float64(max(-1, min(offset.Row, 1)))
			moving := g.expectedReach(sq, offset, use&(rules.Moves|rules.SlidesToMove))
			capturing := g.expectedReach(sq, offset, use&(rules.Captures|rules.SlidesToCapture))
			total += weight * ((1-captureShare)*moving + captureShare*capturing)
		}
		if g.Reach || g.Try && pc.letter() == g.Lion {
			w.race[sq] = 2 * raceValue >> max(1, g.ranksAhead(pc.side(), sq))
		}
	}
	if pc.letter() != g.royal() {
		w.value = int(math.Round(squareValue * total / float64(g.board.count())))
		w.inHand = int(handPremium * float64(w.value))
	}
	return w
}

// expectedReach counts the squares that a use of an offset is likely to give.
func (g *game) expectedReach(from square, offset rules.Cell, use rules.Use) (count float64) {
	chance := 1.0
	for next := g.shifted(from, offset); use != 0 && !next.empty(); next = g.shifted(next.first(), offset) {
		count, chance = count+chance, chance*openChance
		if use>>slideShift == 0 {
			break
		}
	}
	return count
}
