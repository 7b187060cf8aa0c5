package pieces

import (
	"math"

	"sakiyomi/rules"
)

// worth is what a piece counts for, in hundredths of a pawn.
type worth struct {
	// value is for having it on the board, and inHand for holding it.
	value, inHand int
	// placed adds to the value on each square.
	placed [maxSquares]int16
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

// The terms of a position are small beside a piece, so that they choose among quiet moves but pay for no sacrifice.
const (
	controlValue = 6   // for each square attacked
	siegeValue   = 30  // for each square attacked beside the other king or lion
	breachValue  = 60  // more, if nothing else defends it
	raceValue    = 240 // for a piece one rank from winning; each rank further off halves it
	exposureCost = 25  // for each rank that a king has left home by
	// decisive is for a lion that can be captured.
	decisive = 3000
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
		switch ahead := g.ranksAhead(pc.side(), sq); {
		case g.Reach, g.Try && pc.letter() == g.Lion:
			w.placed[sq] = 2 * raceValue >> max(1, ahead)
		case pc.letter() == g.royal():
			w.placed[sq] = int16(-exposureCost * max(0, g.rows-2-ahead))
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

// A force is what one side has.
type force struct {
	points int
	// attacked holds the squares on which it could capture, and guarded those on which a piece that is not royal could.
	attacked, guarded squares
}

// Evaluate implements [rules.Evaluator]. It counts material, space, pressure on the
// king, and the best capture on offer, since the general search stops in mid-exchange.
func (p *position) Evaluate() int {
	us, them := p.toMove, p.toMove.Other()
	ours, theirs := p.forceOf(us), p.forceOf(them)
	if p.game.Lion != 0 && ours.attacked.has(p.royals[them]) {
		return decisive
	}
	victims := ours.attacked.and(p.bySide[them])
	if theirs.attacked.has(p.royals[us]) {
		victims = victims.and(p.attackers(them, p.royals[us], p.occupied()))
	}
	gain := 0
	for sq := range victims.all() {
		gain = max(gain, p.exchange(us, sq, p.board[sq], p.occupied()))
	}
	gain -= gain / 16 // so that taking is better than being able to
	return gain + p.lead(ours, theirs)
}

// Standing implements [rules.Capturer].
func (p *position) Standing() int {
	return p.lead(p.forceOf(p.toMove), p.forceOf(p.toMove.Other()))
}

func (p *position) lead(ours, theirs force) int {
	return ours.points + p.siege(p.toMove.Other(), ours, theirs) - theirs.points - p.siege(p.toMove, theirs, ours)
}

func (p *position) forceOf(s rules.Side) (f force) {
	g, occupied := p.game, p.occupied()
	for own := p.bySide[s]; !own.empty(); own = own.withoutFirst() {
		sq := own.first()
		m := g.movers[p.board[sq]]
		attacks := g.reach(&m.captures, sq, occupied)
		if f.attacked = f.attacked.or(attacks); sq != p.royals[s] {
			f.guarded = f.guarded.or(attacks)
		}
		f.points += m.value + int(m.placed[sq])
	}
	for _, l := range g.holdable {
		f.points += int(p.hands[s][l]) * g.movers[l.of(s)].inHand
	}
	f.points += controlValue * f.attacked.count()
	return f
}

// siege values the attack on a side's king or lion.
func (p *position) siege(s rules.Side, attacker, defender force) int {
	if p.royals[s] == noSquare {
		return 0
	}
	pressed := p.game.around[p.royals[s]].and(attacker.guarded)
	return siegeValue*pressed.count() + breachValue*pressed.minus(defender.guarded).count()
}
