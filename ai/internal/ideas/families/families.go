// Package families lists the families of games whose ideas are known.
package families

import (
	"sakiyomi/ai/internal/ideas"
	"sakiyomi/ai/internal/ideas/inarow"
	"sakiyomi/ai/internal/ideas/pieceideas"
	"sakiyomi/ai/internal/ideas/shogiideas"
	"sakiyomi/rules"
)

// Each returns nil for a game that is not its own.
var families = []func(rules.Game) ideas.Family{
	inarow.Of,
	shogiideas.Of,
	pieceideas.Of,
}

// Of returns the family of a game, or nil.
func Of(game rules.Game) ideas.Family {
	for _, find := range families {
		if family := find(game); family != nil {
			return family
		}
	}
	return nil
}
