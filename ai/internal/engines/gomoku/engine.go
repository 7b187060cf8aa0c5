// Package gomoku plays five in a row on large boards, by a selective alpha-beta search over package eval.
//
// A win or a loss is a proof only where every move of the loser was forced, by a four or by the threat of
// an open one. Any other end that the search foresees is a very large lead.
package gomoku

import (
	"context"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/gomoku/board"
	"sakiyomi/ai/internal/engines/gomoku/eval"
	"sakiyomi/ai/internal/network"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/row"
)

const (
	// leastSide leaves smaller boards, where most games are drawn, to the searches that prove draws.
	leastSide = 9
	// openingStones is when the noise ends, and forcedDepth is enough to put a value on a move without choice.
	openingStones, forcedDepth = 4, 4
)

// Plays reports whether the game is one of this package's.
func Plays(game rules.Game) bool {
	v, ok := row.VariantOf(game)
	plain := row.Variant{Spec: row.Spec{Width: v.Width, Height: v.Height, K: 5}, Exact: v.Exact, Blocked: v.Blocked}
	return ok && v == plain && min(v.Width, v.Height) >= leastSide
}

// Config is how an engine searches. The zero value is full strength.
type Config struct {
	// Nodes limits the work, and keeps it to one thread and a small table, unless it is 0.
	Nodes uint64
	// OpeningNoise is the most that chance adds to a move's lead in the first few moves, so that games differ.
	OpeningNoise int
	// Network replaces the built-in one, for training.
	Network *network.Network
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
) (report ai.Report, err error) {
	if pos.Outcome().Over() {
		return report, history.ErrGameOver
	}
	ctx, cancel := limits.Context(ctx)
	defer cancel()
	if err := e.prepare(pos, limits); err != nil {
		return report, err
	}
	first := e.workers[0]
	searched, aside := first.rootMoves(pos, limits)
	plan := deepen.Plan{Moves: searched, Limits: limits, Nodes: e.config.Nodes}
	if mustBlock := !first.board.Moves(first.board.ToMove().Other(), board.Completing).Empty(); mustBlock &&
		limits.Goal == ai.Play && plan.Nodes == 0 {
		plan.Depth = forcedDepth
	}
	if first.stones < openingStones {
		plan.Noise = e.config.OpeningNoise
	}
	report = deepen.Run(ctx, e.workers, plan, progress)
	report.Moves = append(report.Moves, aside...) // without them, a list of losses would read as a proof
	return report, nil
}

// prepare readies the table, and a worker for each thread.
func (e *Engine) prepare(pos *history.Position, limits ai.Limits) (err error) {
	if e.config.Network == nil {
		if e.config.Network, err = eval.Trained(); err != nil {
			return err
		}
	}
	threads, tableBytes := deepen.Means[worker](limits, e.config.Nodes)
	e.table.Resize(tableBytes)
	e.table.Begin(0)
	e.workers = deepen.Staff(e.workers, threads, func() *worker {
		return newWorker(&e.table, eval.New(e.config.Network))
	})
	names, scene := namesOf(pos), pos.State().Scene()
	for _, w := range e.workers {
		w.names = names
		w.begin(scene, IsExact(pos.Game()))
	}
	return nil
}

// IsExact reports whether six in a row are no line in a game.
func IsExact(game rules.Game) bool {
	v, _ := row.VariantOf(game)
	return v.Exact
}

// names translate between the game's moves and the board's cells.
type names struct {
	moves [board.Cells]rules.Move
	cells map[rules.Move]board.Cell
}

func namesOf(pos *history.Position) *names {
	legal := pos.Legal()
	n := &names{cells: make(map[rules.Move]board.Cell, len(legal))}
	for _, m := range legal {
		c := board.CellAt(pos.State().Gesture(m).To.Cell)
		n.moves[c], n.cells[m] = m, c
	}
	return n
}
