//go:build !race

package shogiai

import (
	"testing"

	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// TestNodeCounts pins what `sakiyomi bench` prints. A change that is meant to alter the search states its new
// figures here. The race detector would make it take a minute, so `make nodes` runs it without.
func TestNodeCounts(t *testing.T) {
	for game, want := range map[rules.Game]uint64{shogi.Standard(): 440_706, shogi.Mini(): 164_073} {
		if nodes, err := Bench(t.Context(), game); err != nil || nodes != want {
			t.Errorf("%s: %d nodes, %v, want %d", game.Name(), nodes, err, want)
		}
	}
}
