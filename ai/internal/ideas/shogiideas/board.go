package shogiideas

import (
	"context"
	"slices"

	"sakiyomi/ai/internal/ideas/tactics"
	"sakiyomi/ai/mate"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// prices are in pawns, as primers teach them. A small promoted piece is cheap, since its captor gets it unpromoted.
var prices = [shogi.Kinds]int{
	shogi.Pawn: 1, shogi.Lance: 3, shogi.Knight: 3, shogi.Silver: 5, shogi.Gold: 6, shogi.Bishop: 8, shogi.Rook: 10,
	shogi.Tokin: 3, shogi.PromotedLance: 4, shogi.PromotedKnight: 4, shogi.PromotedSilver: 5,
	shogi.Horse: 10, shogi.Dragon: 12, shogi.King: tactics.Priceless / tactics.Pawn,
}

// A board is a [tactics.Board].
type board struct{ *shogi.Position }

func (b board) kind(sq shogi.Square) shogi.Kind { return b.Position.At(sq).Kind() }

func (b board) At(sq shogi.Square) rules.Piece {
	staying := b.Gesture(shogi.BoardMove(sq, sq))
	return rules.Piece{Side: b.Position.At(sq).Side(), Kind: staying.Choice, Cell: staying.To.Cell}
}

func (b board) Price(sq shogi.Square) int { return tactics.Pawn * prices[b.kind(sq)] }

func (b board) Premium(sq shogi.Square) int {
	return tactics.Pawn*prices[b.kind(sq).Promoted()] - b.Price(sq)
}

func (b board) Attacks(sq shogi.Square, occupied shogi.Bitboard) shogi.Bitboard {
	return shogi.Attacks(b.Position.At(sq), sq, occupied)
}

func (b board) IsMated() bool { return b.Outcome().Reason == rules.Checkmate }

func (b board) Moves() []shogi.Move {
	legal := b.AppendMoves(nil)
	moves := make([]shogi.Move, len(legal))
	for i, m := range legal {
		moves[i] = shogi.Move(m)
	}
	return moves
}

func (b board) MoveOf(m rules.Move) (shogi.Move, bool) {
	return shogi.Move(m), slices.Contains(b.AppendMoves(nil), m)
}

func (b board) Gesture(m shogi.Move) rules.Gesture { return b.Position.Gesture(rules.Move(m)) }

func (b board) After(m shogi.Move) tactics.Board {
	next := *b.Position
	next.Play(rules.Move(m))
	return board{&next}
}

func (b board) Passed() tactics.Board {
	next := *b.Position
	next.Pass()
	return board{&next}
}

func (b board) Mate(ctx context.Context, nodes int) tactics.Mate {
	result, err := mate.Try(ctx, b.Position, uint64(nodes))
	answer := tactics.Mate{RuledOut: err == nil && result.Verdict == mate.NoMate, Nodes: int(result.Nodes)}
	if err == nil && result.Verdict == mate.Mate {
		answer.Found, answer.Move = true, shogi.Move(result.Line[0])
		if result.Shortest {
			answer.Plies = result.Plies
		}
	}
	return answer
}
