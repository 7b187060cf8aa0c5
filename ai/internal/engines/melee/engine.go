// Package melee plays any game whose pieces capture each other, by a selective alpha-beta search.
//
// It prunes freely, but a win or a loss is always a proof: a side is called lost only once
// every one of its moves has been tried, and neither a pass nor a repetition ever yields one.
package melee

import (
	"context"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// openingPlies is when the noise ends.
const openingPlies = 6

// Plays reports whether the game is one of this package's.
func Plays(game rules.Game) bool {
	_, ok := game.Start().(state)
	return ok
}

// Config is how an engine searches. The zero value is full strength.
type Config struct {
	// Nodes limits the work, and keeps it to one thread and a small table, unless it is 0.
	Nodes uint64
	// OpeningNoise is the most that chance adds to a move's lead in the first few moves, so that games differ.
	OpeningNoise int
}

// Engine keeps what it has learned from one search to the next. It serves one game.
type Engine struct {
	config  Config
	table   table
	workers []*worker
}

// New returns an engine, which takes its memory when it first searches.
func New(config Config) *Engine { return &Engine{config: config} }

// Search implements [ai.Engine].
func (e *Engine) Search(
	ctx context.Context, pos *history.Position, limits ai.Limits, progress func(ai.Report),
) (ai.Report, error) {
	if pos.Outcome().Over() {
		return ai.Report{}, history.ErrGameOver
	}
	ctx, cancel := limits.Context(ctx)
	defer cancel()
	plan := deepen.Plan{Moves: search.RootMoves(pos), Limits: limits, Nodes: e.config.Nodes}
	ai.Rank(plan.Moves, limits)
	if len(pos.Moves()) < openingPlies {
		plan.Noise = e.config.OpeningNoise
	}
	threads, tableBytes := deepen.Means[worker](limits, e.config.Nodes)
	barred := search.Barred(pos, rules.State.Hash)
	e.table.Resize(tableBytes)
	e.table.Begin(deepen.Salt(barred))
	e.workers = deepen.Staff(e.workers, threads, func() *worker { return &worker{table: &e.table} })
	for _, w := range e.workers {
		w.begin(pos, barred)
	}
	return deepen.Run(ctx, e.workers, plan, progress), nil
}
