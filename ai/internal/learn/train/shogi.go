package main

import (
	"context"
	"math/rand/v2"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/shogiai"
	"sakiyomi/ai/internal/engines/shogiai/eval"
	"sakiyomi/ai/internal/learn"
	"sakiyomi/ai/internal/network"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

func shogiSubject(game rules.Game) subject {
	inputs := eval.InputsOf(game)
	return subject{learn.Subject{
		Game: game, Layout: inputs.Layout, Views: 2, Outputs: 1,
		Look: func(views *learn.Views, state rules.State, best rules.Move, _ bool) bool {
			p := state.(*shogi.Position)
			if p.InCheck() || p.At(shogi.Move(best).To()) != shogi.NoPiece {
				return false
			}
			inputs.Append((*[2][]network.Input)(views), p) // each view is already mirrored to one side
			return true
		},
		Engine: func(net *network.Network, nodes uint64) ai.Engine {
			const nodesPerMB = 16_000
			config := shogiai.Config{Nodes: nodes, Network: net}
			if nodes > 0 {
				config.TableMB = 1 + int(nodes/nodesPerMB)
			}
			return shogiai.New(config)
		},
		Opening:  shogiOpenings{game}.next,
		MaxPlies: 300, StrayShare: 0.003,
	}, func() (*network.Network, error) { return eval.Trained(game) }}
}

// shogiOpenings makes each by a few random moves, and then some of a quick and careless search.
type shogiOpenings struct{ game rules.Game }

const (
	handicapShare = 0.08
	// formationShare of the players build a known castle. Shallow searches would take very long to invent one.
	formationShare = 0.7
)

func (o shogiOpenings) next(
	ctx context.Context, net *network.Network, rng *rand.Rand, usual bool,
) (pos *history.Position, err error) {
	start, randomPlies := o.game.Start(), rng.IntN(7)
	if setups := o.game.Info().Setups; !usual && len(setups) > 0 && rng.Float64() < handicapShare {
		if start, err = o.game.ParsePosition(setups[rng.IntN(len(setups))].Position); err != nil {
			return nil, err
		}
	}
	searchedPlies := 2 + rng.IntN(start.(*shogi.Position).Board().Count()/2)
	if usual {
		randomPlies, searchedPlies = randomPlies/2, searchedPlies/2
	}
	pos = history.NewPosition(start)
	playAtRandom(pos, rng, randomPlies)
	var players [2]ai.Engine
	for side := range players {
		follows := rng.Float64() < formationShare
		players[side] = shogiai.New(shogiai.Config{TableMB: 1, Depth: 2, Noise: 70, Formations: follows, Network: net})
	}
	for ; searchedPlies > 0 && !pos.Outcome().Over(); searchedPlies-- {
		report, err := players[pos.State().ToMove()].Search(ctx, pos, ai.Limits{Goal: ai.Play, Seed: rng.Uint64()}, nil)
		if err != nil {
			return nil, err
		}
		pos.Play(report.Moves[0].Move)
	}
	return pos, nil
}

func playAtRandom(pos *history.Position, rng *rand.Rand, plies int) {
	for ; plies > 0 && !pos.Outcome().Over(); plies-- {
		legal := pos.Legal()
		pos.Play(legal[rng.IntN(len(legal))])
	}
}
