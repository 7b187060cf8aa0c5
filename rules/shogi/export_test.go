package shogi

// Errors that only the tests tell apart.
var (
	ErrCannotMove      = errCannotMove
	ErrCannotPromote   = errCannotPromote
	ErrTwoKings        = errTwoKings
	ErrNoKing          = errNoKing
	ErrOpponentInCheck = errOpponentInCheck
)
