package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"sakiyomi/rules"
)

// maxPerftDepth is more plies than any board has cells; a game that loops would not finish half as deep.
const maxPerftDepth = 100

func perftCommand() *cobra.Command {
	var from source
	cmd := &cobra.Command{
		Use:   "perft GAME DEPTH",
		Short: "Count the move sequences of exactly DEPTH plies",
		Args:  needs(cobra.ExactArgs(2)),
		RunE: func(cmd *cobra.Command, args []string) error {
			depth, err := strconv.Atoi(args[1])
			if err != nil || depth < 0 || depth > maxPerftDepth {
				return errDepth(args[1])
			}
			record, err := from.load(args[0])
			if err != nil {
				return err
			}
			count := rules.Perft(cmd.Context(), record.Position().State(), depth)
			if cmd.Context().Err() != nil {
				return fmt.Errorf("interrupted after counting %d sequences", count)
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), count)
			return err
		},
	}
	from.addFlags(cmd)
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		// A negative depth is taken for a flag.
		if flag, ok := errors.AsType[*pflag.NotExistError](err); ok && strings.ContainsAny(flag.GetSpecifiedShortnames(), "0123456789") {
			return errDepth("-" + flag.GetSpecifiedShortnames())
		}
		return err
	})
	return cmd
}

func errDepth(text string) error {
	return fmt.Errorf("DEPTH must be a number from 0 to %d, not %.20q", maxPerftDepth, text)
}
