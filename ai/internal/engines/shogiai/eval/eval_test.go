package eval

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sakiyomi/ai/internal/network"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

func setUp(t *testing.T, game rules.Game, sfen string) (*Evaluator, *shogi.Position, *Sums) {
	t.Helper()
	net, err := Trained(game)
	if err != nil {
		t.Fatal(err)
	}
	state, err := game.ParsePosition(sfen)
	if err != nil {
		t.Fatal(err)
	}
	e, p, sums := New(net, game), state.(*shogi.Position), new(Sums)
	e.Count(sums, p)
	return e, p, sums
}

// randomGames calls visit after each move of games that start with both kings, or with one.
func randomGames(t *testing.T, visit func(e *Evaluator, p *shogi.Position, sums *Sums)) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 1))
	for _, start := range []struct {
		game rules.Game
		sfen string
	}{
		{shogi.Standard(), "startpos"},
		{shogi.Mini(), "startpos"},
		{shogi.Standard(), "4k4/9/9/9/9/9/9/9/9 b RB2G2S2N2L18Prb2g2s2n2l 1"},
	} {
		for range 10 {
			e, p, sums := setUp(t, start.game, start.sfen)
			for ply := 0; ply < 300 && !p.Outcome().Over(); ply++ {
				legal := p.AppendMoves(nil)
				m := shogi.Move(legal[rng.IntN(len(legal))])
				moved, captured, before := p.Mover(m).Of(p.ToMove()), p.At(m.To()), *sums
				p.Play(rules.Move(m))
				e.Update(sums, &before, p, m, moved, captured)
				visit(e, p, sums)
			}
		}
	}
}

func TestTheSearchSeesWhatTheTrainerDoes(t *testing.T) {
	randomGames(t, func(e *Evaluator, p *shogi.Position, sums *Sums) {
		var views [2][]input
		var whole Sums
		e.Append(&views, p)
		for view, inputs := range views {
			if last := slices.Max(inputs); int(last) >= e.Layout.Inputs {
				t.Fatalf("%v: there is no input %d", p, last)
			}
			e.net.Sum(&whole[view], inputs)
		}
		lead := e.net.Points(network.Lead, &whole[0], &whole[1]) * e.centipawnsPerLogit / network.PointsPerLogit
		want := min(max(lead, -MaxLead), MaxLead)
		if got := e.Evaluate(p, sums, new(Survey)); got != want {
			t.Fatalf("%v: updates give %d, and all the inputs %d", p, got, want)
		}
	})
}

func TestAssemblyMatchesItsTwin(t *testing.T) {
	randomGames(t, func(_ *Evaluator, p *shogi.Position, _ *Sums) {
		var got, want Survey
		got.take(p)
		want.takePortably(p)
		if got != want {
			t.Fatalf("%v:\ngot  %v\nwant %v", p, got, want)
		}
	})
}

func TestImagesOfAPositionAreJudgedAlike(t *testing.T) {
	var leads []int
	for _, sfen := range []string{
		"l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1",
		"lkB4nl/8r/1sg5p/p1p2Bpp1/1Ps2p3/Pp4P1P/3s1PN2/KG1+p5/LN6L b GSN5Prg 1", // turned round
		"ln6l/kg1+P5/3S1pn2/pP4p1p/1pS2P3/P1P2bPP1/1SG5P/8R/LKb4NL w RGgsn5p 1", // in a mirror
	} {
		e, p, sums := setUp(t, shogi.Standard(), sfen)
		leads = append(leads, e.Evaluate(p, sums, new(Survey)))
	}
	if len(slices.Compact(slices.Clone(leads))) > 1 {
		t.Errorf("they are worth %d", leads)
	}
}
