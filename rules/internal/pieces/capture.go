package pieces

import "sakiyomi/rules"

// This file implements [rules.Capturer].

func (p *position) AppendCaptures(buf []rules.Move) []rules.Move {
	guard := p.guard()
	return p.appendBoardMoves(buf, p.bySide[p.toMove.Other()], &guard)
}

func (p *position) Gain(played rules.Move) (gain int) {
	g, m := p.game, move(played)
	if taken := p.board[m.to()]; taken != noPiece {
		gain = g.loss(taken)
	}
	if m.isPromotion() {
		gain += g.movers[p.board[m.from()].promoted()].value - g.movers[p.board[m.from()]].value
	}
	if g.Reach && g.farRank[p.toMove].has(m.to()) {
		return decisive
	}
	return gain
}

func (p *position) Yield(played rules.Move) int {
	m, gain, occupied := move(played), p.Gain(played), p.occupied()
	if gain >= decisive {
		return gain
	}
	arrival := m.dropped().of(p.toMove)
	if !m.isDrop() {
		arrival, occupied = p.board[m.from()], occupied.minus(m.from().set())
	}
	if m.isPromotion() {
		arrival = arrival.promoted()
	}
	return gain - p.exchange(p.toMove.Other(), m.to(), arrival, occupied.minus(m.to().set()))
}

func (p *position) Endangered() bool { return p.threatened(p.toMove) }

// MovesFreely takes a piece in hand for a spare move.
func (p *position) MovesFreely() bool { return p.hands[p.toMove] != [letters]uint8{} }

// exchange returns what a side gains if both capture on a square, cheapest piece first, for as long as it pays.
func (p *position) exchange(s rules.Side, on square, victim piece, occupied squares) int {
	g, cheapest := p.game, noSquare
	for from := range p.attackers(s, on, occupied).all() {
		if cheapest == noSquare || g.loss(p.board[from]) < g.loss(p.board[cheapest]) {
			cheapest = from
		}
	}
	if cheapest == noSquare {
		return 0
	}
	return max(0, g.loss(victim)-p.exchange(s.Other(), on, p.board[cheapest], occupied.minus(cheapest.set())))
}

// loss is how far the lead swings when a piece is captured.
func (g *game) loss(pc piece) int {
	switch {
	case pc.letter() == g.royal():
		return decisive
	case g.Drops == NoDrops:
		return g.movers[pc].value
	}
	return g.movers[pc].value + g.movers[pc.unpromoted()].inHand
}
