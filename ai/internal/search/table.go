package search

import (
	"math/bits"
	"sync/atomic"
	"unsafe"
)

// This file holds the parts of a transposition table that threads share without locks.
// Each engine chooses the size of its buckets, and which entry of a full one gives way.

// Entry is what a search found out about a position. Its bound is 0 if nothing is known.
type Entry[Move ~uint8 | ~uint32] struct {
	Move  Move // must fit 16 bits
	Score Score
	Depth int // must fit a signed byte
	Bound Bound
}

// Packed is an entry in one word, with the age of the search that made it.
type Packed uint64

// The fields of a packed entry, above the move.
const (
	scoreShift = 16
	depthShift = 32
	boundShift = 40
	ageShift   = 48
)

// Pack packs the entry of a position that stands at ply. It counts distances
// from the position and not from the root, as the position may be met again at another ply.
func (e Entry[Move]) Pack(ply int, age uint8) Packed {
	return Packed(e.Move) | Packed(uint16(e.Score.Later(-ply)))<<scoreShift |
		Packed(uint8(e.Depth))<<depthShift | Packed(e.Bound)<<boundShift | Packed(age)<<ageShift
}

// Unpack returns the entry for its position standing at ply.
func Unpack[Move ~uint8 | ~uint32](p Packed, ply int) Entry[Move] {
	return Entry[Move]{Move(uint16(p)), Score(int16(p >> scoreShift)).Later(ply), p.Depth(), Bound(p >> boundShift)}
}

// Depth returns the depth of the entry.
func (p Packed) Depth() int { return int(int8(p >> depthShift)) }

// Age returns the age that the entry was packed with.
func (p Packed) Age() uint8 { return uint8(p >> ageShift) }

// A Slot holds its key xored with its entry, so that a write torn between threads matches no position
// (Hyatt and Mann, "A lockless transposition-table implementation for parallel search", 2002).
type Slot struct{ check, entry atomic.Uint64 }

// Load returns the entry in the slot, and its key. Both are 0 in an empty slot.
func (s *Slot) Load() (key uint64, p Packed) {
	entry := s.entry.Load()
	return s.check.Load() ^ entry, Packed(entry)
}

// Store replaces the entry in the slot.
func (s *Slot) Store(key uint64, p Packed) {
	s.entry.Store(uint64(p))
	s.check.Store(key ^ uint64(p))
}

// BucketOf chooses by the top bits of a key, among any number of buckets.
func BucketOf[Bucket any](buckets []Bucket, key uint64) *Bucket {
	i, _ := bits.Mul64(key, uint64(len(buckets)))
	return &buckets[i]
}

// Fit returns how many values of a type fit in so many bytes.
func Fit[T any](bytes int) int {
	var value T
	return bytes / int(unsafe.Sizeof(value))
}

// Slots returns the largest power of two of values that fit in so many bytes, and at least 1.
func Slots[T any](bytes int) int { return 1 << (bits.Len(uint(max(Fit[T](bytes), 1))) - 1) }

// Refine returns an evaluation, or the entry's score where that is known to be nearer the truth.
func (e Entry[M]) Refine(static Score) Score {
	if !e.Score.Decided() && e.Bound.Settles(e.Score, static-1, static) {
		return e.Score
	}
	return static
}
