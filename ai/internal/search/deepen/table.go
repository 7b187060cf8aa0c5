package deepen

import (
	"math"
	"math/bits"
	"unsafe"

	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/search/hugepages"
)

// A bucket fills one cache line.
type bucket [4]search.Slot

// Table is a transposition table that all threads share. Its move 0 is none.
type Table[Move ~uint8 | ~uint32] struct {
	buckets []bucket
	age     uint8
	salt    uint64
}

// Resize forgets everything, unless the size stays the same.
func (t *Table[Move]) Resize(bytes int) {
	if n := search.Fit[bucket](bytes); n != len(t.buckets) {
		t.buckets = nil // so that the two are not alive together
		t.buckets = make([]bucket, n)
		hugepages.Advise(t.buckets)
	}
}

// Clear forgets everything.
func (t *Table[Move]) Clear() {
	t.age = 0
	clear(t.buckets)
}

// Begin starts a search. Only searches with the same salt see each other's entries.
func (t *Table[Move]) Begin(salt uint64) { t.age, t.salt = t.age+1, salt }

// Salt keeps apart searches with different [search.Barred] positions, since one of those can undo a stored win.
func Salt(barred []uint64) (salt uint64) {
	for _, hash := range barred {
		salt += bits.Reverse64(hash)
	}
	return salt
}

// Prefetch starts to bring the bucket of a position into the cache.
func (t *Table[Move]) Prefetch(hash uint64) {
	search.Prefetch(unsafe.Pointer(search.BucketOf(t.buckets, hash^t.salt)), unsafe.Sizeof(bucket{}))
}

// Probe returns what is known of a position that stands at ply.
func (t *Table[Move]) Probe(hash uint64, ply int) search.Entry[Move] {
	key := hash ^ t.salt
	b := search.BucketOf(t.buckets, key)
	for i := range b {
		if found, packed := b[i].Load(); found == key {
			return search.Unpack[Move](packed, ply)
		}
	}
	return search.Entry[Move]{}
}

// Store replaces the position's own slot, or else the shallowest, where older searches count as shallower.
func (t *Table[Move]) Store(hash uint64, ply int, e search.Entry[Move]) {
	const (
		pliesPerAge = 4
		// keepDeeper is how much deeper an entry must be to outlast a newer bound for its position.
		keepDeeper = 4
	)
	key := hash ^ t.salt
	b := search.BucketOf(t.buckets, key)
	victim, least := &b[0], math.MaxInt
	for i := range b {
		found, old := b[i].Load()
		worth := old.Depth() - pliesPerAge*int(t.age-old.Age())
		if found == key {
			if e.Bound != search.Exactly && worth >= e.Depth+keepDeeper {
				return
			}
			if e.Move == 0 {
				e.Move = search.Unpack[Move](old, ply).Move
			}
			victim = &b[i]
			break
		}
		if old == 0 {
			victim = &b[i]
			break
		}
		if worth < least {
			victim, least = &b[i], worth
		}
	}
	victim.Store(key, e.Pack(ply, t.age))
}
