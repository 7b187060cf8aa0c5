// Package cli is the command line, which docs/commands.md describes.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"

	"github.com/spf13/cobra"

	"sakiyomi/ai/players"
	"sakiyomi/history/library"
)

// App is what the commands need from the program around them.
type App struct {
	Version string
	// OpenWindow runs the window until it closes or ctx ends. File is "" to restore the last game.
	OpenWindow func(ctx context.Context, file string) error
	In         io.Reader
	Out, Err   io.Writer
}

// Run carries out a command line and returns the exit status.
func (app App) Run(ctx context.Context, args []string) int {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C kills
	root := app.rootCommand()
	root.SetArgs(append([]string{}, args...))
	root.SetIn(app.In)
	root.SetOut(app.Out)
	root.SetErr(app.Err)
	if err := root.ExecuteContext(ctx); err != nil {
		if !errors.Is(err, errReported) {
			printError(app.Err, err)
		}
		return 1
	}
	return 0
}

// errReported fails a command that has already printed why.
var errReported = errors.New("the errors were reported")

var errNoTime = errors.New("--time must be more than 0")

func printError(stderr io.Writer, err error) {
	fmt.Fprintln(stderr, "sakiyomi:", strings.Join(strings.Fields(err.Error()), " "))
}

func (app App) rootCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double-click on Windows opens the window
	root := &cobra.Command{
		Use:   "sakiyomi [FILE]",
		Short: "Play and study grid games. With no command it opens the window.",
		Long: `Play and study grid games. With no command it opens the window.

SOURCE is a record file, or GAME [--position TEXT] [--moves "…"].`,
		Version:           app.Version,
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
		Args:              cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return app.OpenWindow(cmd.Context(), "")
			}
			if _, err := os.Stat(args[0]); err != nil || len(args) > 1 {
				return fmt.Errorf("%q is neither a command nor a single file; see sakiyomi --help", args[0])
			}
			return app.OpenWindow(cmd.Context(), args[0])
		},
	}
	root.AddCommand(
		gamesCommand(),
		showCommand(),
		analyzeCommand(),
		solveCommand(),
		perftCommand(),
		benchCommand(),
		playCommand(),
		matchCommand(),
		reviewCommand(),
		mateCommand(),
		usiCommand(),
		convertCommand(),
	)
	return root
}

// needs checks the number of arguments, and shows the command's form if it is wrong.
func needs(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if err := check(cmd, args); err != nil {
			return fmt.Errorf("usage: %s (%w)", cmd.UseLine(), err)
		}
		return nil
	}
}

// playerOptions lets players use the variants that were solved in the window.
func playerOptions() players.Options {
	home, _ := library.Home() // without a home nothing was saved, and "" says so
	return players.Options{Home: home}
}

func printJSON(out io.Writer, value any) error { return json.NewEncoder(out).Encode(value) }
