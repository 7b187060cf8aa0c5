// Package deepen is the top of a selective alpha-beta search: iterative deepening with aspiration windows,
// threads that share a table, and reports. An engine supplies the [Tree] below the root,
// and builds it from the [Node], [Line] and [Merit] that every such search has.
package deepen

import (
	"context"
	"sync/atomic"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/search"
	"sakiyomi/rules"
)

type score = search.Score

// Tree is one thread's search below the root. A decided score from it must be a proof.
type Tree interface {
	// Try returns the score of a root move as the nth that is tried at a depth, or a bound on it if that is
	// outside the window. Once its meter has stopped, the result means nothing.
	Try(m rules.Move, depth, nth int, alpha, beta search.Score) search.Score
	// AppendLine appends the expected play after the move that was last tried.
	AppendLine(line []rules.Move) []rules.Move
	OwnMeter() *Meter
}

// A Meter counts the nodes of a tree, which embeds it, and says when to stop.
type Meter struct {
	Nodes   uint64
	Stopped bool

	published   atomic.Uint64 // Nodes, for other threads to read
	interrupted func() bool
}

// OwnMeter implements [Tree] for the type that embeds m.
func (m *Meter) OwnMeter() *Meter { return m }

// Count counts a node.
func (m *Meter) Count() {
	const pollNodes = 256 // a few times a millisecond
	if m.Nodes++; m.Nodes%pollNodes == 0 {
		m.poll()
	}
}

func (m *Meter) poll() {
	m.published.Store(m.Nodes)
	m.Stopped = m.Stopped || m.interrupted != nil && m.interrupted()
}

func (m *Meter) start(interrupted func() bool) {
	m.Nodes, m.Stopped, m.interrupted = 0, false, interrupted
	m.published.Store(0)
}

// Plan says how a position is searched.
type Plan struct {
	// Moves are the root's, as [search.RootMoves] lists them, in the order in which to try them first.
	Moves  []ai.Evaluation
	Limits ai.Limits
	// Depth and Nodes limit the work, where they are not 0.
	Depth int
	Nodes uint64
	// Noise is the most that chance adds to a move's lead in play. Nudge may change what a move gets, or be nil.
	Noise int
	Nudge func(m rules.Move, noise search.Score) search.Score
	// CentipawnsPerLogit says that leads are in hundredths of a pawn, and how many of them multiply the odds by e.
	// With 0 they are in the units of [ai.EstimateLead].
	CentipawnsPerLogit int
}

// Run searches with a thread for each tree, until ctx ends or the first has no more to learn.
// All search the same root, and help each other only through their table ("lazy SMP").
func Run[T Tree](ctx context.Context, trees []T, plan Plan, progress func(ai.Report)) ai.Report {
	ctx, cancel := context.WithCancel(ctx)
	helpers := search.NewThreads(cancel)
	defer helpers.Join()
	for _, tree := range trees[1:] {
		tree.OwnMeter().start(func() bool { return ctx.Err() != nil })
		helpers.Go(newRoot(tree, plan).deepen)
	}
	main, pacer := newRoot(trees[0], plan), search.NewPacer(progress)
	report := func() ai.Report {
		report := main.report()
		for _, tree := range trees[1:] {
			report.Nodes += tree.OwnMeter().published.Load()
		}
		return report
	}
	main.start(func() bool {
		pacer.Offer(report)
		return search.Expired(ctx) || plan.Nodes > 0 && main.Nodes >= plan.Nodes && main.depth > 0
	})
	main.deepen()
	return report()
}
