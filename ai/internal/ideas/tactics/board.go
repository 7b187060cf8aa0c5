package tactics

import (
	"context"

	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// Shogi's squares and moves serve any board of up to 9×9. What a drop holds as its kind is for the board to say.
type (
	// Square is one of a board's.
	Square = shogi.Square
	// Squares is a set of them.
	Squares = shogi.Bitboard
	// Move is an origin, a target and whether the piece promotes.
	Move = shogi.Move
)

// NoSquare stands for none.
const NoSquare = shogi.NoSquare

// BoardMove returns the move between two squares, without promotion.
func BoardMove(from, to Square) Move { return shogi.BoardMove(from, to) }

// The scale of prices.
const (
	Pawn = 10
	// Material is the least gain that is worth a word: in shogi more than a pawn, or than a gold for a silver.
	Material = 2 * Pawn
	// Priceless is the price of a king.
	Priceless = 100 * Pawn
)

// Board is a position that never changes. Its king is any piece that must not be lost:
// no legal move leaves it attacked.
type Board interface {
	ToMove() rules.Side
	Pieces(s rules.Side) Squares
	// King returns NoSquare if the side has none.
	King(s rules.Side) Square
	// At returns the piece on a square. An empty one has only its cell.
	At(sq Square) rules.Piece
	// Price is 0 for an empty square, and Premium is what promotion would add to it.
	Price(sq Square) int
	Premium(sq Square) int

	// Attacks returns where the piece on a square could capture, if only the occupied squares had pieces.
	Attacks(sq Square, occupied Squares) Squares
	// Attackers returns the pieces of a side that could capture on a square, on the same terms.
	Attackers(sq Square, s rules.Side, occupied Squares) Squares
	InCheck() bool
	IsMated() bool

	// Moves returns the legal moves, in a slice that is the caller's.
	Moves() []Move
	// MoveOf converts a move of the game's, unless it is not legal.
	MoveOf(m rules.Move) (move Move, legal bool)
	// Allows reports whether a move is legal. GivesCheck, Gesture and After need one that is.
	Allows(m Move) bool
	GivesCheck(m Move) bool
	Gesture(m Move) rules.Gesture
	After(m Move) Board
	// Passed returns the position with the other side to move.
	Passed() Board

	// Mate looks for a mate by checks for the side to move, until about so many nodes are spent or ctx ends.
	Mate(ctx context.Context, nodes int) Mate
}

// Mate is the answer of a search. If it is neither Found nor RuledOut, the search gave up.
type Mate struct {
	Found, RuledOut bool
	// Move starts it, and Plies is its length if that is known to be the shortest.
	Move  Move
	Plies int
	Nodes int
}

func occupied(p Board) Squares { return p.Pieces(rules.First).Or(p.Pieces(rules.Second)) }

func isKing(p Board, sq Square) bool { return p.Price(sq) == Priceless }
