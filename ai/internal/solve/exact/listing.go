package exact

import (
	"context"

	"sakiyomi/rules"
)

// A listing holds positions by their keys, one of each set of symmetric images.
type listing struct {
	// keys and values list the positions in the order in which they were found.
	keys   list[uint64]
	values list[value]
	// slots is a hash table with linear probing. A slot holds an index of keys plus one, or 0.
	slots     []uint32
	positions uint64
}

func (t *listing) table() *Table { return &Table{t, t.positions} }

func (t *listing) size() int { return entryBytes*int(t.keys.size) + slotBytes*len(t.slots) }

func (t *listing) Has(s State) bool {
	_, ok := t.valueOf(s)
	return ok
}

func (t *listing) valueOf(s State) (v value, ok bool) {
	key, _ := s.Canonical()
	return t.find(key)
}

func (t *listing) find(key uint64) (v value, ok bool) {
	if entry := *t.slot(t.slots, key); entry != 0 {
		return *t.values.at(entry - 1), true
	}
	return drawn, false
}

// slot returns the slot that has key, or the empty one where it belongs.
func (t *listing) slot(slots []uint32, key uint64) *uint32 {
	for i := home(key, len(slots)); ; i = (i + 1) & (len(slots) - 1) {
		if slots[i] == 0 || *t.keys.at(slots[i] - 1) == key {
			return &slots[i]
		}
	}
}

// home is the first slot to try. It multiplies twice by 2⁶⁴/φ, because keys differ in few bits.
func home(key uint64, slots int) int {
	const golden = 0x9e3779b97f4a7c15
	key *= golden
	return int((key^key>>32)*golden>>33) & (slots - 1)
}

// crowded reports whether that many slots are too few for quick probing.
func (t *listing) crowded(slots int) bool { return int(t.keys.size)+rules.MaxMoves > slots/2 }

// A rehash is a larger hash table that is being filled.
type rehash struct {
	slots []uint32
	next  uint32
}

// makeRoom enlarges the slots if they are crowded. If ctx ends first, r remembers how far it came.
func (t *listing) makeRoom(ctx context.Context, r *rehash) error {
	if !t.crowded(len(t.slots)) {
		return nil
	}
	if r.slots == nil {
		size := 1 << 12
		for t.crowded(size) {
			size *= 2
		}
		r.slots = make([]uint32, size)
	}
	for ; r.next < t.keys.size; r.next++ {
		if r.next%pollEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		// The keys differ, so there is no need to compare them.
		i := home(*t.keys.at(r.next), len(r.slots))
		for r.slots[i] != 0 {
			i = (i + 1) & (len(r.slots) - 1)
		}
		r.slots[i] = r.next + 1
	}
	t.slots, *r = r.slots, rehash{}
	return nil
}

const pageSize = 1 << 14

// A list grows by pages. A slice of a gigabyte would need twice that to grow, and could not be interrupted meanwhile.
type list[T any] struct {
	pages []*[pageSize]T
	size  uint32
}

func (l *list[T]) at(i uint32) *T { return &l.pages[i/pageSize][i%pageSize] }

func (l *list[T]) add(item T) {
	if l.size%pageSize == 0 {
		l.pages = append(l.pages, new([pageSize]T))
	}
	*l.at(l.size) = item
	l.size++
}
