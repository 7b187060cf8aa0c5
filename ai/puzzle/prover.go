package puzzle

import (
	"context"

	"sakiyomi/rules"
)

// A prover decides whether one side can force a win within a number of plies, by
// a full search. Where there is a king, the attacker must check with every move,
// as in a mate problem. A shortest win repeats no position, so the past is ignored.
type prover struct {
	ctx      context.Context
	state    rules.State
	attacker rules.Side
	buffers  [MaxPlies + 1][rules.MaxMoves]rules.Move
	// known holds, by hash, the most plies that are too few and the fewest that are enough.
	known map[uint64]limits
}

type limits struct{ tooFew, enough int8 }

func newProver(ctx context.Context, state rules.State, attacker rules.Side) *prover {
	return &prover{ctx: ctx, state: state.Clone(), attacker: attacker, known: map[uint64]limits{}}
}

// wins reports whether the attacker wins within plies. It is false once ctx has ended.
func (p *prover) wins(plies int) bool {
	if outcome := p.state.Outcome(); outcome.Over() || plies == 0 {
		return outcome.Status == p.attacker.Wins()
	}
	hash := p.state.Hash()
	known := p.known[hash]
	switch {
	case known.enough > 0 && plies >= int(known.enough):
		return true
	case plies <= int(known.tooFew), p.ctx.Err() != nil:
		return false
	}
	// Quick wins are tried first, since they are far cheaper to find.
	attacking := p.state.ToMove() == p.attacker
	won := attacking && plies > 2 && p.wins(plies-2) || p.search(plies, attacking)
	if known = p.known[hash]; won {
		known.enough = int8(plies)
	} else {
		known.tooFew = int8(plies)
	}
	p.known[hash] = known
	return won
}

// search looks for one move that wins for the attacker, or one that saves the defender.
func (p *prover) search(plies int, attacking bool) bool {
	for _, m := range p.state.AppendMoves(p.buffers[plies][:0]) {
		if p.winsAfter(m, plies) == attacking {
			return attacking
		}
	}
	return !attacking
}

// winsAfter reports whether the attacker wins within plies, of which m is the first.
func (p *prover) winsAfter(m rules.Move, plies int) bool {
	attacking := p.state.ToMove() == p.attacker
	undo := p.state.Play(m)
	checker, hasKing := p.state.(rules.Checker)
	won := (!attacking || !hasKing || checker.InCheck()) && p.wins(plies-1)
	p.state.Undo(m, undo)
	return won
}

// winners returns the moves after which the attacker wins within plies.
func (p *prover) winners(plies int) (moves []rules.Move) {
	for _, m := range p.state.AppendMoves(nil) {
		if p.winsAfter(m, plies) {
			moves = append(moves, m)
		}
	}
	return moves
}
