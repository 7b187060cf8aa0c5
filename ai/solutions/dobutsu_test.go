package solutions_test

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"sakiyomi/ai"
	"sakiyomi/ai/players"
	"sakiyomi/ai/solutions"
	"sakiyomi/rules/rulestest"
	"sakiyomi/rules/testdata/cases"
)

// TestDobutsu solves it, unless SAKIYOMI_HOME has its table already.
func TestDobutsu(t *testing.T) {
	if os.Getenv("SAKIYOMI_LONG") == "" {
		t.Skip("set SAKIYOMI_LONG=1")
	}
	game, home := rulestest.Game(t, "dobutsu"), cmp.Or(os.Getenv("SAKIYOMI_HOME"), t.TempDir())
	if got := solve(t, game, home).Verdict; got != "Gote wins in 78 moves" {
		t.Error(got)
	}
	checkValues(t, players.Options{Home: home}, cases.Table(t, "testdata/dobutsu_values.tsv"))
}

func TestARefusalTellsTheSize(t *testing.T) {
	for name, want := range map[string]string{"dobutsu": "about 123 MB, and 64 MB", "judkins": "PB, and 64 MB"} {
		game, limits := rulestest.Game(t, name), ai.Limits{Memory: 64 << 20, Time: time.Minute}
		ctx, cancel := context.WithCancel(t.Context())
		var first error
		_, _ = solutions.SolveWithin(ctx, game, "", limits, func(p solutions.Progress) {
			first = cmp.Or(first, p.TooLarge)
			cancel()
		})
		if cancel(); !errors.Is(first, ai.ErrTooLarge) || !strings.Contains(first.Error(), want) {
			t.Errorf("%s: %v", name, first)
		}
		if solutions.Worthwhile(game, "", limits) {
			t.Errorf("%s is offered", name)
		}
	}
}
