package mate

import (
	"encoding/binary"

	"sakiyomi/rules/shogi"
)

// A hand counts the attacker's held pieces, a byte for each kind. The defender
// holds the rest of what is off the board, so more is always better for the attacker.
type hand uint64

const (
	topBits hand = 0x8080808080808080
	// anyHand covers every hand.
	anyHand hand = 0x2020202020202020
)

func pack(h shogi.Hand) hand { return hand(binary.LittleEndian.Uint64(h[:])) }

// one returns a single piece, which for NoKind is nothing.
func one(k shogi.Kind) hand { return 1 << (8 * k) &^ 1 }

func (h hand) covers(other hand) bool { return ((h|topBits)-other)&topBits == topBits }

// atLeast returns a mask of the kinds of which h has as many as other.
func (h hand) atLeast(other hand) hand { return ((h | topBits) - other) & topBits >> 7 * 0xff }

// lacking returns a mask of the kinds of which h has none.
func (h hand) lacking() hand { return hand(0).atLeast(h) }

func (h hand) union(other hand) hand  { return other ^ (h^other)&h.atLeast(other) }
func (h hand) common(other hand) hand { return h ^ (h^other)&h.atLeast(other) }
func (h hand) minus(other hand) hand  { return h - h.common(other) }
