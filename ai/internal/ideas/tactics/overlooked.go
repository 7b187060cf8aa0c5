package tactics

import (
	"context"
	"slices"

	"sakiyomi/ai/internal/ideas"
	"sakiyomi/history/fact"
	"sakiyomi/rules"
)

// A mistake is the line of the move that was played, beside the best one.
type mistake struct {
	played, best line
	// taken is where the move before it captured.
	taken Square
}

func (m mistake) before() Board    { return m.played.positions[0] }
func (m mistake) move() Move       { return m.played.moves[0] }
func (m mistake) refutation() line { return m.played.from(1) }

// Overlooked implements [ideas.Family]. A mate outweighs a piece, a piece an attack on the king, and that a pawn.
func (f Family) Overlooked(ctx context.Context, found ideas.Mistake) []fact.Fact {
	p := f.BoardOf(found.Before)
	played := lineFrom(p, append([]rules.Move{found.Played}, found.Refutation...))
	m := mistake{played, lineFrom(p, found.Best), f.lastCapture(found.Before)}
	if len(m.played.moves) == 0 || len(m.best.moves) == 0 || m.move() == m.best.moves[0] {
		return nil
	}
	mates := f.mates(ctx, m, found.Loses > 0, found.Missed > 0)
	if len(mates) > 0 && (!threatensMate(mates[0].Kind) || mates[0].Takes == "") {
		return mates
	}
	// A capture that also threatens mate is first of all a capture.
	if facts := append(m.material(), mates...); len(facts) > 0 {
		return facts
	}
	if facts := m.mateThreats(ctx); len(facts) > 0 {
		return facts
	}
	if f.NamesHunts {
		if facts := m.kingHunts(found.Loses > 0); len(facts) > 0 {
			return facts
		}
	}
	return m.pawnGivenAway()
}

// mates returns the mate that the move allows and the one that it misses. A mate by checks comes first.
func (f Family) mates(ctx context.Context, m mistake, loses, missesWin bool) (facts []fact.Fact) {
	if t, ok := f.mateBy(ctx, m.refutation(), loses); ok {
		detail := fact.Allowed
		if t.kind == fact.Mate {
			t.kind = fact.MateAllowed
			if _, threatened := searchWithin(ctx, f.LineNodes).threat(m.before()); threatened {
				detail = fact.Ignored
			}
		}
		facts = append(facts, t.fact(detail))
	}
	t, ok := f.mateBy(ctx, m.best, missesWin)
	switch {
	case !ok:
		return facts
	case t.kind == fact.Mate:
		t.kind = fact.MateMissed
		return slices.Insert(facts, 0, t.fact(fact.Missed))
	}
	return append(facts, t.fact(fact.Missed))
}

// mateThreats returns a threat of mate with which one of the lines starts, and that the other does not have.
func (m mistake) mateThreats(ctx context.Context) []fact.Fact {
	if t, ok := searchWithin(ctx, glanceNodes).threatBy(m.refutation()); ok && !m.best.plays(1, t.move) {
		return []fact.Fact{t.fact(fact.Allowed)}
	}
	if t, ok := searchWithin(ctx, glanceNodes).threatBy(m.best); ok && !m.played.plays(0, t.move) {
		if _, also := searchWithin(ctx, glanceNodes).threatBy(m.played); !also {
			return []fact.Fact{t.fact(fact.Missed)}
		}
	}
	return nil
}

// material returns how the move loses material, and how the best would have won some. The plainer comes first.
func (m mistake) material() (facts []fact.Fact) {
	loss, loses := first(m.refutation().successes(), m.suffers)
	chance, misses := first(m.best.successes(), m.misses)
	if loses {
		facts = m.lossFacts(loss.tactic)
	}
	// Beside a loss, only a chance that is plain to see is worth a second sentence.
	if !misses || loses && chance.rank() > 0 && chance.rank() >= loss.rank() {
		return facts
	}
	t := chance.asRecapture(m.taken)
	if t.kind == fact.Hanging {
		t.kind = fact.FreePiece
	}
	if chance.rank() < loss.rank() || chance.rank() == loss.rank() && chance.net > 2*loss.net {
		return slices.Insert(facts, 0, t.fact(fact.Missed))
	}
	return append(facts, t.fact(fact.Missed))
}

// suffers reports whether a success of the refutation costs more than the move won, and the best move avoids it.
func (m mistake) suffers(s success) bool {
	if s.isCapture() && s.move.To() == m.move().To() {
		won := gain(m.before(), m.move())
		return s.worth-won >= Material && s.net > won
	}
	lost := s.net - m.before().Price(m.move().To())
	return lost >= Material && !m.best.plays(1, s.move) && m.best.balance(s.paid+1)+lost >= Material
}

// misses reports whether a success of the best line wins more than the line of the move does.
func (m mistake) misses(s success) bool {
	return !m.played.plays(0, s.move) && s.net-m.played.balance(s.paid) >= Material &&
		(!s.isCapture() || s.move.To() != m.move().To())
}

// pawnGivenAway returns the capture of a pawn that the move puts where it is taken, if the line gets nothing back.
func (m mistake) pawnGivenAway() []fact.Fact {
	if len(m.played.moves) < 2 || m.played.captures(0) || m.played.moves[1].To() != m.move().To() {
		return nil
	}
	t, _ := capture(m.played.positions[1], m.played.moves[1])
	if t.kind != fact.Hanging || m.played.balance(patience) >= min(0, m.best.balance(patience)) {
		return nil
	}
	return m.lossFacts(t)
}
