package exact

import (
	"context"
	"math/bits"
	"runtime/debug"
	"slices"
	"sync/atomic"

	"sakiyomi/ai"
	"sakiyomi/rules"
)

// batch is how many sources a worker gathers before it visits them, so that it waits for memory for many at once.
const batch = 256

// A retrograde is the making of a dense table.
//
// A first pass gives each entry its value if that is plain, and otherwise counts its moves. Then a pass for each value,
// the shortest first, goes back from the entries that have it. A move to a loss wins. A move to a win is taken off the
// count, and the last one loses. So each move is looked at once, and nothing is stored but the codes: a count of k is
// the kth code from the top.
type retrograde struct {
	dense
	crew
	// occurs holds the values that some entry has.
	occurs    map[value]bool
	mostMoves int
}

// BuildDense solves all of a game, within the memory and threads of the limits.
// Its error is that of ctx, or wraps [ai.ErrTooLarge].
func BuildDense(ctx context.Context, index rules.Index, limits ai.Limits, progress Progress) (*Table, error) {
	for codeBytes := 1; ; codeBytes++ {
		if need := index.Size() * codeBytes; need > limits.Memory {
			return nil, errSize(float64(need), limits.Memory)
		}
		r := &retrograde{
			dense:  dense{index: index, codes: newCodes(index.Size(), codeBytes)},
			crew:   newCrew(index, limits.Workers(), progress),
			occurs: map[value]bool{},
		}
		switch done := r.run(ctx); {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case done:
			table := r.dense
			return table.table(), nil
		case codeBytes == 2:
			return nil, ai.ErrTooLarge
		}
		debug.FreeOSMemory()
	}
}

// run is false if the values and the counts need more codes than there are.
func (r *retrograde) run(ctx context.Context) bool {
	// The plain values are their own codes.
	for v := range wonIn(2) + 1 {
		r.legend = append(r.legend, v)
	}
	r.share(ctx, len(r.codes.words), r.survey)
	for _, w := range r.workers {
		r.mostMoves = max(r.mostMoves, w.mostMoves)
		for v, occurs := range w.plain {
			r.occurs[value(v)] = r.occurs[value(v)] || occurs
		}
	}
	for v, last := lostIn(0), wonIn(2); v <= last && ctx.Err() == nil; v++ {
		next := v.ofSource()
		if !r.occurs[v] {
			continue
		}
		p := pass{codes: r.codes, from: r.codeOf(v), to: r.codeOf(next), wins: v.lost()}
		if p.undecided = uint64(len(r.legend)); len(r.legend)+r.mostMoves > int(r.codes.highest()) {
			return false
		}
		if r.share(ctx, len(r.codes.words), p.run); p.decided.Load() {
			r.occurs[next], last = true, max(last, next)
		}
	}
	return true
}

// ofSource returns the value of a position whose best move leads to v.
func (v value) ofSource() value {
	if v.lost() {
		return wonIn(v.plies() + 1)
	}
	return lostIn(v.plies() + 1)
}

func (r *retrograde) codeOf(v value) uint64 {
	if !slices.Contains(r.legend, v) {
		r.legend = append(r.legend, v)
	}
	return uint64(slices.Index(r.legend, v))
}

// survey is the first pass, over some words.
func (r *retrograde) survey(w *worker, first, end int) {
	c := &r.codes
	for n := first << c.lanes; n < min(end<<c.lanes, r.index.Size()); n++ {
		e, v := w.reader.Entry(n), drawn
		switch e.Status {
		case rules.FirstWins:
			v = wonIn(e.Plies)
		case rules.SecondWins:
			v = lostIn(e.Plies)
		}
		code := uint64(v)
		if w.plain[v] = true; e.Status == rules.Ongoing {
			code, w.mostMoves = uint64(-e.Moves)&c.highest(), max(w.mostMoves, e.Moves)
		}
		word, shift := c.locate(n)
		*word |= code << shift
		w.surveyed++
	}
}

// A pass goes back one move from the entries that have one value.
type pass struct {
	codes
	// from is the code of that value, and to that of the sources which it decides. undecided is the least count.
	from, to, undecided uint64
	// wins says that one such move decides a source.
	wins    bool
	decided atomic.Bool
}

// run compares all the codes of a word at once.
func (p *pass) run(w *worker, first, end int) {
	ones := ^uint64(0) / p.highest()
	pattern, low := ones*p.from, ones*(p.highest()>>1)
	words := p.words[first:end]
	for i := range words {
		diff := atomic.LoadUint64(&words[i]) ^ pattern
		for equal := ^(diff&low + low | diff | low); equal != 0; equal &= equal - 1 {
			n := ((first+i)<<6 | bits.TrailingZeros64(equal)) >> ((6 - p.lanes) & 63)
			w.traced++
			if w.sources = w.reader.AppendSources(w.sources, n); len(w.sources) >= batch {
				p.visit(w)
			}
		}
	}
	p.visit(w)
}

// visit tells the worker's sources of their move.
func (p *pass) visit(w *worker) {
	// With no branch on what is read, these reads overlap.
	open, highest := 0, p.highest()
	for _, n := range w.sources {
		word, shift := p.locate(n)
		w.sources[open] = n
		open += int((p.undecided - 1 - atomic.LoadUint64(word)>>shift&highest) >> 63)
	}
	for _, n := range w.sources[:open] {
		if p.tell(n) && !p.decided.Load() {
			p.decided.Store(true)
		}
	}
	w.sources = w.sources[:0]
}

// tell reports whether the move decides entry n.
func (p *pass) tell(n int) bool {
	word, shift := p.locate(n)
	for {
		old := atomic.LoadUint64(word)
		code := old >> shift & p.highest()
		if code < p.undecided {
			return false
		}
		next := code + 1
		if p.wins || code == p.highest() {
			next = p.to
		}
		if atomic.CompareAndSwapUint64(word, old, old^(code^next)<<shift) {
			return next == p.to
		}
	}
}
