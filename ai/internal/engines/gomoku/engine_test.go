package gomoku

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/enginetest"
	"sakiyomi/ai/internal/search"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/rulestest"
)

const middleGame = "c7 d8 c9 c8 e8 d7 d9 e9 f10 e6"

var after, think = enginetest.After, enginetest.Think

func TestItPlaysOnlyFiveInARowOnALargeBoard(t *testing.T) {
	for name, want := range map[string]bool{
		"gomoku": true, "row:w=19,h=9,k=5,exact,blocked=e5": true, "row:w=8,h=15,k=5": false, "shogi": false,
		"row:w=15,h=15,k=6": false, "row:w=15,h=15,k=5,wrap": false, "row:w=15,h=15,k=5,drop": false,
	} {
		if Plays(rulestest.Game(t, name)) != want {
			t.Errorf("%s: want %t", name, want)
		}
	}
}

func TestTactics(t *testing.T) {
	const exact = "row:w=15,h=15,k=5,exact"
	for _, c := range []struct{ name, game, moves, best, value string }{
		{"a five", "gomoku", "a1 o1 b1 o2 c1 o3 d1 o4", "e1", "Win in 1"},
		{"a sixth stone wins", "gomoku", "a1 o1 b1 o3 c1 o5 e1 o7 f1 m15", "d1", "Win in 1"},
		{"two fours", "gomoku", "a4 o1 b4 o3 c4 o9 d1 m15 d2 k15 d3 a15", "d4", "Win in 3"},
		{"an open four cannot be stopped", "gomoku", "e8 a1 f8 a15 g8 o1 h8", "", "Loss in 2"},
		{"a block, since a sixth stone is no win", exact, "a1 o1 b1 o2 c1 o3 e1 m15 f1 o4", "o5", ""},
	} {
		pos := after(t, c.game, c.moves)
		best := think(t, New(Config{Nodes: 3000}), pos, ai.Limits{Goal: ai.Play}).Moves[0]
		if move := pos.Format(best.Line[:1])[0]; c.best != "" && move != c.best ||
			c.value != "" && best.Value.String() != c.value {
			t.Errorf("%s: got %s, %v", c.name, move, best.Value)
		}
	}
}

// wins reports whether the engine's moves win within so many plies, against every defence by the rules.
func wins(t *testing.T, engine ai.Engine, pos *history.Position, m rules.Move, plies int) bool {
	winner := pos.State().ToMove()
	pos.Play(m)
	defer pos.Undo()
	if pos.Outcome().Over() || plies < 3 {
		return pos.Outcome().Status == winner.Wins()
	}
	return !slices.ContainsFunc(pos.Legal(), func(defence rules.Move) bool {
		pos.Play(defence)
		defer pos.Undo()
		if pos.Outcome().Over() {
			return true
		}
		// Most defences ignore the threat, and the rules know the quick wins that follow.
		for _, quick := range []int{1, 3} {
			if quick <= plies-2 && winsQuickly(pos.State(), quick) {
				return false
			}
		}
		best := think(t, engine, pos, ai.Limits{Goal: ai.Play}).Moves[0]
		return best.Value.Verdict != ai.Win || !wins(t, engine, pos, best.Move, best.Value.Plies)
	})
}

func winsQuickly(s rules.State, plies int) bool {
	winner := s.ToMove()
	return slices.ContainsFunc(search.Attacks(s, nil, plies), func(m rules.Move) bool {
		defer s.Undo(m, s.Play(m))
		if s.Outcome().Over() || plies == 1 {
			return s.Outcome().Status == winner.Wins()
		}
		defences, complete := search.Shortlist(s, nil)
		return complete && !slices.ContainsFunc(defences, func(defence rules.Move) bool {
			defer s.Undo(defence, s.Play(defence))
			return s.Outcome().Over() || !winsQuickly(s, plies-2)
		})
	})
}

func TestEveryProvedWinHoldsAgainstEveryDefence(t *testing.T) {
	rng, proofs := rand.New(rand.NewPCG(1, 9)), 0
	for _, game := range []string{"row:w=9,h=9,k=5", "row:w=9,h=9,k=5,exact"} {
		for range 8 {
			pos, player, prover := after(t, game, ""), New(Config{Nodes: 500}), New(Config{Nodes: 5000})
			for !pos.Outcome().Over() {
				best := think(t, player, pos, ai.Limits{Goal: ai.Play, Seed: rng.Uint64()}).Moves[0]
				if best.Value.Verdict == ai.Win {
					if proofs++; !wins(t, prover, pos, best.Move, best.Value.Plies) {
						t.Fatalf("%s: %v does not hold in %v", game, pos.Format(best.Line), pos.State())
					}
					break
				}
				if legal := pos.Legal(); rng.IntN(6) == 0 {
					best.Move = legal[rng.IntN(len(legal))]
				}
				pos.Play(best.Move)
			}
		}
	}
	if proofs < 10 {
		t.Errorf("only %d proofs were put to the test", proofs)
	}
}

func TestAnalysisValuesEveryMoveWithALegalLine(t *testing.T) {
	pos := after(t, "gomoku", middleGame)
	report := think(t, New(Config{Nodes: 20_000}), pos, ai.Limits{})
	if len(report.Moves) != len(pos.Legal()) || report.Moves[0].Doubtful {
		t.Errorf("%d moves, the first %+v", len(report.Moves), report.Moves[0])
	}
	for _, e := range report.Moves {
		state := pos.State().Clone()
		for _, m := range e.Line {
			if !slices.Contains(state.AppendMoves(nil), m) {
				t.Fatalf("the line of %v has an illegal move", pos.Format(e.Line[:1]))
			}
			state.Play(m)
		}
	}
}

func TestThreadsStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	pos := after(t, "gomoku", "h8")
	report, err := New(Config{}).Search(ctx, pos, ai.Limits{Threads: 2}, func(ai.Report) { cancel() })
	if err != nil || report.Nodes == 0 || ctx.Err() != context.Canceled {
		t.Errorf("%d nodes, %v, %v", report.Nodes, err, ctx.Err())
	}
}
