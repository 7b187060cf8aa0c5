package main

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/gomoku"
	"sakiyomi/ai/internal/engines/gomoku/board"
	"sakiyomi/ai/internal/engines/gomoku/eval"
	"sakiyomi/ai/internal/learn"
	"sakiyomi/ai/internal/network"
	"sakiyomi/history"
	"sakiyomi/rules"
)

func gomokuSubject(game rules.Game) subject {
	boards := sync.Pool{New: func() any { return new(board.Board) }}
	return subject{learn.Subject{
		Game: game, Layout: eval.Layout, Views: 2, Outputs: 1,
		Look: func(views *learn.Views, state rules.State, _ rules.Move, _ bool) bool {
			b := boards.Get().(*board.Board)
			defer boards.Put(b)
			b.Set(state.Scene(), gomoku.IsExact(game))
			us, them := b.ToMove(), b.ToMove().Other()
			var seen eval.Views
			seen[us], seen[them] = views[0], views[1]
			seen.Append(b)
			*views = learn.Views{seen[us], seen[them]}
			return b.Moves(us, board.Completing).Empty() && b.Moves(them, board.Completing).Empty() &&
				b.Moves(us, board.Winning).Empty()
		},
		Engine: func(net *network.Network, nodes uint64) ai.Engine {
			return gomoku.New(gomoku.Config{Network: net, Nodes: nodes})
		},
		Opening: func(ctx context.Context, net *network.Network, rng *rand.Rand, usual bool) (*history.Position, error) {
			return gomokuOpening(ctx, game, gomoku.New(gomoku.Config{Network: net, Nodes: 500}), rng, usual)
		},
		MaxPlies: 120, StrayShare: 0.01,
	}, eval.Trained}
}

// gomokuOpening returns the most even of a few clusters of random stones, since whoever starts in the open wins.
func gomokuOpening(
	ctx context.Context, game rules.Game, judge ai.Engine, rng *rand.Rand, usual bool,
) (evenest *history.Position, err error) {
	tries, least := 1+rng.IntN(4), math.Inf(1)
	if usual {
		tries = 8
	}
	for range tries {
		pos := cluster(game, rng)
		report, err := judge.Search(ctx, pos, ai.Limits{Goal: ai.Play}, nil)
		if err != nil {
			return nil, err
		}
		if tilt := math.Abs(report.Moves[0].Value.Score - 0.5); tilt < least {
			evenest, least = pos, tilt
		}
	}
	return evenest, nil
}

// cluster plays too few stones to end a game, round a random cell.
func cluster(game rules.Game, rng *rand.Rand) *history.Position {
	const fewest, most = 2, 8
	pos := history.NewPosition(game.Start())
	cellOf := func(m rules.Move) rules.Cell { return pos.State().Gesture(m).To.Cell }
	middle, radius := cellOf(pos.Legal()[rng.IntN(len(pos.Legal()))]), 2+rng.IntN(3)
	near := slices.DeleteFunc(pos.Legal(), func(m rules.Move) bool {
		cols, rows := cellOf(m).Col-middle.Col, cellOf(m).Row-middle.Row
		return max(cols, -cols, rows, -rows) > radius
	})
	for _, i := range rng.Perm(len(near))[:fewest+rng.IntN(most-fewest+1)] {
		pos.Play(near[i])
	}
	return pos
}
