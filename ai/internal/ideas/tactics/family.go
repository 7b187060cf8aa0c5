// Package tactics finds the ideas that all games of moving pieces share, such as forks and threats of mate:
// in a position, in a good line, and behind a mistake. A family of games supplies the [Board].
package tactics

import (
	"slices"

	"sakiyomi/history"
	"sakiyomi/rules"
)

// Family is an [ideas.Family].
type Family struct {
	// BoardOf returns a position as a board, which need not outlast a change to it.
	BoardOf func(*history.Position) Board
	// PositionNodes is the work of [Board.Mate] on the threat in a position. All its searches take at most twice that.
	PositionNodes int
	// LineNodes is for each search about a line in which a mate is likely.
	LineNodes int
	// NamesHunts lets a mere run of checks explain a mistake, for a family with nothing better to say after it.
	NamesHunts bool
}

// lastCapture returns the square on which the last move took a piece that is worth a word, or NoSquare.
func (f Family) lastCapture(pos *history.Position) Square {
	if pos.LastMove() == rules.NoMove {
		return NoSquare
	}
	earlier := pos.Clone()
	earlier.Undo()
	p := f.BoardOf(earlier)
	if m, legal := p.MoveOf(pos.LastMove()); legal && p.Price(m.To()) >= Material {
		return m.To()
	}
	return NoSquare
}

// first returns the first item that passes a test.
func first[T any](items []T, test func(T) bool) (item T, ok bool) {
	if i := slices.IndexFunc(items, test); i >= 0 {
		return items[i], true
	}
	return item, false
}
