package shogi

import (
	"math/bits"

	"sakiyomi/rules"
)

// A move takes 15 bits: seven for the destination, seven for the origin and one
// for promotion. The origin of a drop is noSquare plus the kind.
type move rules.Move

const (
	originShift      = 7
	squareMask       = 1<<originShift - 1
	promotes    move = 1 << (2 * originShift)
)

func boardMove(from, to square) move  { return move(from)<<originShift | move(to) }
func dropMove(k kind, to square) move { return boardMove(noSquare+square(k), to) }

func (m move) to() square        { return square(m & squareMask) }
func (m move) from() square      { return square(m >> originShift & squareMask) }
func (m move) isDrop() bool      { return m.from() > noSquare }
func (m move) dropped() kind     { return kind(m.from() - noSquare) }
func (m move) isPromotion() bool { return m&promotes != 0 }

// String writes the move as USI does: 7g7f, 8h2b+, P*5e.
func (m move) String() string {
	switch {
	case m.isDrop():
		return string(letters[m.dropped()]) + "*" + m.to().String()
	case m.isPromotion():
		return m.from().String() + m.to().String() + "+"
	}
	return m.from().String() + m.to().String()
}

// A moveList has a fixed size, since the calls hidden in append cost the generator's loops their registers.
// Its methods write from index n on, and return the new length.
type moveList [rules.MaxMoves]rules.Move

// add lists m, which lacks its destination, once for each target.
func (l *moveList) add(n int, m move, targets bitboard) int {
	return l.addSeries(n, m, 1, targets)
}

// addParallel lists for each target the move that m, which ends on square 0, becomes when it is shifted there.
func (l *moveList) addParallel(n int, m move, targets bitboard) int {
	return l.addSeries(n, m, 1<<originShift+1, targets)
}

func (l *moveList) addSeries(n int, m, stride move, targets bitboard) int {
	for word := targets.lo; word != 0; word &= word - 1 {
		l[n] = rules.Move(m + stride*move(bits.TrailingZeros64(word)))
		n++
	}
	for word := targets.hi; word != 0; word &= word - 1 {
		l[n] = rules.Move(m + stride*move(hiStart+bits.TrailingZeros64(word)))
		n++
	}
	return n
}
