package levels

import (
	"context"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/match"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
	"sakiyomi/rules/testdata/cases"
)

// A child knows the rules and has no plan. It takes a win in 1, and else any piece that it can.
type child struct {
	rng *rand.Rand
	// care is the share of its turns on which it avoids a loss in 1, and a capture of the piece that it moves.
	care float64
}

func (c child) Search(_ context.Context, pos *history.Position, _ ai.Limits, _ func(ai.Report)) (ai.Report, error) {
	state, moves := pos.State().Clone(), pos.Legal()
	c.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	prefer := func(likes func(rules.Move) bool) {
		liked := slices.DeleteFunc(slices.Clone(moves), func(m rules.Move) bool { return !likes(m) })
		if len(liked) > 0 {
			moves = liked
		}
	}
	allows := func(m rules.Move, hurts func(reply rules.Move) bool) bool {
		defer state.Undo(m, state.Play(m))
		// A turn of gravity may complete the other side's line.
		return state.Outcome().Status == state.ToMove().Wins() || slices.ContainsFunc(state.AppendMoves(nil), hurts)
	}
	wins := func(m rules.Move) bool {
		won := state.ToMove().Wins()
		defer state.Undo(m, state.Play(m))
		return state.Outcome().Status == won
	}
	pieces, hasPieces := state.Scene().Pieces, state.Game().Info().Facing
	captures := func(m rules.Move) bool {
		to := state.Gesture(m).To.Cell
		return hasPieces && slices.ContainsFunc(pieces, func(p rules.Piece) bool { return p.Cell == to })
	}
	prefer(wins)
	careful := c.rng.Float64() < c.care
	if careful {
		prefer(func(m rules.Move) bool { return !allows(m, wins) })
	}
	prefer(captures)
	if careful && hasPieces {
		prefer(func(m rules.Move) bool {
			to := state.Gesture(m).To
			return !allows(m, func(reply rules.Move) bool { return state.Gesture(reply).To == to })
		})
	}
	return ai.Report{Moves: []ai.Evaluation{{Move: moves[0], Line: moves[:1]}}}, nil
}

// childWins returns the percentage of games that a child wins against level 1, with each side in turn.
func childWins(t *testing.T, game rules.Game, care float64, games int) (percent int) {
	t.Helper()
	wins := 0
	for seed := range uint64(games) {
		side := rules.Side(seed % 2)
		g := match.Game{Start: game.Start(), MaxPlies: 300, Limits: func(rules.Side) ai.Limits {
			return ai.Limits{Goal: ai.Play, Seed: seed, Memory: 1 << 16}
		}}
		g.Engines[side], g.Engines[side.Other()] = child{rand.New(rand.NewPCG(seed, 5)), care}, level(game, 1)
		record, err := g.Play(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if record.Outcome().Status == side.Wins() {
			wins++
		}
	}
	return 100 * wins / games
}

func TestAChildBeatsLevel1(t *testing.T) {
	games := map[string]int{"dobutsu": cases.Times(60), "hexapawn": cases.Times(60)}
	if os.Getenv("SAKIYOMI_LONG") != "" {
		maps.Copy(games, map[string]int{
			"connect4": 900, "gravity4": 900, "gorogoro": 60, "judkins": 60, "minishogi": 60, "shogi": 20,
		})
	}
	for name, count := range games {
		percent := childWins(t, rulestest.Game(t, name), 0.6, count)
		if t.Logf("%s: %d%%", name, percent); percent < 50 {
			t.Errorf("a child wins %d%% of games of %s", percent, name)
		}
	}
}
