package shogi

import (
	"errors"
	"fmt"

	"sakiyomi/rules"
)

// feasible returns an error unless a hand could make m, whatever the rules say of it.
func (p *position) feasible(m move) error {
	us, target := p.toMove, p.board[m.to()]
	if !p.game.board.has(m.to()) {
		return errOffBoard
	}
	if m.isDrop() {
		switch k := m.dropped(); {
		case k == noKind || k > gold || p.hands[us][k] == 0:
			return fmt.Errorf("%s has no %s in hand", sideNames[us], k)
		case target != noPiece:
			return errors.New("a piece can be dropped only on an empty square")
		case m.isPromotion():
			return errors.New("a piece is dropped unpromoted")
		}
		return nil
	}
	switch {
	case !p.bySide[us].has(m.from()):
		return fmt.Errorf("%s has no piece on %s", sideNames[us], m.from())
	case p.bySide[us].has(m.to()):
		return fmt.Errorf("%s's own %s stands on %s", sideNames[us], target.kind(), m.to())
	case target.kind() == king:
		return fmt.Errorf("the %s %w", p.mover(m), ErrCannotMove)
	case m.isPromotion() && !p.mover(m).promotable():
		return fmt.Errorf("a %s cannot promote", p.mover(m))
	}
	return nil
}

// judge returns the rule that m breaks, or nil if it is legal. It takes the
// rules one at a time, and so is also a check on the move generator.
func (p *position) judge(m move) error {
	if err := p.feasible(m); err != nil {
		return err
	}
	us, k := p.toMove, p.mover(m)
	pawnDrop := m.isDrop() && k == pawn
	switch {
	case !m.isDrop() && !attacks(k.of(us), m.from(), p.occupied()).has(m.to()):
		return fmt.Errorf("the %s %w", k, ErrCannotMove)
	case m.isPromotion() && !p.mayPromote(m):
		return ErrCannotPromote
	case !m.isPromotion() && !p.game.alive[us][k].has(m.to()):
		return ErrDeadPiece
	case pawnDrop && !p.pawnlessFiles(us).has(m.to()):
		return ErrTwoPawns
	}
	after := *p
	after.Play(rules.Move(m))
	switch {
	case after.checked(us):
		return ErrKingInCheck
	case pawnDrop && after.InCheck() && after.Outcome().Over():
		return ErrPawnDropMate
	}
	return nil
}

// mayPromote reports whether m moves a piece that can promote, and touches the zone.
func (p *position) mayPromote(m move) bool {
	zone := p.game.zone[p.toMove]
	return !m.isDrop() && p.mover(m).promotable() && (zone.has(m.from()) || zone.has(m.to()))
}

func (p *position) Explain(from, to rules.Spot) error {
	target, onBoard := p.game.squareOf(to.Cell)
	if to.Area != rules.Board || !onBoard {
		return errors.New("a move ends on the board")
	}
	origin, onBoard := p.game.squareOf(from.Cell)
	var m move
	var owner rules.Side
	switch k := kindOf(from.Kind); {
	case from.Area == rules.Hand && k != noKind:
		m, owner = dropMove(k, target), from.Side
	case from.Area == rules.Board && onBoard && p.board[origin] != noPiece:
		m, owner = boardMove(origin, target), p.board[origin].side()
	default:
		return errors.New("pick up a piece first")
	}
	if owner != p.toMove {
		return fmt.Errorf("it is %s's turn", sideNames[p.toMove])
	}
	if p.mayPromote(m) {
		m |= promotes // legal whenever declining is
	}
	return p.judge(m)
}
