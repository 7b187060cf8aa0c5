package grid

import (
	"math"
	"math/bits"

	"sakiyomi/rules"
)

// An index numbers positions by the stones of the side that has just moved, "theirs", and then by the mover's, "ours".
// Of the images of their army only the one of least rank has a section. Where several symmetries lead to that one,
// the first is taken, so the positions of a symmetric army are not all folded.
type index struct {
	board *Board
	size  int
	// sections are in the order of their numbers.
	sections []section
	// folds is indexed by the size of an army, and then by its rank.
	folds [][]fold
	// steps holds, for each cell, those between which and it a stone may move.
	steps [1 << stoneBits]uint64
}

// A section holds the positions with one army of theirs: first those where we have a stone fewer, then as many.
type section struct {
	theirs      army
	first, even int
}

// A fold says which section an army belongs to, and has a bit for each symmetry that takes it there.
type fold struct {
	section    int32
	symmetries uint32
}

// most returns the most stones that a side can have.
func (b *Board) most() int {
	if limit := max(b.Keep, b.Stones); limit > 0 {
		return limit
	}
	return (b.openCount + 1) / 2
}

// IndexSize is that of [rules.Indexer]. Games in which discs fall, or the sides are not alike, have no index.
func (b *Board) IndexSize() float64 {
	const mostSymmetries = 32
	if b.Drop || b.Neutral || b.Maker || len(b.symmetries) > mostSymmetries {
		return math.Inf(1)
	}
	total := 0.0
	for theirs := range b.most() + 1 {
		free := b.openCount - theirs
		total += b.armies(b.openCount, theirs) * (b.armies(free, theirs-1) + b.armies(free, theirs))
	}
	if !b.keysFit() { // and so the symmetries were not looked for
		return total / float64(len(b.Reflections()))
	}
	return total / float64(len(b.symmetries))
}

// Index is that of [rules.Indexer], for any states that have the keys of this package.
func (b *Board) Index() rules.Index {
	x := &index{board: b, folds: make([][]fold, b.most()+1)}
	for stones := range x.folds {
		folds, free := make([]fold, int(b.armies(b.openCount, stones))), b.openCount-stones
		for rank := range folds {
			if folds[rank].symmetries != 0 {
				continue
			}
			theirs := b.unrank(rank, stones, 0)
			for i := range b.symmetries {
				f := &folds[b.rank(b.imageOf(theirs, &b.symmetries[i]), 0)]
				f.section, f.symmetries = int32(len(x.sections)), f.symmetries|1<<b.symmetries[i].inverse
			}
			even := x.size + int(b.armies(free, stones-1))
			x.sections = append(x.sections, section{theirs, x.size, even})
			x.size = even + int(b.armies(free, stones))
		}
		x.folds[stones] = folds
	}
	for from, sq := range b.numbered {
		for to, other := range b.numbered {
			if b.Reaches(b.cell(sq), b.cell(other)) {
				x.steps[from] |= 1 << to
			}
		}
	}
	return x
}

func (x *index) Size() int { return x.size }

func (x *index) Number(s rules.State) (int, bool) {
	p := x.board.Start()
	p.Load(s.(rules.Enumerable).Key())
	ours, theirs := p.armyOf(p.toMove), p.armyOf(p.toMove.Other())
	if lead := theirs.count() - ours.count(); lead < 0 || lead > 1 || theirs.count() > x.board.most() {
		return 0, false
	}
	f := x.foldOf(theirs)
	return x.number(&x.sections[f.section], x.folded(ours, f)), true
}

func (x *index) foldOf(theirs army) fold { return x.folds[theirs.count()][x.board.rank(theirs, 0)] }

// folded returns our army as the section has it.
func (x *index) folded(ours army, f fold) army {
	return x.board.imageOf(ours, &x.board.symmetries[bits.TrailingZeros32(f.symmetries)])
}

func (x *index) number(s *section, ours army) int {
	first := s.even
	if ours.count() < s.theirs.count() {
		first = s.first
	}
	return first + x.board.rank(ours, s.theirs.cells)
}
