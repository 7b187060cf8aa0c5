package players

import (
	"sakiyomi/ai"
	"sakiyomi/ai/internal/classic/mcts"
	"sakiyomi/ai/internal/classic/montecarlo"
	"sakiyomi/ai/internal/engines/lookahead"
	"sakiyomi/ai/internal/engines/novice"
	"sakiyomi/ai/internal/engines/shogiai"
	"sakiyomi/ai/internal/levels"
	"sakiyomi/ai/internal/search"
	"sakiyomi/rules"
	"sakiyomi/rules/words"
)

// steps are the levels of the ladder, and last the dial that they are settings of.
// Which of them to offer depends on the game, so [Kinds] leaves them out.
var steps = func() (steps []recipe) {
	for n := 1; n <= levels.Count; n++ {
		step := level(levels.Name(n), "", "", func(game rules.Game, _ Options) ai.Engine {
			return levels.New(game, levels.LadderOf(game).Steps[n-1].Dial)
		})
		step.title = func(int) words.Message { return words.Say("Level %d", n) }
		steps = append(steps, step)
	}
	return append(steps, recipe{
		Kind: Kind{Name: "dial", Settings: []Setting{{Name: "skill", Default: 500, Min: 1, Max: int(levels.Top)}}},
		make: func(game rules.Game, skill int, _ Options) (ai.Engine, error) {
			return levels.New(game, levels.Dial(skill)), nil
		},
		title: func(skill int) words.Message { return words.Say("Dial at %d", skill) },
	})
}()

func newWeak(rules.Game, Options) ai.Engine { return montecarlo.Random{} }

func newEasy(rules.Game, Options) ai.Engine { return novice.Engine{} }

func newNormal(game rules.Game, _ Options) ai.Engine {
	if shogiai.Plays(game) {
		return normalShogi()
	}
	if search.IsVast(game) {
		return &lookahead.Engine{Depth: 1, Noise: 120}
	}
	if countsMaterial(game) {
		return &lookahead.Engine{Depth: 2, Noise: 250}
	}
	return montecarlo.Flat{Rollouts: 50}
}

func newStrong(game rules.Game, _ Options) ai.Engine {
	if shogiai.Plays(game) {
		return strongShogi(game)
	}
	if search.IsVast(game) {
		return &lookahead.Engine{Depth: 3, Noise: 30}
	}
	if countsMaterial(game) {
		return &lookahead.Engine{Depth: 4, Noise: 60}
	}
	return mcts.New(5000)
}

// countsMaterial reports whether a game has pieces with values. Random playouts give those away, and so say little.
func countsMaterial(game rules.Game) bool {
	_, guesses := game.Start().(rules.Evaluator)
	return guesses && game.Info().Kinds[0] != rules.Stone
}

// newEstimator returns the strongest engine that needs no table of the whole game.
func newEstimator(game rules.Game, o Options) ai.Engine {
	if engine, _ := findSpecialist(game, o); engine != nil {
		return engine
	}
	if _, guesses := game.Start().(rules.Evaluator); guesses {
		return &lookahead.Engine{Noise: 8}
	}
	return mcts.New(0)
}
