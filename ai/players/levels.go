package players

import (
	"sakiyomi/ai"
	"sakiyomi/ai/internal/mcts"
	"sakiyomi/ai/internal/montecarlo"
	"sakiyomi/rules"
)

func newWeak(rules.Game, Options) ai.Engine { return montecarlo.Random{} }

func newEasy(rules.Game, Options) ai.Engine { return montecarlo.Flat{Rollouts: 5} }

func newNormal(rules.Game, Options) ai.Engine { return montecarlo.Flat{Rollouts: 50} }

func newStrong(rules.Game, Options) ai.Engine { return mcts.New(5000) }
