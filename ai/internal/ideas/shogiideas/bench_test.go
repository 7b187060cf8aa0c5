package shogiideas_test

import (
	"context"
	"testing"

	"sakiyomi/ai/internal/ideas"
	"sakiyomi/ai/internal/ideas/ideastest"
	"sakiyomi/rules/shogi"
)

const (
	middlegame = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1"
	// mostMoves has the most legal moves of any position, and crowded has nearly every piece bearing on one square.
	mostMoves = "R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1"
	crowded   = "k3l4/2b1l1b2/3n1n3/3sgs3/1r1gpG1R1/3SGS3/3N1N3/4L4/4L3K b 8P9p 1"
)

// BenchmarkFacts times a position with and without its searches for mates.
func BenchmarkFacts(b *testing.B) {
	ended, cancel := context.WithCancel(b.Context())
	cancel()
	for _, c := range []struct{ name, sfen string }{{"middlegame", middlegame}, {"most-moves", mostMoves}, {"crowded", crowded}} {
		pos := ideastest.Position(b, shogi.Standard(), c.sfen, "")
		for _, run := range []struct {
			name string
			ctx  context.Context
		}{{"material", ended}, {"mates", b.Context()}} {
			b.Run(c.name+"/"+run.name, func(b *testing.B) {
				for b.Loop() {
					family.Facts(run.ctx, pos)
				}
			})
		}
	}
}

// BenchmarkOverlooked times the explanation of one move, over the first 300 positions of the test of truth.
func BenchmarkOverlooked(b *testing.B) {
	var all []ideas.Mistake
	for m := range ideastest.Mistakes(b, shallowEngine(), shogi.Standard().Start(), 300) {
		m.Before = m.Before.Clone()
		all = append(all, m)
	}
	for i := 0; b.Loop(); i++ {
		family.Overlooked(b.Context(), all[i%len(all)])
	}
}
