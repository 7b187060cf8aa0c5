package shogiai

import (
	"math"

	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// ranked is a move with its priority above it, so that the greater number is tried first.
// A priority has 17 bits with its sign.
type ranked int32

const (
	moveBits = 15
	// stride is how many entries assembly reads at a time.
	stride = 8
)

func rank(m shogi.Move, priority int) ranked { return ranked(priority)<<moveBits | ranked(m) }
func (r ranked) priority() int               { return int(r >> moveBits) }
func (r ranked) move() shogi.Move            { return shogi.Move(r & (1<<moveBits - 1)) }

// A queue yields moves by falling rank. Looking for each in turn beats sorting, because most lists are left early.
type queue struct {
	length int
	// last is the rank that was yielded last. Nothing is ever moved or removed.
	last    ranked
	entries [rules.MaxMoves]ranked
}

func (q *queue) clear() { q.length, q.last = 0, math.MaxInt32 }

func (q *queue) add(m shogi.Move, priority int) {
	q.entries[q.length] = rank(m, priority)
	q.length++
}

// next returns noMove when there are no more. The queue must then be cleared before it is used again.
func (q *queue) next() shogi.Move {
	if q.length > stride {
		q.last = q.bestOfMany()
	} else {
		q.last = bestBelow(q.entries[:q.length], q.last)
	}
	return q.last.move()
}

// bestBelow returns the greatest entry that is less than the limit,
// or else the least of all numbers, whose move is noMove.
func bestBelow(entries []ranked, limit ranked) ranked {
	// Entries at or above the limit wrap round to gaps that are greater than that number's.
	top := uint32(limit - 1)
	gap := top - 1<<31
	for _, r := range entries {
		gap = min(gap, top-uint32(r))
	}
	return ranked(top - gap)
}
