package players

import (
	"context"

	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/shogiai"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
	"sakiyomi/rules/words"
)

// The middle levels of shogi are the full engine with little work, and with noise that stands in for misjudgement.
// Their strength is a promise, so a new network needs these set again, as docs/training.md says.

// normalShogi serves minishogi too, which has no formations to follow.
func normalShogi() shogiai.Config {
	return shogiai.Config{TableMB: 1, Depth: 1, Noise: 450, Formations: true, Habit: 130}
}

func strongShogi(game rules.Game) shogiai.Config {
	if game == shogi.Mini() {
		return shogiai.Config{TableMB: 1, Nodes: 1000, Noise: 10, OpeningNoise: 30}
	}
	return shogiai.Config{TableMB: 1, Nodes: 750, Noise: 50, OpeningNoise: 30}
}

func newShogi(game rules.Game, o Options) (ai.Engine, bool) {
	if !shogiai.Plays(game) {
		return nil, false
	}
	return shogiai.New(shogiai.Config{TableMB: o.TableMB, OpeningNoise: 20}), true
}

// Bench runs the fixed searches of the engine for shogi or minishogi, and returns their number of nodes.
func Bench(ctx context.Context, game rules.Game) (nodes uint64, err error) {
	if !shogiai.Plays(game) {
		return 0, words.Errorf("the bench is for shogi and minishogi, not %s", game.Name())
	}
	return shogiai.Bench(ctx, game)
}
