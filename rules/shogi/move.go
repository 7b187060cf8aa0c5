package shogi

import (
	"math/bits"

	"sakiyomi/rules"
)

// A Move is a [rules.Move] of these games, which it converts to and from.
type Move rules.Move

// A move takes 15 bits: seven for the destination, seven for the origin and one
// for promotion. The origin of a drop is NoSquare plus the kind.
const (
	originShift      = 7
	squareMask       = 1<<originShift - 1
	promotes    Move = 1 << (2 * originShift)
)

// BoardMove returns the move between two squares, without promotion.
func BoardMove(from, to Square) Move { return Move(from)<<originShift | Move(to) }

// DropMove returns the drop of a kind on a square.
func DropMove(k Kind, to Square) Move { return BoardMove(NoSquare+Square(k), to) }

// To returns where the move ends.
func (m Move) To() Square { return Square(m & squareMask) }

// From returns where a move on the board starts.
func (m Move) From() Square { return Square(m >> originShift & squareMask) }

// IsDrop reports whether the piece comes from the hand.
func (m Move) IsDrop() bool { return m.From() > NoSquare }

// Dropped returns the kind that a drop brings in.
func (m Move) Dropped() Kind { return Kind(m.From() - NoSquare) }

// IsPromotion reports whether the piece promotes.
func (m Move) IsPromotion() bool { return m&promotes != 0 }

// Promoting returns the same move with promotion.
func (m Move) Promoting() Move { return m | promotes }

// String writes the move as USI does: 7g7f, 8h2b+, P*5e.
func (m Move) String() string {
	switch {
	case m.IsDrop():
		return string(letters[m.Dropped()]) + "*" + m.To().String()
	case m.IsPromotion():
		return m.From().String() + m.To().String() + "+"
	}
	return m.From().String() + m.To().String()
}

// A moveList has a fixed size, since the calls hidden in append cost the generator's loops their registers.
// Its methods write from index n on, and return the new length.
type moveList [rules.MaxMoves]rules.Move

// add lists m, which lacks its destination, once for each target.
func (l *moveList) add(n int, m Move, targets Bitboard) int {
	return l.addSeries(n, m, 1, targets)
}

// addParallel lists for each target the move that m, which ends on square 0, becomes when it is shifted there.
func (l *moveList) addParallel(n int, m Move, targets Bitboard) int {
	return l.addSeries(n, m, 1<<originShift+1, targets)
}

func (l *moveList) addSeries(n int, m, stride Move, targets Bitboard) int {
	for word := targets.lo; word != 0; word &= word - 1 {
		l[n] = rules.Move(m + stride*Move(bits.TrailingZeros64(word)))
		n++
	}
	for word := targets.hi; word != 0; word &= word - 1 {
		l[n] = rules.Move(m + stride*Move(hiStart+bits.TrailingZeros64(word)))
		n++
	}
	return n
}
