package rules

// MaxIndexSize is the largest index that a game need be able to make.
const MaxIndexSize = 2e10

// Indexer is a game that can number its positions with few gaps, so that a table of their values needs no keys.
type Indexer interface {
	// IndexSize tells quickly about how many entries the index would have. It is infinite if there is none.
	IndexSize() float64
	// Index is for a game of at most [MaxIndexSize] whose states are [Enumerable], with keys that fit.
	Index() Index
}

// Index numbers positions from 0. It never changes, and is safe to share.
//
// An entry stands for a position with [First] to move, for the same with the colours
// exchanged, and for any symmetric images that the index folds into it. Of all that
// can arise, only positions that are over, or that one move wins, may be left out.
type Index interface {
	Size() int
	// Number returns the entry of a state of the game, if it has one.
	Number(s State) (n int, ok bool)
	// NewReader returns a reader for one goroutine.
	NewReader() IndexReader
}

// IndexReader tells what a solver must know to work backwards. It allocates nothing.
type IndexReader interface {
	Entry(n int) Entry
	// AppendSources appends the entries that have a move to entry n, which must not be drawn: each as
	// many times as it has such moves. It may add entries whose status is not Ongoing.
	AppendSources(buf []int, n int) []int
}

// Entry is what is plain about a position of an [Index], without knowing the values of others.
type Entry struct {
	// Status is the result after so many Plies, at most 2. A number that stands for no position is a Draw.
	Status Status
	Plies  int
	// Moves counts, where Status is Ongoing, the moves that lead to entries. Any other lets the opponent win at once.
	Moves int
}
