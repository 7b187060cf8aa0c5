package exact

import (
	"context"
	"sync/atomic"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/search"
	"sakiyomi/rules"
)

// stint is the words that a worker takes at a time: at most some milliseconds' work.
const stint = 1 << 11

// A crew shares passes among threads, and reports how far they have come.
type crew struct {
	workers  []*worker
	entries  int
	progress Progress
	reported time.Time
	// surveyed and traced add up those of the workers.
	surveyed, traced *atomic.Int64
}

// A worker is what one thread keeps to itself.
type worker struct {
	reader  rules.IndexReader
	sources []int
	// plain holds the values that its survey has met, and mostMoves the highest count.
	plain     [7]bool
	mostMoves int
	// surveyed counts the entries of its stint that it has given a code, and traced those that it has gone back from.
	surveyed, traced int64
	_                [64]byte // keeps the next worker off this one's cache line
}

func newCrew(index rules.Index, threads int, progress Progress) crew {
	c := crew{
		entries: index.Size(), progress: progress, reported: time.Now(),
		surveyed: new(atomic.Int64), traced: new(atomic.Int64),
	}
	for range threads {
		c.workers = append(c.workers, &worker{reader: index.NewReader()})
	}
	return c
}

// share has all the words worked on, unless ctx ends first. Progress is called on the caller's goroutine.
func (c *crew) share(ctx context.Context, words int, work func(w *worker, first, end int)) {
	ctx, stop := context.WithCancel(ctx)
	threads := search.NewThreads(stop)
	defer threads.Join()
	var taken atomic.Int64
	step := func(w *worker) bool {
		if ctx.Err() != nil {
			return false
		}
		first := int(taken.Add(stint)) - stint
		if first >= words {
			return false
		}
		w.surveyed, w.traced = 0, 0
		work(w, first, min(first+stint, words))
		c.surveyed.Add(w.surveyed)
		c.traced.Add(w.traced)
		return true
	}
	for _, w := range c.workers[1:] {
		threads.Go(func() {
			for step(w) {
			}
		})
	}
	for step(c.workers[0]) {
		c.report()
	}
}

// report cannot know how many entries are draws, and so may end short of 1.
func (c *crew) report() {
	const surveying = 0.3
	if time.Since(c.reported) < ai.ReportInterval {
		return
	}
	c.reported = time.Now()
	surveyed, traced := c.surveyed.Load(), c.traced.Load()
	c.progress(uint64(surveyed), (surveying*float64(surveyed)+(1-surveying)*float64(traced))/float64(c.entries))
}
