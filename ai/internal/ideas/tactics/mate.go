package tactics

import (
	"context"
	"slices"

	"sakiyomi/history/fact"
)

// glanceNodes is the work of a search that will most likely find nothing.
const glanceNodes = 1000

// A mateSearch looks for mates by checks until its nodes are spent or its context ends. What it has not proved, it denies.
type mateSearch struct {
	ctx   context.Context
	nodes int
}

func searchWithin(ctx context.Context, nodes int) *mateSearch { return &mateSearch{ctx, nodes} }

// mate returns the start of a mate by the side to move.
func (s *mateSearch) mate(p Board) (tactic, bool) { return s.mateWithin(p, s.nodes) }

func (s *mateSearch) mateWithin(p Board, nodes int) (tactic, bool) {
	// Setting a search up costs about as much as this many nodes.
	const overhead = 10
	if s.spent() || p.King(p.ToMove().Other()) == NoSquare {
		return tactic{}, false
	}
	result := p.Mate(s.ctx, nodes)
	s.nodes -= result.Nodes + overhead
	if !result.Found {
		return tactic{}, false
	}
	return tactic{kind: fact.Mate, pos: p, move: result.Move, plies: result.Plies}, true
}

func (s *mateSearch) spent() bool { return s.nodes <= 0 || s.ctx.Err() != nil }

// threat returns the start of the mate that would follow if the side to move passed.
func (s *mateSearch) threat(p Board) (tactic, bool) {
	if p.InCheck() {
		return tactic{}, false
	}
	t, ok := s.mate(p.Passed())
	t.kind = fact.MateThreat
	return t, ok
}

// longestDelay is the most checks in a row that are followed to show that they only put a mate off.
const longestDelay = 4

// isBrinkmate reports whether the side to move, which is threatened with mate, is mated whatever it does.
func (s *mateSearch) isBrinkmate(p Board) bool { return s.isLost(p, longestDelay) }

// isLost reports whether every move allows a mate, or is one of at most so many checks that leave things as they were.
func (s *mateSearch) isLost(p Board, delays int) bool {
	var checks []Board
	for _, m := range p.Moves() {
		next := p.After(m)
		// A good defence is often hard to prove good, and one is enough: so no move may take all the nodes.
		_, mated := s.mateWithin(next, s.nodes/8+1)
		switch {
		case mated:
		case next.InCheck() && delays > 0 && !s.spent():
			checks = append(checks, next)
		default:
			return false
		}
	}
	for _, checked := range checks {
		answers := checked.Moves()
		slices.SortStableFunc(answers, func(a, b Move) int { return gain(checked, b) - gain(checked, a) })
		if !slices.ContainsFunc(answers, func(m Move) bool { return s.isLost(checked.After(m), delays-1) }) {
			return false
		}
	}
	return true
}

// mateBy returns the mate that a line starts: by checks, by brinkmate, or as an engine has proved it.
func (f Family) mateBy(ctx context.Context, l line, proved bool) (tactic, bool) {
	if len(l.moves) == 0 {
		return tactic{}, false
	}
	search, next := searchWithin(ctx, glanceNodes), l.positions[1]
	if proved {
		search.nodes = f.LineNodes
	}
	t := tactic{kind: fact.Mate, pos: l.positions[0], move: l.moves[0]}
	switch {
	case next.IsMated():
		t.plies = 1
		return t, true
	case next.InCheck():
		found, ok := search.mate(t.pos)
		if ok && found.move == t.move {
			return found, true
		}
		if ok && search.isLost(next, 0) {
			return t, true
		}
	case proved:
		if threat, ok := search.threatBy(l); ok {
			if search.isBrinkmate(next) {
				threat.kind = fact.Brinkmate
			}
			return threat, true
		}
	}
	t.kind = fact.MatingAttack
	return t, proved && l.endsInMate()
}

// threatBy returns the first move of a line as a tactic, if it threatens mate.
func (s *mateSearch) threatBy(l line) (tactic, bool) {
	if len(l.moves) == 0 {
		return tactic{}, false
	}
	threat, ok := s.threat(l.positions[1])
	return tactic{kind: fact.MateThreat, pos: l.positions[0], move: l.moves[0], threatens: &threat}, ok
}
