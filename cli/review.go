package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"sakiyomi/ai"
	"sakiyomi/ai/players"
	"sakiyomi/ai/review"
	"sakiyomi/history"
	"sakiyomi/history/format"
	"sakiyomi/rules"
)

type reviewedMove struct {
	Ply  int          `json:"ply"`
	Move string       `json:"move"`
	Mark history.Mark `json:"mark"`
	Best string       `json:"best"`
	Why  string       `json:"why,omitempty"`
}

func reviewCommand() *cobra.Command {
	var (
		a    analysis
		path string
	)
	cmd := &cobra.Command{
		Use:   "review SOURCE",
		Short: "Mark the mistakes of the main line",
		Args:  needs(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := format.CheckName(path); path != "" && err != nil {
				return err
			}
			record, err := a.from.load(args[0])
			if err != nil {
				return err
			}
			moves, err := a.review(cmd, record)
			if err != nil {
				return err
			}
			if a.asJSON {
				err = printJSON(cmd.OutOrStdout(), map[string]any{"moves": moves})
			} else {
				printReview(cmd.OutOrStdout(), record, moves)
			}
			if err != nil || path == "" {
				return err
			}
			return format.WriteFile(path, record)
		},
	}
	a.addFlags(cmd)
	cmd.Flags().DurationVar(&a.limits.Time, "time", time.Second, "longest time for each move")
	cmd.Flags().StringVar(&path, "out", "", "also write the record, with its review, to this file")
	return cmd
}

// review returns the moves that were judged: after Ctrl-C, only the last ones.
func (a *analysis) review(cmd *cobra.Command, record *history.Record) ([]reviewedMove, error) {
	engine, err := players.New("best", record.Game(), playerOptions())
	if err != nil {
		return nil, err
	}
	defer ai.Close(engine)
	line, plies := record.Line(), len(record.Position().Moves())
	bar := newProgress(cmd.ErrOrStderr(), max(1, plies))
	defer bar.clear()
	moves := []reviewedMove{}
	reviewer := review.Reviewer{Engine: engine, Time: a.limits.Time, Threads: a.limits.Threads}
	err = reviewer.Game(cmd.Context(), record.Position(), plies, func(f review.Finding) {
		n := line[f.Ply]
		f.Keep(n)
		before := record.PositionAt(n.Parent())
		why := strings.Join(f.Explain(before, n.Move(), rules.Western), " ")
		moves = append(moves, reviewedMove{f.Ply, before.State().FormatMove(n.Move()), f.Mark, before.State().FormatMove(f.Best[0]), why})
		bar.show(len(moves), "moves reviewed")
	})
	if cmd.Context().Err() != nil {
		err = nil
	}
	slices.Reverse(moves)
	return moves, err
}

func printReview(out io.Writer, record *history.Record, moves []reviewedMove) {
	for _, m := range moves {
		if m.Mark != history.Sound {
			fmt.Fprintf(out, "%3d  %-8s %s\n", m.Ply, m.Move+m.Mark.Sign(), m.Why)
		}
	}
	if plies := len(record.Position().Moves()); len(moves) < plies {
		fmt.Fprintf(out, "Stopped after the last %d of %d moves.\n", len(moves), plies)
	}
	for side, name := range record.SideNames() {
		fmt.Fprintf(out, "%s: %s\n", name, review.Summary(record.Tree, record.Line(), rules.Side(side)))
	}
}
