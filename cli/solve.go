package cli

import (
	"github.com/spf13/cobra"

	"sakiyomi/ai/players"
)

func solveCommand() *cobra.Command {
	var a analysis
	options := playerOptions()
	cmd := &cobra.Command{
		Use:   "solve SOURCE",
		Short: "Prove the value of every move, however long it takes",
		Args:  needs(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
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
	return cmd
}
