package exact

import (
	"cmp"
	"context"
	"errors"
	"os"
	"runtime/debug"
	"sync"
	"time"

	"sakiyomi/ai"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// Oracle finds or builds the table for any position of one game. It serves one goroutine.
type Oracle struct {
	// Threads is the most that build a dense table, or 0 for one on each core.
	Threads int

	game rules.Game
	// index makes the game's index when it is first needed.
	index func() rules.Index
	// usual is the budget until [Oracle.Limit] changes it.
	budget, usual Budget
	// path is the saved solution, or "". damaged is when a file that could not be read was written.
	path    string
	damaged time.Time

	// saved was read from path. Of those that were built, whole follows from the
	// start of the game, and part from some other position.
	saved, whole, part *Table
	builder            *Builder
	root               State
	// overflow is the error of a table that did not fit, and tooLarge the census of its root.
	overflow error
	tooLarge float64
}

// NewOracle returns an oracle that also reads the solutions saved under home, unless that is "".
func NewOracle(game rules.Game, home string, budget Budget) *Oracle {
	o := &Oracle{game: game, budget: budget, usual: budget}
	o.index = sync.OnceValue(func() rules.Index { return game.(rules.Indexer).Index() })
	if home != "" {
		o.path = Path(home, game)
	}
	return o
}

// Limit sets the bytes that the oracle may build in, or with 0 the usual ones, and drops
// what no longer fits. A saved solution does not count, since somebody asked for it.
func (o *Oracle) Limit(memory int) {
	memory = cmp.Or(memory, o.usual.Memory)
	if memory == o.budget.Memory {
		return
	}
	o.budget.Memory, o.builder, o.overflow = memory, nil, nil
	if o.whole.bytes()+o.part.bytes() > memory {
		o.whole, o.part = nil, nil
	}
}

// Find returns a table that has s and needs no building, or nil.
func (o *Oracle) Find(ctx context.Context, s rules.State) *Table {
	listable, ok := s.(State)
	if !ok {
		return nil
	}
	if o.saved == nil && o.path != "" {
		o.load(ctx)
	}
	for _, t := range []*Table{o.saved, o.whole, o.part} {
		if t != nil && t.Has(listable) {
			return t
		}
	}
	return nil
}

func (o *Oracle) load(ctx context.Context) {
	info, err := os.Stat(o.path)
	if err != nil || info.ModTime().Equal(o.damaged) {
		return
	}
	if o.saved, err = loadShared(ctx, o.path, info, o.game); err == nil {
		o.builder, o.whole = nil, nil
	} else if ctx.Err() == nil {
		o.damaged = info.ModTime()
	}
}

// Admit returns nil if Build may succeed for s, and otherwise an error that wraps [ai.ErrTooLarge].
func (o *Oracle) Admit(s rules.State) error {
	if err := o.admitListing(s); err != nil && !o.admitsDense(s) {
		return err
	}
	return nil
}

// Lengthy reports whether Build would solve the whole of a game that is too large
// to list. That may take minutes, so whatever is quicker should be tried first.
func (o *Oracle) Lengthy(s rules.State) bool { return o.admitListing(s) != nil && o.admitsDense(s) }

func (o *Oracle) admitListing(s rules.State) error {
	switch {
	case o.budget.forecast(s).bytes > float64(o.budget.Memory):
		return errSize(o.budget.leastBytes(s), o.budget.Memory)
	case o.overflow != nil && s.(State).Census() > o.tooLarge/10:
		return o.overflow
	}
	return nil
}

func (o *Oracle) admitsDense(s rules.State) bool {
	if !o.budget.Dense || indexSize(o.game) > min(float64(o.budget.Memory), rules.MaxIndexSize) {
		return false
	}
	return s.Hash() == o.game.Start().Hash() || covers(o.index(), s.(State))
}

// prefersDense is true where a listing would be slow, and the dense table less so.
func (o *Oracle) prefersDense(s rules.State) bool {
	const timesAsFast = 5 // for each entry
	listing := o.budget.forecast(s)
	isSlow := listing.bytes > float64(Unasked.Memory) && indexSize(o.game) < timesAsFast*listing.entries
	return (isSlow || o.admitListing(s) != nil) && o.admitsDense(s)
}

// Build returns a table that has the position, and calls progress about every [ai.ReportInterval] until then. If ctx
// ends first, the next call goes on with a listing from there. Its error is that of ctx, or wraps [ai.ErrTooLarge].
func (o *Oracle) Build(ctx context.Context, pos *history.Position, progress Progress) (*Table, error) {
	for {
		if t := o.Find(ctx, pos.State()); t != nil {
			return t, nil
		}
		if o.prefersDense(pos.State()) {
			return o.buildDense(ctx, progress)
		}
		if err := o.admitListing(pos.State()); err != nil {
			return nil, err
		}
		root, whole := o.rootFor(pos.State().(State))
		if o.builder == nil || o.root.Key() != root.Key() {
			o.builder, o.root, o.part = NewBuilder(root, o.budget.Memory-o.whole.bytes()), root, nil
		}
		t, err := o.builder.runWithProgress(ctx, forecastOf(root).entries, progress)
		switch {
		case errors.Is(err, ai.ErrTooLarge):
			o.overflow, o.tooLarge = err, root.Census()
		case err != nil:
			return nil, err
		case whole:
			o.whole = t
		default:
			o.part = t
		}
		o.builder = nil
	}
}

func (o *Oracle) buildDense(ctx context.Context, progress Progress) (_ *Table, err error) {
	o.builder, o.whole, o.part = nil, nil, nil
	debug.FreeOSMemory() // of whatever was tried first
	o.whole, err = BuildDense(ctx, o.index(), ai.Limits{Memory: o.budget.Memory, Threads: o.Threads}, progress)
	return o.whole, err
}

// rootFor prefers the start of the game where that costs little more, because its table serves every later position.
func (o *Oracle) rootFor(s State) (root State, whole bool) {
	start := o.game.Start().(State)
	untried := o.saved == nil && o.whole == nil
	if untried && o.admitListing(start) == nil && start.Census() <= max(instantCensus, 10*s.Census()) {
		return start, true
	}
	return s.Clone().(State), false
}
