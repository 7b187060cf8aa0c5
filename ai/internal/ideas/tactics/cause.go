package tactics

import (
	"sakiyomi/history/fact"
)

// lossFacts returns a tactic of the refutation, with what the move had to do with it.
func (m mistake) lossFacts(t tactic) []fact.Fact {
	p, played, detail := m.before(), m.move(), m.cause(t)
	f := t.fact(detail)
	// The sentence is read beside the board before the move, on which the piece has not yet promoted.
	if (detail == fact.Offered || detail == fact.Traded) && played.IsPromotion() {
		f.Pieces[2] = kindAt(p, played.From())
	}
	if detail == fact.Traded {
		f.Pieces = append(f.Pieces, kindAt(p, played.To()))
	}
	// What the move has captured for is not lost for nothing.
	if f.Kind == fact.Hanging && t.move.To() == played.To() && isCapture(p, played) {
		f.Kind = fact.LosingExchange
	}
	facts := []fact.Fact{f}
	if pin, ok := pinBehind(t); ok {
		facts = append(facts, pin.fact(fact.Standing))
	}
	return facts
}

// pinBehind returns the pin that makes a tactic work: that of the piece that seems to defend, or of the trapped one.
func pinBehind(t tactic) (tactic, bool) {
	defenders := t.pos.Attackers(t.move.To(), t.side().Other(), occupied(t.pos))
	return first(pins(t.pos.Passed()), func(pin tactic) bool {
		pinned, stays := pin.targets[0], pin.move.To() != t.move.From() && len(t.lead.moves) == 0
		return stays && (t.kind == fact.Hanging && defenders.Has(pinned) || t.kind == fact.Trapped && pinned == t.targets[0])
	})
}

// cause returns the detail for a tactic of the refutation.
func (m mistake) cause(t tactic) string {
	p, played, sq := m.before(), m.move(), t.move.To()
	retakes := t.isCapture() && sq == played.To()
	switch {
	case len(t.lead.moves) > 0:
		return fact.Allowed
	case retakes && !isCapture(p, played):
		return fact.Offered
	case retakes && p.Price(played.From()) > p.Price(sq):
		return fact.Traded
	case retakes:
		return fact.Allowed // the first two captures are even, and the loss comes later
	case !p.InCheck() && t.holdsIn(p.Passed()):
		return fact.Ignored
	case !t.isCapture() || played.IsDrop():
		return fact.Allowed
	case !p.Attackers(sq, t.side(), occupied(p)).Has(t.move.From()):
		return fact.Exposed
	case p.Attackers(sq, p.ToMove(), occupied(p)).Has(played.From()) &&
		!t.pos.Attackers(sq, p.ToMove(), occupied(t.pos)).Has(played.To()):
		return fact.Unguarded
	}
	return fact.Allowed
}
