package pieceideas

import (
	"context"
	"slices"

	"sakiyomi/rules"
)

// A winSearch proves short wins for the side that is to move at its root. What it has not proved, it denies.
type winSearch struct {
	ctx    context.Context
	state  rules.State
	side   rules.Side
	barred []uint64
	// way, if it is set, is the only reason for a win that counts, and byChecks asks for a check with every move.
	way      rules.Reason
	byChecks bool

	nodes, most int
	known       map[question]bool
	// moves is a stack of the moves of every ply, and tellers holds the move that last decided each.
	moves   []rules.Move
	tellers [longestMate + 1]rules.Move
}

type question struct {
	hash  uint64
	plies int
}

func (b *board) search(ctx context.Context, nodes int) *winSearch {
	return &winSearch{
		ctx: ctx, state: b.state.Clone(), side: b.ToMove(), barred: b.barred, most: nodes, known: map[question]bool{},
	}
}

func (s *winSearch) spent() bool { return s.nodes > s.most }

// shortest returns the one of some legal moves that wins soonest, and the plies that it takes. They are 0 if none wins.
func (s *winSearch) shortest(moves []rules.Move, longest int) (rules.Move, int) {
	for plies := 1; plies <= longest && !s.spent(); plies += 2 {
		if i := slices.IndexFunc(moves, func(m rules.Move) bool { return s.winsAfter(m, plies) }); i >= 0 {
			return moves[i], plies
		}
	}
	return rules.NoMove, 0
}

// winsAfter reports whether the side wins within so many plies, of which a move by either side is the first.
func (s *winSearch) winsAfter(m rules.Move, plies int) bool {
	const askEvery = 1024
	if s.nodes++; s.nodes%askEvery == 0 && s.ctx.Err() != nil {
		s.most = 0
	}
	defer s.state.Undo(m, s.state.Play(m))
	if s.byChecks && s.state.ToMove() != s.side && !s.state.(rules.Checker).InCheck() {
		return false
	}
	if outcome := s.state.Outcome(); outcome.Over() {
		return outcome.Status == s.side.Wins() && (s.way == "" || s.way == outcome.Reason)
	}
	return plies > 1 && !s.spent() && !slices.Contains(s.barred, s.state.Hash()) && s.wins(plies-1)
}

func (s *winSearch) wins(plies int) bool {
	asked, chooses := question{s.state.Hash(), plies}, s.state.ToMove() == s.side
	if won, ok := s.known[asked]; ok {
		return won
	}
	// A lion that is left to be taken would otherwise cost a whole search.
	if chooses && plies > 1 && !s.byChecks && s.wins(1) {
		return true
	}
	below := len(s.moves)
	s.moves = s.state.AppendMoves(s.moves)
	moves, won := s.moves[below:], !chooses
	if !chooses && s.way == rules.FarRank {
		// To stand in the way and be taken does not stop a breakthrough. To have no other move is a different loss.
		moves = slices.DeleteFunc(moves, s.givesLionAway)
		won = len(moves) > 0
	}
	if i := slices.Index(moves, s.tellers[plies]); i > 0 {
		moves[0], moves[i] = moves[i], moves[0]
	}
	if i := slices.IndexFunc(moves, func(m rules.Move) bool { return s.winsAfter(m, plies) == chooses }); i >= 0 {
		won, s.tellers[plies] = chooses, moves[i]
	}
	if s.moves = s.moves[:below]; plies > 1 {
		s.known[asked] = won
	}
	return won
}

func (s *winSearch) givesLionAway(m rules.Move) bool {
	defer s.state.Undo(m, s.state.Play(m))
	return slices.ContainsFunc(s.state.AppendMoves(s.moves)[len(s.moves):], func(reply rules.Move) bool {
		defer s.state.Undo(reply, s.state.Play(reply))
		return s.state.Outcome().Reason == rules.LionCaptured
	})
}
