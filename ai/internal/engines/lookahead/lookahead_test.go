package lookahead

import (
	"context"
	"math/rand/v2"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/classic/minimax"
	"sakiyomi/ai/internal/engines/enginetest"
	"sakiyomi/ai/internal/search"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
)

var after, think = enginetest.After, enginetest.Think

// values returns the value of each move, by its name.
func values(pos *history.Position, report ai.Report) map[string]ai.Value {
	named := map[string]ai.Value{}
	for _, e := range report.Moves {
		named[pos.State().FormatMove(e.Move)] = e.Value
	}
	return named
}

// No position of these games comes at two plies, so the table cannot bring in a result from deeper down.
func TestAnalysisAgreesWithPlainMinimax(t *testing.T) {
	const depth = 4
	rng, proofs := rand.New(rand.NewPCG(1, 1)), 0
	for _, game := range []string{"connect4", "row:w=4,h=4,k=3", "row:w=5,h=4,k=3,drop,misere"} {
		for range 8 {
			pos := after(t, game, "")
			for range rng.IntN(12) {
				legal := pos.Legal()
				pos.Play(legal[rng.IntN(len(legal))])
				if pos.Outcome().Over() {
					pos.Undo()
				}
			}
			want := values(pos, think(t, minimax.Engine{Depth: depth}, pos, ai.Limits{}))
			for move, got := range values(pos, think(t, &Engine{Depth: depth}, pos, ai.Limits{})) {
				if got.Score != want[move].Score || got.Plies != want[move].Plies {
					t.Errorf("%s: %s is %+v, want %+v", pos.State(), move, got, want[move])
				}
				if got.Exact() {
					proofs++
				}
			}
		}
	}
	if proofs < 20 {
		t.Errorf("only %d proofs were compared", proofs)
	}
}

func TestStopsOnceAllIsProved(t *testing.T) {
	// One entry is all that the second table has room for.
	for _, memory := range []int{1 << 20, 1} {
		pos := after(t, "tictactoe", "b2")
		for move, got := range values(pos, think(t, &Engine{}, pos, ai.Limits{Memory: memory})) {
			want := ai.Proved(ai.Draw, 0)
			if edge := move[0] == 'b' || move[1] == '2'; edge {
				want = ai.Proved(ai.Loss, 6)
			}
			if got != want {
				t.Errorf("with %d bytes, %s is %v, want %v", memory, move, got, want)
			}
		}
	}
}

func TestNoiseVariesPlayButNeverCostsAWin(t *testing.T) {
	engine, first := &Engine{Depth: 4, Noise: 1000}, map[rules.Move]bool{}
	for seed := range uint64(8) {
		limits := ai.Limits{Goal: ai.Play, Seed: seed}
		first[think(t, engine, after(t, "connect4", ""), limits).Moves[0].Move] = true
		if got := think(t, engine, after(t, "connect4", "4455"), limits).Moves[0]; got.Value != ai.Proved(ai.Win, 3) {
			t.Errorf("seed %d plays %+v, and not the open three", seed, got)
		}
	}
	if len(first) < 3 {
		t.Errorf("8 seeds gave %d first moves", len(first))
	}
}

func TestSeesTheRepetitionThatEndsTheGame(t *testing.T) {
	const shuffle = "5e4d 1a2b 4d5e 2b1a "
	for past, lost := range map[string]bool{shuffle + shuffle: true, shuffle: false} {
		pos := after(t, "minishogi", past+"5e4d 1a2b")
		got := values(pos, think(t, &Engine{Depth: 2}, pos, ai.Limits{}))["4d5e"]
		// With checks, the result of a repetition depends on the way to it, so it is no proof.
		if got.Verdict != ai.Unknown || (got.Score < 0.001) != lost {
			t.Errorf("after %s, 4d5e is %+v", past, got)
		}
	}
}

// A game without checks, in which a repetition wins for the second player.
type (
	decisiveGame  struct{ rules.Game }
	decisiveState struct{ rules.State }
)

func (decisiveGame) Repetition() rules.Repetition {
	return rules.Repetition{Limit: 3, Status: rules.SecondWins}
}
func (s decisiveState) Game() rules.Game   { return decisiveGame{s.State.Game()} }
func (s decisiveState) Clone() rules.State { return decisiveState{s.State.Clone()} }

func TestARepetitionThatWinsIsNoProofOfADraw(t *testing.T) {
	pos := history.NewPosition(decisiveState{rulestest.State(t, "gravity4", "4 4 4")})
	if err := pos.PlayText("U D U"); err != nil {
		t.Fatal(err)
	}
	w := newWalker(pos, nil)
	if err := pos.PlayText("D"); err != nil {
		t.Fatal(err)
	}
	if score, final := w.enter(1); !final || score != search.MaxLead || w.guesses == 0 {
		t.Errorf("the second player has the score %d, after %d guesses", score, w.guesses)
	}
}

func TestASearchDoesNotDependOnTheOneBefore(t *testing.T) {
	engine, pos := &Engine{Depth: 5}, after(t, "connect4", "44")
	first, second := think(t, engine, pos, ai.Limits{}), think(t, engine, pos, ai.Limits{})
	if first.Nodes != second.Nodes {
		t.Errorf("%d nodes, and then %d", first.Nodes, second.Nodes)
	}
}

func TestAnswersWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	pos := after(t, "row:w=8,h=8,k=5", "")
	report, err := new(Engine).Search(ctx, pos, ai.Limits{Memory: 1 << 20}, nil)
	if err != nil || len(report.Moves) != 64 || report.Nodes > 2*pollEvery {
		t.Errorf("%d moves after %d nodes, %v", len(report.Moves), report.Nodes, err)
	}
}

func BenchmarkSearch(b *testing.B) {
	engine, pos := &Engine{Depth: 8}, after(b, "row:w=8,h=8,k=5,drop", "45")
	var nodes uint64
	for b.Loop() {
		nodes += think(b, engine, pos, ai.Limits{}).Nodes
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}
