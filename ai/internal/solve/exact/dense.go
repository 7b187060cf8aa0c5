package exact

import (
	"slices"

	"sakiyomi/ai/internal/search/hugepages"
	"sakiyomi/rules"
)

// A dense table has a code for each entry of an index.
type dense struct {
	index rules.Index
	codes codes
	// legend gives the value of each code. Few values occur in one game, so that a byte is enough
	// for distances far beyond 127. Any code past the legend is that of a position that is not decided.
	legend []value
}

func (d *dense) table() *Table { return &Table{d, uint64(d.index.Size())} }

func (d *dense) size() int { return wordBytes * len(d.codes.words) }

func (d *dense) valueOf(s State) (v value, ok bool) {
	if v, over := ending(s); over {
		return v, true
	}
	if n, ok := d.index.Number(s); ok {
		return d.valueAt(n), true
	}
	if winsAtOnce(s) {
		return wonIn(1), true
	}
	return drawn, false
}

func (d *dense) valueAt(n int) value {
	if code := d.codes.at(n); code < uint64(len(d.legend)) {
		return d.legend[code]
	}
	return drawn
}

func (d *dense) Has(s State) bool { return covers(d.index, s) }

// covers looks at the moves too, since a position that one of them wins may have been set up with other pieces.
func covers(index rules.Index, s State) bool {
	isKnown := func(s State) bool {
		_, ok := index.Number(s)
		return ok || s.Outcome().Over() || winsAtOnce(s)
	}
	s = s.Clone().(State)
	return isKnown(s) && !anySuccessor(s, func(next State) bool { return !isKnown(next) })
}

func winsAtOnce(s State) bool {
	return anySuccessor(s, func(next State) bool {
		v, _ := ending(next)
		return v.lost()
	})
}

func anySuccessor(s State, holds func(State) bool) bool {
	return slices.ContainsFunc(s.AppendMoves(make([]rules.Move, 0, 64)), func(m rules.Move) bool {
		defer s.Undo(m, s.Play(m))
		return holds(s)
	})
}

const wordBytes = 8

// codes packs numbers of one or two bytes into words, the first lowest, since Go has no smaller atomic operations.
type codes struct {
	words []uint64
	// width is the bits of a code, and a word holds 1<<lanes of them.
	width, lanes uint
}

func newCodes(entries, codeBytes int) codes {
	words := make([]uint64, (entries*codeBytes+wordBytes-1)/wordBytes)
	hugepages.Advise(words)
	return codes{words: words, width: uint(8 * codeBytes), lanes: uint(4 - codeBytes)}
}

func (c *codes) highest() uint64 { return 1<<(c.width&63) - 1 }

func (c *codes) locate(n int) (word *uint64, shift uint) {
	return &c.words[n>>(c.lanes&63)], uint(n) * c.width & 63
}

func (c *codes) at(n int) uint64 {
	word, shift := c.locate(n)
	return *word >> shift & c.highest()
}
