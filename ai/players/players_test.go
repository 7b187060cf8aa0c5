package players_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/enginetest"
	"sakiyomi/ai/players"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var games = []string{
	"tictactoe", "vanishing", "connect4", "gravity4", "row:w=8,h=8,k=5,keep=7,misere", "minishogi", "shogi",
}

// wander plays up to that many random moves, none of which ends the game.
func wander(pos *history.Position, rng *rand.Rand, plies int) *history.Position {
	for range plies {
		legal := pos.Legal()
		pos.Play(legal[rng.IntN(len(legal))])
		if pos.Outcome().Over() {
			pos.Undo()
		}
	}
	return pos
}

func names(pos *history.Position, report ai.Report) (moves []string) {
	for _, e := range report.Moves {
		moves = append(moves, pos.State().FormatMove(e.Move))
	}
	return moves
}

func checkReport(t *testing.T, pos *history.Position, report ai.Report) {
	t.Helper()
	var moves []rules.Move
	for _, e := range report.Moves {
		moves = append(moves, e.Move)
		checkLine(t, pos, e)
		long := func(detail string) bool { return utf8.RuneCountInString(detail) > 12 }
		if e.Value.Score < 0 || e.Value.Score > 1 || len(e.View.Headline) > 6 || len(e.View.Details) > 3 ||
			slices.ContainsFunc(e.View.Details, long) {
			t.Errorf("%s: a cell cannot show %+v", pos.State(), e)
		}
	}
	slices.Sort(moves)
	if !slices.Equal(moves, slices.Sorted(slices.Values(pos.Legal()))) {
		t.Errorf("%s: the report lists %v, not the legal moves", pos.State(), moves)
	}
}

func TestEveryPlayerAnswersWhenStopped(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, game := range games {
		pos := wander(enginetest.After(t, game, ""), rand.New(rand.NewPCG(1, 1)), 5)
		for _, kind := range players.Kinds() {
			name := kind.Name
			for _, s := range kind.Settings {
				name += fmt.Sprintf(":%s=%d", s.Name, s.Max)
			}
			engine, err := players.New(name, pos.Game(), players.Options{})
			if err != nil {
				continue
			}
			t.Run(game+"/"+name, func(t *testing.T) {
				before := slices.Clone(pos.Hashes())
				report, err := engine.Search(cancelled, pos, ai.Limits{Threads: 2}, func(ai.Report) {})
				if err != nil {
					t.Fatal(err)
				}
				checkReport(t, pos, report)
				checkReport(t, pos, think(t, engine, pos, ai.Limits{Threads: 2, Time: 5 * time.Millisecond}))
				if !slices.Equal(before, pos.Hashes()) || pos.State().Hash() != before[len(before)-1] {
					t.Error("the position was not put back")
				}
			})
		}
	}
}

func TestFixedWorkRepeats(t *testing.T) {
	for _, game := range []string{"gravity4", "minishogi"} {
		pos := wander(enginetest.After(t, game, ""), rand.New(rand.NewPCG(2, 2)), 4)
		for _, name := range []string{
			"weak", "easy", "normal", "strong", "alphabeta:depth=3", "montecarlo:rollouts=3", "mcts:sims=100",
		} {
			engine := player(t, name, pos)
			first := think(t, engine, pos, ai.Limits{Goal: ai.Play, Threads: 1, Seed: 7})
			diff := cmp.Diff(first, think(t, engine, pos, ai.Limits{Goal: ai.Play, Threads: 4, Seed: 7}))
			if diff != "" || players.Timed(name) {
				t.Errorf("%s in %s does not repeat:\n%s", name, game, diff)
			}
		}
	}
}

func TestLevelsVary(t *testing.T) {
	for _, game := range []string{"vanishing", "minishogi"} {
		for _, name := range []string{"weak", "easy", "normal", "strong", "best"} {
			engine, played := player(t, name, enginetest.After(t, game, "")), map[uint64]bool{}
			for seed := uint64(0); seed < 20 && len(played) < 2; seed++ {
				pos := enginetest.After(t, game, "")
				for range 2 {
					limits := ai.Limits{Goal: ai.Play, Seed: seed, Time: 20 * time.Millisecond}
					pos.Play(think(t, engine, pos, limits).Moves[0].Move)
				}
				played[pos.State().Hash()] = true
			}
			if len(played) < 2 {
				t.Errorf("%s always opens %s the same way", name, game)
			}
		}
	}
}

func TestWinInOneIsTaken(t *testing.T) {
	mate, err := rulestest.Game(t, "shogi").ParsePosition("4k4/9/4P4/9/9/9/9/9/4K4 b G 1")
	if err != nil {
		t.Fatal(err)
	}
	positions := []*history.Position{
		enginetest.After(t, "tictactoe", "a1 a2 b1 b2"), enginetest.After(t, "connect4", "121212"),
		enginetest.After(t, "gravity4", "1U3D5U7D"), history.NewPosition(mate),
	}
	for _, pos := range positions {
		for _, name := range []string{
			"easy", "normal", "strong", "best", "negamax:depth=1", "montecarlo:rollouts=1", "mcts:sims=1",
		} {
			got := think(t, player(t, name, pos), pos, ai.Limits{Goal: ai.Play, Threads: 1}).Moves[0].Value
			if got != ai.Proved(ai.Win, 1) {
				t.Errorf("%s in %s plays a move worth %s", name, pos.State(), got)
			}
		}
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]string{
		"normal": "Normal", " Best ": "Best", "alphabeta": "Alpha-beta, depth 6",
		"NegaMax: Depth = 3": "Negamax, depth 3",
		"mcts":               "Tree search", "mcts:sims=0": "Tree search",
		"mcts:sims=5000": "Tree search, simulations 5000", "nobody": "nobody",
	} {
		if got := players.Title(name); got != want {
			t.Errorf("Title(%q) = %q, want %q", name, got, want)
		}
	}
	for _, c := range [][3]string{
		{"", "tictactoe", "unknown player"},
		{"weak:depth=2", "tictactoe", "no settings"},
		{"negamax:sims=2", "tictactoe", "depth=N"},
		{"negamax:depth=0", "tictactoe", "from 1 to 64"},
		{"mcts:sims=1e99", "tictactoe", "whole number"},
		{"tally", "vanishing", "endless"},
		{"tally", "connect4", "too large"},
		{"weights", "shogi", "in-a-row"},
	} {
		_, err := players.New(c[0], rulestest.Game(t, c[1]), players.Options{})
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q in %s: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}

func TestWeightsOrder(t *testing.T) {
	pos := enginetest.After(t, "tictactoe", "")
	report := think(t, player(t, "weights", pos), pos, ai.Limits{})
	got := strings.Join(names(pos, report), " ")
	if got != "b2 a3 c1 c3 a1 b3 a2 c2 b1" || report.Moves[8].View.Headline != "#9" {
		t.Errorf("the order is %s, and the last is shown as %+v", got, report.Moves[8].View)
	}
}

func TestTally(t *testing.T) {
	pos := enginetest.After(t, "tictactoe", "")
	engine := player(t, "tally", pos)
	report := think(t, engine, pos, ai.Limits{})
	for move, want := range map[string]string{
		"a1": "14652 won, 7896 lost, 5184 drawn",
		"b1": "14232 won, 10176 lost, 5184 drawn",
		"b2": "15648 won, 5616 lost, 4608 drawn",
	} {
		if got := strings.Join(report.Moves[slices.Index(names(pos, report), move)].View.Details, ", "); got != want {
			t.Errorf("%s: got %s, want %s", move, got, want)
		}
	}
	for moves, want := range map[string]string{"": "b2", "a1 b3 b1": "c1", "a1 a2 b1 b2": "c1"} {
		pos := enginetest.After(t, "tictactoe", moves)
		if got := names(pos, think(t, engine, pos, ai.Limits{Goal: ai.Play}))[0]; got != want {
			t.Errorf("after %q it plays %s, want %s", moves, got, want)
		}
	}
}

func TestSolverBeyondTables(t *testing.T) {
	lost := enginetest.After(t, "row:w=8,h=8,k=3", "d4 a1 e4")
	solver, err := players.NewSolver(lost.Game(), players.Options{})
	if err != nil {
		t.Fatal(err)
	}
	report := think(t, solver, lost, ai.Limits{})
	if !report.Solved() || report.Moves[0].Value != ai.Proved(ai.Loss, 2) {
		t.Errorf("against an open two the best is %s", report.Moves[0].Value)
	}
	open := enginetest.After(t, "row:w=8,h=8,k=3", "")
	_, err = solver.Search(t.Context(), open, ai.Limits{Time: 10 * time.Millisecond}, func(ai.Report) {})
	if !errors.Is(err, ai.ErrTooLarge) {
		t.Errorf("the empty board gives %v", err)
	}
}

func TestEstimatesStandInForATable(t *testing.T) {
	pos := enginetest.After(t, "row:w=4,h=4,k=4,keep=4", "")
	report := think(t, player(t, "best", pos), pos, ai.Limits{Time: 20 * time.Millisecond})
	if report.Solved() || report.Nodes == 0 {
		t.Errorf("a game past the limit gives %+v", report)
	}
	pos = enginetest.After(t, "row:w=4,h=4,k=4,drop,shift", "")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := player(t, "best", pos).Search(ctx, pos, ai.Limits{}, func(r ai.Report) {
		if r.Fraction > 0 {
			cancel()
		}
	})
	checkReport(t, pos, report)
	if err != nil || report.Solved() || report.Depth == 0 || report.Fraction <= 0 {
		t.Errorf("a table under way gives %+v, %v", report, err)
	}
}
