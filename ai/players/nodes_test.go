package players_test

import (
	"fmt"
	"hash/crc32"
	"runtime"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/enginetest"
	"sakiyomi/ai/internal/engines/gomoku"
	"sakiyomi/ai/internal/engines/gravity"
	"sakiyomi/ai/internal/engines/lookahead"
	"sakiyomi/ai/internal/engines/melee"
	"sakiyomi/ai/mate"
	"sakiyomi/history"
	"sakiyomi/rules/shogi"
)

// Pasts after which a move can bring about the repetition that ends the game.
const (
	vanishingLoop = "c1 a1 b3 a3 a2 c3 b2 b1 c1 a1 b3 a3 a2 c3 b2 b1 c1 a1 b3"
	gravityLoop   = "4 4 3 5 U D U"
	minishogiLoop = "5e4d 1a2b 4d5e 2b1a 5e4d 1a2b 4d5e 2b1a 5e4d"
)

// TestNodeCounts shows whether a change has altered a search. Each player analyses, and then makes a few moves
// against itself, on one thread. A change that is meant to alter a search states its new figures here.
// The engines for Connect Four and shogi have such tests of their own.
func TestNodeCounts(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors round the sums of tree search differently")
	}
	for _, c := range []struct {
		player, game, past string
		nodes              uint64
		// digest covers the moves, values and lines, which can change where the work is a fixed number of nodes.
		digest uint32
	}{
		{"weak", "shogi", "", 141, 0xf786e895},
		{"easy", "gravity4", "4", 264, 0x1b454f8f},
		{"easy", "vanishing", "", 201, 0x87721f95},
		{"easy", "shogi", "7g7f 3c3d", 7626, 0xf93bfbb3},
		{"normal", "connect4", "", 1750, 0x60b93fae},
		{"normal", "shogi", "", 234, 0x18915400},
		{"normal", "minishogi", "", 128, 0xd452c00e},
		{"strong", "gravity4", "", 25_000, 0x6abb3bfd},
		{"strong", "shogi", "7g7f 3c3d", 3840, 0x819165d9},
		{"strong", "minishogi", minishogiLoop, 5120, 0x698f45e4},
		{"best", "tictactoe", "", 27_390, 0x37ca861b},
		{"best", "vanishing", vanishingLoop, 640_850, 0x39ff5fab},
		{"weights", "connect4", "", 35, 0x3088db46},
		{"tally", "tictactoe", "", 539_879, 0xe0d900a4},
		{"negamax:depth=3", "gravity4", gravityLoop, 5065, 0x50b2dee3},
		{"alphabeta:depth=5", "connect4", "", 10_530, 0xb95423e3},
		{"alphabeta:depth=3", "minishogi", "", 4445, 0x5a5594f3},
		{"montecarlo:rollouts=20", "row:w=8,h=8,k=5,keep=7", "", 6280, 0x97c23139},
		{"montecarlo:rollouts=2", "shogi", "", 314, 0x6ebf63ed},
		{"mcts:sims=1000", "row:w=5,h=5,k=4,keep=4", "", 5000, 0x487377fd},
		{"mcts:sims=1000", "tictactoe", "", 4317, 0xcaaa40ac},
		{"mcts:sims=100", "minishogi", "", 500, 0x68fa823a},
		{"lookahead", "row:w=6,h=5,k=4,drop,misere", "", 1854, 0xab5574cf},
		{"lookahead", "vanishing", vanishingLoop, 267, 0x2a5a19ca},
		{"lookahead", "minishogi", minishogiLoop, 14_670, 0xad72af78},
		{"gomoku", "gomoku", "c7 d8 c9 c8 e8 d7", 51_200, 0x281c24d9},
		{"gomoku", "row:w=9,h=9,k=5,exact", "", 51_200, 0x475a29f5},
		{"melee", "judkins", "", 51_200, 0x90eee821},
		{"melee", "dobutsu", "1d1c 3a3b", 51_201, 0x1dbe739e},
		{"gravity", "gravity4", "", 51_208, 0xe96c4e2f},
		{"gravity", "gravity4", gravityLoop, 51_205, 0x7ae45bfe},
		{"gravity", "gravity4", "1 6 6 5 1 2 2 R 5 L 5 2 2 D 2 3 7 3", 34, 0x25772645},
		{"gravity", "row:w=4,h=3,k=4,drop,shift", "1 2 3 4 1 2 U D U", 51_218, 0x64a9638d},
	} {
		pos := enginetest.After(t, c.game, c.past)
		nodes, digest := analyseAndPlay(t, fixedWork(t, c.player, pos), pos)
		if nodes != c.nodes || digest != c.digest {
			t.Errorf("%s in %s after %q: %d nodes and digest %#08x, want %d and %#08x",
				c.player, c.game, c.past, nodes, digest, c.nodes, c.digest)
		}
	}
}

// fixedWork returns the named player, or an engine of `best` with a limit on its work in place of the time.
func fixedWork(t *testing.T, name string, pos *history.Position) ai.Engine {
	switch name {
	case "lookahead":
		return &lookahead.Engine{Depth: 4, Noise: 8}
	case "melee":
		return melee.New(melee.Config{Nodes: 10_000})
	case "gomoku":
		return gomoku.New(gomoku.Config{Nodes: 10_000, OpeningNoise: 60})
	case "gravity":
		settings := gravity.Settings{Contempt: 400, Nodes: 10_000}
		engine, _ := gravity.NewWith(pos.Game(), settings)
		return engine
	}
	return player(t, name, pos)
}

// analyseAndPlay sums up the reports of an analysis and of the next few moves.
func analyseAndPlay(t *testing.T, engine ai.Engine, pos *history.Position) (nodes uint64, digest uint32) {
	const plies = 4
	sum := crc32.NewIEEE()
	add := func(limits ai.Limits) ai.Report {
		report := think(t, engine, pos, limits)
		nodes += report.Nodes
		for _, e := range report.Moves {
			fmt.Fprintln(sum, report.Depth, e.Value, e.Centipawns, pos.Format(e.Line))
		}
		return report
	}
	add(ai.Limits{Goal: ai.Analyse, Threads: 1})
	for seed := uint64(1); seed <= plies && !pos.Outcome().Over(); seed++ {
		pos.Play(add(ai.Limits{Goal: ai.Play, Threads: 1, Seed: seed}).Moves[0].Move)
	}
	return nodes, sum.Sum32()
}

func TestNodeCountsOfTheMateSolver(t *testing.T) {
	for _, c := range []struct {
		sfen  string
		plies int
		nodes uint64
	}{
		{"3sks3/9/4S4/9/9/8B/9/9/9 b S 1", 3, 14},
		{"4k4/9/9/9/9/9/9/9/R8 b - 1", 0, 1393},
		{"4k4/9/9/9/9/9/9/9/9 b RB2Gp 1", 7, 1797},
	} {
		state, err := shogi.Standard().ParsePosition(c.sfen)
		if err != nil {
			t.Fatal(err)
		}
		got, err := mate.Solve(t.Context(), state, 16<<20, nil)
		if err != nil || got.Plies != c.plies || got.Nodes != c.nodes {
			t.Errorf("%s: %d plies in %d nodes, %v, want %d in %d", c.sfen, got.Plies, got.Nodes, err, c.plies, c.nodes)
		}
	}
}
