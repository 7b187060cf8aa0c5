package grid

import (
	"math/bits"
	"slices"
	"sort"

	"sakiyomi/rules"
)

// A reader is a [rules.IndexReader].
type reader struct {
	*index
	// section is that of the entry last loaded.
	section int
	// position has the deployed armies. The next entry's differ from them in few stones.
	position Position
	deployed [2]army
	moves    []rules.Move
	seen     [][2]army
}

func (x *index) NewReader() rules.IndexReader { return &reader{index: x, position: x.board.Start()} }

func (r *reader) load(n int) (ours, theirs army) {
	if next := r.section + 1; n < r.sections[r.section].first || next < len(r.sections) && n >= r.sections[next].first {
		r.section = sort.Search(len(r.sections), func(i int) bool { return r.sections[i].first > n }) - 1
	}
	s := &r.sections[r.section]
	if n < s.even {
		return r.board.unrank(n-s.first, s.theirs.count()-1, s.theirs.cells), s.theirs
	}
	return r.board.unrank(n-s.even, s.theirs.count(), s.theirs.cells), s.theirs
}

func (r *reader) Entry(n int) rules.Entry {
	ours, theirs := r.load(n)
	p := &r.position
	p.redeploy(rules.First, r.deployed[0], ours)
	p.redeploy(rules.Second, r.deployed[1], theirs)
	r.deployed = [2]army{ours, theirs}
	p.Begin(rules.First, rules.NoDirection)
	r.moves = p.AppendMoves(r.moves[:0])
	return rules.Entry{Status: p.outcome.Status, Moves: len(r.moves)}
}

// AppendSources takes their move back from each image that has entry n and our army as a section has it.
func (r *reader) AppendSources(buf []int, n int) []int {
	b := r.board
	ours, theirs := r.load(n)
	f := r.foldOf(ours)
	s := &r.sections[f.section]
	r.seen = r.seen[:0]
	for left := f.symmetries; left != 0; left &= left - 1 {
		moved := b.imageOf(theirs, &b.symmetries[bits.TrailingZeros32(left)])
		if image := [2]army{s.theirs, moved}; !slices.Contains(r.seen, image) {
			if r.seen = append(r.seen, image); r.folded(s.theirs, r.foldOf(moved)) == ours {
				buf = r.appendRetreats(buf, s, moved)
			}
		}
	}
	return buf
}

// appendRetreats appends the entries of a section in which the mover can make this army of its own.
func (r *reader) appendRetreats(buf []int, s *section, moved army) []int {
	b := r.board
	if moved.cells == 0 {
		return buf
	}
	empty, allOut := (1<<b.openCount-1)&^moved.cells&^s.theirs.cells, s.theirs.count() == b.most()
	if b.Keep > 0 {
		before := army{moved.cells &^ (1 << (moved.queue & 63)), moved.queue >> 8}
		buf = append(buf, r.number(s, before))
		for ; allOut && empty != 0; empty &= empty - 1 {
			vanished := uint64(bits.TrailingZeros64(empty))
			buf = append(buf, r.number(s, army{before.cells | 1<<vanished, before.queue | vanished<<(8*(b.Keep-1))}))
		}
		return buf
	}
	for left := moved.cells; left != 0; left &= left - 1 {
		others := moved.cells &^ (left & -left)
		buf = append(buf, r.number(s, army{cells: others}))
		for from := r.steps[bits.TrailingZeros64(left)] & empty; allOut && from != 0; from &= from - 1 {
			buf = append(buf, r.number(s, army{cells: others | from&-from}))
		}
	}
	return buf
}
