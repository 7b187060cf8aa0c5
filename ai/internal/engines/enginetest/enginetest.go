// Package enginetest helps to test an engine.
package enginetest

import (
	"testing"

	"sakiyomi/ai"
	"sakiyomi/history"
	"sakiyomi/rules/rulestest"
)

// After returns the position after some moves of a game.
func After(t testing.TB, game, moves string) *history.Position {
	t.Helper()
	pos := history.NewPosition(rulestest.Game(t, game).Start())
	if err := pos.PlayText(moves); err != nil {
		t.Fatal(err)
	}
	return pos
}

// Think returns the report of a search, which must leave the position as it was.
func Think(t testing.TB, engine ai.Engine, pos *history.Position, limits ai.Limits) ai.Report {
	t.Helper()
	before := pos.State().String()
	report, err := engine.Search(t.Context(), pos, limits, nil)
	if err != nil || pos.State().String() != before {
		t.Fatalf("%s is left as %s, %v", before, pos.State(), err)
	}
	return report
}
