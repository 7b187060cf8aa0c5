// Package shogiai plays shogi and minishogi, by a selective alpha-beta search over package eval.
//
// The search prunes freely, but a mate score is always a proof: a side is called
// lost only once every one of its moves has been tried, and neither a pass nor a
// repetition ever yields one.
package shogiai

import (
	"cmp"
	"context"
	"unsafe"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/shogiai/eval"
	"sakiyomi/ai/internal/network"
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

const (
	defaultTableMB  = 32
	leastTableBytes = 1 << 20
)

// Plays reports whether the game is one of this package's.
func Plays(game rules.Game) bool {
	return shogi.Usual(game) == shogi.Standard() || game == shogi.Mini()
}

// Config is how an engine searches. The zero value is full strength.
type Config struct {
	// TableMB is the size of the transposition table, whatever the limit of memory.
	// With 0 the table takes the memory that the threads leave.
	TableMB int
	// Depth and Nodes limit the work, and keep it to one thread, where they are not 0.
	Depth int
	Nodes uint64
	// Noise is the most that chance adds to a move's lead in play, so that games differ.
	// OpeningNoise is added to it for the first few moves.
	Noise, OpeningNoise int
	// Formations makes it build a castle that it knows, while nothing is urgent.
	// Habit is added to what the next move of that castle seems to be worth.
	Formations bool
	Habit      int
	// Sight gives it blind spots, unless it is nil.
	Sight *search.Sight
	// Network replaces the built-in one, for training.
	Network *network.Network
}

// Search implements [ai.Engine] with a new engine each time, so that no search depends on those before it.
func (c Config) Search(
	ctx context.Context, pos *history.Position, limits ai.Limits, progress func(ai.Report),
) (ai.Report, error) {
	return New(c).Search(ctx, pos, limits, progress)
}

// Engine keeps what it has learned from one search to the next. It serves one game.
type Engine struct {
	config  Config
	table   table
	workers []*worker
}

// New returns an engine, which takes its memory when it first searches.
func New(config Config) *Engine { return &Engine{config: config} }

// Reset makes the engine what [New] would return, for the same game, but keeps its memory.
func (e *Engine) Reset(config Config) {
	e.config = config
	e.table.Clear()
	for _, w := range e.workers {
		*w = worker{table: w.table, evaluator: w.evaluator}
	}
}

// Search implements [ai.Engine].
func (e *Engine) Search(
	ctx context.Context, pos *history.Position, limits ai.Limits, progress func(ai.Report),
) (ai.Report, error) {
	ctx, cancel := limits.Context(ctx)
	defer cancel()
	workers, err := e.prepare(pos, limits)
	if err != nil {
		return ai.Report{}, err
	}
	return deepen.Run(ctx, workers, e.config.plan(pos, limits), progress), nil
}

// prepare returns a worker for each thread, ready to search pos.
func (e *Engine) prepare(pos *history.Position, limits ai.Limits) (workers []*worker, err error) {
	if e.config.Network == nil {
		if e.config.Network, err = eval.Trained(pos.Game()); err != nil {
			return nil, err
		}
	}
	threads, tableBytes := e.config.threadsAndTable(limits)
	e.table.Resize(tableBytes)
	e.workers = deepen.Staff(e.workers, threads, func() *worker {
		return newWorker(&e.table, eval.New(e.config.Network, pos.Game()))
	})
	for _, w := range e.workers {
		w.sight = e.config.Sight
		w.begin(pos)
	}
	first := e.workers[0]
	e.table.Begin(deepen.Salt(first.past.barred) + uint64(first.pos.Handicap())) // the handicap decides declarations
	return e.workers, nil
}

// threadsAndTable returns how many threads to use, and the size of their table. Each thread needs 7 MB of its own.
func (c Config) threadsAndTable(limits ai.Limits) (threads, tableBytes int) {
	const workerBytes = int(unsafe.Sizeof(worker{}))
	threads = limits.Workers()
	if c.Depth > 0 || c.Nodes > 0 {
		threads = 1
	}
	if c.TableMB > 0 || limits.Memory == 0 {
		return threads, cmp.Or(c.TableMB, defaultTableMB) << 20
	}
	memory := limits.Memory - c.Network.Bytes()
	threads = max(min(threads, memory/4*3/workerBytes), 1)
	return threads, max(memory-threads*workerBytes, leastTableBytes)
}
