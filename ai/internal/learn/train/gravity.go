package main

import (
	"context"
	"math/rand/v2"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/gravity"
	"sakiyomi/ai/internal/engines/gravity/board"
	"sakiyomi/ai/internal/engines/gravity/eval"
	"sakiyomi/ai/internal/learn"
	"sakiyomi/ai/internal/match"
	"sakiyomi/ai/internal/network"
	"sakiyomi/history"
	"sakiyomi/rules"
)

func gravitySubject(game rules.Game) subject {
	shape := board.NewShape(7, 6)
	return subject{learn.Subject{
		Game: game, Layout: eval.Layout, Views: 1, Outputs: 2,
		Look: func(views *learn.Views, state rules.State, _ rules.Move, flip bool) bool {
			var n board.Node
			n.Open(shape, board.Read(state.Scene()))
			views[0] = eval.AppendInputs(views[0], &n, flip)
			return n.Wins|n.Forced()|n.Losses == 0
		},
		Engine: func(net *network.Network, nodes uint64) ai.Engine {
			engine, _ := gravity.NewWith(game, gravity.Settings{Network: net, Nodes: nodes})
			return engine
		},
		Opening: func(_ context.Context, _ *network.Network, rng *rand.Rand, usual bool) (*history.Position, error) {
			return gravityOpening(game, rng, usual), nil
		},
		MaxPlies: 200, StrayShare: 0.05,
	}, eval.Trained}
}

// gravityOpening makes random moves, and takes back those that end the game or allow a win in 1.
func gravityOpening(game rules.Game, rng *rand.Rand, usual bool) *history.Position {
	// Most games are over by the 20th disc, so a share has a long opening, to teach the rest.
	const usualOpening, shortOpening, longOpening, longShare = 3, 6, 50, 0.15
	pos, most := history.NewPosition(game.Start()), shortOpening
	if usual {
		most = usualOpening
	} else if rng.Float64() < longShare {
		most = longOpening
	}
	for range 1 + rng.IntN(most) {
		if playAtRandom(pos, rng, 1); !match.IsQuiet(pos) {
			pos.Undo()
		}
	}
	return pos
}
