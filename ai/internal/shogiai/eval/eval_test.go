package eval

import (
	"math/rand/v2"
	"testing"

	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

func TestUpdatesAndTracesAgreeWithCounting(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, game := range []rules.Game{shogi.Standard(), shogi.Mini()} {
		weights, err := Tuned(game)
		if err != nil {
			t.Fatal(err)
		}
		w := New(weights, game)
		for range 10 {
			p := game.Start().(*shogi.Position)
			sums := w.Count(p)
			for ply := 0; ply < 200 && !p.Outcome().Over(); ply++ {
				legal := p.AppendMoves(nil)
				m := shogi.Move(legal[rng.IntN(len(legal))])
				moved, captured := p.Mover(m).Of(p.ToMove()), p.At(m.To())
				p.Play(rules.Move(m))
				if w.Update(&sums, p, m, moved, captured); sums.pieces != w.Count(p).pieces {
					t.Fatalf("%v: the update for %v differs from a count", p, m)
				}
				if got, want := traced(weights, p), w.Evaluate(p, &sums, new([2]Control)); got != want {
					t.Fatalf("%v: the trace adds up to %d, not %d", p, got, want)
				}
			}
		}
	}
}

func traced(w *Weights, p *shogi.Position) int {
	var terms [2][]Term
	var camps [2]camp
	w.Trace(p, &terms)
	for i := range terms {
		for _, term := range terms[i] {
			camps[i].add(term.Weight, term.Times)
		}
	}
	return min(max(camps[0].value()-camps[1].value(), -MaxLead), MaxLead)
}

func TestBothSidesAreJudgedAlike(t *testing.T) {
	w, err := Tuned(shogi.Standard())
	if err != nil {
		t.Fatal(err)
	}
	var leads []int
	for _, sfen := range []string{
		"l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1",
		"lkB4nl/8r/1sg5p/p1p2Bpp1/1Ps2p3/Pp4P1P/3s1PN2/KG1+p5/LN6L b GSN5Prg 1",
	} {
		state, err := shogi.Standard().ParsePosition(sfen)
		if err != nil {
			t.Fatal(err)
		}
		sums := New(w, shogi.Standard()).Count(state.(*shogi.Position))
		leads = append(leads, w.Evaluate(state.(*shogi.Position), &sums, new([2]Control)))
	}
	if leads[0] != leads[1] {
		t.Errorf("a position is worth %d, and %d with the board turned round", leads[0], leads[1])
	}
}
