package learn

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/network"
)

// livelyModel has weights large enough for sums to be clipped at both ends.
func livelyModel(t *testing.T, rng *rand.Rand, width int) *model {
	m := newModel(ticTacToe(t), width, rng)
	for _, b := range m.Blocks {
		for i := range b.Parts.Values {
			for n := range laneCount {
				b.Parts.Values[i][n] *= 12
			}
		}
		b.assemble(m.kin)
	}
	return m
}

func randomSamples(rng *rand.Rand, m *model) []sample {
	samples := make([]sample, 20)
	for i := range samples {
		for view := range samples[i].views {
			for range rng.IntN(9) {
				samples[i].views[view] = append(samples[i].views[view], network.Input(rng.IntN(m.Shape.Inputs)))
			}
		}
		samples[i].targets = outputs{rng.Float32(), rng.Float32()}
	}
	return samples
}

func TestSlopesAgreeWithSmallSteps(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	m := livelyModel(t, rng, network.Stride)
	batch := randomSamples(rng, m)
	m.assess(batch)
	for _, b := range m.Blocks {
		b.backward(batch, m.errors, m.Shape, m.kin)
	}
	var gap, size float64
	for range 300 {
		const step = 1e-3
		b := m.Blocks[rng.IntN(len(m.Blocks))]
		w := []*weights{&b.Parts, &b.Outputs}[rng.IntN(2)]
		row, n := rng.IntN(len(w.Values)), rng.IntN(laneCount)
		lossAfter := func(change float32) float64 {
			w.Values[row][n] += change
			b.assemble(m.kin)
			return m.loss(batch)
		}
		measured := (lossAfter(step) - lossAfter(-2*step)) / (2 * step)
		lossAfter(step)
		gap, size = gap+math.Abs(measured-float64(w.slopes[row][n])), size+math.Abs(measured)
	}
	if size == 0 || gap > 0.01*size {
		t.Errorf("slopes of %.4f in all are out by %.4f", size, gap)
	}
}

func TestIntegersAgreeWithFloats(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	m := livelyModel(t, rng, network.Stride)
	batch, net := randomSamples(rng, m), m.quantised()
	wider := livelyModel(t, rng, 2*network.Stride)
	wider.continueFrom(net)
	for name, m := range map[string]*model{"the model": m, "a wider one that goes on from it": wider} {
		m.assess(batch)
		for i, s := range batch {
			for output := range net.Outputs {
				var logit float32
				for _, b := range m.Blocks {
					logit += b.logits[i][output]
				}
				if got, want := s.points(net, output), int(logit*network.PointsPerLogit); max(got-want, want-got) > 8 {
					t.Errorf("%s gives %d points, and the network %d", name, want, got)
				}
			}
		}
	}
}

func TestTemperingFindsHowBoldANetworkShouldBe(t *testing.T) {
	for _, want := range []float64{0.7, 1, 1.4} {
		rng := rand.New(rand.NewPCG(4, 4))
		m := livelyModel(t, rng, network.Stride)
		results, net := randomSamples(rng, m), m.quantised()
		for i, s := range results {
			lead := want * float64(s.points(net, network.Lead))
			results[i].targets[network.Lead] = float32(ai.EstimateLead(int(lead)).Score)
		}
		if first, again := temper(net, results), temper(net, results); math.Abs(first-want)+math.Abs(again-1) > 0.03 {
			t.Errorf("the factors are %.3f and then %.3f, want %v and 1", first, again, want)
		}
	}
}

func TestTheKernelsAgreeWithTheirTwins(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	m := livelyModel(t, rng, network.Stride)
	rows, twinRows := m.Blocks[0].rows, slices.Clone(m.Blocks[0].rows)
	for _, s := range randomSamples(rng, m) {
		var sum, twinSum lanes
		gather(&sum, rows, s.views[0])
		gatherPortably(&twinSum, twinRows, s.views[0])
		scatter(&sum, rows, s.views[1])
		scatterPortably(&twinSum, twinRows, s.views[1])
		if sum != twinSum || !slices.Equal(rows, twinRows) {
			t.Fatalf("they differ after %v", s.views)
		}
	}
}

func TestKinShareParts(t *testing.T) {
	var layout network.Layout
	layout.Add(2, 3, 3)
	layout.Add(2, 4)
	layout.Add(5)
	kin := newKinship(layout)
	for _, c := range []struct {
		name         string
		a, b, shared int
	}{
		{"one piece on one file", 0, 1, 2}, {"one piece anywhere", 0, 4, 1}, {"two pieces on one square", 0, 9, 0},
		{"one row of a flat table", 18, 19, 1}, {"two tables", 17, 18, 0}, {"a plain list", 26, 27, 0},
	} {
		unshared := func(part network.Input) bool { return !slices.Contains(kin.partsOf[c.b], part) }
		if got := len(slices.DeleteFunc(slices.Clone(kin.partsOf[c.a]), unshared)); got != c.shared {
			t.Errorf("%s: %d parts are shared, want %d", c.name, got, c.shared)
		}
	}
}

func TestTargetsLookAheadAsFarAsAStrayMove(t *testing.T) {
	g := playedGame{Result: certain, Turns: []turn{
		{Score: chanceOf(0.4)}, {Score: chanceOf(0.8), Stray: true}, {Score: chanceOf(0.5)}, {Score: chanceOf(0.6)},
	}}
	near := func(a, b float64) bool { return math.Abs(a-b) < 1e-4 }
	for recipe, want := range map[Recipe][]float64{
		{Lambda: 0.5}:    {0.3, 0.8, 0.35, 0.8},
		{ResultShare: 1}: {0.2, 0.8, 0, 1},
	} {
		if got := g.targets(recipe); !slices.EqualFunc(got, want, near) {
			t.Errorf("%+v: got %.3f, want %v", recipe, got, want)
		}
	}
}
