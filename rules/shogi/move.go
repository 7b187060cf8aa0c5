package shogi

import "sakiyomi/rules"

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
