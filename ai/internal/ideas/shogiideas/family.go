// Package shogiideas lets package tactics explain shogi and minishogi.
package shogiideas

import (
	"sakiyomi/ai/internal/ideas"
	"sakiyomi/ai/internal/ideas/tactics"
	"sakiyomi/history"
	"sakiyomi/rules"
	"sakiyomi/rules/shogi"
)

// Of returns the family of a game of package shogi, and nil for any other.
func Of(game rules.Game) ideas.Family {
	if shogi.Usual(game) == shogi.Standard() || game == shogi.Mini() {
		return tactics.Family{BoardOf: boardOf, PositionNodes: 400_000, LineNodes: 20_000, NamesHunts: true}
	}
	return nil
}

func boardOf(pos *history.Position) tactics.Board { return board{pos.State().(*shogi.Position)} }
