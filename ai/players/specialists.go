package players

import (
	"sakiyomi/ai"
	"sakiyomi/ai/internal/engines/gomoku"
	"sakiyomi/ai/internal/engines/gravity"
	"sakiyomi/ai/internal/engines/melee"
	"sakiyomi/rules"
)

// A specialist is an engine written for some games only. It is `best` in them.
// If it does not solve them, a table that has the position comes first.
type specialist struct {
	// engine returns false for a game that is not its own. It must be cheap.
	engine func(rules.Game, Options) (ai.Engine, bool)
	// solves says that, given the time, it makes every move exact.
	solves bool
}

// specialists is asked in order, by `best` and by the solver.
var specialists = []specialist{
	{engine: newConnect4, solves: true},
	{engine: newGravity},
	{engine: newShogi},
	{engine: newGomoku},
	{engine: newMelee},
}

func newGravity(game rules.Game, _ Options) (ai.Engine, bool) { return gravity.New(game) }

func newGomoku(game rules.Game, _ Options) (ai.Engine, bool) {
	return gomoku.New(gomoku.Config{OpeningNoise: 60}), gomoku.Plays(game)
}

func newMelee(game rules.Game, _ Options) (ai.Engine, bool) {
	return melee.New(melee.Config{OpeningNoise: 30}), melee.Plays(game)
}

// findSpecialist returns nil if the game has none.
func findSpecialist(game rules.Game, o Options) (engine ai.Engine, solves bool) {
	for _, s := range specialists {
		if engine, ok := s.engine(game, o); ok {
			return engine, s.solves
		}
	}
	return nil, false
}
