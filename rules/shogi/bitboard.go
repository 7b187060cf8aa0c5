package shogi

import (
	"iter"
	"math/bits"
)

// A Bitboard is a set of squares. The zero value is empty.
type Bitboard struct {
	// Files 1 to 7 are in lo and the rest in hi, so that no file is split and pawns advance by a shift of each word.
	// The assembly of the engine's evaluation relies on that.
	lo, hi uint64
}

const (
	hiStart = 7 * maxSize
	// These are the same in each of a word's seven files.
	lastRank      = 0o400400400400400400400
	belowLastRank = 0o377377377377377377377
)

// And returns the squares in both.
func (b Bitboard) And(c Bitboard) Bitboard { return Bitboard{b.lo & c.lo, b.hi & c.hi} }

// Or returns the squares in either.
func (b Bitboard) Or(c Bitboard) Bitboard { return Bitboard{b.lo | c.lo, b.hi | c.hi} }

// Minus returns the squares of b that are not in c.
func (b Bitboard) Minus(c Bitboard) Bitboard { return Bitboard{b.lo &^ c.lo, b.hi &^ c.hi} }

// Empty reports whether b has no square.
func (b Bitboard) Empty() bool { return b.lo|b.hi == 0 }

// Meets reports whether b and c share a square.
func (b Bitboard) Meets(c Bitboard) bool { return b.lo&c.lo|b.hi&c.hi != 0 }

// Has reports whether sq is in b.
func (b Bitboard) Has(sq Square) bool { return b.Meets(only[sq]) }

// Count returns the number of squares.
func (b Bitboard) Count() int { return bits.OnesCount64(b.lo) + bits.OnesCount64(b.hi) }

// First returns one of the squares. There must be one.
func (b Bitboard) First() Square {
	first, inHi := bits.TrailingZeros64(b.lo|1<<63), hiStart+bits.TrailingZeros64(b.hi|1<<63)
	if b.lo == 0 {
		first = inHi // without a branch
	}
	return Square(first)
}

// Rest returns b without its [Bitboard.First] square.
func (b Bitboard) Rest() Bitboard { return b.And(b.decrement()) }

// decrement subtracts 1 from b as a number of 128 bits.
func (b Bitboard) decrement() Bitboard {
	lo, borrow := bits.Sub64(b.lo, 1, 0)
	hi, _ := bits.Sub64(b.hi, 0, borrow)
	return Bitboard{lo, hi}
}

// All yields the squares.
func (b Bitboard) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for word := b.lo; word != 0; word &= word - 1 {
			if !yield(Square(bits.TrailingZeros64(word))) {
				return
			}
		}
		for word := b.hi; word != 0; word &= word - 1 {
			if !yield(Square(hiStart + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// emptyFiles returns the files on which b has no square.
func (b Bitboard) emptyFiles() Bitboard {
	// A square borrows the top bit of its file, if it is not that bit. The tops that stay are then spread down.
	lo, hi := (lastRank-b.lo&^lastRank)&lastRank&^b.lo, (lastRank-b.hi&^lastRank)&lastRank&^b.hi
	return Bitboard{lo<<1 - lo>>(maxSize-1), hi<<1 - hi>>(maxSize-1)}
}

// squaresWhere returns the squares that pass a test.
func squaresWhere(test func(Square) bool) (b Bitboard) {
	for sq := range NoSquare {
		if test(sq) {
			b = b.Or(only[sq])
		}
	}
	return b
}

// only holds each square alone, and nothing for NoSquare.
var only = func() (only [Squares + 1]Bitboard) {
	for sq := range hiStart {
		only[sq].lo = 1 << sq
	}
	for sq := hiStart; sq < Squares; sq++ {
		only[sq].hi = 1 << (sq - hiStart)
	}
	return only
}()
