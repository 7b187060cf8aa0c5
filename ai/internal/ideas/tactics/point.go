package tactics

import (
	"context"

	"sakiyomi/history"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
)

// Point implements [ideas.Family].
func (f Family) Point(ctx context.Context, pos *history.Position, moves []rules.Move) (facts []fact.Fact) {
	p := f.BoardOf(pos)
	l := lineFrom(p, moves)
	if len(l.moves) == 0 {
		return nil
	}
	if t, ok := f.mateBy(ctx, l, l.endsInMate()); ok {
		return []fact.Fact{t.fact(fact.Playable)}
	}
	threat, threatens := searchWithin(ctx, f.LineNodes).threatBy(l)
	if threatens && searchWithin(ctx, 4*f.LineNodes).isBrinkmate(l.positions[1]) {
		threat.kind = fact.Brinkmate
		return []fact.Fact{threat.fact(fact.Playable)}
	}
	if t, ok := f.mateStopped(ctx, l); ok {
		facts = append(facts, t.fact(fact.Threatened))
	}
	if found := l.successes(); len(found) > 0 {
		facts = append(facts, found[0].asRecapture(f.lastCapture(pos)).fact(fact.Playable))
	}
	if threatens {
		facts = append(facts, threat.fact(fact.Playable))
	}
	if t, ok := threatMet(l); ok {
		facts = append(facts, t.fact(t.timing(p)))
	}
	return facts
}

// mateStopped returns the threat of mate that the first move of a line is proved to stop, and not just to put off by a check.
func (f Family) mateStopped(ctx context.Context, l line) (tactic, bool) {
	threat, ok := searchWithin(ctx, f.LineNodes).threat(l.positions[0])
	if !ok || l.positions[1].InCheck() {
		return tactic{}, false
	}
	return threat, l.positions[1].Mate(ctx, f.LineNodes).RuledOut
}

// threatMet returns the greatest threat to material, or the check, that the first move of a line does away with.
func threatMet(l line) (tactic, bool) {
	p, m, next := l.positions[0], l.moves[0], l.positions[1]
	if p.InCheck() {
		return first(standing(p), func(t tactic) bool { return t.kind == fact.Check })
	}
	faced := threats(p)
	mostAtStakeFirst(faced)
	return first(faced, func(t tactic) bool {
		if t.worth < Material || next.InCheck() {
			return false
		}
		if !t.isCapture() {
			return !t.holdsIn(next)
		}
		if t.move.To() == m.From() {
			return !canGain(next, m.To(), Material)
		}
		return !canGain(next, t.move.To(), Material)
	})
}
