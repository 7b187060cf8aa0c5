package exact

import (
	"cmp"
	"context"
	"math"

	"sakiyomi/rules"
)

// amendMemory is a safeguard. A past changes a small part of a table.
const amendMemory = 256 << 20

// An amendment is a table as one game's past changes it.
//
// A position that would end the game by standing once more is barred: it is a
// drawn leaf. Nothing else about the past matters, because a shortest win visits
// no position twice. Barring only takes wins away or makes them longer, so draws
// stay, and so does any value that best play reaches without a barred position.
// Only the rest is solved again. The past has no symmetry, so this uses plain keys.
type amendment struct {
	table  *Table
	barred map[uint64]bool
	// nearest is the shortest distance of a barred position.
	nearest int
	// intact remembers the answers of holds, which says no once it has as many as there is room for.
	intact map[uint64]bool
	room   int
	// changed holds the new values, and is nil if no decided position is barred.
	changed *listing
}

// amend bars some positions and finds what that changes below root, which is in the table.
func (t *Table) amend(ctx context.Context, root State, barred []uint64, memory int) (*amendment, error) {
	a := &amendment{table: t, barred: map[uint64]bool{}, nearest: math.MaxInt, intact: map[uint64]bool{}}
	const bytesPerAnswer = 40
	memory = cmp.Or(memory, amendMemory)
	a.room = memory / bytesPerAnswer
	s := root.Clone().(State)
	for _, key := range barred {
		s.Load(key)
		if v := a.original(s); v != drawn {
			a.barred[key], a.nearest = true, min(a.nearest, v.plies())
		}
	}
	if len(a.barred) == 0 {
		return a, nil
	}
	unchanged := func(s State) (value, bool) { return a.unchanged(ctx, s) }
	b := newBuilder(root, memory, plainKey, unchanged)
	if err := b.table.makeRoom(ctx, &b.rehash); err != nil {
		return nil, err
	}
	// Every move needs its value, even where the root's own is known.
	for _, m := range root.AppendMoves(nil) {
		undo := b.state.Play(m)
		b.enter(b.found())
		b.state.Undo(m, undo)
	}
	if _, err := b.Run(ctx); err != nil {
		return nil, err
	}
	a.changed = b.table
	return a, ctx.Err()
}

func plainKey(s State) (key uint64, images int) { return s.Key(), 1 }

// original returns the value of s without a past.
// A position that the table lacks cannot come again, and counts as drawn.
func (a *amendment) original(s State) value {
	v, _ := a.table.valueOf(s)
	return v
}

// unchanged returns the value of s if it needs no solving.
func (a *amendment) unchanged(ctx context.Context, s State) (v value, ok bool) {
	if a.barred[s.Key()] {
		return drawn, true
	}
	v = a.original(s)
	return v, v == drawn || a.holds(ctx, s, v)
}

// holds reports whether s, a decided position, keeps its value v. Distances fall along the way, so this ends.
func (a *amendment) holds(ctx context.Context, s State, v value) bool {
	key := s.Key()
	switch intact, seen := a.intact[key]; {
	case a.barred[key]:
		return false
	case v.plies() <= a.nearest:
		return true
	case seen || len(a.intact) >= a.room || ctx.Err() != nil:
		return intact
	}
	// The winner needs one shortest way that holds. The loser escapes by any move that does not.
	intact := v.lost()
	for _, m := range s.AppendMoves(make([]rules.Move, 0, 64)) {
		undo := s.Play(m)
		if next := a.original(s); next != drawn && next.plies() < v.plies() && next.lost() == v.won() {
			intact = a.holds(ctx, s, next)
		}
		s.Undo(m, undo)
		if intact != v.lost() {
			break
		}
	}
	a.intact[key] = intact
	return intact
}

// find returns the value of s. It knows every successor of the root, and best play from there on.
func (a *amendment) find(ctx context.Context, s State) (v value, ok bool) {
	if a.changed != nil {
		if v, ok := a.changed.find(s.Key()); ok {
			return v, true
		}
	}
	return a.unchanged(ctx, s)
}

// has reports whether s is known to have a value. It does not go to the trouble of finding any other.
func (a *amendment) has(ctx context.Context, s State, wanted value) bool {
	if a.changed != nil {
		if v, ok := a.changed.find(s.Key()); ok {
			return v == wanted
		}
	}
	if wanted != a.original(s) && !a.barred[s.Key()] {
		return false
	}
	v, ok := a.unchanged(ctx, s)
	return ok && v == wanted
}
