package cli

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"sakiyomi/ai"
	"sakiyomi/ai/players"
	"sakiyomi/ai/solutions"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// The range of --memory, in megabytes.
const leastMemory, mostMemory = 16, 1 << 20

// briefly is a wait that needs no explaining.
const briefly = 2 * time.Second

// solving holds the flags of solve.
type solving struct {
	analysis
	options           players.Options
	batch, weak, save bool
	megabytes         int
}

func solveCommand(c *console) *cobra.Command {
	s := solving{options: playerOptions()}
	cmd := &cobra.Command{
		Use:   "solve SOURCE",
		Short: "Prove the value of every move, however long it takes",
		Args:  exactly(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if s.batch {
				return solveBatch(c, cmd, args[0], s.limits.Threads, s.options)
			}
			if cmd.Flags().Changed("memory") && (s.megabytes < leastMemory || s.megabytes > mostMemory) {
				return words.Errorf("--memory must be %d to %d megabytes", leastMemory, mostMemory)
			}
			s.limits.Memory = s.megabytes << 20
			record, err := s.from.load(c, args[0])
			if err != nil {
				return err
			}
			return s.solve(cmd.Context(), c, record)
		},
	}
	s.addFlags(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&s.weak, "weak", false, "prove only who wins, which reaches far larger games")
	flags.BoolVar(&s.save, "save", false, "keep the game's solution in the app's folder, as the Solve button does")
	flags.DurationVar(&s.limits.Time, "time", 0, "longest time to think")
	flags.IntVar(&s.megabytes, "memory", 0, "most megabytes to use (default 1536, or 1024 with --weak)")
	flags.BoolVar(&s.options.NoBook, "no-book", false, "search even where the answer is stored")
	flags.BoolVar(&s.batch, "batch", false,
		"read a Connect Four game from each line of the input, and print it with its score")
	return cmd
}

func (s *solving) solve(ctx context.Context, c *console, record *history.Record) error {
	pos := record.Position()
	switch {
	case s.save && (len(pos.Moves()) > 0 || pos.State().Hash() != pos.Game().Start().Hash() || record.Outcome().Over()):
		return errors.New("--save keeps a whole game, and so needs its first position")
	case s.save && s.options.Home == "":
		return errors.New("--save needs the app's folder, and there is none")
	case s.weak:
		return s.prove(ctx, c, record)
	case s.save:
		return s.keep(ctx, c, record)
	}
	engine, err := players.NewSolver(record.Game(), s.options)
	if err != nil {
		return err
	}
	if err = s.run(ctx, c, record, engine); errors.Is(err, ai.ErrTooLarge) {
		return words.Errorf("%w; --weak may still prove who wins", err)
	}
	return err
}

// prove prints the outcome, or that it is unknown when the time or Ctrl-C comes first.
func (s *solving) prove(ctx context.Context, c *console, record *history.Record) error {
	if record.Outcome().Over() {
		return s.printOutcome(c, record, record.Outcome().Status, ai.Report{})
	}
	bar := c.newProgress(-1)
	proof, err := solutions.Prove(ctx, record.Position(), s.options, s.limits, func(p solutions.Proof) {
		bar.show(0, words.Say("%d positions so far", p.Report.Nodes))
	})
	if bar.clear(); err != nil {
		return err
	}
	err = s.printOutcome(c, record, proof.Outcome, proof.Report)
	switch {
	case err != nil || !s.save:
		return err
	case proof.Outcome == rules.Ongoing:
		return errors.New("nothing was saved, since the outcome is not proved")
	}
	return proof.Keep(ctx, record.Game(), s.options.Home)
}

// keep does what the Solve button does.
func (s *solving) keep(ctx context.Context, c *console, record *history.Record) error {
	bar, positions, told := c.newProgress(-1), uint64(0), false
	s.limits.Time = cmp.Or(s.limits.Time, solutions.OutcomeTime(record.Game()))
	solution, err := solutions.SolveWithin(ctx, record.Game(), s.options.Home, s.limits, func(p solutions.Progress) {
		if positions = p.Positions; p.Weak && !told && s.limits.Time > briefly {
			bar.clear()
			c.printError(words.Errorf("%w; seeking the outcome alone", p.TooLarge))
			told = true
		}
		bar.show(0, p.Say())
	})
	if bar.clear(); ctx.Err() != nil {
		err = errors.New("nothing was saved, since the outcome is not proved")
	}
	report := ai.Report{Moves: solution.Moves, Nodes: cmp.Or(solution.Positions, positions)}
	return cmp.Or(s.printOutcome(c, record, solution.Outcome, report), err)
}

// outcomeJSON is a report with the result of the position under best play.
type outcomeJSON struct {
	reportJSON
	Outcome string `json:"outcome"`
}

// outcomeName is that of a result under best play, in JSON.
func outcomeName(outcome rules.Status) string {
	if outcome == rules.Ongoing {
		return ai.Unknown.String()
	}
	return outcome.String()
}

// printOutcome shows as text only the moves that are proved, since nobody has estimated the others.
func (s *solving) printOutcome(c *console, record *history.Record, outcome rules.Status, report ai.Report) error {
	if s.asJSON {
		return c.printJSON(outcomeJSON{reportToJSON(record.Position(), report), outcomeName(outcome)})
	}
	proved := ai.Report{Nodes: report.Nodes}
	for _, e := range report.Moves {
		if e.Value.Verdict != ai.Unknown {
			proved.Moves = append(proved.Moves, e)
		}
	}
	switch printValues(c, record, proved); {
	case record.Outcome().Over():
	case outcome == rules.Ongoing:
		c.say("The outcome is unknown: %d nodes did not prove it.", report.Nodes)
	case len(proved.Moves) < len(report.Moves):
		c.say("%s with best play. The other moves are not proved.", solutions.Say(record.Game(), outcome))
	default:
		c.say("%s with best play.", solutions.Say(record.Game(), outcome))
	}
	return nil
}
