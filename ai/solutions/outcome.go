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
	"sakiyomi/rules/words"
)

// beforeTable is what a search gets before a table that may take long.
const beforeTable = 2 * time.Second

// Proof is what is proved of a position.
type Proof struct {
	// Outcome is Ongoing until it is proved.
	Outcome rules.Status
	// Report has every legal move, and first one that achieves the outcome. Its estimates mean nothing.
	Report ai.Report
	// prover is the one that found the outcome, if one did.
	prover *weak.Prover
	// built is the table that was made to find it, if one was.
	built *exact.Table
}

// Prove finds who wins a position that is not over, and stops there. Limits without a memory allow 1 GB.
// When ctx or the time ends first, that is no error. It calls progress, which may be nil, as an [ai.Engine] does.
func Prove(
	ctx context.Context, pos *history.Position, o players.Options, limits ai.Limits, progress func(Proof),
) (Proof, error) {
	return newProving(pos, o, limits, progress).run(ctx, false)
}

// Survey proves the outcome of a game as [Prove] does, and then that of each first move, as far as time allows.
func Survey(
	ctx context.Context, game rules.Game, o players.Options, limits ai.Limits, progress func(Proof),
) (Proof, error) {
	return newProving(history.NewPosition(game.Start()), o, limits, progress).run(ctx, true)
}

// Keep saves in home the proved outcome of a game's first position, so that the player "best" never does worse.
func (p Proof) Keep(ctx context.Context, game rules.Game, home string) error {
	if p.built != nil {
		return savingError(p.built.Save(ctx, exact.Path(home, game), game))
	}
	if p.prover == nil { // a saved table, or a solver of the game's own, had the answer
		_, err := Solve(ctx, game, home, nil)
		return err
	}
	first := p.Report.Moves[0]
	return savingError(p.prover.Proof(first.Value, first.Move).Save(weak.Path(home, game), game))
}

// A proving is the work on one position.
type proving struct {
	Proof
	pos      *history.Position
	options  players.Options
	limits   ai.Limits
	progress func(Proof)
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
	limit := p.limits.Time
	p.limits.Time, p.limits.Memory = 0, cmp.Or(p.limits.Memory, weak.DefaultMemory)
	done := func(p Proof) bool {
		return p.Outcome != rules.Ongoing && (!everyMove || !slices.ContainsFunc(p.Report.Moves, isUnproved))
	}
	err := ai.Guard(func() error {
		game, state := p.pos.Game(), p.pos.State()
		oracle := exact.NewOracle(game, p.options.Home, exact.Asked)
		oracle.Limit(p.limits.Memory)
		oracle.Threads = p.limits.Threads
		if exact.Instant(state) || oracle.Find(ctx, state) != nil {
			p.tabulate(ctx, oracle)
		}
		if !done(p.Proof) && players.HasSolver(game) {
			if err := p.askSolver(ctx, done); err != nil {
				return err
			}
		}
		if done(p.Proof) {
			return nil
		}
		prover := p.recall()
		hasTime := limit == 0 || !oracle.Lengthy(state)
		if p.Outcome == rules.Ongoing && game.Repetition().Limit > 0 && hasTime && oracle.Admit(state) == nil {
			// Where play can go round, a draw takes a search about as many positions as a table has.
			if p.search(ctx, prover, beforeTable); p.Outcome == rules.Ongoing {
				p.tabulate(ctx, oracle)
			}
		}
		if !everyMove {
			limit = 0
		}
		if p.Outcome == rules.Ongoing {
			p.search(ctx, prover, limit-limit/4)
		}
		if everyMove && !done(p.Proof) {
			p.Proof = p.with(prover.ProveMoves(ctx, p.pos, p.limits, p.offer))
		}
		return nil
	})
	return p.Proof, err
}

func isUnproved(e ai.Evaluation) bool { return e.Value.Verdict == ai.Unknown }

// with returns what is known once a report is added.
func (p *proving) with(report ai.Report) Proof {
	proof := p.Proof
	proof.Report, proof.Report.Fraction = weak.Merge(p.Report, report), report.Fraction
	if best := proof.Report.Moves[0].Value; proof.Outcome != rules.Ongoing {
		proof.Report.Moves = weak.Prefer(proof.Report.Moves, p.Report.Moves[0].Move)
	} else if best.Verdict == ai.Win || !slices.ContainsFunc(proof.Report.Moves, isUnproved) {
		proof.Outcome = statusOf(best.Verdict, p.pos.State().ToMove())
	}
	return proof
}

func (p *proving) offer(report ai.Report) { p.progress(p.with(report)) }

func statusOf(verdict ai.Verdict, mover rules.Side) rules.Status {
	return [...]rules.Status{ai.Loss: mover.Other().Wins(), ai.Draw: rules.Draw, ai.Win: mover.Wins()}[verdict]
}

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

// askSolver stops the game's own solver as soon as enough is known.
func (p *proving) askSolver(ctx context.Context, done func(Proof) bool) error {
	engine, err := players.NewSolver(p.pos.Game(), p.options)
	if err != nil {
		return err
	}
	defer ai.Close(engine)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	report, err := engine.Search(ctx, p.pos, p.limits, func(r ai.Report) {
		if p.offer(r); done(p.with(r)) {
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
	p.Outcome, p.prover = statusOf(value.Verdict, p.pos.State().ToMove()), prover
	p.Report.Moves = weak.Conclude(slices.Clone(p.Report.Moves), value, move)
}

// Say tells who wins a game that has this outcome. It is empty for one that is not known.
func Say(game rules.Game, outcome rules.Status) words.Message {
	switch sides := game.Info().Sides; outcome {
	case rules.FirstWins:
		return words.Say("The first player (%s) wins", words.Term(sides[rules.First]))
	case rules.SecondWins:
		return words.Say("The second player (%s) wins", words.Term(sides[rules.Second]))
	case rules.Draw:
		return words.Say("The game is a draw")
	}
	return words.Message{}
}
