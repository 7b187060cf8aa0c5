// Sakiyomi is a desktop app for playing and studying grid games.
package main

import (
	"context"
	"errors"
	"os"

	"sakiyomi/cli"
)

func main() {
	app := cli.App{
		Version:    "0.1.0",
		OpenWindow: func(context.Context, string) error { return errors.New("this build has no window") },
		In:         os.Stdin, Out: os.Stdout, Err: os.Stderr,
	}
	os.Exit(app.Run(context.Background(), os.Args[1:]))
}
