package tactics

import (
	"sakiyomi/history/fact"
)

// capture returns a capture that wins something as a tactic.
func capture(p Board, m Move) (tactic, bool) {
	if !isCapture(p, m) {
		return tactic{}, false
	}
	t := tactic{kind: fact.Hanging, pos: p, move: m, targets: []Square{m.To()}, worth: exchange(p, m)}
	if canTake(p.After(m), m.To()) {
		t.kind = fact.LosingExchange
	}
	return t, t.worth > 0
}

// promotion returns as a tactic a promotion that makes a piece much stronger, on a square where it is safe.
func promotion(p Board, m Move) (tactic, bool) {
	worth := gain(p, m) - p.Price(m.To())
	return tactic{kind: fact.Promotion, pos: p, move: m, worth: worth}, worth >= Material && isSafe(p.After(m), m.To())
}

// pieceWon is [capture] for more than a pawn.
func pieceWon(p Board, m Move) (tactic, bool) {
	t, ok := capture(p, m)
	return t, ok && min(p.Price(m.To()), t.worth) >= Material
}

func (t tactic) isCapture() bool { return t.kind == fact.Hanging || t.kind == fact.LosingExchange }

// asRecapture renames a capture of the piece that has just captured on sq, which is no gift.
func (t tactic) asRecapture(sq Square) tactic {
	if t.isCapture() && t.move.To() == sq {
		t.kind = fact.Recapture
	}
	return t
}
