package tactics

import (
	"context"
	"slices"

	"sakiyomi/history"
	"sakiyomi/history/fact"
)

// Facts implements [ideas.Family].
func (f Family) Facts(ctx context.Context, pos *history.Position) []fact.Fact {
	p, taken := f.BoardOf(pos), f.lastCapture(pos)
	var rest []fact.Fact
	for _, t := range tacticsOf(p) {
		rest = append(rest, t.asRecapture(taken).fact(t.timing(p)))
	}
	return append(f.mateFacts(ctx, p), rest...)
}

// timing returns the detail of a tactic that was found in p.
func (t tactic) timing(p Board) string {
	switch {
	case t.isInPlace():
		return fact.Standing
	case t.side() == p.ToMove():
		return fact.Playable
	}
	return fact.Threatened
}

// mateFacts returns the mate that the side to move has, and the one that it faces.
func (f Family) mateFacts(ctx context.Context, p Board) (facts []fact.Fact) {
	// A glance comes first, so that a short deadline leaves time for both sides.
	own, mates := searchWithin(ctx, glanceNodes).mate(p)
	threat, threatened := searchWithin(ctx, f.PositionNodes).threat(p)
	if !mates {
		own, mates = searchWithin(ctx, f.PositionNodes/2).mate(p)
	}
	if mates {
		facts = append(facts, own.fact(fact.Playable))
	} else if threatened && searchWithin(ctx, f.PositionNodes/2).isBrinkmate(p) {
		brinkmate := threat
		brinkmate.kind = fact.Brinkmate
		facts = append(facts, brinkmate.fact(fact.Threatened))
	}
	if threatened {
		facts = append(facts, threat.fact(fact.Threatened))
	}
	return facts
}

// tacticsOf returns what both sides have in a position, mates aside.
func tacticsOf(p Board) []tactic {
	found := slices.Concat(standing(p), chances(p), pins(p), pins(p.Passed()))
	if !p.InCheck() {
		found = append(found, threats(p)...)
	}
	mostAtStakeFirst(found)
	return found
}

// threats returns the chances of the side that waits, but for those of a piece that is about to be lost for more.
func threats(p Board) []tactic {
	return slices.DeleteFunc(chances(p.Passed()), func(t tactic) bool {
		if t.move.IsDrop() {
			return false
		}
		_, lost := bestCapture(p, t.move.From())
		return lost > t.worth
	})
}

// standing returns the checks, forks and traps that the side to move is faced with.
func standing(p Board) (found []tactic) {
	king := p.King(p.ToMove())
	winsAPiece := func(t tactic) bool { return (t.kind == fact.Fork || t.kind == fact.Trapped) && t.wins() }
	for sq := range p.Pieces(p.ToMove().Other()).All() {
		a := attackBy(p, inPlace(sq))
		if a.reach(sq, occupied(p)).Has(king) {
			found = append(found, a.as(fact.Check, Priceless, king))
		}
		if t, ok := first(a.tactics(), winsAPiece); ok {
			t.worth += 12 * Pawn // ahead of the single captures that it is made of
			found = append(found, t)
		}
	}
	return found
}

// pins returns the pieces of the side to move, pawns aside, that shield their king.
func pins(p Board) (found []tactic) {
	for sq := range prey(p).All() {
		a := attackBy(p, inPlace(sq))
		for front := range a.reach(sq, occupied(p)).All() {
			if back, ok := a.behind(front); ok && back == p.King(p.ToMove()) {
				found = append(found, a.as(fact.Pin, Pawn, front, back))
			}
		}
	}
	return found
}

// winningCaptures returns the best way to take each piece that the side to move can win.
func winningCaptures(p Board) (found []tactic) {
	for sq := range prey(p).All() {
		m, won := bestCapture(p, sq)
		if won == 0 {
			continue
		}
		t, _ := capture(p, m)
		// A pawn is the smaller part of the gain if its captor promotes.
		if promoting, ok := promotion(p, m); ok && p.Price(sq) < Material {
			t = promoting
		}
		if t.kind == fact.Hanging || won >= Material {
			found = append(found, t)
		}
	}
	return found
}

// chances returns every piece that the side to move can win, and its best move of each other kind.
func chances(p Board) []tactic {
	found := winningCaptures(p)
	var tries []tactic
	for _, m := range p.Moves() {
		if t, ok := promotion(p, m); ok && !isCapture(p, m) {
			tries = append(tries, t)
		}
		tries = append(tries, attackBy(p, m).tactics()...)
	}
	mostAtStakeFirst(tries)
	// With a piece to be won already, any move would seem to win material.
	loose := canGainAnywhere(p, Material)
	for _, t := range tries {
		known := slices.ContainsFunc(found, t.repeats)
		if !known && (t.kind == fact.Promotion || (t.kind == fact.Fork || !loose) && t.wins()) {
			found = append(found, t)
		}
	}
	return found
}

// repeats reports whether a tactic adds little to another: it has the same kind or move, or attacks the same piece.
func (t tactic) repeats(other tactic) bool {
	if t.kind == other.kind || t.move == other.move {
		return true
	}
	return len(t.targets) > 0 && len(other.targets) > 0 && !other.isCapture() &&
		t.victim() == other.victim()
}

// victim returns the first target other than the king, or else the king.
func (t tactic) victim() Square {
	if t.kind != fact.DiscoveredAttack && len(t.targets) > 1 && isKing(t.pos, t.targets[0]) {
		return t.targets[1]
	}
	return t.targets[0]
}
