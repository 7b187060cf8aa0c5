package deepen

// MaxPly is the furthest that a search goes from its root.
const MaxPly = 120

// A Line is the best play from one ply of a search.
type Line[Move any] struct {
	length int
	moves  [MaxPly + 1]Move
}

// Clear empties the line.
func (l *Line[Move]) Clear() { l.length = 0 }

// End makes m the whole line.
func (l *Line[Move]) End(m Move) { l.moves[0], l.length = m, 1 }

// Extend makes the line m, followed by the line of the next ply.
func (l *Line[Move]) Extend(m Move, next *Line[Move]) {
	l.moves[0] = m
	l.length = 1 + copy(l.moves[1:], next.Moves())
}

// Moves are valid until the line changes.
func (l *Line[Move]) Moves() []Move { return l.moves[:l.length] }
