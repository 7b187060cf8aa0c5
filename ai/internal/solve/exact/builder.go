package exact

import (
	"context"
	"errors"

	"sakiyomi/ai"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// pollEvery is the positions handled between looks at the context: about a millisecond's work.
const pollEvery = 256

// Builder lists a [Table]. It can be interrupted and run again, and loses no work.
type Builder struct {
	table  *listing
	rehash rehash
	state  State
	memory int
	// identify gives a position's key and the positions that it stands for.
	identify func(State) (key uint64, images int)
	// known gives the value of a position that need not be looked into.
	known func(State) (value, bool)

	// edges holds the successors of each position in turn, and degrees how many each has.
	edges   list[uint32]
	degrees list[uint16]
	// deepest is the longest distance given out so far.
	deepest  int
	sweep    sweep
	fraction float64

	moves      [rules.MaxMoves]rules.Move
	successors [rules.MaxMoves]finding
	// sink keeps the compiler from dropping the reads of prefetch.
	sink uint64
}

// A sweep goes once through all positions and decides those of one distance.
type sweep struct {
	plies          int
	position, edge uint32
}

// NewBuilder returns a builder for root and all that can follow it, which may use that many bytes.
func NewBuilder(root State, memory int) *Builder {
	return newBuilder(root, memory, State.Canonical, ending)
}

func newBuilder(root State, memory int, identify func(State) (uint64, int), known func(State) (value, bool)) *Builder {
	b := &Builder{
		table: &listing{slots: make([]uint32, 1)}, state: root.Clone().(State), memory: memory,
		identify: identify, known: known, sweep: sweep{plies: 1},
	}
	b.enter(b.found())
	return b
}

// Run builds until the table is complete. Its error is that of ctx, or wraps [ai.ErrTooLarge].
func (b *Builder) Run(ctx context.Context) (*Table, error) {
	if err := b.list(ctx); err != nil {
		return nil, err
	}
	// A position of distance n follows from one of distance n-1, so the first gap is the end.
	for ; b.sweep.plies <= b.deepest+1; b.sweep = (sweep{plies: b.sweep.plies + 1}) {
		if err := b.decide(ctx); err != nil {
			return nil, err
		}
	}
	return b.table.table(), nil
}

// Progress hears how many positions have been found, and what share of the work, from 0 to 1, seems done.
type Progress func(positions uint64, fraction float64)

// runWithProgress is Run, and reports about every [ai.ReportInterval],
// given the entries that the table is expected to have.
func (b *Builder) runWithProgress(ctx context.Context, expected float64, progress Progress) (*Table, error) {
	// Listing is most of the work.
	const listing, usualSweeps = 0.85, 10
	for {
		slice, cancel := context.WithTimeout(ctx, ai.ReportInterval)
		t, err := b.Run(slice)
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) || ctx.Err() != nil {
			return t, err
		}
		listed, sweeps := float64(b.degrees.size)/max(expected, float64(b.table.keys.size)), float64(b.sweep.plies-1)
		if sweeps > 0 {
			listed = 1
		}
		b.fraction = max(b.fraction, listing*listed+(1-listing)*sweeps/(sweeps+usualSweeps))
		progress(b.table.positions, b.fraction)
	}
}

// list finds all positions and the moves between them, breadth first.
func (b *Builder) list(ctx context.Context) error {
	t := b.table
	for i := b.degrees.size; i < t.keys.size; i++ {
		if i%pollEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if b.bytes() > b.memory {
			return words.Errorf("%w: its first %d million positions fill the %d MB allowed",
				ai.ErrTooLarge, t.positions/1e6, b.memory>>20)
		}
		if err := t.makeRoom(ctx, &b.rehash); err != nil {
			return err
		}
		b.state.Load(*t.keys.at(i))
		b.expand(i)
	}
	return nil
}

// bytes is the memory in use, with that of the larger hash table if one is due.
func (b *Builder) bytes() int {
	slots := len(b.table.slots)
	if b.table.crowded(slots) {
		slots *= 3
	}
	return entryBytes*int(b.table.keys.size) + edgeBytes*int(b.edges.size) + slotBytes*slots
}

// A finding is a position on its way into the table.
type finding struct {
	key    uint64
	images int
}

func (b *Builder) found() finding {
	key, images := b.identify(b.state)
	return finding{key, images}
}

// expand enters the successors of position i, which is loaded.
func (b *Builder) expand(i uint32) {
	v, known := b.known(b.state)
	successors := b.successors[:0]
	if !known {
		for _, m := range b.state.AppendMoves(b.moves[:0]) {
			undo := b.state.Play(m)
			successors = append(successors, b.found())
			if end, _ := ending(b.state); end.lost() {
				v, known = wonIn(1), true
			}
			b.state.Undo(m, undo)
		}
	}
	b.prefetch(successors)
	edges := b.edges.size
	for _, successor := range successors {
		// Where lines are short many positions win at once, and need no edges.
		index := b.enter(successor)
		if !known {
			b.edges.add(index)
		}
	}
	b.degrees.add(uint16(b.edges.size - edges))
	if known {
		*b.table.values.at(i), b.deepest = v, max(b.deepest, v.plies())
	}
}

// prefetch reads what entering the findings will need. With no branch between
// them, the reads wait for memory all at once instead of in turn.
func (b *Builder) prefetch(findings []finding) {
	t, sum := b.table, uint64(0)
	for _, f := range findings {
		sum += *t.keys.at(max(t.slots[home(f.key, len(t.slots))], 1) - 1)
	}
	b.sink = sum
}

// enter returns the index of a position, adding it if it is new.
func (b *Builder) enter(f finding) uint32 {
	t := b.table
	slot := t.slot(t.slots, f.key)
	if *slot == 0 {
		t.keys.add(f.key)
		t.values.add(drawn)
		t.positions += uint64(f.images)
		*slot = t.keys.size
	}
	return *slot - 1
}

// decide finishes the current sweep. Sweeping forward again for each distance
// spares the lists of predecessors, which would double the memory.
func (b *Builder) decide(ctx context.Context) error {
	for s := &b.sweep; s.position < b.degrees.size; s.position++ {
		if s.position%pollEvery == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		end := s.edge + uint32(*b.degrees.at(s.position))
		if v := b.table.values.at(s.position); *v == drawn && end > s.edge {
			*v = b.judge(s.edge, end, s.plies)
			if *v != drawn {
				b.deepest = max(b.deepest, s.plies)
			}
		}
		s.edge = end
	}
	return nil
}

// judge returns the value of the position with these edges, if its successors of a shorter distance decide it.
func (b *Builder) judge(first, end uint32, plies int) value {
	result := lostIn(plies)
	for edge := first; edge < end; edge++ {
		switch v := *b.table.values.at(*b.edges.at(edge)); {
		case v == drawn || v >= lostIn(plies):
			result = drawn
		case v.lost():
			return wonIn(plies)
		}
	}
	return result
}
