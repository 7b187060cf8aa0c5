package shogi

import "sakiyomi/rules"

// A square counts down each file in turn, from 1a to 9i. A smaller board lies
// in the corner at 1a, so that all games share their squares and tables.
type square uint8

const (
	maxSize         = 9
	squares         = maxSize * maxSize
	noSquare square = squares
)

// squareAt takes a file and a rank that are counted from 0.
func squareAt(file, rank int) square { return square(file*maxSize + rank) }

func (sq square) file() int { return int(sq) / maxSize }
func (sq square) rank() int { return int(sq) % maxSize }

// String writes the square as USI does: 7f.
func (sq square) String() string { return string([]byte{'1' + byte(sq.file()), 'a' + byte(sq.rank())}) }

// digits writes the square as records do: 76.
func (sq square) digits() string { return string([]byte{'1' + byte(sq.file()), '1' + byte(sq.rank())}) }

func within(size, file, rank int) bool { return 0 <= file && file < size && 0 <= rank && rank < size }

func (g *game) cellOf(sq square) rules.Cell {
	return rules.Cell{Col: g.size - 1 - sq.file(), Row: g.size - 1 - sq.rank()}
}

func (g *game) squareOf(c rules.Cell) (sq square, onBoard bool) {
	return squareAt(g.size-1-c.Col, g.size-1-c.Row), within(g.size, c.Col, c.Row)
}

// ranksAhead returns how many ranks lie in front of a piece of s on sq.
func (g *game) ranksAhead(s rules.Side, sq square) int {
	if s == rules.First {
		return sq.rank()
	}
	return g.size - 1 - sq.rank()
}
