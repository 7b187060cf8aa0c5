package rules

import "context"

// Perft counts the move sequences of exactly depth plies from s. Repetition is
// not applied. If ctx ends first, it returns the count so far.
func Perft(ctx context.Context, s State, depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	return perft(ctx, s, depth, make([]Move, 0, depth*MaxMoves))
}

// perft keeps each ply's moves in the part of free that the plies above left unused.
func perft(ctx context.Context, s State, depth int, free []Move) (count uint64) {
	moves := s.AppendMoves(free)
	if depth == 1 {
		return uint64(len(moves))
	}
	if depth > 2 && ctx.Err() != nil {
		return 0
	}
	for _, m := range moves {
		undo := s.Play(m)
		count += perft(ctx, s, depth-1, moves[len(moves):])
		s.Undo(m, undo)
	}
	return count
}
