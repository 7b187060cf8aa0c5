package learn

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"

	"sakiyomi/ai/internal/network"
	"sakiyomi/history/safefile"
)

// A round is one turn of a cycle.
type round struct {
	Cycle
	number int
	holder *network.Network
}

func (r round) path(name string) string {
	return filepath.Join(r.Folder, fmt.Sprintf("round-%02d", r.number), name)
}

func (r round) logf(format string, args ...any) {
	r.Log.Printf("round %d: %s", r.number, fmt.Sprintf(format, args...))
}

// The uses of chance in a round.
const (
	forWeights = iota
	forTraining
	forGate
	forGames // and the numbers above it, one for each file
)

func (r round) random(use int) *rand.Rand {
	return rand.New(rand.NewPCG(r.Gate.Seed, uint64(r.number)<<32+uint64(use)))
}

func (r round) run(ctx context.Context) (err error) {
	if err := os.MkdirAll(r.path(""), 0o755); err != nil {
		return err
	}
	safefile.Sweep(r.Folder)
	if r.holder, err = r.inUse(); err != nil {
		return err
	}
	if !exists(r.path(candidateFile)) {
		if err := r.playGames(ctx); err != nil {
			return err
		}
		if err := r.train(ctx); err != nil {
			return err
		}
	}
	return r.judge(ctx)
}

func (r round) inUse() (*network.Network, error) {
	best, err := r.ReadNetwork(filepath.Join(r.Folder, BestFile))
	switch {
	case !errors.Is(err, fs.ErrNotExist):
		return best, err
	case r.First != nil:
		return r.First, nil
	}
	return newModel(r.Subject, r.Width, r.random(forWeights)).quantised(), nil
}

// playGames writes the files of games that are missing.
func (r round) playGames(ctx context.Context) error {
	var done atomic.Int64
	return onEveryCore(ctx, (r.Games+gamesInFile-1)/gamesInFile, func(ctx context.Context, file int) error {
		path, count := r.path(fmt.Sprintf("%05d.games", file)), min(gamesInFile, r.Games-file*gamesInFile)
		if exists(path) {
			done.Add(int64(count))
			return nil
		}
		t := table{Subject: r.Subject, net: r.holder, rng: r.random(forGames + file), strayShare: r.StrayShare}
		games, err := t.selfPlay(ctx, r.Engine(r.holder, r.Nodes), count)
		if err != nil {
			return err
		}
		r.logf("%d of %d games played", done.Add(int64(count)), r.Games)
		return writeGames(path, r.Game, games)
	})
}

// readCourse reads the games of this round and of those before it that are remembered.
func (r round) readCourse(ctx context.Context) (*course, error) {
	var paths []string
	for past := r; past.number >= 0 && past.number > r.number-r.Memory; past.number-- {
		names, _ := fs.Glob(os.DirFS(past.path("")), gamesPattern) // only a bad pattern is an error
		for _, name := range names {
			paths = append(paths, past.path(name))
		}
	}
	kept, heldOut := make([][]playedGame, len(paths)), make([][]playedGame, len(paths))
	err := onEveryCore(ctx, len(paths), func(_ context.Context, i int) error {
		games, err := readGames(paths[i], r.Game)
		kept[i], heldOut[i] = holdOut(games)
		return err
	})
	if err != nil {
		return nil, err
	}
	rng := r.random(forTraining)
	c := &course{Subject: r.Subject, Recipe: r.Recipe, games: slices.Concat(kept...), seed: rng.Uint64()}
	hindsight := course{Subject: r.Subject, Recipe: Recipe{ResultShare: 1}}
	for _, g := range slices.Concat(heldOut...) {
		c.study(&c.heldOut, g, rng)
		hindsight.study(&c.results, g, rng)
	}
	return c, nil
}

// train writes the candidate, and a checkpoint after each epoch on the way.
func (r round) train(ctx context.Context) error {
	c, err := r.readCourse(ctx)
	if err != nil {
		return err
	}
	r.logf("learning from %d games of %d positions; the network in use has a loss of %.5f on the games held out",
		len(c.games), countTurns(c.games), networkLoss(r.holder, c.heldOut.samples))
	m := newModel(r.Subject, r.Width, r.random(forWeights))
	if r.First != nil && !r.Afresh {
		m.continueFrom(r.First) // not the network in use, which has seen some of these games already
	}
	if err := m.resume(r.path(checkpointFile)); err != nil {
		return err
	}
	for m.Epochs < r.Epochs {
		loss, err := c.epoch(ctx, m)
		if err != nil {
			return err
		}
		r.logf("epoch %d of %d: loss %.5f, and %.5f held out", m.Epochs, r.Epochs, loss, m.loss(c.heldOut.samples))
		if err := save(r.path(checkpointFile), m); err != nil {
			return err
		}
	}
	candidate := m.quantised()
	r.logf("in integers the loss held out is %.5f", networkLoss(candidate, c.heldOut.samples))
	r.logf("its leads are multiplied by %.2f, to fit the results held out", temper(candidate, c.results.samples))
	if err := safefile.Fill(r.path(candidateFile), candidate.Write); err != nil {
		return err
	}
	return os.Remove(r.path(checkpointFile))
}

// judge puts the candidate through the gate, and makes it the best if it passes.
func (r round) judge(ctx context.Context) error {
	candidate, err := r.ReadNetwork(r.path(candidateFile))
	if err != nil {
		return err
	}
	var tally Tally
	if err := load(r.path(tallyFile), &tally, tally.check); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	gate := r.Gate
	gate.Seed = r.random(forGate).Uint64()
	match := Match{r.Subject, r.Player(candidate, r.GateNodes), r.Player(r.holder, r.GateNodes), r.holder}
	tally, err = gate.Run(ctx, match, tally, func(t Tally) error {
		r.logf("gate: %s", t)
		return save(r.path(tallyFile), t)
	})
	if err != nil {
		return err
	}
	if _, passed := gate.Verdict(tally); passed {
		if err := safefile.Fill(filepath.Join(r.Folder, BestFile), candidate.Write); err != nil {
			return err
		}
	}
	r.logf("the candidate %s", gate.Say(tally))
	return safefile.Write(r.path(doneFile), []byte(gate.Say(tally)+"\n"))
}
