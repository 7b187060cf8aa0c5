package tactics

import (
	"slices"

	"sakiyomi/history/fact"
)

// A success is a tactic that a line carries out.
type success struct {
	tactic
	// paid is the plies of the line after which it has won its material, and net is how much that is, all told.
	paid, net int
}

// longestLead is the most plies of forcing play that may come before a tactic.
const longestLead = 4

// successes returns the first tactics by which the side that starts the line wins a piece, and then its promotions until there.
func (l line) successes() (found []success) {
	var promotions []success
	for ply := 0; ply < len(l.moves) && ply <= longestLead && len(found) == 0; ply += 2 {
		if ply > 0 && !l.forces(ply-2) {
			break
		}
		for _, s := range l.from(ply).firstSuccesses() {
			s, follows := l.ledUpTo(s, ply)
			switch {
			case !follows || s.net < Material:
			case s.kind == fact.Promotion:
				promotions = append(promotions, s)
			default:
				found = append(found, s)
			}
		}
	}
	return append(found, promotions...)
}

// ledUpTo returns a success that comes at some ply as one of the whole line, if the moves before it can be called its lead.
func (l line) ledUpTo(s success, ply int) (success, bool) {
	if ply == 0 {
		return s, true
	}
	start, from := l.positions[0], s.move.From()
	s.paid += ply
	s.net = l.balance(s.paid)
	inSight := s.move.IsDrop() || start.At(from) == s.pos.At(from)
	// A piece that could be taken at once is not won by the checks that are thrown in first.
	if taken, _ := l.takes(s.move.To()); s.isCapture() && taken == ply && inSight && start.Allows(s.move) {
		if now, ok := pieceWon(start, s.move); ok {
			s.tactic = now
			return s, true
		}
	}
	s.lead = line{l.moves[:ply], l.positions[:ply+1]}
	if s.isCapture() {
		s.kind = fact.Combination
		return s, true
	}
	// The sentence names two moves, so the piece of the second must be on the board or come with the first.
	named := inSight || !l.moves[ply-2].IsDrop() || ply == 2
	return s, named && (s.kind != fact.Promotion || !s.holdsIn(start))
}

// rank is lower for what is easier to see.
func (s success) rank() int {
	if s.kind == fact.Promotion {
		return len(s.lead.moves) + longestLead + 1
	}
	return len(s.lead.moves)
}

// firstSuccesses returns what the first move does, where the rest of the line bears it out.
func (l line) firstSuccesses() (found []success) {
	p, m := l.positions[0], l.moves[0]
	if t, ok := pieceWon(p, m); ok {
		found = append(found, success{t, 1, l.balance(1)})
	}
	for _, t := range attackBy(p, m).tactics() {
		if s, ok := l.carriesOut(t); ok {
			found = append(found, s)
			break
		}
	}
	slices.SortStableFunc(found, func(a, b success) int { return b.worth - a.worth })
	if t, ok := promotion(p, m); ok {
		found = append(found, success{t, 1, l.balance(1)})
	}
	return found
}

// carriesOut reports whether the line, which starts with an attack, goes on to take one of its targets.
// A line that stops before it could counts if there is no defence.
func (l line) carriesOut(t tactic) (success, bool) {
	switch {
	case len(l.moves) < 3:
		return success{t, 1, t.worth}, t.wins()
	case t.kind == fact.DiscoveredAttack && l.positions[1].InCheck():
		return success{t, 3, l.balance(3)}, l.captures(0) || l.captures(2) && l.moves[2].From() == t.move.To()
	}
	for _, sq := range t.targets {
		// Only a trapped piece is lost to the tactic after it has moved away.
		if ply, ok := l.takes(sq); ok && ply > 0 && (t.kind == fact.Trapped || l.moves[ply].To() == sq) {
			return success{t, ply + 1, l.balance(ply + 1)}, true
		}
	}
	return success{}, false
}
