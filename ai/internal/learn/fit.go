package learn

import (
	"context"
	"errors"
	"io/fs"
	"math"
	"math/rand/v2"
	"slices"

	"sakiyomi/ai/internal/network"
)

// Recipe says how a network is fitted to games.
type Recipe struct {
	Width, Epochs int
	// Batch is the number of samples for each step.
	Batch int
	// Rate is that of the first steps. It falls evenly to 0. Decay pulls every row back to where it began.
	Rate, Decay float64
	// Lambda is how much of a position's target comes from the later searches of its game, rather than from its own.
	// ResultShare is how much the result counts besides.
	Lambda, ResultShare float64
}

const (
	// poolGames is the number of games whose samples are shuffled together: enough that a batch has few of any one.
	poolGames = 12_000
	// One game in heldOutEvery is never learnt from, so that its loss shows what holds beyond the others.
	heldOutEvery = 50
)

// holdOut takes the same games of a file each time.
func holdOut(games []playedGame) (kept, heldOut []playedGame) {
	for i, g := range games {
		if i%heldOutEvery == 0 {
			heldOut = append(heldOut, g)
		} else {
			kept = append(kept, g)
		}
	}
	return kept, heldOut
}

// A course is the training of one model.
type course struct {
	Subject
	Recipe
	games []playedGame
	// heldOut are the samples that the model is tested on. In results their targets are how their games ended.
	heldOut, results sheaf
	seed             uint64
	// sheaves hold the pool. There is a fixed number, so that the threads do not decide its order.
	sheaves [8]sheaf
}

// epoch makes the model's next pass over the games, and returns the mean loss on the way.
func (c *course) epoch(ctx context.Context, m *model) (float64, error) {
	rng := rand.New(rand.NewPCG(c.seed, uint64(m.Epochs)))
	var pool []sample
	var batch sheaf // each block reads a batch twice, which is far quicker if it is in one piece
	total, seen, gamesDone := 0.0, 0, 0
	for order := range slices.Chunk(rng.Perm(len(c.games)), poolGames) {
		pool = c.fill(pool[:0], order, rng)
		for at := 0; at < len(pool); at += c.Batch {
			if ctx.Err() != nil {
				return 0, ctx.Err()
			}
			share := (float64(gamesDone) + float64(len(order)*at)/float64(len(pool))) / float64(len(c.games))
			batch.clear()
			for _, s := range pool[at:min(at+c.Batch, len(pool))] {
				batch.copyIn(s)
			}
			total += m.learn(batch.samples, c.rateAt(m, share), c.Decay)
		}
		seen, gamesDone = seen+len(pool), gamesDone+len(order)
	}
	m.Epochs++
	return total / float64(max(seen, 1)), nil
}

// rateAt returns the rate when a share of the model's next epoch is done.
func (c *course) rateAt(m *model, share float64) float64 {
	const warmUp = 50 // steps, in which Adam learns how steep the slopes are
	return c.Rate * (1 - (float64(m.Epochs)+share)/float64(c.Epochs)) * math.Min(float64(m.Steps+1)/warmUp, 1)
}

// fill appends the samples of some games to the pool, and shuffles it.
func (c *course) fill(pool []sample, games []int, rng *rand.Rand) []sample {
	seed := rng.Uint64()
	inParallel(len(c.sheaves), func(i int) {
		flips := rand.New(rand.NewPCG(seed, uint64(i)))
		c.sheaves[i].clear()
		for at := i; at < len(games); at += len(c.sheaves) {
			c.study(&c.sheaves[i], c.games[games[at]], flips)
		}
	})
	for _, s := range c.sheaves {
		pool = append(pool, s.samples...)
	}
	rng.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	return pool
}

// loss returns the mean for a model on some samples.
func (m *model) loss(samples []sample) (mean float64) {
	const atOnce = 4096
	for batch := range slices.Chunk(samples, atOnce) {
		mean += m.assess(batch) / float64(len(samples))
	}
	return mean
}

var errOtherModel = errors.New("it is the checkpoint of a network of another size")

// resume replaces the model with the one in a checkpoint, if there is such a file.
func (m *model) resume(path string) error {
	var saved model
	sameSize := func(a, b *block) bool { return a.Parts.sameSize(b.Parts) && a.Outputs.sameSize(b.Outputs) }
	err := load(path, &saved, func() error {
		if saved.Shape != m.Shape || !slices.EqualFunc(saved.Blocks, m.Blocks, sameSize) {
			return errOtherModel
		}
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	m.Steps, m.Epochs = saved.Steps, saved.Epochs
	for i, b := range m.Blocks {
		b.Parts.restore(saved.Blocks[i].Parts)
		b.Outputs.restore(saved.Blocks[i].Outputs)
		b.assemble(m.kin)
	}
	return nil
}

// networkLoss is [model.loss] for a network in integers.
func networkLoss(net *network.Network, samples []sample) (mean float64) {
	for _, s := range samples {
		for output, target := range s.targets[:net.Outputs] {
			loss, _ := crossEntropy(float64(s.points(net, output))/network.PointsPerLogit, float64(target))
			mean += loss / float64(len(samples))
		}
	}
	return mean
}
