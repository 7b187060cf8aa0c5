package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"sakiyomi/history/format"
)

func convertCommand() *cobra.Command {
	var (
		from source
		path string
	)
	cmd := &cobra.Command{
		Use:   "convert SOURCE --out FILE",
		Short: "Write a record in the format of FILE's extension",
		Args:  needs(cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			if path == "" {
				return errors.New("--out must name the file to write")
			}
			record, err := from.load(args[0])
			if err != nil {
				return err
			}
			if err := format.WriteFile(path, record); err != nil {
				return err
			}
			if caveat := format.Caveat(filepath.Ext(path)); caveat != "" {
				fmt.Fprintln(cmd.OutOrStdout(), caveat)
			}
			return nil
		},
	}
	from.addFlags(cmd)
	cmd.Flags().StringVar(&path, "out", "", "the file to write: "+strings.Join(format.Extensions(), " "))
	return cmd
}
