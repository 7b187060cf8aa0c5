package exact

import (
	"context"
	"math"

	"sakiyomi/history"
	"sakiyomi/rules"
)

// amendMemory is far more than the part of a table that any past has been seen to change.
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
	intact  map[uint64]bool
	// changed holds the new values, and is nil if no decided position is barred.
	changed *Table
}

// amend applies the past of pos, which is in the table.
func (t *Table) amend(ctx context.Context, pos *history.Position) (*amendment, error) {
	a := &amendment{table: t, barred: map[uint64]bool{}, nearest: math.MaxInt, intact: map[uint64]bool{}}
	if limit := pos.Game().Repetition().Limit; limit > 0 {
		a.bar(pos, limit-1)
	}
	if len(a.barred) == 0 {
		return a, nil
	}
	plain := func(s State) (uint64, int) { return s.Key(), 1 }
	known := func(s State) (value, bool) { return a.unchanged(ctx, s) }
	// The root may itself be barred, so the search starts from its successors.
	root := pos.State().(State)
	b := newBuilder(root, amendMemory, plain, known)
	if err := b.table.makeRoom(ctx, &b.rehash); err != nil {
		return nil, err
	}
	for _, m := range root.AppendMoves(nil) {
		undo := b.state.Play(m)
		b.enter()
		b.state.Undo(m, undo)
	}
	var err error
	if a.changed, err = b.Run(ctx); err != nil {
		return nil, err
	}
	return a, ctx.Err()
}

// bar notes the decided positions that have stood that many times.
func (a *amendment) bar(pos *history.Position, times int) {
	s, stood := pos.Start().(State), map[uint64]int{}
	for ply := 0; ; ply++ {
		key := s.Key()
		if stood[key]++; stood[key] == times {
			if v := a.original(s); v != drawn {
				a.barred[key], a.nearest = true, min(a.nearest, v.plies())
			}
		}
		if ply == len(pos.Moves()) {
			return
		}
		s.Play(pos.Moves()[ply])
	}
}

// original returns the value of s without a past. A position that the table lacks cannot come again, and counts as drawn.
func (a *amendment) original(s State) value {
	key, _ := s.Canonical()
	v, _ := a.table.find(key)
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
	case seen || ctx.Err() != nil:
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
