package exact

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sakiyomi/ai"
	"sakiyomi/history"
	"sakiyomi/rules/rulestest"
)

func build(t testing.TB, root State) *Table {
	t.Helper()
	table, err := NewBuilder(root, solveMemory).Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func report(t *testing.T, table *Table, pos *history.Position) ai.Report {
	t.Helper()
	r, err := table.Report(t.Context(), pos, ai.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// TestAmendmentAgainstSolvingAgain bars many positions at random, and compares
// with the plain method: solving the whole game again with those as drawn leaves.
func TestAmendmentAgainstSolvingAgain(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, name := range []string{"vanishing", "row:w=3,h=3,k=3,drop,shift", "row:w=3,h=3,k=3,drop,shift,misere"} {
		start := rulestest.State(t, name, "").(State)
		table, s := build(t, start), start.Clone().(State)
		keys := &table.store.(*listing).keys
		pick := func() uint64 {
			for {
				s.Load(*keys.at(rng.Uint32N(keys.size)))
				if !s.Outcome().Over() {
					return s.Key()
				}
			}
		}
		barred := map[uint64]bool{}
		for range keys.size / 10 {
			barred[pick()] = true
		}
		delete(barred, start.Key())
		again, err := newBuilder(start, solveMemory, plainKey, func(s State) (value, bool) {
			if barred[s.Key()] {
				return drawn, true
			}
			return ending(s)
		}).Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		past, changed := slices.Collect(maps.Keys(barred)), 0
		for range 50 {
			pick()
			a, err := table.amend(t.Context(), s, past, 0)
			if err != nil {
				t.Fatal(err)
			}
			for _, m := range s.AppendMoves(nil) {
				undo := s.Play(m)
				got, known := a.find(t.Context(), s)
				if want, reached := again.store.(*listing).find(s.Key()); !known || reached && got != want {
					t.Errorf("%s %s: got %s, want %s", name, s, got.ofMove(), want.ofMove())
				}
				if got != a.original(s) && !barred[s.Key()] {
					changed++
				}
				s.Undo(m, undo)
			}
		}
		if changed == 0 {
			t.Errorf("%s: no value changed at a distance, so this tested nothing", name)
		}
	}
}

// countdownContext is a context that ends after it has been asked a few times.
type countdownContext struct {
	context.Context
	looks int
}

func (c *countdownContext) Err() error {
	c.looks--
	if c.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestInterruptedBuildLosesNothing(t *testing.T) {
	pos := history.NewPosition(rulestest.State(t, "vanishing", ""))
	builder, runs := NewBuilder(pos.State().(State), solveMemory), 0
	var table *Table
	for ; table == nil; runs++ {
		table, _ = builder.Run(&countdownContext{t.Context(), 3})
	}
	best := report(t, table, pos).Moves[0].Value
	if runs < 100 || table.Positions() != 128_170 || best != ai.Proved(ai.Win, 13) {
		t.Errorf("%d runs give %d positions and %s", runs, table.Positions(), best)
	}
}

func TestPositionThatNoGameReaches(t *testing.T) {
	game := rulestest.Game(t, "vanishing")
	whole, oracle := build(t, game.Start().(State)).store.(*listing), NewOracle(game, "", Unasked)
	s := game.Start().(State)
	for i := whole.keys.size - 1; whole.Has(s) || s.Outcome().Over(); i-- {
		s.Load(*whole.keys.at(i) ^ 1) // the same stones with the other side to move
	}
	pos := history.NewPosition(s)
	table, err := oracle.Build(t.Context(), pos, func(uint64, float64) {})
	if err != nil || !table.Has(s) || !report(t, table, pos).Solved() {
		t.Errorf("%s is not solved: %v", s, err)
	}
}

func TestMemoryLimit(t *testing.T) {
	pos := history.NewPosition(rulestest.State(t, "row:w=4,h=3,k=4", ""))
	oracle := NewOracle(pos.Game(), "", Budget{Census: 1e9, Memory: 400 << 10})
	if err := oracle.Admit(pos.State()); err != nil {
		t.Fatalf("the forecast is already too large: %v", err)
	}
	if _, err := oracle.Build(t.Context(), pos, func(uint64, float64) {}); !errors.Is(err, ai.ErrTooLarge) {
		t.Errorf("building gives %v", err)
	}
	if err := oracle.Admit(pos.State()); !errors.Is(err, ai.ErrTooLarge) {
		t.Errorf("a second try is admitted: %v", err)
	}
}

func TestAdmission(t *testing.T) {
	for name, want := range map[string]string{
		"row:w=4,h=4,k=4,drop,shift": "listing", "row:w=5,h=5,k=4,drop": "listing", "hexapawn": "listing",
		"row:w=5,h=4,k=3,keep=3": "dense", "row:w=6,h=3,k=3": "dense",
		"row:w=5,h=5,k=3,keep=3": "lengthy", "row:w=4,h=4,k=4,keep=4": "lengthy", "dobutsu": "lengthy",
		"squava": "about 19 GB", "gorogoro": "PB", "connect4": "TB", "popout": "would not fit", "shogi": "would not fit",
	} {
		s, got := rulestest.State(t, name, ""), "listing"
		switch oracle := NewOracle(s.Game(), "", Asked); {
		case oracle.Admit(s) != nil:
			got = oracle.Admit(s).Error()
		case oracle.Lengthy(s):
			got = "lengthy"
		case oracle.prefersDense(s):
			got = "dense"
		}
		if !strings.Contains(got, want) || NewOracle(s.Game(), "", Unasked).Lengthy(s) {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	for _, name := range []string{"tictactoe", "vanishing", "row:w=4,h=3,k=3,keep=3"} {
		b.Run(name, func(b *testing.B) {
			start := rulestest.State(b, name, "").(State)
			for b.Loop() {
				build(b, start)
			}
		})
	}
}
