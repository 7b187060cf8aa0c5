// Train makes the engines' networks from their own games.
//
//	train [FLAGS] GAME cycle FOLDER            plays, trains and gates; the same command goes on after a kill
//	train [FLAGS] GAME gate CHALLENGER HOLDER  says whether the first is stronger
//	train [FLAGS] GAME calibrate PLAYER        sets its winning chances beside the results of its games
//
// A player is a file that ends in .net, or a name that `sakiyomi match` takes. docs/training.md has the recipes.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"strings"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/shogiai"
	"sakiyomi/ai/internal/learn"
	"sakiyomi/ai/internal/network"
	"sakiyomi/ai/players"
	"sakiyomi/rules"
	"sakiyomi/rules/catalog"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

var errUsage = errors.New("usage: train [FLAGS] GAME (cycle FOLDER | gate CHALLENGER HOLDER | calibrate PLAYER)")

func run(ctx context.Context, args []string, out io.Writer) error {
	o, args, err := parseFlags(args)
	if err != nil {
		return err
	}
	if len(args) < 3 {
		return errUsage
	}
	game, err := catalog.Find(args[0])
	if err != nil {
		return err
	}
	subject, err := subjectFor(game)
	if err != nil {
		return err
	}
	o.Subject, o.Log = subject.Subject, log.New(out, "", log.Ltime)
	if !o.fromNothing || args[1] != "cycle" {
		if o.First, err = subject.builtIn(); err != nil {
			return err
		}
	}
	switch command, rest := args[1], args[2:]; {
	case command == "cycle" && len(rest) == 1:
		o.Folder = rest[0]
		return o.Run(ctx, o.rounds)
	case command == "gate" && len(rest) == 2:
		return o.gate(ctx, rest[0], rest[1])
	case command == "calibrate" && len(rest) == 1:
		return o.calibrate(ctx, rest[0], out)
	}
	return errUsage
}

// A subject comes with the way to read its built-in network.
type subject struct {
	learn.Subject
	builtIn func() (*network.Network, error)
}

func subjectFor(game rules.Game) (subject, error) {
	switch {
	case shogiai.Plays(game):
		return shogiSubject(game), nil
	case game.Name() == "gravity4":
		return gravitySubject(game), nil
	case game.Name() == "gomoku":
		return gomokuSubject(game), nil
	}
	return subject{}, fmt.Errorf("%s has no network", game.Name())
}

func (o options) player(name string, nodes uint64) (learn.Player, error) {
	if strings.HasSuffix(name, ".net") {
		net, err := o.ReadNetwork(name)
		return o.Player(net, nodes), err
	}
	if players.Timed(name) && o.Gate.Time == 0 {
		return nil, fmt.Errorf("%s needs -gate-time", name)
	}
	return func() (ai.Engine, error) { return players.New(name, o.Game, players.Options{}) }, nil
}

func (o options) gate(ctx context.Context, challenger, holder string) (err error) {
	match := learn.Match{Subject: o.Subject, Net: o.First}
	if match.Challenger, err = o.player(challenger, o.GateNodes); err != nil {
		return err
	}
	if match.Holder, err = o.player(holder, o.GateNodes); err != nil {
		return err
	}
	tally, err := o.Gate.Run(ctx, match, learn.Tally{}, func(t learn.Tally) error {
		o.Log.Print(t)
		return nil
	})
	if err == nil {
		o.Log.Print(o.Gate.Say(tally))
	}
	return err
}

func (o options) calibrate(ctx context.Context, name string, out io.Writer) error {
	player, err := o.player(name, o.Nodes)
	if err != nil {
		return err
	}
	match := learn.Match{Subject: o.Subject, Holder: player, Net: o.First}
	usual, others, err := learn.Calibrate(ctx, match, o.Games, o.Gate.Time, o.Gate.Seed)
	if err != nil {
		return err
	}
	if err := usual.Print(out); err != nil || others == (learn.Calibration{}) {
		return err
	}
	fmt.Fprintln(out, "\nHandicap games")
	return others.Print(out)
}
