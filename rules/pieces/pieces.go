// Package pieces is for editors of the games of moving pieces, whose line docs/pieces.md describes.
// To play such a game, give its line to package catalog.
package pieces

import (
	"sakiyomi/rules"
	"sakiyomi/rules/internal/pieces"
)

// Draft is a game's line as it is being changed, which may make no game yet.
type Draft = pieces.Draft

// Parse reads a line whose options need not go together.
func Parse(line string) (Draft, error) { return pieces.ParseDraft(line) }

// Of returns the line of a game, if it is of this family.
func Of(game rules.Game) (Draft, bool) { return pieces.DraftOf(game) }
