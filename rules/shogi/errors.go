package shogi

import "errors"

// The rules that a move or a position can break.
var (
	ErrTwoPawns  = errors.New("two pawns: a player may have only one unpromoted pawn on a file")
	ErrDeadPiece = errors.New("a piece may not stand unpromoted where it could never move again")
)

// The rules that only a move can break.
var (
	ErrCannotMove    = errors.New("cannot move that way")
	ErrCannotPromote = errors.New("a piece promotes only on a move that starts or ends in the promotion zone")
	ErrKingInCheck   = errors.New("the king would be in check")
	ErrPawnDropMate  = errors.New("pawn-drop mate: a pawn may not be dropped to give checkmate")
)

// What else makes a position impossible.
var (
	ErrTooManyPieces   = errors.New("too many pieces")
	ErrTwoKings        = errors.New("a player has two kings")
	ErrNoKing          = errors.New("there is no king on the board")
	ErrOpponentInCheck = errors.New("the player who is not to move is in check")
)

var (
	errOffBoard = errors.New("that square is not on the board")
	errOccupied = errors.New("that square is occupied")
)
