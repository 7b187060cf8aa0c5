package shogiai

import (
	"sakiyomi/ai/internal/search"
	"sakiyomi/ai/internal/search/deepen"
	"sakiyomi/rules/shogi"
)

// A score is a lead in centipawns or, if it is decided, a proved end of the game.
type score = search.Score

const (
	infinite = search.Infinite
	// asGoodAsWon is for a line that wins if it is kept up, such as the opponent's perpetual check. It proves nothing.
	asGoodAsWon score = 16_000
)

type (
	merit = deepen.Merit
	table = deepen.Table[shogi.Move]
	entry = search.Entry[shogi.Move]
)

// settles reports whether the entry puts the score on one side of beta.
func settles(e entry, beta score) bool { return e.Bound.Settles(e.Score, beta-1, beta) }

// proves reports whether an entry that settles beta does so by a proof, which holds at any depth.
func proves(e entry, beta score) bool {
	return e.Score.IsWin() && e.Score >= beta || e.Score.IsLoss() && e.Score < beta
}
