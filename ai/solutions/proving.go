package solutions

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/solve/exact"
	"sakiyomi/ai/internal/solve/weak"
	"sakiyomi/ai/players"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// beforeTable is what a search gets before a table that may take long.
const beforeTable = 2 * time.Second

// A proving is the work on one position.
type proving struct {
	Proof
	pos      *history.Position
	options  players.Options
	limits   ai.Limits
	progress func(Proof)
	// time is that of the whole work, or 0. The limits have none.
	time time.Duration
	// everyMove asks for the outcome of each move too.
	everyMove bool
}

func newProving(pos *history.Position, o players.Options, limits ai.Limits, progress func(Proof)) *proving {
	if progress == nil {
		progress = func(Proof) {}
	}
	p := &proving{pos: pos.Clone(), options: o, limits: limits, progress: progress}
	p.Report.Moves = search.RootMoves(pos)
	return p
}

// run tries in turn what is saved or quickly listed, the game's own solver, and the search for outcomes.
func (p *proving) run(ctx context.Context, everyMove bool) (Proof, error) {
	ctx, cancel := p.limits.Context(ctx)
	defer cancel()
	p.time, p.everyMove = p.limits.Time, everyMove
	p.limits.Time, p.limits.Memory = 0, cmp.Or(p.limits.Memory, weak.DefaultMemory)
	err := ai.Guard(func() error { return p.tryAll(ctx) })
	return p.Proof, err
}

func (p *proving) tryAll(ctx context.Context) error {
	game, state := p.pos.Game(), p.pos.State()
	oracle := exact.NewOracle(game, p.options.Home, exact.Asked)
	oracle.Limit(p.limits.Memory)
	oracle.Threads = p.limits.Threads
	if exact.Instant(state) || oracle.Find(ctx, state) != nil {
		p.tabulate(ctx, oracle)
	}
	if !p.done(p.Proof) && players.HasSolver(game) {
		if err := p.ask(ctx, players.NewSolver, 0); err != nil {
			return err
		}
	}
	if p.done(p.Proof) {
		return nil
	}
	prover := p.recall()
	if err := p.tryShortcuts(ctx, prover, oracle); err != nil {
		return err
	}
	var limit time.Duration
	if p.everyMove {
		limit = p.time - p.time/4
	}
	if p.Outcome == rules.Ongoing {
		p.search(ctx, prover, limit)
	}
	if p.everyMove && !p.done(p.Proof) {
		p.Proof = p.with(prover.ProveMoves(ctx, p.pos, p.limits, p.offer))
	}
	return nil
}

// tryShortcuts is for games in which play can go round. There a draw takes the prover about as many positions as
// a table has, and where pieces capture, the strongest player sees long wins sooner. The prover still has the first
// look, since only its proofs guide play afterwards.
func (p *proving) tryShortcuts(ctx context.Context, prover *weak.Prover, oracle *exact.Oracle) error {
	state := p.pos.State()
	if p.Outcome != rules.Ongoing || state.Game().Repetition().Limit == 0 {
		return nil
	}
	_, captures := state.(rules.Capturer)
	hasTable := oracle.Admit(state) == nil && (p.time == 0 || !oracle.Lengthy(state))
	if !captures && !hasTable {
		return nil
	}
	if p.search(ctx, prover, beforeTable); p.Outcome == rules.Ongoing && captures {
		if err := p.ask(ctx, newBest, beforeTable); err != nil {
			return err
		}
	}
	if p.Outcome == rules.Ongoing && hasTable {
		p.tabulate(ctx, oracle)
	}
	return nil
}

// done reports whether a proof has all that is asked for.
func (p *proving) done(proof Proof) bool {
	return proof.Outcome != rules.Ongoing && (!p.everyMove || !slices.ContainsFunc(proof.Report.Moves, isUnproved))
}

func isUnproved(e ai.Evaluation) bool { return e.Value.Verdict == ai.Unknown }

// with returns what is known once a report is added.
func (p *proving) with(report ai.Report) Proof {
	proof := p.Proof
	proof.Report, proof.Report.Fraction = weak.Merge(p.Report, report), report.Fraction
	if proof.Outcome != rules.Ongoing {
		proof.Report.Moves = weak.Prefer(proof.Report.Moves, p.Report.Moves[0].Move)
	} else {
		proof.Outcome = weak.Outcome(proof.Report.Moves, p.pos)
	}
	return proof
}

func (p *proving) offer(report ai.Report) { p.progress(p.with(report)) }

// tabulate adds nothing if the table does not fit, or is not finished.
func (p *proving) tabulate(ctx context.Context, oracle *exact.Oracle) {
	isNew := oracle.Find(ctx, p.pos.State()) == nil
	table, err := oracle.Build(ctx, p.pos, func(positions uint64, fraction float64) {
		p.offer(ai.Report{Nodes: positions, Fraction: fraction})
	})
	if err != nil {
		return
	}
	if report, err := table.Report(ctx, p.pos, p.limits); err == nil {
		p.Proof = p.with(report)
	}
	if isNew {
		p.built = table
	}
}

// ask stops an engine as soon as enough is known, or at the limit unless that is 0.
func (p *proving) ask(ctx context.Context, newEngine engineMaker, limit time.Duration) error {
	engine, err := newEngine(p.pos.Game(), p.options)
	if err != nil {
		return err
	}
	defer ai.Close(engine)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	limits := p.limits
	limits.Time = limit
	report, err := engine.Search(ctx, p.pos, limits, func(r ai.Report) {
		proof := p.with(r)
		if p.progress(proof); p.done(proof) {
			cancel()
		}
	})
	if p.Proof = p.with(report); errors.Is(err, ai.ErrTooLarge) {
		return nil
	}
	return err
}

// recall returns a prover that knows the saved proof, if there is one, and takes the game's outcome from that.
func (p *proving) recall() *weak.Prover {
	game := p.pos.Game()
	saved, ok := loadOutcome(p.options.Home, game)
	if !ok || p.options.NoBook {
		return weak.New(game)
	}
	prover := saved.Prover(game)
	if len(p.pos.Moves()) == 0 && p.pos.State().Hash() == game.Start().Hash() {
		p.conclude(prover, saved.Value, saved.Move)
	}
	return prover
}

func loadOutcome(home string, game rules.Game) (weak.Proof, bool) {
	if home == "" {
		return weak.Proof{}, false
	}
	proof, err := weak.Load(weak.Path(home, game), game)
	return proof, err == nil
}

func (p *proving) search(ctx context.Context, prover *weak.Prover, limit time.Duration) {
	limits := p.limits
	limits.Time = limit
	value, report := prover.Prove(ctx, p.pos, limits, p.offer)
	if p.Proof = p.with(report); value.Verdict != ai.Unknown {
		p.conclude(prover, value, report.Moves[0].Move)
	}
}

func (p *proving) conclude(prover *weak.Prover, value ai.Value, move rules.Move) {
	p.Outcome, p.prover = weak.Status(value.Verdict, p.pos.State().ToMove()), prover
	p.Report.Moves = weak.Conclude(slices.Clone(p.Report.Moves), value, move)
}
