package cli

import (
	"github.com/spf13/cobra"

	"sakiyomi/ai/players"
)

func solveCommand() *cobra.Command {
	var (
		a     analysis
		batch bool
	)
	options := playerOptions()
	cmd := &cobra.Command{
		Use:   "solve SOURCE",
		Short: "Prove the value of every move, however long it takes",
		Args:  needs(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			if batch {
				return solveBatch(cmd, args[0], a.limits.Threads, options)
			}
			record, err := a.from.load(args[0])
			if err != nil {
				return err
			}
			engine, err := players.NewSolver(record.Game(), options)
			if err != nil {
				return err
			}
			return a.run(cmd, record, engine)
		},
	}
	a.addFlags(cmd)
	cmd.Flags().BoolVar(&options.NoBook, "no-book", false, "search even where the answer is stored")
	cmd.Flags().BoolVar(&batch, "batch", false, "read a Connect Four game from each line of the input, and print it with its score")
	for _, other := range []string{"moves", "position", "json"} {
		cmd.MarkFlagsMutuallyExclusive("batch", other)
	}
	return cmd
}
