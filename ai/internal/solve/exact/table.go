// Package exact gives every position of a game its value, by retrograde analysis (Thompson,
// "Retrograde analysis of certain endgames", 1986). It works the values back from the ends,
// and what it never decides is a draw, which is how loops are solved. The result is a [Table].
//
// A [Builder] lists by their keys just the positions that can follow a root, at some 60 bytes each. Where that
// is too much, [BuildDense] solves the whole of a game that has a [rules.Index], at one byte for each entry.
package exact

import (
	"context"
	"io"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/search"
	"sakiyomi/rules"
)

// State is a position that can be listed.
type State interface {
	rules.State
	rules.Enumerable
}

// A value is the worth of a position to the side to move: 0 for a draw, 2n+1
// for a loss in n plies and 2n+2 for a win in n.
type value uint16

const drawn value = 0

func lostIn(plies int) value { return value(2*plies + 1) }

func wonIn(plies int) value { return value(2*plies + 2) }

func (v value) lost() bool { return v&1 == 1 }

func (v value) won() bool { return v != drawn && !v.lost() }

func (v value) plies() int { return (int(v) - 1) / 2 }

// ofMove returns the worth of the move that leads to a position of value v.
func (v value) ofMove() ai.Value {
	switch {
	case v.lost():
		return ai.Proved(ai.Win, v.plies()+1)
	case v.won():
		return ai.Proved(ai.Loss, v.plies()+1)
	default:
		return ai.Proved(ai.Draw, 0)
	}
}

// ending returns the value of a position in which the game is over.
func ending(s State) (v value, over bool) {
	switch search.Verdict(s.Outcome().Status, s.ToMove()) {
	case ai.Win:
		return wonIn(0), true
	case ai.Loss:
		return lostIn(0), true
	case ai.Draw:
		return drawn, true
	default:
		return drawn, false
	}
}

// Table holds the value of a root and of all that can follow it. Once built it never changes, and is safe to share.
type Table struct {
	store
	positions uint64
}

// A store is a [listing] or a [dense] table.
type store interface {
	valueOf(s State) (v value, ok bool)
	// Has reports whether the table knows s and all that can follow it.
	Has(s State) bool
	size() (bytes int)
	write(ctx context.Context, w io.Writer, game rules.Game) error
}

// Positions counts the positions of a listing, symmetric images included, or the entries of an index.
func (t *Table) Positions() uint64 { return t.positions }

// bytes is the memory that the table takes, which is none for nil.
func (t *Table) bytes() int {
	if t == nil {
		return 0
	}
	return t.size()
}
