package shogi

import "sakiyomi/rules"

// A Square is one of those from 1a to 9i. A smaller board lies in the
// corner at 1a, so that all games share their squares and tables.
type Square uint8

// Every square is below Squares. NoSquare stands for none.
const (
	maxSize         = 9
	Squares         = maxSize * maxSize
	NoSquare Square = Squares
)

// SquareAt takes a file and a rank that are counted from 0.
func SquareAt(file, rank int) Square { return Square(file*maxSize + rank) }

// File counts from 0 for file 1.
func (sq Square) File() int { return int(sq) / maxSize }

// Rank counts from 0 for rank a.
func (sq Square) Rank() int { return int(sq) % maxSize }

// String writes the square as USI does: 7f.
func (sq Square) String() string { return string([]byte{'1' + byte(sq.File()), 'a' + byte(sq.Rank())}) }

// digits writes the square as records do: 76.
func (sq Square) digits() string { return string([]byte{'1' + byte(sq.File()), '1' + byte(sq.Rank())}) }

func within(size, file, rank int) bool { return 0 <= file && file < size && 0 <= rank && rank < size }

func (g *game) cellOf(sq Square) rules.Cell {
	return rules.Cell{Col: g.size - 1 - sq.File(), Row: g.size - 1 - sq.Rank()}
}

func (g *game) squareOf(c rules.Cell) (sq Square, onBoard bool) {
	return SquareAt(g.size-1-c.Col, g.size-1-c.Row), within(g.size, c.Col, c.Row)
}

// ranksAhead returns how many ranks lie in front of a piece of s on sq.
func (g *game) ranksAhead(s rules.Side, sq Square) int {
	if s == rules.First {
		return sq.Rank()
	}
	return g.size - 1 - sq.Rank()
}
