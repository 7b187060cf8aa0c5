// Package solutions answers "who wins this game?" and keeps the answer. Where that is a table,
// the player "best" is exact in that game from then on. Where it is the outcome alone, "best" never does worse.
package solutions

import (
	"context"
	"runtime/debug"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/solve/exact"
	"sakiyomi/ai/internal/solve/weak"
	"sakiyomi/ai/players"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// OutcomeTime is how long it is usual to seek the outcome alone. Where play
// can go round, what a first look does not prove is seldom proved at all.
func OutcomeTime(game rules.Game) time.Duration {
	if game.Repetition().Limit > 0 {
		return time.Second
	}
	return 2 * time.Minute
}

// Solution is the result of a game under best play.
type Solution struct {
	// Verdict says it in a sentence: "The first player (X) wins in 13 moves".
	Verdict string
	// Message is the verdict as data.
	Message words.Message
	// Moves has the value of each first move, best first.
	Moves []ai.Evaluation
	// Positions counts all that can arise or, of a game too large to list, the entries
	// of its table. It is 0 for a game that a search solved without a table.
	Positions uint64
	// Outcome is Ongoing unless it is proved.
	Outcome rules.Status
	// Weak says that not all of Moves are exact, since only the outcome was sought.
	Weak bool
}

// Worthwhile reports whether [SolveWithin] would give the game a table that "best" cannot make for itself.
func Worthwhile(game rules.Game, home string, limits ai.Limits) bool {
	asked, start := exact.NewOracle(game, "", exact.Asked), game.Start()
	asked.Limit(limits.Memory)
	if asked.Admit(start) != nil || exact.NewOracle(game, "", exact.Unasked).Admit(start) == nil {
		return false
	}
	_, proved := loadProof(home, game)
	_, outcome := loadOutcome(home, game)
	return !proved && !outcome && !players.HasSolver(game)
}

// Kept reports whether home holds a solution of the game, so that [Solve] need only read it.
// Of a table it looks at the start alone. One that is damaged further on is worked out again.
func Kept(game rules.Game, home string) bool {
	_, proved := loadProof(home, game)
	_, outcome := loadOutcome(home, game)
	return proved || outcome || home != "" && exact.Saved(exact.Path(home, game), game)
}

// Solve reads the game's solution from home, the app's data folder, or works it
// out and saves it there. With home "" nothing is kept. It calls progress, which
// may be nil, about ten times a second.
//
// Its error is that of ctx, or wraps [ai.ErrTooLarge], or says that the solution
// could not be saved. In the last two cases the result still holds what is known:
// a Verdict only if it is proved, and Moves that may be estimates. A panic comes back as an [ai.Crash].
func Solve(ctx context.Context, game rules.Game, home string, progress func(Progress)) (solution Solution, err error) {
	return SolveWithin(ctx, game, home, ai.Limits{}, progress)
}

// SolveWithin is [Solve] within the memory and threads of the limits.
// Of a game that is too large it seeks the outcome alone, for their time.
func SolveWithin(
	ctx context.Context, game rules.Game, home string, limits ai.Limits, progress func(Progress),
) (solution Solution, err error) {
	err = ai.Guard(func() (err error) {
		solution, err = solve(ctx, game, home, limits, progress)
		return err
	})
	return solution, err
}

func solve(
	ctx context.Context, game rules.Game, home string, limits ai.Limits, progress func(Progress),
) (Solution, error) {
	if progress == nil {
		progress = func(Progress) {}
	}
	pos, oracle := history.NewPosition(game.Start()), exact.NewOracle(game, home, exact.Asked)
	oracle.Limit(limits.Memory)
	oracle.Threads = limits.Threads
	table := oracle.Find(ctx, pos.State())
	var unsaved error
	if table == nil {
		report, proved := loadProof(home, game)
		_, outcome := loadOutcome(home, game)
		switch {
		case outcome && !report.Solved():
			return solveWeakly(ctx, pos, home, report, limits, ai.ErrTooLarge, progress)
		case proved:
			return recall(game, report)
		case oracle.Lengthy(pos.State()):
			brief := ai.Limits{Time: beforeTable, Memory: limits.Memory, Threads: limits.Threads}
			if solution, err := prove(ctx, pos, players.NewSolver, brief, progress); err == nil {
				return solution, keep(home, game, solution)
			}
		}
		tried := oracle.Admit(pos.State()) == nil
		var err error
		table, err = oracle.Build(ctx, pos, func(positions uint64, fraction float64) {
			progress(Progress{Positions: positions, Fraction: fraction})
		})
		if ctx.Err() != nil {
			return Solution{}, ctx.Err()
		}
		debug.FreeOSMemory() // a listing takes several times the room of its table
		if err != nil {
			return solveUntabled(ctx, pos, home, limits, tried, err, progress)
		}
		if home != "" {
			unsaved = savingError(table.Save(ctx, exact.Path(home, game), game))
		}
	}
	report, err := table.Report(ctx, pos, ai.Limits{})
	if ctx.Err() != nil {
		return Solution{}, ctx.Err()
	}
	if err != nil {
		return Solution{}, err
	}
	return newSolution(game, report, table.Positions()), unsaved
}

func savingError(err error) error {
	if err == nil {
		return nil
	}
	return words.Errorf("the solution could not be saved: %w", err)
}

func newSolution(game rules.Game, report ai.Report, positions uint64) Solution {
	outcome := weak.Outcome(report.Moves, history.NewPosition(game.Start()))
	message := verdict(game, outcome, report)
	return Solution{
		Verdict: message.String(), Message: message, Moves: report.Moves, Positions: positions, Outcome: outcome,
	}
}

// verdict gives the length of a win only if the report has it exactly.
func verdict(game rules.Game, outcome rules.Status, report ai.Report) words.Message {
	if outcome == rules.Ongoing || outcome == rules.Draw || !report.Solved() {
		return Say(game, outcome)
	}
	switch best, sides := report.Moves[0].Value, game.Info().Sides; {
	case game.Info().Facing: // in Japanese its sides are called first and second
		return words.Say("%s wins in %d moves", words.Term(sides[outcome-rules.FirstWins]), best.Plies)
	case outcome == rules.FirstWins:
		return words.Say("The first player (%s) wins in %d moves", words.Term(sides[rules.First]), best.Plies)
	default:
		return words.Say("The second player (%s) wins in %d moves", words.Term(sides[rules.Second]), best.Plies)
	}
}
