package players_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/enginetest"
	"sakiyomi/ai/internal/engines/lookahead"
	"sakiyomi/ai/internal/search"
	"sakiyomi/history"
	"sakiyomi/rules"
)

// textbook is minimax as first taught: one player maximises and the other minimises.
func textbook(pos *history.Position, maximiser rules.Side, depth, ply int) search.Score {
	s := pos.State()
	switch outcome := pos.Outcome(); {
	case outcome.Over():
		return search.Ending(outcome.Status, maximiser, ply)
	case depth == 0 && s.ToMove() == maximiser:
		return search.Lead(s)
	case depth == 0:
		return -search.Lead(s)
	}
	highest, lowest := -search.Infinite, search.Infinite
	for _, m := range pos.Legal() {
		pos.Play(m)
		score := textbook(pos, maximiser, depth-1, ply+1)
		pos.Undo()
		highest, lowest = max(highest, score), min(lowest, score)
	}
	if s.ToMove() == maximiser {
		return highest
	}
	return lowest
}

func TestMinimaxAgreesWithTheTextbook(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for _, game := range games {
		var nodes [2]uint64
		for range 4 {
			pos := wander(enginetest.After(t, game, ""), rng, rng.IntN(12))
			mover, depth := pos.State().ToMove(), 4
			if len(pos.Legal()) > 10 {
				depth = 3
			}
			if len(pos.Legal()) > 40 {
				depth = 2
			}
			want := map[rules.Move]ai.Value{}
			for _, m := range pos.Legal() {
				pos.Play(m)
				want[m] = textbook(pos, mover, depth-1, 1).Value(depth, false)
				pos.Undo()
			}
			for i, name := range []string{"negamax", "alphabeta"} {
				report := think(t, player(t, fmt.Sprintf("%s:depth=%d", name, depth), pos), pos, ai.Limits{})
				nodes[i] += report.Nodes
				for _, e := range report.Moves {
					if e.Value.Score != want[e.Move].Score || e.Value.Plies != want[e.Move].Plies {
						t.Errorf("%s in %s: %s is %+v, want %+v",
							name, pos.State(), pos.State().FormatMove(e.Move), e.Value, want[e.Move])
					}
				}
			}
		}
		// Every root move gets its exact value, so two plies leave nothing to prune.
		if nodes[1] > nodes[0] || nodes[1] == nodes[0] && len(enginetest.After(t, game, "").Legal()) <= 40 {
			t.Errorf("%s: alpha-beta visits %d nodes and negamax %d", game, nodes[1], nodes[0])
		}
	}
}

// TestProofsAreTrue checks every proof of every search against the tables, also after a past that repeats.
func TestProofsAreTrue(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	proofs := map[string]int{}
	for _, game := range []string{
		"tictactoe", "vanishing", "row:w=3,h=3,k=3,drop,shift", "row:w=4,h=3,k=3,misere", "row:w=4,h=4,k=3,drop",
	} {
		start := enginetest.After(t, game, "")
		engines := map[string]ai.Engine{"lookahead": &lookahead.Engine{Depth: 8, Noise: 10}}
		for _, name := range []string{"mcts:sims=1500", "alphabeta:depth=5", "easy"} {
			engines[name] = player(t, name, start)
		}
		table := player(t, "best", start)
		for n := range 16 {
			pos, truth := wander(start.Clone(), rng, 2+rng.IntN(1+2*n)), map[rules.Move]ai.Value{}
			for _, e := range think(t, table, pos, ai.Limits{}).Moves {
				truth[e.Move] = e.Value
			}
			for name, engine := range engines {
				for _, e := range think(t, engine, pos, ai.Limits{Goal: ai.Goal(n % 2), Seed: uint64(n)}).Moves {
					got, want := e.Value, truth[e.Move]
					checkLine(t, pos, e)
					if got.Verdict == ai.Unknown {
						continue
					}
					proofs[name]++
					if got.Verdict != want.Verdict || got.Plies < want.Plies || got.Exact() && got != want {
						t.Errorf("%s in %s after %v: %s is %s, but truly %s",
							name, game, pos.Moves(), pos.State().FormatMove(e.Move), got, want)
					}
				}
			}
		}
	}
	for name, count := range proofs {
		if count < 100 && name != "easy" {
			t.Errorf("%s proved only %d moves", name, count)
		}
	}
}
