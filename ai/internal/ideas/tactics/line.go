package tactics

import (
	"sakiyomi/rules"
)

// A line is an engine's moves, with the position before each and after the last.
type line struct {
	moves     []Move
	positions []Board
}

// lineFrom stops short of any move that is not legal.
func lineFrom(p Board, moves []rules.Move) line {
	l := line{positions: []Board{p}}
	for _, played := range moves {
		m, legal := p.MoveOf(played)
		if !legal {
			break
		}
		p = p.After(m)
		l.moves, l.positions = append(l.moves, m), append(l.positions, p)
	}
	return l
}

func (l line) from(ply int) line { return line{l.moves[ply:], l.positions[ply:]} }

func (l line) captures(ply int) bool { return isCapture(l.positions[ply], l.moves[ply]) }

// balance returns what the side that starts has won after so many plies and the captures and checks that follow them.
func (l line) balance(plies int) (won int) {
	sign := 1
	for i, m := range l.moves {
		p := l.positions[i]
		switch {
		case i >= plies && !l.captures(i) && !p.InCheck() && !p.GivesCheck(m):
			return won
		case i == len(l.moves)-1:
			return won + sign*exchange(p, m)
		}
		won += sign * gain(p, m)
		sign = -sign
	}
	return won
}

// patience is the plies within which a tactic must pay for a line to have used it.
const patience = 7

// takes returns the ply at which the side that starts takes the piece that is now on sq, wherever it goes.
func (l line) takes(sq Square) (ply int, ok bool) {
	for i, m := range l.moves[:min(len(l.moves), patience)] {
		switch {
		case m.To() == sq:
			return i, i%2 == 0
		case m.From() == sq:
			sq = m.To()
		}
	}
	return 0, false
}

// plays reports whether one side makes a move soon: the one that starts if first is 0, and the other if it is 1.
func (l line) plays(first int, m Move) bool {
	for i := first; i < min(len(l.moves), patience); i += 2 {
		if l.moves[i] == m {
			return true
		}
	}
	return false
}

// forces reports whether the move at a ply leaves little choice: it captures or checks, the reply takes
// it or flees from it, or it prepares the next move, which is its own or goes to a square that it attacks.
func (l line) forces(ply int) bool {
	m, reply, then := l.moves[ply], l.moves[ply+1], l.moves[ply+2]
	next := l.positions[ply+1]
	attacked := next.Attacks(m.To(), occupied(next))
	return l.captures(ply) || next.InCheck() || reply.To() == m.To() || !reply.IsDrop() && attacked.Has(reply.From()) ||
		then.From() == m.To() || attacked.Has(then.To())
}

func (l line) endsInMate() bool {
	return len(l.moves)%2 == 1 && l.positions[len(l.moves)].IsMated()
}
