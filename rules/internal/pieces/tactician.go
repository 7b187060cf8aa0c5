package pieces

import "sakiyomi/rules"

// Pass implements [rules.Tactician] and [rules.Capturer].
func (p *position) Pass() { p.toMove = p.toMove.Other() }

// Worth implements [rules.Tactician]. It is 0 for a kind that the game does not have.
func (p *position) Worth(k rules.Kind) int {
	if pc := pieceOf(k, rules.First); p.game.movers[pc] != nil {
		return p.game.loss(pc)
	}
	return 0
}

// Goals implements [rules.Tactician].
func (p *position) Goals() rules.Goals {
	goals := rules.Goals{FarRank: p.game.Try || p.game.Reach}
	if p.game.King != 0 {
		goals.King = p.game.King.of(rules.First).kind()
	}
	if p.game.Lion != 0 {
		goals.Lion = p.game.Lion.of(rules.First).kind()
	}
	return goals
}
