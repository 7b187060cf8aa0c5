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
	m, gain := move(played), p.Gain(played)
	if gain >= decisive {
		return gain
	}
	arrival, occupied := p.arrival(m)
	return gain - p.exchange(p.toMove.Other(), m.to(), arrival, occupied)
}

func (p *position) Threatens(played rules.Move) bool {
	m := move(played)
	arrival, occupied := p.arrival(m)
	return p.game.reach(&p.game.movers[arrival].captures, m.to(), occupied).has(p.royals[p.toMove.Other()])
}

// arrival returns the piece that a move puts down, and the squares of all the others.
func (p *position) arrival(m move) (pc piece, others squares) {
	if others = p.occupied().minus(m.to().set()); m.isDrop() {
		return m.dropped().of(p.toMove), others
	}
	if pc = p.board[m.from()]; m.isPromotion() {
		pc = pc.promoted()
	}
	return pc, others.minus(m.from().set())
}

// Traits are each side's king with its neighbours, and the hands.
func (p *position) Traits() (traits [3]uint64) {
	for _, s := range sides {
		if royal := p.royals[s]; royal != noSquare {
			near := p.game.around[royal].or(royal.set()).and(p.occupied())
			for ; !near.empty(); near = near.withoutFirst() {
				traits[s] += hashTerms[p.board[near.first()]][near.first()]
			}
		}
		for _, l := range p.game.holdable {
			traits[2] += uint64(p.hands[s][l]) * hashTerms[l.of(s)][noSquare]
		}
	}
	return traits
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
