package shogi

import (
	"iter"
	"math/bits"
)

// A bitboard is a set of squares. Files 1 to 7 are in lo and the rest in hi, so
// that no file is split and pawns advance by a shift of each word.
type bitboard struct{ lo, hi uint64 }

const hiStart = 7 * maxSize

func (b bitboard) and(c bitboard) bitboard   { return bitboard{b.lo & c.lo, b.hi & c.hi} }
func (b bitboard) or(c bitboard) bitboard    { return bitboard{b.lo | c.lo, b.hi | c.hi} }
func (b bitboard) xor(c bitboard) bitboard   { return bitboard{b.lo ^ c.lo, b.hi ^ c.hi} }
func (b bitboard) minus(c bitboard) bitboard { return bitboard{b.lo &^ c.lo, b.hi &^ c.hi} }

func (b bitboard) empty() bool           { return b.lo|b.hi == 0 }
func (b bitboard) meets(c bitboard) bool { return b.lo&c.lo|b.hi&c.hi != 0 }
func (b bitboard) has(sq square) bool    { return b.meets(only[sq]) }
func (b bitboard) count() int            { return bits.OnesCount64(b.lo) + bits.OnesCount64(b.hi) }

// first returns the lowest square. There must be one.
func (b bitboard) first() square {
	if b.lo != 0 {
		return square(bits.TrailingZeros64(b.lo))
	}
	return square(hiStart + bits.TrailingZeros64(b.hi))
}

// rest returns b without its lowest square.
func (b bitboard) rest() bitboard { return b.and(b.decrement()) }

// decrement subtracts 1 from b as a number of 128 bits.
func (b bitboard) decrement() bitboard {
	lo, borrow := bits.Sub64(b.lo, 1, 0)
	hi, _ := bits.Sub64(b.hi, 0, borrow)
	return bitboard{lo, hi}
}

// all yields the squares, lowest first.
func (b bitboard) all() iter.Seq[square] {
	return func(yield func(square) bool) {
		for !b.empty() && yield(b.first()) {
			b = b.rest()
		}
	}
}

// emptyFiles returns the files on which b has no square.
func (b bitboard) emptyFiles() bitboard {
	const lastRank = 0o400400400400400400400
	// A square borrows the top bit of its file, if it is not that bit. The tops that stay are then spread down.
	lo, hi := (lastRank-b.lo&^lastRank)&lastRank&^b.lo, (lastRank-b.hi&^lastRank)&lastRank&^b.hi
	return bitboard{lo<<1 - lo>>(maxSize-1), hi<<1 - hi>>(maxSize-1)}
}

// squaresWhere returns the squares that pass a test.
func squaresWhere(test func(square) bool) (b bitboard) {
	for sq := range noSquare {
		if test(sq) {
			b = b.or(only[sq])
		}
	}
	return b
}

// only holds each square alone, and nothing for noSquare.
var only = func() (only [squares + 1]bitboard) {
	for sq := range hiStart {
		only[sq].lo = 1 << sq
	}
	for sq := hiStart; sq < squares; sq++ {
		only[sq].hi = 1 << (sq - hiStart)
	}
	return only
}()
