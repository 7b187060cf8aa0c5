// Package appraisal says whether a game is fair and worth playing: who wins with perfect play, how games go between
// equal strong players, what each first move is worth, and whether skill matters.
package appraisal

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/solve/weak"
	"sakiyomi/ai/players"
	"sakiyomi/ai/solutions"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// DefaultTime is for a [Config] that names none.
const DefaultTime = time.Minute

const (
	// The parts of the time that the proofs may take, and the estimates of the first moves before and after them.
	provingPart, glancingPart, estimatingPart = 0.4, 0.02, 0.08
	// A game with more than vastDigits in the number of its games is proved soon or never, and gets vastPart.
	vastDigits, vastPart = 60, 0.05
)

// Config describes an appraisal.
type Config struct {
	Game rules.Game
	// Time is the longest that it takes. It ends sooner once more games would add little.
	Time time.Duration
	// Seed decides the players' chance. They think by the clock, so it does not repeat a report exactly.
	Seed uint64
	// Threads and Memory are as in [ai.Limits].
	Threads, Memory int
	// Home is the app's data folder, whose saved solutions spare the proof, or "".
	Home string
}

// An appraisal is one run. Its jobs share what is below the lock.
type appraisal struct {
	Config
	began time.Time
	// size is found out by the first to ask for it.
	size func() (size, error)

	mu        sync.Mutex
	proof     solutions.Proof
	estimates ai.Report
	pairings  pairings
	moveTime  time.Duration
}

// Run returns the report, and until then calls progress, which may be nil, about every [ai.ReportInterval] with
// what is known, on the caller's goroutine. If ctx ends first, that is no error. A panic comes back as an [ai.Crash].
func Run(ctx context.Context, config Config, progress func(Report)) (Report, error) {
	if config.Game == nil || config.Time < 0 {
		return Report{}, errors.New("a report needs a game and some time")
	}
	config.Time = cmp.Or(config.Time, DefaultTime)
	a := &appraisal{Config: config, began: time.Now(), pairings: newPairings(config.Game)}
	ended, ticker := make(chan error, 1), time.NewTicker(ai.ReportInterval)
	defer ticker.Stop()
	go func() { ended <- a.work(ctx) }()
	for {
		select {
		case err := <-ended:
			report := a.report()
			if err == nil && ctx.Err() == nil {
				report.Fraction = 1
			}
			return report, err
		case <-ticker.C:
			if progress != nil {
				progress(a.report())
			}
		}
	}
}

// work gives half of the threads to the proofs, and to games once those are done.
func (a *appraisal) work(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, a.Time)
	defer cancel()
	jobs, ctx := errgroup.WithContext(ctx)
	start := func(job func(context.Context) error) {
		jobs.Go(func() error {
			if err := ai.Guard(func() error { return job(ctx) }); !errors.Is(err, ctx.Err()) {
				return err
			}
			return nil // a game that was under way is dropped
		})
	}
	a.size = sync.OnceValues(func() (size, error) { return a.measure(ctx) })
	threads := ai.Limits{Threads: a.Threads}.Workers()
	proving := (threads + 1) / 2
	for range threads - proving {
		start(a.playGames)
	}
	start(func(ctx context.Context) error {
		if err := a.valueFirstMoves(ctx, proving); err != nil {
			return err
		}
		for range proving {
			start(a.playGames)
		}
		return nil
	})
	return jobs.Wait()
}

func (a *appraisal) locked(change func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	change()
}

// valueFirstMoves proves what it can, and estimates the rest. A glance comes first, to have something to show.
func (a *appraisal) valueFirstMoves(ctx context.Context, threads int) error {
	limits := func(part float64) ai.Limits {
		return ai.Limits{Time: time.Duration(part*float64(a.Time)) + 1, Threads: threads, Memory: a.Memory}
	}
	if err := a.estimate(ctx, limits(glancingPart)); err != nil {
		return err
	}
	size, err := a.size()
	if err != nil {
		return err
	}
	part := provingPart
	if size.digits > vastDigits {
		part = vastPart
	}
	know := func(p solutions.Proof) { a.locked(func() { a.proof = p }) }
	proof, err := solutions.Survey(ctx, a.Game, players.Options{Home: a.Home}, limits(part), know)
	a.locked(func() { a.proof, a.pairings.guided.guide = proof, proof.Guide() })
	if err != nil || !slices.ContainsFunc(proof.Report.Moves, isEstimate) {
		return err
	}
	return a.estimate(ctx, limits(estimatingPart))
}

func (a *appraisal) estimate(ctx context.Context, limits ai.Limits) error {
	engine, err := players.New(strongPlayer, a.Game, players.Options{})
	if err != nil {
		return err
	}
	defer ai.Close(engine)
	guess := func(r ai.Report) {
		a.locked(func() {
			if len(r.Moves) > 0 && r.Depth >= a.estimates.Depth {
				a.estimates = r
			}
		})
	}
	estimates, err := engine.Search(ctx, history.NewPosition(a.Game.Start()), limits, guess)
	guess(estimates)
	return err
}

func isEstimate(e ai.Evaluation) bool { return e.Value.Verdict == ai.Unknown }

func (a *appraisal) report() Report {
	a.mu.Lock()
	defer a.mu.Unlock()
	equal, unequal, unaided := &a.pairings.equal, &a.pairings.unequal, Unaided{}
	if a.pairings.guided.games() >= fewGames {
		equal, unaided = &a.pairings.guided, Unaided{equal.shares(), equal.games()}
	}
	r := Report{
		Game: a.Game.Name(), Outcome: ai.Unknown.String(), Seed: a.Seed, FirstMoves: []FirstMove{},
		Shares: equal.shares(), Games: equal.games(), Different: len(equal.lines), Unfinished: equal.unfinished,
		Plies: equal.length(5), Short: equal.length(1), Long: equal.length(9),
		MoveMS: int(a.moveTime.Milliseconds()), Unaided: unaided,
		Skill:    Skill{Stronger: unequal.names[0], Weaker: unequal.names[1], Games: unequal.games()},
		Fraction: min(time.Since(a.began).Seconds()/a.Time.Seconds(), 0.99),
	}
	r.Margins = r.margins(r.Games)
	r.Skill.Score, r.Skill.Margin = unequal.shares().score(r.Skill.Games)
	start, moves := history.NewPosition(a.Game.Start()), weak.Merge(a.estimates, a.proof.Report).Moves
	for _, e := range moves {
		v := e.Value
		move := FirstMove{start.State().FormatMove(e.Move), v.Verdict.String(), v.Plies, v.AtMost, v.Score}
		r.FirstMoves = append(r.FirstMoves, move)
	}
	if outcome := cmp.Or(a.proof.Outcome, weak.Outcome(moves, start)); outcome != rules.Ongoing {
		r.Outcome = outcome.String()
	}
	r.Verdict = r.Say(a.Game).String()
	return r
}
