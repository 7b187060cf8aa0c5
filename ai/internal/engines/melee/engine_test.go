package melee

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/enginetest"
	"sakiyomi/ai/internal/engines/lookahead"
	"sakiyomi/rules/rulestest"
)

var after, think = enginetest.After, enginetest.Think

func TestItPlaysTheGamesOfMovingPieces(t *testing.T) {
	for name, want := range map[string]bool{"dobutsu": true, "judkins": true, "hexapawn": true, "morris": false} {
		if Plays(rulestest.Game(t, name)) != want {
			t.Errorf("%s: want %t", name, want)
		}
	}
}

// The general search skips no move, so what it finds within its depth is the truth.
func TestProofsAgreeWithASearchOfEveryLine(t *testing.T) {
	const depth = 5
	rng := rand.New(rand.NewPCG(4, 19))
	for _, game := range []string{"dobutsu", "gorogoro", "pieces:start=pppp/4/4/PPPP,P=mfWfF,reach"} {
		for checked := 0; checked < 25; {
			pos, engine := after(t, game, ""), New(Config{Nodes: 500})
			for ; !pos.Outcome().Over() && checked < 25; pos.Play(pos.Legal()[rng.IntN(len(pos.Legal()))]) {
				claims := think(t, engine, pos, ai.Limits{}).Moves
				claim := claims[rng.IntN(2)*(len(claims)-1)]
				if claim.Value.Verdict == ai.Unknown || claim.Value.Plies > depth || claim.Value.Plies < 2 {
					continue
				}
				checked++
				truths := think(t, &lookahead.Engine{Depth: claim.Value.Plies}, pos, ai.Limits{}).Moves
				truth := truths[slices.IndexFunc(truths, func(e ai.Evaluation) bool { return e.Move == claim.Move })]
				if got, want := claim.Value, truth.Value; got.Verdict != want.Verdict || got != want && !got.AtMost {
					t.Errorf("%v in %v: got %v, want %v", pos.Format(claim.Line), pos.State(), got, want)
				}
			}
		}
	}
}

func TestItTakesAPieceThatHangsAndLeavesOneThatIsGuarded(t *testing.T) {
	for start, wantsCapture := range map[string]bool{"k4/2n2/5/2R2/4K": true, "2k2/2n2/5/2R2/4K": false} {
		pos := after(t, "pieces:start="+start+",K=K,N=N,R=R,king=K", "")
		best := think(t, New(Config{Nodes: 2000}), pos, ai.Limits{Goal: ai.Play}).Moves[0]
		if move := pos.Format(best.Line)[0]; (move == "3d3b") != wantsCapture {
			t.Errorf("%s: it plays %s", start, move)
		}
	}
}

func TestTheSideThatIsAheadAvoidsARepetition(t *testing.T) {
	pos := after(t, "pieces:start=1k2r/5/5/5/K4,K=K,R=R,king=K", "5e5d 1a1b 5d5e 1b1a 5e5d 1a1b 5d5e")
	moves := think(t, New(Config{Nodes: 2000}), pos, ai.Limits{}).Moves
	draw := slices.IndexFunc(moves, func(e ai.Evaluation) bool { return e.Value.Verdict == ai.Draw })
	if draw < 1 || pos.Format(moves[draw].Line)[0] != "1b1a" {
		t.Errorf("the draw is at %d in %v", draw, moves)
	}
}

func TestThreadsStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	pos := after(t, "gorogoro", "")
	report, err := New(Config{}).Search(ctx, pos, ai.Limits{Threads: 2}, func(ai.Report) { cancel() })
	if err != nil || report.Nodes == 0 || ctx.Err() != context.Canceled {
		t.Errorf("%d nodes, %v, %v", report.Nodes, err, ctx.Err())
	}
}

func BenchmarkSearch(b *testing.B) {
	pos, nodes := after(b, "judkins", "4f4e 3a3b"), uint64(0)
	for b.Loop() {
		nodes += think(b, New(Config{Nodes: 200_000}), pos, ai.Limits{Goal: ai.Play}).Nodes
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}
