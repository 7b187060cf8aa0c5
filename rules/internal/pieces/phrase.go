package pieces

import (
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// Phrase implements [rules.Phraser], since 1d1c says little to a beginner.
func (p *position) Phrase(played rules.Move) words.Message {
	m, g := move(played), p.game
	to := g.squareName(m.to())
	switch {
	case m.isDrop():
		return words.Say("%s drop on %s", g.term(m.dropped().of(p.toMove)), to)
	case m.isPromotion() && !g.MustPromote:
		return words.Say("%s %s to %s with promotion", g.term(p.board[m.from()]), g.squareName(m.from()), to)
	}
	return words.Say("%s %s to %s", g.term(p.board[m.from()]), g.squareName(m.from()), to)
}
