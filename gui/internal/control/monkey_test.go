package control_test

import (
	"math/rand/v2"
	"os"
	"runtime"
	"testing"

	"sakiyomi/gui/internal/control"
	"sakiyomi/gui/internal/settings"
	"sakiyomi/history"
	"sakiyomi/history/library"
	"sakiyomi/rules/catalog"
)

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

func TestRandomCommandsLeaveEveryGameWhole(t *testing.T) {
	steps := 1500
	if os.Getenv("SAKIYOMI_LONG") != "" {
		steps = 100_000
	}
	rng := rand.New(rand.NewPCG(1, 2))
	r := newRig(t, t.TempDir())
	r.Configure(func(s *settings.Settings) { s.Analyst, s.ReviewSeconds, s.ReplaySpeed = "endless", 0.001, 500 })
	node := func() *history.Node { return pick(rng, r.Record().Line()...) }
	move := func() {
		if options := r.Options(); options != nil {
			r.Move(pick(rng, options...))
		}
	}
	commands := []func(){
		move, move, move, move, move, move, move, move, move, move, r.drain, r.drain, r.drain,
		r.Undo, r.Redo, r.Back, r.Forward, r.ToStart, r.ToEnd, r.PlayFromHere, r.PlayPause, r.Resign, r.Declare, r.NextMistake, r.Retry,
		func() { r.Jump(node()) },
		func() { r.Delete(node()) },
		func() { r.Promote(node()) },
		func() { r.SwitchBranch(pick(rng, -1, 1)) },
		func() { r.SetAnalysing(pick(rng, true, false)) },
		func() { r.SetAway(rng.IntN(8) == 0) },
		func() { r.Configure(func(s *settings.Settings) { s.Coaching = rng.IntN(8) == 0 }) },
		func() {
			if offers := r.Advice().Offers; offers != nil {
				pick(rng, offers...).Accept()
			}
		},
		func() {
			engine := func() string { return pick(rng, "", "", "", "first", "endless", "weak", "crashing") }
			setup := control.Setup{Start: pick(rng, catalog.Games()...).Start(), Engines: [2]string{engine(), engine()}}
			pick(rng, func() { r.must(r.NewGame(setup, false)) }, r.Hint, r.Review, func() { r.Puzzle(catalog.Games()[1], 3) })()
		},
	}
	for range steps {
		pick(rng, commands...)()
		runtime.Gosched()
		if !r.Practising() && r.Path() != "" && rng.IntN(10) == 0 {
			r.want("the saved moves", r.saved().TotalMoves(), r.Record().TotalMoves())
		}
		if r.Status() == "" || r.Record().PositionAt(r.Record().Cursor()).State().Hash() != r.Record().Position().State().Hash() {
			t.Fatalf("the cursor and the position disagree at %q", r.MovesText())
		}
	}
	entries, err := r.Library().List(t.Context(), func([]library.Entry) {})
	r.must(err)
	for _, e := range entries {
		r.want("the problem of "+e.Path, e.Problem, "")
	}
}
