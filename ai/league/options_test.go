package league

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/lookahead"
	"sakiyomi/ai/players"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
	"sakiyomi/rules/testdata/cases"
)

func TestOpeningsOfALargeBoardAreEvenAndByAnEdge(t *testing.T) {
	game := rulestest.Game(t, "gomoku")
	lines := openings(t.Context(), game, 3, 1)
	if len(lines) != 3 || !slices.EqualFunc(lines[:1], openings(t.Context(), game, 3, 1)[:1], slices.Equal) {
		t.Errorf("got %d openings, or others from the same seed", len(lines))
	}
	for _, line := range lines {
		pos := history.NewPosition(game.Start())
		for _, m := range line {
			if c := pos.State().Gesture(m).To.Cell; min(c.Col, c.Row) > 4 && max(c.Col, c.Row) < 10 {
				t.Errorf("an opening plays %s", pos.State().FormatMove(m))
			}
			pos.Play(m)
		}
		if got := tilt(t.Context(), &lookahead.Engine{}, pos); got > 0.05 || len(line) < fewestStones {
			t.Errorf("%s is %.2f from even", pos.State(), got)
		}
	}
}

func TestSmallBoardsKeepTheirOpenings(t *testing.T) {
	for name, want := range map[string]int{"tictactoe": 9, "row:w=8,h=8,k=5": 64} {
		if lines := openings(t.Context(), rulestest.Game(t, name), 5, 1); len(lines) != want || len(lines[0]) != 1 {
			t.Errorf("%s has %d openings of %d plies", name, len(lines), len(lines[0]))
		}
	}
	if lines := openings(t.Context(), rulestest.Game(t, "shogi"), 30, 1); len(lines) != 30 || len(lines[0]) != 1 {
		t.Errorf("shogi has %d openings of %d plies", len(lines), len(lines[0]))
	}
}

func TestNoOpeningThrowsAPieceAway(t *testing.T) {
	game := rulestest.Game(t, "minishogi")
	lines := openings(t.Context(), game, 20, 1)
	if len(lines) != 20 {
		t.Errorf("got %d openings", len(lines))
	}
	for text, want := range map[string]bool{"4e4d 2a2b": true, "2e5b 4a5b": false, "3e3d 5a5c": false} {
		pos := history.NewPosition(game.Start())
		if err := pos.PlayText(text); err != nil {
			t.Fatal(err)
		}
		kept := undecided(t.Context(), game, [][]rules.Move{pos.Moves(), lines[0]}, 2)
		if got := len(kept) == 2; got != want {
			t.Errorf("%s is kept: %v", text, got)
		}
	}
}

func BenchmarkBalancedOpenings(b *testing.B) {
	game := rulestest.Game(b, "gomoku")
	for b.Loop() {
		openings(b.Context(), game, 50, 1)
	}
}

func TestEveryPlayerPlaysAnyOptions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 12 {
		game := cases.Variant(rng, 5+i)
		pos := history.NewPosition(game.Start())
		for _, name := range []string{
			"weights", "easy", "negamax:depth=1", "alphabeta:depth=2", "montecarlo:rollouts=1", "mcts:sims=50", "best",
		} {
			engine, err := players.New(name, game, players.Options{})
			if err != nil {
				t.Fatal(err)
			}
			limits := ai.Limits{Goal: ai.Play, Time: 5 * time.Millisecond, Clocked: true, Threads: 1, Memory: 1 << 20}
			report, err := engine.Search(t.Context(), pos, limits, func(ai.Report) {})
			if err != nil || !slices.Contains(pos.Legal(), report.Moves[0].Move) {
				t.Fatalf("%s in %s %s: %v", name, game.Name(), pos.State(), err)
			}
			if pos.Play(report.Moves[0].Move); pos.Outcome().Status != rules.Ongoing {
				pos.Undo()
			}
		}
	}
}
