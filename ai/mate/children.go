package mate

import (
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// A child is a move with the value of the position after it.
type child struct {
	value
	move rules.Move
	// leader is the index of a move so alike that this one waits until that is settled, or -1.
	leader  int16
	visited bool
}

// expand lists the checks or the answers to one, and reports whether any leads to a position that was seen nearer the root.
// It stops at a move that is known to win.
func (s *searcher) expand(us role) (children []child, cyclic bool) {
	var moves []rules.Move
	if us == attacker {
		moves = s.pos.AppendChecks(s.moves[:0])
	} else {
		moves = s.pos.AppendMoves(s.moves[:0])
	}
	ply := s.path.ply()
	for int(ply) >= len(s.children) {
		s.children = append(s.children, nil)
	}
	children = s.children[ply][:0]
	for _, m := range moves {
		c := child{move: m, leader: s.leaderOf(shogi.Move(m), us, children)}
		undo := s.pos.Play(m)
		var seen *entry
		c.value, seen = s.glance(us.other())
		s.pos.Undo(m, undo)
		c.visited = seen != nil
		cyclic = cyclic || c.visited && !c.settled() && seen.ply < ply
		if children = append(children, c); c.wonBy(defender) && us == defender || c.wonBy(attacker) && c.plies == 0 {
			break
		}
	}
	s.children[ply] = children
	return children, cyclic
}

// leaderOf finds the move that m should wait for. Pieces dropped on one square mostly fail
// in one way, and declining a sure promotion helps only to avoid a pawn-drop mate.
func (s *searcher) leaderOf(m shogi.Move, us role, earlier []child) int16 {
	k := s.pos.Mover(m)
	blocks := m.IsDrop() && us == defender
	declines := !m.IsDrop() && !m.IsPromotion() && (k == shogi.Pawn || k == shogi.Bishop || k == shogi.Rook)
	if blocks || declines {
		for i := len(earlier) - 1; i >= 0; i-- {
			other := shogi.Move(earlier[i].move)
			if blocks && other.IsDrop() && other.To() == m.To() || other == m.Promoting() {
				return int16(i)
			}
		}
	}
	return -1
}

// glance values the current position without searching it.
func (s *searcher) glance(us role) (value, *entry) {
	q := s.query()
	if q.left <= 0 {
		if us == attacker {
			return safe(anyHand, 0), nil
		}
		return s.firstSight(q), nil
	}
	if ply, ok := s.path.repeats(q.key, q.hand); ok {
		v := safe(q.hand, forever)
		v.loop = ply
		return v, nil
	}
	v, seen := s.table.find(q)
	switch {
	case v.settled():
	case seen == nil && us == defender:
		v = s.firstSight(q)
	case seen != nil && seen.looped:
		q.key = s.path.routeTo(q.key, q.hand)
		if here, _ := s.table.find(q); here.settled() {
			v = here
		}
	}
	return v, seen
}

// firstSight values a check by the number of answers to it.
func (s *searcher) firstSight(q query) value {
	answers := s.pos.AppendMoves(s.replies[:0])
	if len(answers) == 0 {
		return mated(s.withheld(), 0)
	}
	var moves uint32
	var blocks shogi.Bitboard
	for _, m := range answers {
		if m := shogi.Move(m); m.IsDrop() {
			blocks = blocks.Or(m.To().Set())
		} else {
			moves++
		}
	}
	switch {
	case q.left >= 2:
		return open(moves+uint32(blocks.Count()), 1)
	case moves > 0:
		return safe(anyHand, 1)
	}
	return safe(q.hand, 1)
}
